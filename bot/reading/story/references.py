"""Whether "it", "they" or "the second" is a weapon on its way or a creature, and whose side it is on."""

from collections.abc import Sequence
from itertools import takewhile

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import GENDERS
from bot.reading.story.event import BLOWS, Actor, StoryEvent
from bot.reading.story.people import People
from bot.reading.story.sources import Source

_LOOK_BACK = 8


def refers_back(subject: Group, event: StoryEvent, last: StoryEvent | None) -> bool:
    """For "it", "they", "the second", "its claws", and «она» said of an arrow."""
    if subject.owned_by("neut", "plural") and subject.owned_by("owner") and not subject.owned_by("first"):
        return subject.has("weapon", "limb", "region")
    if not subject.has("pronoun"):
        return subject.has("number") and not subject.marked("earnest") and not subject.inner
    if not subject.has("masc", "fem"):
        return not subject.has("first", "second", "bodiless")
    alike = [group for group in last.clause.groups if group.has(*subject.head.tags & GENDERS)] if last else []
    return event.clause.does("fly", "outcome") and bool(alike) and all(one.has("weapon") and one.cases for one in alike)


def referred_to(subject: Group, events: Sequence[StoryEvent], at: int, people: People) -> Actor:
    """What was last thrown or swung, or else the last creature. `subject` is that of the event at `at`."""
    event, earlier = events[at], events[max(0, at - _LOOK_BACK) : at]
    if subject.has("masc", "fem") and subject.has("pronoun"):
        return Actor.WEAPON if earlier[-1].is_authors else Actor.OTHER
    sharing = takewhile(lambda later: later.previous and not later.clause.subject, events[at + 1 : at + 3])
    they = subject.head.tags >= {"pronoun", "plural"} and not any(map(_names_missiles, earlier))
    alive = they or any(_is_alive(one.clause) for one in (event, *sharing))
    lands = event.act in BLOWS or event.clause.does("fly", "send", "outcome") or event.clause.has("part")
    for other in reversed(earlier):
        if not alive and (other.actor == Actor.WEAPON or (lands and other.is_attack)):
            return Actor.WEAPON
        if _is_a_creatures(other, people):
            return Actor.WEAPON if other.actor == Actor.AUTHOR and subject.owner else other.actor
        if any(person is not people.hero and person.creature for person in people.in_objects(other)):
            break
    return Actor.WEAPON if event.clause.does("aim", "fly") and not alive else Actor.OTHER


def _names_missiles(event: StoryEvent) -> bool:
    return any(group.has("weapon", "blow") and group.has("plural") for group in event.clause.groups)


def _is_alive(clause: Clause) -> bool:
    """An arrow does not kick, howl or drop to its knees, and has no teeth."""
    if clause.does("bodily", "react", "sense", "mind", "say") and not clause.does("fly"):
        return True
    own = [group for group in clause.groups if group.owned_by("neut")]
    falls = clause.does("move") and any(group.has("landing") and group.after("downward", "to") for group in own)
    return falls or any(group.has("limb") and not group.preposition for group in own)


def _is_a_creatures(event: StoryEvent, people: People) -> bool:
    subject = event.clause.subject
    if subject is None or event.actor in (Actor.SCENERY, Actor.WEAPON):
        return False
    person = people.meant.get(subject.head)
    return event.actor_source == Source.IT or (person is not None and person.creature)
