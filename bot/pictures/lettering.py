"""One line of anyone's text, in a font that may lack its letters and a space that may be too short."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

_UNASSIGNED = "\U0010ffff"
_SCALES = (1, 0.9, 0.8)


@dataclass(frozen=True)
class _Glyph:
    mask: Image.Image
    left: int
    top: int
    advance: int


@dataclass(frozen=True)
class Pen:
    size: int
    colour: str
    bold: bool = False

    def scaled(self, scale: float) -> "Pen":
        return replace(self, size=int(self.size * scale))

    def width(self, text: str) -> int:
        return sum(_glyph(letter, self.size, self.bold).advance for letter in text)

    def fit(self, text: str, room: int) -> tuple["Pen", str]:
        """Shrink the text a little, and then cut it. A closing number stays, since it tells a crowd's members apart."""
        text = printable(text)
        for scale in _SCALES:
            pen = self.scaled(scale)
            if pen.width(text) <= room:
                return pen, text
        number = re.search(r" \d{1,4}$", text)
        tail = "…" + (number[0] if number else "")
        kept = bisect_right(range(1, len(text)), room, key=lambda length: pen.width(text[:length] + tail))
        return pen, text[:kept].rstrip() + tail

    def join(self, first: str, between: str, second: str, room: int) -> str:
        """Two names on one line. Each is sure of half the room, and may use what the other leaves."""
        pen = self.scaled(_SCALES[-1])
        room -= pen.width(between)
        first = self.fit(first, max(room // 2, room - pen.width(second)))[1]
        return first + between + self.fit(second, room - pen.width(first))[1]

    def write(self, draw: ImageDraw.ImageDraw, x: float, y: float, text: str, room: int, align: str = "l") -> int:
        """Write centred on `y`, and to the left, middle or right ("l", "m", "r") of `x`. Returns the width taken."""
        pen, text = self.fit(text, room)
        width = pen.width(text)
        x -= {"l": 0, "m": width / 2, "r": width}[align]
        for letter in text:
            glyph = _glyph(letter, pen.size, pen.bold)
            draw.bitmap((int(x) + glyph.left, int(y) + glyph.top), glyph.mask, pen.colour)
            x += glyph.advance
        return width


def printable(text: str) -> str:
    """Ornate letters become plain ones, and whatever else the font would show as a box is left out."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(map(_stand_in, spaced)).split())


@lru_cache(maxsize=4096)
def _stand_in(letter: str) -> str:
    return letter if _has(letter) else "".join(filter(_has, unicodedata.normalize("NFKD", letter)))


def _has(letter: str) -> bool:
    if unicodedata.category(letter)[0] in "CM":
        return False
    return _glyph(letter, 20, False) != _glyph(_UNASSIGNED, 20, False)


@lru_cache(maxsize=4096)
def _glyph(letter: str, size: int, bold: bool) -> _Glyph:
    """Pillow outlines every letter anew at each use, which would be most of the time that a large bracket takes."""
    font = _font(size, bold)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="lm"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, anchor="lm")
    return _Glyph(mask, left, top, round(font.getlength(letter)))


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has.
    file = font_roboto.font_files["RobotoBold" if bold else "Roboto"]
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
