"""What a post does as a whole: it strikes, takes a stance, or neither. That and its events are weighed together, so
that first aid has no blow in it, and a post that plainly attacks has one, however it is put."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.reading.blows.attacks import cues_in
from bot.reading.blows.fight import Fight
from bot.reading.scorer import likelihood, score
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.word_cues import words_in, words_of
from rules.character import Stance

STRIKES = "strikes"
PURPOSES = (STRIKES, *Stance)
"""Each is a table of the weights."""
UNFOUND = ("a blow that no event tells",)
_MOST_LOG_ODDS = 30


@dataclass(frozen=True)
class Chances:
    purposes: Mapping[str, float]
    events: Mapping[StoryEvent, float]
    """That each is a blow, if the post strikes at all."""
    unfound: float
    """That it then has a blow which no event tells."""


def weighed(fight: Fight) -> Chances:
    whole, cues = purpose_cues(fight), cues_in(fight)
    odds = [score("blow", each) for each in (*cues.values(), UNFOUND)]
    purposes, (*events, unfound) = jointly([score(purpose, whole) for purpose in PURPOSES], odds)
    return Chances(dict(zip(PURPOSES, purposes, strict=True)), dict(zip(cues, events, strict=True)), unfound)


def jointly(purposes: list[float], events: list[float]) -> tuple[list[float], list[float]]:
    """From log-odds to chances. To strike is for at least one event to be a blow."""
    any_set = sum(math.log1p(math.exp(min(each, _MOST_LOG_ODDS))) for each in events)
    some = max(-math.expm1(-any_set), math.exp(-_MOST_LOG_ODDS))
    odds = [math.exp(min(each, _MOST_LOG_ODDS)) for each in (purposes[0] + any_set + math.log(some), *purposes[1:])]
    return [each / (1 + sum(odds)) for each in odds], [min(likelihood(each) / some, 1.0) for each in events]


def purpose_cues(fight: Fight) -> set[str]:
    if not fight.is_lone:
        return {"for several"}
    story = fight.story
    cues = {"any", *words_of(*(event.clause for event in story.events)), *_story_cues(fight)}
    return cues | {f"aside, {cue}" for aside in story.asides for cue in words_in(aside)}


def _story_cues(fight: Fight) -> Iterator[str]:
    reading, events = fight.reading, fight.story.events
    yield f"reads as {reading.stance}" if reading.stance else f"{min(reading.actions, 3)} actions"
    yield "a zone" if reading.zone else "no zone"
    yield from ["a zone in a tag"] * bool(fight.story.asides and fight.has_a_zone_tag)
    for who in fight.tagged if events else ():
        yield f"a tag names {'a foe' if fight.is_a_foe(who, events[0]) else 'an ally'}"
    yield f"{min(len(events).bit_length(), 6)} doublings of clauses"
    others = (each for each in fight.named if not fight.is_a_speaker(each.who))
    sides = {"a foe" if fight.is_a_foe(each.who, each.event) else "an ally" for each in others}
    yield f"names: {' and '.join(sorted(sides)) or 'nobody'}" if fight.cast.members else "no cast"
    for event in events:
        if event.has_mood(Mood.NEGATED, Mood.LATER, Mood.AWAITED, Mood.FUTILE, Mood.GIVEN_UP):
            yield f"not now: {event.act}"
            yield from [f"not now: {event.clause.verb.lemma}"] if event.clause.verb else ()
        elif event.actor == Actor.AUTHOR and event.clause.verb and event.is_real:
            yield from (f"does: {event.act}", f"does: {event.clause.verb.lemma}")
    deeds = [each for each in events if each.is_authors and each.is_real and each.act not in (Act.FREE, Act.NOTHING)]
    yield from (f"ends with: {'a blow' if event.act in BLOWS - {Act.AIM} else event.act}" for event in deeds[-1:])
