"""A post's text -> its zone, action count and stance, with the words that decided them."""

from bot.reading.markup import is_in_character
from bot.reading.model import Context, Reading, ZoneDoubt
from bot.reading.names import names_in
from bot.reading.reader import read, warm_up

__all__ = ["Context", "Reading", "ZoneDoubt", "is_in_character", "names_in", "read", "warm_up"]
