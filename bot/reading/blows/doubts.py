"""How likely the list of blows is to be too long or too short, and which of a post's risks are marked."""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.reading.blows.fight import Fight
from bot.reading.blows.purpose import STRIKES, Chances
from bot.reading.blows.telling import Attack, chance_of_a_new_blow
from bot.reading.story.event import StoryEvent

DOUBTED_POST = 0.375
"""A post is marked if it is likelier than this to have anything wrong."""
DOUBTED = 0.23
"""In such a post, so is each choice that is likelier than this to be wrong."""
_MISSED_MORE_OFTEN = 1.5
"""On new posts, a blow is missed this many times as often as the weights say."""


def least_marked(risks: Collection[float]) -> float:
    """Of the chances that each of a post's choices is wrong, the least that gets a mark. Small ones add up."""
    return min(DOUBTED, max(risks)) if any_of(risks) > DOUBTED_POST else math.inf


def any_of(chances: Iterable[float]) -> float:
    return 1 - math.prod(1 - each for each in chances)


def chance_of_one(attack: Attack, chances: Chances, apart: Mapping[StoryEvent, float]) -> float:
    """That it is a blow, and no part of the one before."""
    is_the_only = len(attack) == len(apart)  # then it hardly matters which words tell of it
    some = 1 if is_the_only else any_of(chances.events[event] for event in attack)
    return some * chances.purposes[STRIKES] * apart[attack[0]]


def chance_of_two(attack: Attack, chances: Chances, apart: Mapping[StoryEvent, float]) -> float:
    first, *rest = attack
    return any_of(apart[event] * chances.events[event] * chances.events[first] for event in rest)


def chance_of_a_miss(attacks: Sequence[Attack], unlisted: Mapping[StoryEvent, float], chances: Chances) -> float:
    """`unlisted` is the chance that each event which opens no attack is a blow of its own."""
    told = {event for attack in attacks for event in attack}
    others = (chance for event, chance in unlisted.items() if event not in told)
    chance = any_of([chances.unfound, *others]) if attacks else chances.purposes[STRIKES]
    return min(_MISSED_MORE_OFTEN * chance, 1)


def chance_apart(event: StoryEvent, attacks: Sequence[Attack], fight: Fight) -> float:
    """The chance that it would be a blow of its own, beside the attacks on either side."""
    at = bisect_left(attacks, event.clause.start, key=lambda attack: attack[0].clause.start)
    before = [[each for each in attack if each.clause.start < event.clause.start] for attack in attacks[at - 1 : at]]
    pairs = [(event, each) for each in before] + [(each[0], [event]) for each in attacks[at : at + 1]]
    return math.prod(chance_of_a_new_blow(*pair, fight) for pair in pairs)
