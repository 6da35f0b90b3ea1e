"""Exact chances, found by playing a rule once for every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from math import prod
from typing import TypeVar

from rules.dice import Dice, Purpose
from rules.refusal import Refusal

Outcome = TypeVar("Outcome", bound=Hashable)

MOST_STEPS = 1_000_000
"""A step is about one multiplication of small whole numbers."""


class TooManyOutcomes(Refusal):
    pass


class Budget:
    """The work that one question may take. Counting steps, not seconds, gives the same answer on any machine."""

    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooManyOutcomes


class _Odometer:
    """Dice that show every sequence of faces in turn."""

    def __init__(self, most_draws: int) -> None:
        self.faces: list[int] = []
        self.sides: list[int] = []
        self.at = 0
        self.draws_left = most_draws

    def roll(self, sides: int, purpose: Purpose, owner: int | None = None) -> int:
        self.draws_left -= 1
        if self.draws_left < 0:
            raise TooManyOutcomes
        if self.at == len(self.faces):
            self.faces.append(1)
            self.sides.append(sides)
        self.at += 1
        return self.faces[self.at - 1]

    def advance(self) -> bool:
        self.at = 0
        while self.faces and self.faces[-1] == self.sides[-1]:
            del self.faces[-1], self.sides[-1]
        if self.faces:
            self.faces[-1] += 1
        return bool(self.faces)


def distribution(play: Callable[[Dice], Outcome], most_draws: int = 50_000) -> dict[Outcome, Fraction]:
    chances: defaultdict[Outcome, Fraction] = defaultdict(Fraction)
    dice = _Odometer(most_draws)
    while True:
        outcome = play(dice)
        chances[outcome] += Fraction(1, prod(dice.sides))
        if not dice.advance():
            return dict(chances)


def chance(happens: Callable[[Dice], bool]) -> Fraction:
    return distribution(happens).get(True, Fraction(0))
