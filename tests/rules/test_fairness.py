import random
from collections import Counter

import pytest

from rules.fairness import Verdict, verdict_on


def test_fair_dice_seldom_raise_an_eyebrow_however_many_faces_are_shown():
    faces = random.Random(1)

    def counts(sides):
        rolled = Counter(faces.choices(range(sides), k=200))
        return [rolled[face] for face in range(sides)]

    verdicts = Counter(verdict_on([counts(sides) for sides in (6, 10, 12, 20)]) for _ in range(400))
    assert verdicts[Verdict.FAIR] >= 380
    assert verdicts[Verdict.SUSPECT] <= 1


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([2, 0, 0, 0, 0, 0], Verdict.TOO_FEW),
        ([14, 8, 9, 11, 7, 11], Verdict.FAIR),
        ([20, 8, 8, 8, 8, 8], Verdict.UNUSUAL),
        ([150, 90, 90, 90, 90, 90], Verdict.SUSPECT),
        ([0, 30, 30, 30, 30, 30], Verdict.SUSPECT),
        ([12, 0, 0, 0, 0, 0], Verdict.SUSPECT),
    ],
)
def test_the_verdict(counts, verdict):
    assert verdict_on([counts]) is verdict
