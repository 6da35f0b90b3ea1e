"""A post's text -> its zone, action count and stance, with the words that decided them."""
