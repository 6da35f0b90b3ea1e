"""A post's text -> its blows, zone, action count and stance, with the words that decided them."""

from bot.reading.markup import is_in_character
from bot.reading.model import Acting, Blow, BlowKind, Context, Doubt, Member, Reading, Rival, ZoneDoubt
from bot.reading.names import names_in
from bot.reading.reader import read, warm_up

__all__ = [
    "Acting",
    "Blow",
    "BlowKind",
    "Context",
    "Doubt",
    "Member",
    "Reading",
    "Rival",
    "ZoneDoubt",
    "is_in_character",
    "names_in",
    "read",
    "warm_up",
]
