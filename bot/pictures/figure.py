"""The figure on a character's sheet. Each zone shows its worst wound twice: by colour, and by a badge of cuts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from PIL import Image, ImageDraw

from bot.pictures.canvas import GROUND, OVERSAMPLING, png
from rules.body import Severity, Wound, Zone

SIZE = 256
UNHURT = "#9aa7c2"
COLOURS = {
    Severity.SCRATCH: "#f3ecc0",
    Severity.LIGHT: "#ffd23f",
    Severity.HEAVY: "#ff8c32",
    Severity.PARALYSED: "#c58bff",
    Severity.KNOCKOUT: "#c58bff",
    Severity.MORTAL: "#ff4d5e",
}

_Disc = tuple[float, float, float]
"""Its centre, across from the spine and down from the top, and its radius."""
_Stroke = tuple[float, float, float, float]

# The right half of the body, as chains of discs that are joined smoothly. Later zones lie over earlier ones.
_BODY: dict[Zone, list[list[_Disc]]] = {
    Zone.LEGS: [[(13, 143, 13), (16, 162, 13), (19, 188, 9), (21, 203, 9.5), (22, 231, 5.5), (29, 237, 5)]],
    Zone.ARMS: [[(30, 72, 11), (38, 90, 9.5), (44, 107, 7.5), (48, 118, 7.5), (54, 138, 5), (56, 147, 7)]],
    Zone.HEAD: [[(0, 29, 16), (0, 37, 13.5)], [(0, 45, 7), (0, 60, 8)]],
    Zone.TORSO: [[(0, 74, 14), (14, 75, 12), (12, 92, 12), (8, 113, 11.5), (12, 132, 12), (0, 138, 11), (0, 74, 14)]],
}
_BADGES = {
    Zone.HEAD: ((78, 38), (8, 34)),
    Zone.TORSO: ((-88, 48), (-8, 88)),
    Zone.ARMS: ((94, 112), (46, 112)),
    Zone.LEGS: ((-80, 208), (-20, 200)),
}
"""Where each zone's badge is, and what it points at."""
_BADGE_RADIUS = 25
_CROSS: list[_Stroke] = [(-10, -10, 10, 10), (-10, 10, 10, -10)]
_CUTS: dict[Severity, list[_Stroke]] = {
    Severity.SCRATCH: [(-4, 11, 4, -11)],
    Severity.LIGHT: [(x - 4, 11, x + 4, -11) for x in (-6, 6)],
    Severity.HEAVY: [(x - 4, 11, x + 4, -11) for x in (-11, 0, 11)],
    Severity.PARALYSED: _CROSS,
    Severity.KNOCKOUT: _CROSS,
    Severity.MORTAL: [(0, -15, 0, 15), (-10, -5, 10, -5)],
}


def draw_figure(wounds: Iterable[Wound]) -> bytes:
    mildest_first = sorted(wounds, key=lambda wound: list(Severity).index(wound.severity))
    return _figure(frozenset({wound.zone: wound.severity for wound in mildest_first}.items()))


@lru_cache(maxsize=128)
def _figure(zones: frozenset[tuple[Zone, Severity]]) -> bytes:
    worst = dict(zones)
    image = Image.new("RGBA", (SIZE * OVERSAMPLING, SIZE * OVERSAMPLING))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 28 * OVERSAMPLING, GROUND)
    for zone, chains in _BODY.items():
        halves = [[(side * x, y, radius) for x, y, radius in chain] for chain in chains for side in (-1, 1)]
        for colour, swell in ((GROUND, 2.5), (COLOURS[worst[zone]] if zone in worst else UNHURT, 0)):
            for chain in halves:
                _sweep(draw, [(x, y, radius + swell) for x, y, radius in chain], colour)
    for zone, severity in worst.items():
        _badge(draw, zone, severity)
    return png(image.reduce(OVERSAMPLING))


def _badge(draw: ImageDraw.ImageDraw, zone: Zone, severity: Severity) -> None:
    (x, y), target = _BADGES[zone]
    _sweep(draw, [(x, y, 1.5), (*target, 1.5)], COLOURS[severity])
    _disc(draw, x, y, _BADGE_RADIUS, COLOURS[severity])
    for from_x, from_y, to_x, to_y in _CUTS[severity]:
        _sweep(draw, [(x + from_x, y + from_y, 3), (x + to_x, y + to_y, 3)], GROUND)


def _sweep(draw: ImageDraw.ImageDraw, chain: Sequence[_Disc], colour: str) -> None:
    """Slide a disc along the chain, letting it swell and shrink."""
    for start, end in pairwise(chain):
        steps = int(dist(start, end) * 2) + 1
        for step in range(steps + 1):
            x, y, radius = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            _disc(draw, x, y, radius, colour)


def _disc(draw: ImageDraw.ImageDraw, x: float, y: float, radius: float, colour: str) -> None:
    draw.circle(((SIZE / 2 + x) * OVERSAMPLING, y * OVERSAMPLING), radius * OVERSAMPLING, colour)
