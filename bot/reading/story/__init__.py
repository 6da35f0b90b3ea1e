"""Clauses -> events: what happens in each, whether it really does, and who does it to whom."""
