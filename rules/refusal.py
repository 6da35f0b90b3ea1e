"""Saying no, with facts instead of words."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """Something that may not be done. A subclass lists its facts as fields, and `bot/` supplies the sentence."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)


class OutOfBounds(Refusal):
    what: str
    value: int
    least: int
    most: int


@dataclass(frozen=True)
class Bounds:
    what: str
    least: int
    most: int

    def check(self, value: int) -> int:
        if not self.least <= value <= self.most:
            raise OutOfBounds(self.what, value, self.least, self.most)
        return value
