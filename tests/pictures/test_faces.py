from fractions import Fraction
from io import BytesIO
from math import comb

import pytest
from PIL import Image, ImageColor

from bot.pictures import FaceCounts, draw_faces, fair_range
from bot.pictures.canvas import GOLD


@pytest.mark.parametrize("bars", [6, 10, 20])
@pytest.mark.parametrize("rolls", [0, 1, 7, 60, 500])
def test_the_range_is_the_narrowest_that_leaves_out_only_its_share(rolls, bars):
    chances = [Fraction(comb(rolls, count) * (bars - 1) ** (rolls - count), bars**rolls) for count in range(rolls + 1)]
    least, most = fair_range(rolls, bars)
    tail = Fraction(1, 40 * bars)
    assert sum(chances[:least]) <= tail <= sum(chances[: least + 1])
    assert sum(chances[most + 1 :]) <= tail <= sum(chances[most:])


def test_a_d100_is_shown_in_tens():
    bars = FaceCounts("d100", [1] * 99 + [5]).bars()
    assert (len(bars), bars["1–10"], bars["91–100"]) == (10, 10, 14)


@pytest.mark.parametrize(
    ("counts", "outliers"),
    [([0] * 6, []), ([9, 11, 10, 8, 12, 10], []), ([30, 6, 6, 6, 6, 6], ["1"]), ([50_000] * 20, [])],
)
def test_only_a_face_outside_the_range_stands_out(counts, outliers):
    die = FaceCounts("Кубик", counts)
    used = {colour for _, colour in Image.open(BytesIO(draw_faces([die], "Chance"))).getcolors(100_000)}
    assert die.outliers() == outliers
    assert (ImageColor.getrgb(GOLD) in used) == bool(outliers)
