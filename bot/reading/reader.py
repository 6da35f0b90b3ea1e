"""Reads a post: whether it is a turn, its blows, its actions, its stance."""

from dataclasses import replace

from bot.reading.blows.acting import acting_in
from bot.reading.blows.agreement import with_stance, without_stray_zone
from bot.reading.blows.fight import Fight
from bot.reading.blows.listing import blows_in
from bot.reading.blows.purpose import weighed
from bot.reading.grammar.dictionaries import languages
from bot.reading.markup import LONGEST_POST
from bot.reading.model import Context, Doubt, Reading
from bot.reading.scorer import weights
from bot.reading.turn import SURELY_A_TURN, TABLE_TALK, chance_of_a_turn

_NO_CONTEXT = Context()
_ANOTHER_ZONE = 0.33
"""A post with one blow is marked if it is likelier than this to go at a second zone too."""


def warm_up() -> None:
    """Load the dictionaries, which otherwise the first reading does."""
    languages()
    weights()


def read(text: str, context: Context = _NO_CONTEXT) -> Reading:
    fight = Fight(text[:LONGEST_POST], context)
    chance = chance_of_a_turn(fight)
    if chance < TABLE_TALK:
        return replace(fight.reading, turn=False, doubts=())
    chances = weighed(fight)
    listing = blows_in(fight, chances)
    reading = replace(with_stance(fight, chances), blows=listing.blows, doubtful_blows=listing.doubtful)
    reading = without_stray_zone(reading, fight, chances)
    doubts = {*_still_doubted(fight, reading), *(doubt for blow in reading.blows for doubt in blow.doubts)}
    may_miss_one = listing.may_miss_one or (not reading.blows and fight.story.layers.is_mostly_quoted)
    doubts.update([Doubt.TURN] * (chance < SURELY_A_TURN), [Doubt.MISSED_BLOW] * may_miss_one)
    return replace(reading, acting=acting_in(fight, reading), doubts=tuple(each for each in Doubt if each in doubts))


def _still_doubted(fight: Fight, reading: Reading) -> set[Doubt]:
    """A post for several has no one zone or count of actions to doubt, and each of several blows has its own zone."""
    if not fight.is_lone:
        return set()
    zone = reading.blows[0].zone if len(reading.blows) == 1 else None
    if zone and any(chance > _ANOTHER_ZONE for mention, chance in fight.chances.items() if mention.zone != zone):
        return {*reading.doubts, Doubt.ZONE}
    return set(reading.doubts) - ({Doubt.ZONE} if len(reading.blows) > 1 and reading.zone is None else set())
