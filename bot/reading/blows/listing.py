"""The post's blows, one for each roll, and what might have been one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest

from bot.reading.blows.choices import choices_of
from bot.reading.blows.counting import MOST_BLOWS
from bot.reading.blows.doubts import (
    DOUBTED,
    any_of,
    chance_apart,
    chance_of_a_miss,
    chance_of_one,
    chance_of_two,
    least_marked,
)
from bot.reading.blows.fight import Fight
from bot.reading.blows.purpose import STRIKES, Chances
from bot.reading.blows.telling import Attack, attacks_of
from bot.reading.model import Blow, Doubt
from bot.reading.story.event import StoryEvent

_MOST_DOUBTFUL, _WORTH_OFFERING = 3, 0.03


@dataclass(frozen=True)
class Listing:
    blows: tuple[Blow, ...]
    doubtful: tuple[Blow, ...]
    """The likeliest of what was not taken for one."""
    may_miss_one: bool


def blows_in(fight: Fight, chances: Chances) -> Listing:
    attacks, apart = attacks_of(likely_events(chances), fight)
    unlisted = _unlisted(attacks, chances, fight)
    missed = chance_of_a_miss(attacks, unlisted, chances) if fight.story.events else 0
    found = []
    for each in choices_of(attacks[:MOST_BLOWS], fight):
        chance, two = chance_of_one(each.attack, chances, apart), chance_of_two(each.attack, chances, apart)
        found.append((each, chance, each.risks(any_of([1 - chance, two]))))
    least = least_marked([missed, *(risk for _, _, risks in found for risk in risks.values())])
    blows = [blow for each, chance, risks in found for blow in each.blows(chance, _marks(risks, least))]
    may_miss_one = len(blows) > MOST_BLOWS or missed >= least
    return Listing(tuple(blows[:MOST_BLOWS]), _doubtful(blows, attacks, unlisted, fight), may_miss_one)


def _marks(risks: Mapping[Doubt, float], least: float) -> tuple[Doubt, ...]:
    return tuple(doubt for doubt, risk in risks.items() if risk >= least)


def likely_events(chances: Chances) -> list[StoryEvent]:
    """A post that strikes has at least one."""
    events = chances.events if chances.purposes[STRIKES] > 0.5 else {}
    best = max(events, key=events.__getitem__, default=None)
    return [event for event in events if events[event] > 0.5 or event is best]


def _unlisted(attacks: Sequence[Attack], chances: Chances, fight: Fight) -> dict[StoryEvent, float]:
    """The likeliest events that open no attack, each with its chance of being a blow of its own."""
    firsts, strikes = {attack[0] for attack in attacks}, chances.purposes[STRIKES]
    rest = {event: strikes * chance for event, chance in chances.events.items() if event not in firsts}
    likely = nlargest(2 * _MOST_DOUBTFUL, (each for each in rest if rest[each] > _WORTH_OFFERING), key=rest.__getitem__)
    return {event: rest[event] * chance_apart(event, attacks, fight) for event in likely}


def _doubtful(
    blows: Sequence[Blow], attacks: Sequence[Attack], unlisted: Mapping[StoryEvent, float], fight: Fight
) -> tuple[Blow, ...]:
    """Each differs from the listed blows, and from the others."""
    found = {(blow.by, blow.at, blow.zone): blow for blow in blows}
    listed = len(found)
    for event in nlargest(_MOST_DOUBTFUL, unlisted, key=unlisted.__getitem__):
        chance = unlisted[event]
        for each in choices_of([[event]], fight, beside=attacks) if chance > _WORTH_OFFERING else ():
            for blow in each.blows(chance, _marks(each.risks(1 - chance), DOUBTED)):
                found.setdefault((blow.by, blow.at, blow.zone), blow)
    return tuple(found.values())[listed:][:MOST_BLOWS]
