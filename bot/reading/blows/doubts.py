"""Whether the list of blows may be too long or too short."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence

from bot.reading.blows.fight import Fight
from bot.reading.blows.purpose import STRIKES, Chances
from bot.reading.blows.telling import Attack, chance_of_a_new_blow
from bot.reading.story.event import StoryEvent

DOUBTED = 0.23
"""A choice is marked if it is likelier than this to be wrong."""


def chance_of_one(attack: Attack, chances: Chances, apart: Mapping[StoryEvent, float]) -> float:
    """That it is a blow, and no part of the one before."""
    is_the_only = len(attack) == len(apart)  # then it hardly matters which words tell of it
    some = 1 if is_the_only else 1 - math.prod(1 - chances.events[event] for event in attack)
    return some * chances.purposes[STRIKES] * apart[attack[0]]


def may_be_two(attack: Attack, chances: Chances, apart: Mapping[StoryEvent, float]) -> bool:
    first, *rest = attack
    return any(apart[event] * chances.events[event] * chances.events[first] > DOUBTED for event in rest)


def may_miss_one(attacks: Sequence[Attack], chances: Chances, fight: Fight) -> bool:
    if not attacks:
        return bool(fight.story.events) and chances.purposes[STRIKES] > DOUBTED
    told = {event for attack in attacks for event in attack}
    rest = (event for event, chance in chances.events.items() if chance > DOUBTED and event not in told)
    return chances.unfound > DOUBTED or any(
        chances.events[event] * chance_apart(event, attacks, fight) > DOUBTED for event in rest
    )


def chance_apart(event: StoryEvent, attacks: Sequence[Attack], fight: Fight) -> float:
    """The chance that it would be a blow of its own, beside the attacks on either side."""
    at = bisect_left(attacks, event.clause.start, key=lambda attack: attack[0].clause.start)
    before = [[each for each in attack if each.clause.start < event.clause.start] for attack in attacks[at - 1 : at]]
    pairs = [(event, each) for each in before] + [(each[0], [event]) for each in attacks[at : at + 1]]
    return math.prod(chance_of_a_new_blow(*pair, fight) for pair in pairs)
