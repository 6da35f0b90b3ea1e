"""The commands of book 3: belongings, duels and tournaments."""
