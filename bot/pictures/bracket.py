"""A tournament's bracket. From the third round on the columns overlap, which keeps it narrow enough for a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import (
    BLUE,
    DARK_GOLD,
    GOLD,
    GROUND,
    INK,
    MUTED,
    OVERSAMPLING,
    PANEL,
    RED,
    RULE,
    paletted,
    png,
    rounded,
)
from bot.pictures.lettering import Pen, printable
from rules.bracket import Bracket, Pairing, Slot, Vacancy

MARGIN = 28
CARD_WIDTH, ROW = 336, 40
LONE_CARD_WIDTH = 560
PITCH = 2 * ROW + 18
GAP, OVERLAPPED_STEP = 36, 180
TAB = 38
"""The strip at a card's left that holds the bout's number."""
BANNER = 104
CUP = 72


@dataclass(frozen=True, kw_only=True)
class BracketWords:
    title: str
    subtitle: str = ""
    rounds: Sequence[str]
    """A heading for each round, the final last."""
    champion: str
    next_bout: str
    bye: str
    forfeit: str


def draw_bracket(
    bracket: Bracket, names: Mapping[int, str], words: BracketWords, next_bout: int | None = None
) -> bytes:
    """`next_bout` is the number of the bout to point out. Failing that, it is the first that is ready."""
    ready = bracket.ready()
    poster = _Poster(bracket, names, words, next_bout if next_bout in ready else next(iter(ready), None))
    return png(paletted(poster.paint()))


class _Poster:
    def __init__(self, bracket: Bracket, names: Mapping[int, str], words: BracketWords, next_bout: int | None) -> None:
        self.bracket, self.words, self.next_bout = bracket, words, next_bout
        self.names = {entrant: printable(names[entrant]) or f"#{at}" for at, entrant in enumerate(bracket.seeds, 1)}
        self.rounds = bracket.rounds()
        self.champion = bracket.champion()
        self.card_width = CARD_WIDTH if len(self.rounds) > 1 else LONE_CARD_WIDTH
        self.banner_top = MARGIN + (100 if words.subtitle else 66)
        has_banner = isinstance(self.champion, int) or next_bout is not None
        self.top = self.banner_top + (BANNER + 20 if has_banner else 0) + 44
        width = self.left(len(self.rounds) - 1) + self.card_width + MARGIN
        self.image = Image.new("RGB", (width, self.top + len(self.rounds[0]) * PITCH + MARGIN - 8), GROUND)
        self.draw = ImageDraw.Draw(self.image)

    def left(self, column: int) -> int:
        return MARGIN + (self.card_width + GAP + (column - 1) * OVERLAPPED_STEP if column else 0)

    def middle(self, column: int, place: int) -> int:
        return self.top + ((2 * place + 1) * PITCH << column) // 2

    def paint(self) -> Image.Image:
        self.headings()
        self.banner()
        placed = [(column, *each) for column, pairings in enumerate(self.rounds) for each in enumerate(pairings)]
        # The champion's way goes on last, to lie over the lines that it joins.
        for column, place, pairing in sorted(placed[:-1], key=lambda each: self.is_champion(each[2].winner)):
            self.way_on(column, place, pairing)
        for column, place, pairing in placed:
            self.card(self.left(column), self.middle(column, place), pairing)
        return self.image

    def is_champion(self, slot: Slot) -> bool:
        return isinstance(slot, int) and slot == self.champion

    def headings(self) -> None:
        room = self.image.width - 2 * MARGIN
        Pen(42, INK, bold=True).write(self.draw, MARGIN, MARGIN + 24, self.words.title, room)
        Pen(24, MUTED).write(self.draw, MARGIN, MARGIN + 68, self.words.subtitle, room)
        edges = [*map(self.left, range(len(self.rounds))), self.image.width - MARGIN + 12]
        for heading, left, right in zip(self.words.rounds, edges[:-1], edges[1:], strict=True):
            Pen(20, MUTED, bold=True).write(self.draw, left, self.top - 26, heading, right - left - 12)
            self.draw.rectangle((left, self.top - 8, right - 13, self.top - 7), PANEL)

    def banner(self) -> None:
        left, top, right = MARGIN + 24, self.banner_top, self.image.width - MARGIN
        if isinstance(self.champion, int):
            rounded(self.image, (MARGIN, top, right, top + BANNER), 14, DARK_GOLD)
            self.image.paste(GOLD, (left, top + (BANNER - CUP) // 2), _cup())
            left += CUP + 20
            Pen(22, GOLD, bold=True).write(self.draw, left, top + 28, self.words.champion, right - left - 24)
            Pen(40, INK, bold=True).write(self.draw, left, top + 68, self.names[self.champion], right - left - 24)
        elif self.next_bout is not None:
            rounded(self.image, (MARGIN, top, right, top + BANNER), 14, PANEL)
            room, pen = right - left - 24, Pen(34, INK, bold=True)
            Pen(22, BLUE, bold=True).write(self.draw, left, top + 28, self.words.next_bout, room)
            pair = [self.names[each] for each in self.bracket.bouts()[self.next_bout].entrants]
            pen.write(self.draw, left, top + 68, pen.join(pair[0], " — ", pair[1], room), room)

    def way_on(self, column: int, place: int, pairing: Pairing) -> None:
        """The line from a card to the one that its winner goes to."""
        x, y = self.left(column) + self.card_width, self.middle(column, place)
        bend, goal = x + GAP // 2, self.middle(column + 1, place // 2)
        points = [(x, y), (bend, y), (bend, goal), (x + GAP, goal)]
        self.draw.line(points, GOLD if self.is_champion(pairing.winner) else RULE, 3, joint="curve")

    def card(self, left: int, middle: int, pairing: Pairing) -> None:
        right, top, bottom = left + self.card_width, middle - ROW, middle + ROW
        is_next = pairing.number is not None and pairing.number == self.next_bout
        edge = 3 if is_next else 1
        rounded(self.image, (left - edge, top - edge, right + edge, bottom + edge), 9 + edge, BLUE if is_next else RULE)
        rounded(self.image, (left, top, right, bottom), 9, PANEL if pairing.number else GROUND)
        if is_next:
            rounded(self.image, (left - 1, top - 1, left + TAB - 4, bottom + 1), 9, BLUE)
            self.draw.rectangle((left + TAB // 2, top, left + TAB - 2, bottom), BLUE)
        if pairing.number:
            pen = Pen(19, GROUND if is_next else MUTED, bold=is_next)
            pen.write(self.draw, left + TAB // 2, middle, str(pairing.number), TAB - 4, "m")
            self.draw.line((left + TAB, middle, right - 1, middle), RULE)
        for slot, y in ((pairing.first, middle - ROW // 2), (pairing.second, middle + ROW // 2)):
            self.seat(left + TAB + 8, right - 10, y, slot, pairing)

    def seat(self, left: int, right: int, y: int, slot: Slot, pairing: Pairing) -> None:
        if isinstance(slot, Vacancy):
            word = {Vacancy.BYE: self.words.bye, Vacancy.NOBODY: "—", Vacancy.UNDECIDED: ""}[slot]
            Pen(20, MUTED).write(self.draw, left, y, word, right - left)
            return
        pen = Pen(25, INK if pairing.winner in {slot, Vacancy.UNDECIDED} else MUTED)
        if pairing.winner == slot and pairing.number:
            pen = Pen(25, GOLD if self.is_champion(slot) else INK, bold=True)
            self.image.paste(GOLD, (right - 22, y - 11), _tick())
            right -= 28
        elif pairing.winner != slot and slot in self.bracket.forfeited:
            pen = Pen(25, MUTED)
            right -= Pen(17, RED).write(self.draw, right, y, self.words.forfeit, 90, "r") + 8
        pen.write(self.draw, left, y, self.names[slot], right - left)


@cache
def _tick() -> Image.Image:
    mask = Image.new("L", (88, 88))
    ImageDraw.Draw(mask).line([(8, 46), (33, 70), (80, 16)], 255, 14, joint="curve")
    return mask.reduce(OVERSAMPLING)


@cache
def _cup() -> Image.Image:
    mask = Image.new("L", (CUP * OVERSAMPLING, CUP * OVERSAMPLING))
    draw = ImageDraw.Draw(mask)
    draw.ellipse((10, 36, 114, 140), outline=255, width=18)
    draw.ellipse((174, 36, 278, 140), outline=255, width=18)
    draw.rounded_rectangle((66, 12, 222, 186), 76, 255, corners=(False, False, True, True))
    draw.polygon([(132, 180), (156, 180), (160, 224), (186, 246), (102, 246), (128, 224)], 255)
    draw.rounded_rectangle((78, 246, 210, 278), 8, 255)
    return mask.reduce(OVERSAMPLING)
