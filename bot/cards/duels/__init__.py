"""The cards of challenges, duels and bouts."""
