"""The cards of tournaments."""
