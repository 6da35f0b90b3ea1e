"""How often each face of a die came up, against the range that chance allows."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import exp, isqrt, lgamma, log

from PIL import Image, ImageDraw

from bot.pictures.canvas import BLUE, GOLD, GROUND, INK, MUTED, RULE, png
from bot.pictures.lettering import Pen

FALSE_ALARMS = 0.05
"""At most this share of fair dice show any bar outside the range."""
MOST_BARS = 20
WIDTH, MARGIN = 800, 28
PANEL_HEIGHT, PLOT_HEIGHT = 280, 160
AXIS = 64
BAND = "#39425a"


@dataclass(frozen=True)
class FaceCounts:
    title: str
    counts: Sequence[int]
    """From face 1 up. A d100 is shown in tens."""

    def bars(self) -> dict[str, int]:
        sides = len(self.counts)
        if sides <= MOST_BARS or sides % 10:
            return {str(face): count for face, count in enumerate(self.counts, 1)}
        step = sides // 10
        return {f"{at + 1}–{at + step}": sum(self.counts[at : at + step]) for at in range(0, sides, step)}

    def outliers(self) -> list[str]:
        bars = self.bars()
        least, most = fair_range(sum(self.counts), len(bars))
        return [label for label, count in bars.items() if not least <= count <= most]


def fair_range(rolls: int, bars: int) -> tuple[int, int]:
    """The least and the greatest count that chance allows one of so many equally likely bars.

    The bars share out `FALSE_ALARMS`. Were each to take it whole, most fair d20s would look loaded.
    """
    reach = 4 * isqrt(rolls) + 4
    counts = range(max(rolls // bars - reach, 0), min(rolls // bars + reach, rolls) + 1)
    at_most = list(accumulate(_binomial(rolls, count, 1 / bars) for count in counts))
    tail = FALSE_ALARMS / bars / 2
    return counts[bisect_left(at_most, tail)], counts[bisect_left(at_most, 1 - tail)]


def _binomial(rolls: int, count: int, chance: float) -> float:
    ways = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
    return exp(ways + count * log(chance) + (rolls - count) * log(1 - chance))


def draw_faces(dice: Sequence[FaceCounts], legend: str) -> bytes:
    """One panel for each die. `legend` says what the band is."""
    image = Image.new("RGB", (WIDTH, len(dice) * PANEL_HEIGHT + 2 * MARGIN + 20), GROUND)
    draw = ImageDraw.Draw(image)
    for at, die in enumerate(dice):
        _panel(draw, MARGIN + at * PANEL_HEIGHT, die)
    y = image.height - MARGIN - 10
    draw.rectangle((MARGIN, y - 11, MARGIN + 36, y + 11), BAND)
    Pen(22, MUTED).write(draw, MARGIN + 48, y, legend, WIDTH - 2 * MARGIN - 48)
    return png(image)


def _panel(draw: ImageDraw.ImageDraw, top: int, die: FaceCounts) -> None:
    bars, outliers = die.bars(), die.outliers()
    least, most = fair_range(sum(die.counts), len(bars))
    left, right, floor = MARGIN + AXIS, WIDTH - MARGIN, top + 64 + PLOT_HEIGHT
    scale = PLOT_HEIGHT / max(most, *bars.values(), 1)
    Pen(28, INK, bold=True).write(draw, MARGIN, top + 14, die.title, right - MARGIN)
    draw.rectangle((left, floor - most * scale, right, floor - least * scale), BAND)
    spread = max(0, 20 - (most - least) * scale) / 2
    for bound, nudge in {least: spread, most: -spread}.items():
        Pen(20, MUTED).write(draw, left - 10, floor - bound * scale + nudge, str(bound), AXIS, "r")
    pitch = (right - left) // len(bars)
    for at, (label, count) in enumerate(bars.items()):
        x, y, odd = left + (at + 0.5) * (right - left) / len(bars), floor - count * scale, label in outliers
        draw.rectangle((x - pitch * 0.28, y, x + pitch * 0.28, floor), GOLD if odd else BLUE)
        _count_pen(max(bars.values()), pitch, odd).write(draw, x, y - 13, str(count), 2 * pitch, "m")
        Pen(20, GOLD if odd else MUTED, bold=odd).write(draw, x, floor + 18, label, pitch - 4, "m")
    draw.line((left, floor, right, floor), RULE, 2)


def _count_pen(largest: int, pitch: int, odd: bool) -> Pen:
    """A count may never be cut, so all of a panel's shrink until the longest fits."""
    size = min(20, 20 * (pitch - 3) // Pen(20, INK).width(str(largest)))
    return Pen(max(size, 6), GOLD if odd else INK, bold=odd)
