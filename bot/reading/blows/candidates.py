"""Which events may be a speaker's blow at all. The rest are not weighed."""

from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Known
from bot.reading.blows.shorthand import signs_of_a_blow
from bot.reading.story.acts import acting_subject, is_means
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.sources import Source

_NEVER = frozenset({Mood.NEGATED, Mood.FUTILE, Mood.FEIGNED, Mood.FIGURATIVE})
_INWARD = ("sense", "mind", "say", "remember", "be", "have", "saying")


def may_be_a_speakers(event: StoryEvent, fight: Fight) -> bool:
    """The grammar is sometimes wrong about a subject or a mood that a clause only takes over from another."""
    is_a_stance = event.act == Act.AIM and event.clause.has("round")
    if is_a_stance or _is_surely_anothers(event, fight):
        return False
    if event.is_real and fight.is_a_speakers(event):
        return True
    return (event.act in BLOWS or event.is_real) and event.moods.isdisjoint(_NEVER)


def _is_surely_anothers(event: StoryEvent, fight: Fight) -> bool:
    clause = event.clause
    if event.actor_source == Source.SUFFERED and event.actor == Actor.OTHER:
        if fight.parties[event].known in (Known.NAMED, Known.SUFFERED):
            return True
    elif event.actor_source == Source.YOU and (subject := acting_subject(clause)) and subject.has("second"):
        return True
    return not fight.is_a_speakers(event) and bool(clause.subject or event.copies)


def is_a_candidate(event: StoryEvent, victim: str, part: str, fight: Fight) -> bool:
    if fight.is_lone and event.actor == Actor.OTHER and victim == "self":
        return False
    if event.act in BLOWS or event in fight.further or part != "no" or goes_off(event):
        return True
    if fight.shorthand.get(event) is event and victim == "foe" and signs_of_a_blow(event, fight):
        return True
    if event.act == Act.NOTHING:
        goes_at_a_foe = victim == "foe" and any(group.after("at") for group, _ in fight.struck(event))
        return goes_at_a_foe and not event.host and fight.is_armed(event)
    return (
        (victim in ("foe", "somebody") or event.clause.has("missile", "spell", "shot", "assault", "blow"))
        and event.act != Act.FEIGN
        and (not event.clause.does(*_INWARD) or any(map(is_means, event.clause.objects)))
    )


def goes_off(event: StoryEvent) -> bool:
    """As in "the shotgun roars" and «тетива запела»."""
    subject = event.clause.subject
    return bool(subject and subject.has("ranged", "shot") and not subject.is_person and not event.clause.does("be"))
