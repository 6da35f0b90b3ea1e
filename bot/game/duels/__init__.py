"""Duels at the table: challenges, blows and flight. A bout fought by buttons is one of them too."""
