"""What a character can own."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules.refusal import Bounds

POINTS = Bounds("points", 0, 100)
VALUE = Bounds("value", 0, 1_000_000)
MOST_ITEMS = 100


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
class Goods:
    """Money and items that move together: a stake, a prize, loot, a treasury."""

    money: int = 0
    items: tuple[Item, ...] = ()

    @property
    def value(self) -> int:
        return self.money + sum(item.value for item in self.items)

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.money + other.money, self.items + other.items)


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
