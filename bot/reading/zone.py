"""Decides the zone. Naming none is safe, since the rules then roll for it, so a doubt names none."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.reading.explicit import tagged_zones
from bot.reading.mentions import Mention
from bot.reading.model import Doubt, Reading, ZoneDoubt
from bot.reading.story.event import BLOWS, Actor
from bot.reading.story.parse import Story
from rules.body import Zone

_NAMED, _SURE = 0.65, 0.9
"""How likely a zone must be, as the only one struck: to be named, and to be named with no mark of doubt."""
_RIVAL = 0.4
_LONGEST_QUOTE = 200


def read_zone(story: Story, mentions: Sequence[Mention], chances: Mapping[Mention, float]) -> Reading:
    """`chances` are that a blow of the author's goes at each mention that may be a target."""
    if tags := tagged_zones(story):
        return _reading_of({zone: story.quote(*span, _LONGEST_QUOTE) for zone, span in tags.items()})
    if not mentions:
        return Reading()
    struck = chances_by_zone(chances)
    likeliest = {mention.zone: mention for mention in sorted(chances, key=chances.__getitem__)}
    leaders = sorted(likeliest.values(), key=lambda mention: -struck[mention.zone])
    rivals = _choice(chances) or [mention for mention in leaders[:2] if struck[mention.zone] > _RIVAL]
    if len(rivals) == 2:
        rivals.sort(key=lambda mention: mention.token.start)
        return _reading_of({mention.zone: _quote(story, mention, _LONGEST_QUOTE // 2 - 2) for mention in rivals})
    for leader in leaders[:1]:
        chance = chance_of_only(struck, leader.zone)
        if chance >= _NAMED:
            reading = _reading_of({leader.zone: _quote(story, leader, _LONGEST_QUOTE)})
            is_sure = chance >= _SURE and not any(_may_follow(leader, other) for other in mentions)
            return reading if is_sure else replace(reading, doubts=(Doubt.ZONE,))
    nearest_miss = next((mention for mention in mentions if mention.event.act in BLOWS), (leaders or mentions)[0])
    return Reading(zone_words=_quote(story, nearest_miss, _LONGEST_QUOTE), zone_doubt=ZoneDoubt.SET_ASIDE)


def chances_by_zone(chances: Mapping[Mention, float]) -> dict[Zone, float]:
    """That a blow goes at any of its mentions."""
    return {zone: 1 - math.prod(1 - it for each, it in chances.items() if each.zone == zone) for zone in Zone}


def chance_of_only(struck: Mapping[Zone, float], *zones: Zone | None) -> float:
    return math.prod(it if zone in zones else 1 - it for zone, it in struck.items())


def _may_follow(target: Mention, other: Mention) -> bool:
    """Whether a second blow may go at another zone, though it was read as none."""
    clause = other.home.clause
    is_meant = other.is_aimed or clause.has("ditto") or (clause.opens("then") and not clause.verb)
    is_elsewhere = other.zone != target.zone and other.token.start > target.token.start
    return is_meant and is_elsewhere and other.event.actor != Actor.OTHER and not other.event.clause.does("react")


def _choice(chances: Mapping[Mention, float]) -> list[Mention]:
    """The two sides of "at his neck or his knee", unless a likelier blow goes elsewhere."""
    best = max(chances.values(), default=0)
    for one, other in pairwise(chances):
        is_offered = other.listed == "or" and one.zone != other.zone and one.is_plain and other.is_aimed
        if is_offered and (best in (chances[one], chances[other]) or best < _NAMED):
            return [one, other]
    return []


def _reading_of(quotes: dict[Zone, str]) -> Reading:
    words = " … ".join(dict.fromkeys(quotes.values()))[:_LONGEST_QUOTE]
    if len(quotes) > 1:
        return Reading(zone_words=words, zone_doubt=ZoneDoubt.SEVERAL, zones_named=tuple(quotes))
    return Reading(zone=next(iter(quotes)), zone_words=words, zone_doubt=None)


def _quote(story: Story, mention: Mention, longest: int) -> str:
    """The mention's clause; if that is too long, the stretch that ends at the mention."""
    start, end = mention.event.clause.start, mention.event.clause.end
    start, end = min(start, mention.token.start), max(end, mention.token.end)
    if end - start > longest:
        start, end = max(start, mention.token.end - longest), mention.token.end
    return story.quote(start, end, longest)
