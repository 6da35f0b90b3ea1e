"""Whether the whole round goes to aiming, defending or concentrating."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.reading.grammar.clauses import clauses_of
from bot.reading.grammar.words import NO_TAGS, Tags
from bot.reading.story.acts import events_of
from bot.reading.story.event import BLOWS, UNREAL, Act, Actor, Mood, StoryEvent
from bot.reading.story.moods import set_moods
from bot.reading.story.parse import Story
from bot.reading.story.sources import Source
from rules.character import Stance

_STANCES = {"aiming": Stance.AIM, "defending": Stance.DEFEND, "concentrating": Stance.CONCENTRATE}
_ATTACKS = BLOWS - {Act.AIM}
_NOT_MEANT = UNREAL - {Mood.LATER, Mood.AWAITED} | {Mood.QUESTION, Mood.WISHED, Mood.HABIT}
_HELD_BACK = (Mood.NEGATED, Mood.LATER, Mood.AWAITED, Mood.FUTILE, Mood.GIVEN_UP, Mood.TOPIC)
_PLAINLY_DECLARED = 4


@dataclass(frozen=True)
class StanceMention:
    stance: Stance
    event: StoryEvent
    word: Tags
    aside: bool


def stance_in(story: Story, deeds: Sequence[StoryEvent]) -> StanceMention | None:
    """`deeds` are the actions that would otherwise be counted."""
    asides = events_of(clauses_of(story.asides))
    set_moods(asides)
    declared = [*_stance_mentions(story.events, aside=False), *_stance_mentions(asides, aside=True)]
    if not declared:
        return None
    focused = {one.event for one in declared if one.stance == Stance.CONCENTRATE}
    if any(one.stance == Stance.AIM or (one.stance == Stance.DEFEND and one.event in focused) for one in declared):
        # Concentration is for a gift. One who concentrates on a shot is aiming, and on their guard, defending.
        declared = [one for one in declared if one.stance != Stance.CONCENTRATE or "noun" in one.word]
    others = [deed for deed in deeds if not deed.clause.has("stance") or deed.act == Act.STRIKE]
    strengths = {one: _against(one, _strength(one, story.events, asides), others) for one in declared[-8:]}
    best = max(strengths, key=strengths.__getitem__)
    return best if strengths[best] > 0 else None


def _stance_mentions(events: Sequence[StoryEvent], aside: bool) -> Iterator[StanceMention]:
    for event in events:
        clause = event.clause
        if not clause.has("stance", "round") or not _is_meant(event):
            continue
        heads = [group.head for group in clause.groups]
        for token in clause.tokens:
            # In "all I do this round is defend", the verb passes for a noun.
            word = token.tags | (token.word.senses.get("verb", NO_TAGS) if clause.has("round") else NO_TAGS)
            a_guard = token.has("person") and not clause.has("whole_round")
            manner = any(group.head is token and group.after("with") for group in clause.groups)
            if (
                "stance" in word
                and not a_guard
                and not manner
                and (token in heads or not word.isdisjoint(("verb", "outright")))
            ):
                yield StanceMention(next(_STANCES[tag] for tag in _STANCES if tag in word), event, word, aside)


def _is_meant(event: StoryEvent) -> bool:
    anothers = event.actor == Actor.OTHER and event.actor_source not in (Source.THING, Source.UNLISTED_NOUN, Source.IT)
    return event.moods.isdisjoint(_NOT_MEANT) and not anothers


def _strength(mention: StanceMention, story: Sequence[StoryEvent], asides: Sequence[StoryEvent]) -> int:
    """Blocking is a mere action, unless the post gives it the round or holds back its attack."""
    clause, word = mention.event.clause, mention.word
    whole = [
        event for event in (*story, *asides) if event.clause.has("whole_round") or event.clause.opens("whole_round")
    ]
    same_layer = asides if mention.aside else story
    beside = [event for event in whole[:20] if event.clause.sentence == clause.sentence and event in same_layer]
    a_heading = (
        len(clause.tokens) == 1
        and not clause.previous
        and "alone" in word
        and not any(event.previous is mention.event for event in same_layer)
    )
    holds_back = any(
        event.clause.has("held_back") or (event.act in _ATTACKS and event.has_mood(*_HELD_BACK))
        for event in (*story, *asides)
    )
    return (
        3 * ("outright" in word or a_heading)
        + 2 * clause.has("round")
        + bool(whole)
        + bool(beside)
        + any(event.clause.has("round") for event in beside)
        + holds_back
        + 3 * mention.aside
        + ("alone" in word)
    )


def _against(mention: StanceMention, strength: int, others: Sequence[StoryEvent]) -> int:
    """Aiming and then shooting is no stance; kneeling to aim for the whole round is."""
    attacks = [
        deed for deed in others if deed.act in _ATTACKS and (deed.act == Act.STRIKE or strength < _PLAINLY_DECLARED - 1)
    ]
    if strength < _PLAINLY_DECLARED:
        return 0 if attacks else strength - len(others) * (strength < 3)
    clause = mention.event.clause
    next_blow = any(
        0 <= deed.clause.sentence - clause.sentence <= 1 and deed.clause.start > clause.start for deed in attacks
    )
    return 0 if next_blow and not mention.aside and not clause.has("round") else strength
