from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.pictures import draw_figure
from bot.pictures.figure import COLOURS, UNHURT
from rules.body import Severity, Wound, Zone

SPOTS = {Zone.HEAD: (128, 25), Zone.TORSO: (128, 110), Zone.ARMS: (90, 90), Zone.LEGS: (144, 165)}


def figure(*wounds):
    return Image.open(BytesIO(draw_figure(wounds))).convert("RGB")


@pytest.mark.parametrize("zone", Zone)
def test_a_zone_takes_the_colour_of_its_worst_wound(zone):
    image = figure(*(Wound(zone, severity) for severity in (Severity.LIGHT, Severity.HEAVY, Severity.SCRATCH)))
    for each, spot in SPOTS.items():
        assert image.getpixel(spot) == ImageColor.getrgb(COLOURS[Severity.HEAVY] if each is zone else UNHURT)


def test_wounds_can_be_told_apart_without_colour():
    severities = [Severity.SCRATCH, Severity.LIGHT, Severity.HEAVY, Severity.KNOCKOUT, Severity.MORTAL]
    shapes = [figure(Wound(Zone.TORSO, each)).convert("L").point(lambda grey: grey > 70) for each in severities]
    for at, shape in enumerate(shapes):
        for other in shapes[:at]:
            assert sum(a != b for a, b in zip(shape.tobytes(), other.tobytes(), strict=True)) > 100
