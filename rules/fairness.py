"""Whether counts of faces look like the work of fair dice."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import exp, lgamma, log

UNUSUAL = 1 / 20
SUSPECT = 1 / 1000
ROLLS_PER_FACE = 5


class Verdict(StrEnum):
    TOO_FEW = auto()
    FAIR = auto()
    UNUSUAL = auto()
    SUSPECT = auto()


def verdict_on(dice: Sequence[Sequence[int]]) -> Verdict:
    """Each die is the counts of its equally likely faces.

    Among many faces some always stray, so the oddest one's chance is multiplied by the number looked at.
    """
    oddest = min((_as_far_out(count, sum(die), len(die)) for die in dice for count in die), default=1)
    rarity = 2 * oddest * sum(map(len, dice))
    if rarity < UNUSUAL:
        return Verdict.SUSPECT if rarity < SUSPECT else Verdict.UNUSUAL
    return Verdict.FAIR if any(sum(die) >= ROLLS_PER_FACE * len(die) for die in dice) else Verdict.TOO_FEW


def _as_far_out(count: int, rolls: int, faces: int) -> float:
    """The chance of this count, or one further from the mean on the same side."""
    tail = 0.0
    for times in range(count, rolls + 1) if count * faces > rolls else range(count, -1, -1):
        ways = lgamma(rolls + 1) - lgamma(times + 1) - lgamma(rolls - times + 1)
        term = exp(ways + (rolls - times) * log(faces - 1) - rolls * log(faces))
        tail += term
        if term <= tail * 1e-9:
            break
    return tail
