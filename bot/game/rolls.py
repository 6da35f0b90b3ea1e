"""Free rolls, and revealing hidden ones."""

from dataclasses import replace

from bot.game.desk import Desk
from bot.game.journal import Search, entry_numbered, walk
from bot.game.names import tidy
from bot.game.report import Report
from rules.dice import Dice, Purpose
from rules.expression import Roll
from rules.notation import parse_with_comment
from rules.refusal import Refusal

LONGEST_COMMENT = 500


class CommentTooLong(Refusal):
    most: int


class NothingHidden(Refusal):
    pass


class NotHidden(Refusal):
    number: int


class Rolled(Report, type="roll"):
    roll: Roll
    comment: str


class RollRevealed(Report, type="roll-revealed", undoable=False):
    number: int


def free_roll(text: str, dice: Dice) -> Rolled:
    expression, comment = parse_with_comment(text)
    if len(comment) > LONGEST_COMMENT:
        raise CommentTooLong(LONGEST_COMMENT)
    return Rolled(roll=expression.roll(dice, Purpose.FREE), comment=tidy(comment))


async def roll(desk: Desk, text: str, hidden: bool) -> None:
    if hidden:
        desk.require_gm()
    dice = desk.cup()
    await desk.record(free_roll(text, dice), dice=dice, hidden=hidden)


async def reveal(desk: Desk, number: int | None) -> None:
    """Show a hidden roll where it was made: by default, the latest in this channel. A secret ability stays veiled."""
    desk.require_gm()
    if number is None:
        hidden = (each async for each in walk(desk, Search(channel=desk.caller.channel, live=True)) if each.is_hidden)
        entry = await anext(hidden, None)
        if entry is None:
            raise NothingHidden
    else:
        entry = await entry_numbered(desk, number)
        if not entry.is_hidden:
            raise NotHidden(number)
    revealing = await desk.record(RollRevealed(number=entry.number), reveals=[entry.number])
    desk.announce(replace(entry, revealed_by=revealing.number))
