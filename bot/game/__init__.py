"""Use cases. Each takes a desk, checks who is asking, calls the rules, and writes the journal. No Discord types."""
