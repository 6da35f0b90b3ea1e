"""Which speakers spend their turn in a post, and in what stance."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bot.reading.actions import quote_of
from bot.reading.blows.fight import UNNAMED, Fight
from bot.reading.blows.parties import Known
from bot.reading.blows.threats import shows_a_weapon
from bot.reading.explicit import MOST_ACTIONS
from bot.reading.model import Acting, Member, Reading
from bot.reading.stances import stance_in
from bot.reading.story.event import DEEDS, Act, Mood, StoryEvent


def acting_in(fight: Fight, reading: Reading) -> tuple[Acting, ...]:
    if fight.is_lone:
        return () if fight.speakers[0] is UNNAMED else (Acting(fight.speakers[0].name, reading.stance),)
    return tuple(_of_several(fight, {blow.by for blow in reading.blows}))


def _of_several(fight: Fight, strikers: set[str | None]) -> Iterator[Acting]:
    """One who is only named, hit or staggering still has their turn to come."""
    own: dict[Member, list[StoryEvent]] = defaultdict(list)
    for event, parties in fight.parties.items():
        for member in parties.doer.party if parties.known in (Known.NAMED, Known.CARRIED) else ():
            own[member].append(event)
    for speaker in fight.speakers:
        deeds = [event for event in own[speaker] if _is_deliberate(event, fight)]
        if speaker.name in strikers:
            yield Acting(speaker.name)
        elif own[speaker] and (taken := stance_in(replace(fight.story, events=own[speaker], asides=[]), deeds)):
            yield Acting(speaker.name, taken.stance)
        elif deeds:
            yield Acting(speaker.name, deeds=tuple(quote_of(fight.story, each) for each in deeds[:MOST_ACTIONS]))


def _is_deliberate(event: StoryEvent, fight: Fight) -> bool:
    clause = event.clause
    meant = event.is_real and clause.is_main and not event.has_mood(Mood.OVER, Mood.WOULD, Mood.QUESTION, Mood.HABIT)
    by_them = fight.parties[event].known == Known.NAMED or clause.subject is None or clause.subject.is_person
    own_will = not clause.does("react", "mishap") and not (clause.subject and clause.subject.has("part", "weapon"))
    return meant and by_them and own_will and (event.act in DEEDS | {Act.AIM} or shows_a_weapon(event))
