"""What a character can own."""

from dataclasses import dataclass
from enum import StrEnum, auto


class ItemKind(StrEnum):
    THING = auto()
    WEAPON = auto()
    ARMOUR = auto()
    COMPANION = auto()


@dataclass(frozen=True)
class Item:
    id: int
    name: str
    kind: ItemKind = ItemKind.THING
    points: int = 0
    value: int = 0


@dataclass(frozen=True)
class Cup:
    id: int
    name: str
    """The tournament's."""
    champion: str


@dataclass(frozen=True)
class KillCard:
    victim: int
    name: str
    house: str | None = None
    """The victor's house at the time, which the card scores for."""
