"""The game itself: values in, values out. No Discord, SQL, clock, randomness or human language."""
