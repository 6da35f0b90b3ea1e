"""What the pictures share: colours, smooth shapes and the file format.

Each picture brings its own dark ground, so it reads the same in Discord's light and dark themes.
"""

from functools import cache
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw

GROUND = "#1b1e27"
PANEL = "#2b303e"
RULE = "#4a5166"
INK = "#f4f5f9"
MUTED = "#a3abc0"
GOLD = "#f5c451"
DARK_GOLD = "#4a3f24"
BLUE = "#6cb4ff"
RED = "#ff8a80"

OVERSAMPLING = 4
"""Pillow's shapes have hard edges, so curves are drawn this much larger and then reduced."""

Box = tuple[int, int, int, int]


def rounded(image: Image.Image, box: Box, radius: int, colour: str) -> None:
    """Only the corners are blended, since plain filling is many times faster."""
    left, top, right, bottom = box
    for x in (left, right - 2 * radius):
        for y in (top, bottom - 2 * radius):
            image.paste(colour, (x, y), _disc(radius))
    image.paste(colour, (left + radius, top, right - radius, bottom))
    image.paste(colour, (left, top + radius, right, bottom - radius))


@cache
def _disc(radius: int) -> Image.Image:
    mask = Image.new("L", (2 * radius * OVERSAMPLING,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(OVERSAMPLING)


def paletted(image: Image.Image) -> Image.Image:
    """One byte a pixel, which a large picture needs to be compressed quickly."""
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """Each ink, fading into each ground as it does at the edge of a letter."""
    shades = 8
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [
            under + (over - under) * shade // shades
            for ground in (GROUND, PANEL, DARK_GOLD)
            for ink in (RULE, INK, MUTED, GOLD, BLUE, RED)
            for shade in range(shades + 1)
            for under, over in zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True)
        ]
    )
    return palette


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
