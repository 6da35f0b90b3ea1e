"""The cues that a blow is only threatened or readied: a blade at a throat, a shot for whoever comes through."""

from collections.abc import Iterator

from bot.reading.blows.fight import Fight
from bot.reading.grammar.clause import Clause
from bot.reading.markup import SPEECH
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent

_REACH = 6
"""In clauses."""


def threat_cues(event: StoryEvent, fight: Fight) -> Iterator[str]:
    if event.act == Act.AIM or shows_a_weapon(event):
        yield from _aiming_cues(event, fight)
    if _is_to_come(event) and any(_is_awaited(each, event) for each in _beside(event, fight)):
        yield "waits for another's deed"
    if any(_tells_who_will_come(each.clause) for each in fight.following(event, 1)):
        yield "at whoever will come"


def _aiming_cues(event: StoryEvent, fight: Fight) -> Iterator[str]:
    clause, following = event.clause, fight.following(event, _REACH)
    near = (later for later in following[:3] if later.clause.sentence <= clause.sentence + 1)
    held_back = (later for later in near if later.clause.has("shot", "held_fire"))
    if event.act == Act.AIM and any(not later.is_real or later.act not in BLOWS for later in held_back):
        yield "aims, and does not shoot"
    doer = fight.parties[event].doer
    own = (each for each in (event, *event.earlier(), *following) if fight.is_lone or fight.parties[each].doer == doer)
    if not any(map(_follows_through, own)):
        last_speech = fight.story.layers.story.rfind(SPEECH)
        speech = "in silence" if last_speech < 0 else "then speech" if last_speech >= clause.end else "after speech"
        yield from ["only threatens"] * any(each.clause.has("menace") for each in (event, *following[:2]))
        yield f"only {'shows a weapon' if shows_a_weapon(event) else 'aims'}, {speech}"


def shows_a_weapon(event: StoryEvent) -> bool:
    """Whether a weapon is pointed or held at somebody: "holds a knife to her throat"."""
    return event.clause.has("levels") and any(each.clause.has("weapon", "sights") for each in (event, *event.earlier()))


def _follows_through(event: StoryEvent) -> bool:
    is_a_blow = event.act in BLOWS and event.act != Act.AIM and not shows_a_weapon(event)
    return (is_a_blow or event.clause.has("shot")) and event.is_real and Mood.THREAT not in event.moods


def _is_to_come(event: StoryEvent) -> bool:
    return event.clause.inflected("future", "will") or event.clause.has("readied")


def _tells_who_will_come(clause: Clause) -> bool:
    """As in «в первого, кто войдёт»."""
    return clause.opener >= {"which", "awaited"} and clause.inflected("future")


def _beside(event: StoryEvent, fight: Fight) -> Iterator[StoryEvent]:
    """Those of its sentence, itself included."""
    near = (*event.earlier(), event, *fight.following(event, _REACH))
    return (each for each in near if each.clause.sentence == event.clause.sentence)


def _is_awaited(event: StoryEvent, blow: StoryEvent) -> bool:
    clause = event.clause
    if clause.opens("awaited") or any(token.word.can_be("anybody", "awaited") for token in clause.tokens):
        return True
    is_anothers = event is not blow and event.actor in (Actor.OTHER, Actor.SCENERY) and event.act not in BLOWS
    return is_anothers and event.clause.start < blow.clause.start and clause.inflected("future")
