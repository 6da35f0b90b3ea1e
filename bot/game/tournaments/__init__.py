"""Tournaments at the table, from the first stake to the cup."""
