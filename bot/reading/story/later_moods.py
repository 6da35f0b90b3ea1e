"""Moods that an event gets from later words ("…but it is a feint"), or from the tense of the whole post."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.reading.grammar.clause import Form
from bot.reading.grammar.words import GENDERS
from bot.reading.story.event import BLOWS, DEEDS, Act, Mood, StoryEvent
from bot.reading.story.sources import Source

_COMMENTS = (Act.FREE, Act.NOTHING, Act.UNLISTED, Act.VAGUE)
_LOOK_BACK = 6


def set_later_moods(events: Sequence[StoryEvent]) -> None:
    blow, distance = None, 0
    for event in events:
        if event.previous:
            _qualify_neighbours(event.previous, event)
        distance += 1
        if blow and distance <= _LOOK_BACK and event.clause.sentence - blow.clause.sentence <= 1:
            blow.moods.update(
                _moods_for_earlier_blow(event, same_sentence=event.clause.sentence == blow.clause.sentence)
            )
        if event.clause.has("part") and event.act != Act.FREE:
            blow, distance = event, 0
    _mark_chatter(events)


def _qualify_neighbours(first: StoryEvent, second: StoryEvent) -> None:
    if Mood.NEGATED in second.moods and second.clause.opens("but", "and") and second.clause.does("can", "could", "do"):
        for earlier in second.earlier():  # "I want to run, but I can't"
            earlier.moods.update([Mood.DOUBTED] if Mood.WISHES in earlier.moods else [])
    if Mood.WISHES in first.moods and first.clause.inflected("past") and second.clause.opens("but"):
        first.moods.add(Mood.WISHED)  # "meant to stab him, but…"
    if Mood.IF not in second.moods and second.act != Act.FLIGHT and first.has_mood(Mood.IF):
        second.moods.add(Mood.CONDITIONAL)
    if _is_prevented(first, second):
        first.moods.add(Mood.WISHED)
    if _is_contrary_to_fact(first) and second.clause.has("would"):
        second.moods.add(Mood.WISHED)
    heads_the_sentence = first.previous is None and first.clause.form in (Form.INFINITIVE, Form.GERUND)
    if (
        heads_the_sentence
        and second.clause.opens("attached")
        and second.clause.form == Form.FINITE
        and second.act in _COMMENTS
    ):
        first.moods.add(Mood.TOPIC)


def _is_prevented(event: StoryEvent, following: StoryEvent) -> bool:
    """As in «выстрелил бы, но колчан пуст» and «ударил бы, если бы дотянулся»."""
    is_ruled_out = following.clause.opens("but") and event.clause.inflection >= {"past", "singular"}
    return event.clause.has("would") and (is_ruled_out or _is_contrary_to_fact(following))


def _is_contrary_to_fact(event: StoryEvent) -> bool:
    return Mood.IF in event.moods and event.clause.opens("if") and event.clause.has("would")


def _moods_for_earlier_blow(event: StoryEvent, same_sentence: bool) -> Iterator[Mood]:
    """Some words undo the blow that came before them: "…but it is a feint", "…would be useless"."""
    clause = event.clause
    comments = event.act in _COMMENTS and not clause.has("part")
    if Mood.FEIGNED in event.moods and comments:
        yield Mood.FEIGNED
    if clause.has("lure") and Mood.NEGATED not in event.moods:
        yield Mood.LURE
    if clause.has("earnest") and (event.act in BLOWS or clause.has("part")):
        yield Mood.OUTDONE
    if same_sentence and event.act in BLOWS and clause.tokens[-1].has("instead"):
        yield Mood.GIVEN_UP
    takes_it_back = clause.opens("but") and Mood.NEGATED in event.moods and not clause.has_own_subject
    if comments and same_sentence and (takes_it_back or Mood.FUTILE in event.moods):
        yield Mood.DOUBTED


def _mark_chatter(events: Sequence[StoryEvent]) -> None:
    """Where deeds are starred, as in "*lobs a brick* eat this", the rest is the character talking."""
    starred = [event for event in events if event.clause.tokens[0].italic]
    acts = any(event.act in DEEDS or event.act in BLOWS or event.clause.has("stance") for event in starred)
    if acts and any(map(opens_an_emote, starred)):
        for event in events:
            if not event.clause.tokens[0].italic:
                event.moods.add(Mood.CHAT)


def opens_an_emote(event: StoryEvent) -> bool:
    first = event.clause.tokens[0]
    if not first.italic or first.capital or event.clause.opens("joint"):
        return False
    follows_plain_text = event.previous is None or not event.previous.clause.tokens[0].italic
    return follows_plain_text and first.has("third", "past", "nom") and not first.has("first")


def mark_threats(events: Sequence[StoryEvent]) -> None:
    """What will be done only if somebody else does something first is not done now."""
    for _, sentence in groupby(events, key=lambda event: event.clause.sentence):
        together = list(sentence)
        dares = [event for event in together if _is_a_dare(event)]
        if not dares:
            continue
        outright = any(event.clause.has("dare") and event.clause.opens("if") for event in dares)
        for event in together:
            if outright or event.clause.inflected("future", "will", "would") or event.clause.has("infinitive_mark"):
                event.moods.add(Mood.THREAT)


def _is_a_dare(event: StoryEvent) -> bool:
    """As in "if he moves" and "one more step", but not "if he does not duck" or "if it works"."""
    clause = event.clause
    if not clause.opens("if"):
        return clause.has("dare")
    subject = clause.subject or next(iter(clause.direct_objects), None)
    somebody = subject is not None and subject.is_person and not subject.has("neut", "first", "author")
    return clause.has("dare") or (somebody and not clause.has("not", "be"))


def mark_the_past(events: Sequence[StoryEvent]) -> None:
    """Where the author acts in the present tense, what is told in the past is over. It needs the actors."""
    told_in_the_present = _is_told_in_the_present(events)
    for event in events:
        clause = event.clause
        in_the_past = clause.inflected("past") and not clause.inflected("base", "passive")
        in_the_past = in_the_past and not event.has_mood(Mood.WOULD, Mood.PURPOSE)
        if (clause.form != Form.FINITE or event.is_absolute_phrase or _is_a_participle(event)) and event.previous:
            event.moods |= event.previous.moods & {Mood.OVER, Mood.ONGOING}
        elif in_the_past and told_in_the_present:
            event.moods.add(Mood.OVER)
        elif in_the_past and clause.inflected("ongoing"):
            event.moods.add(Mood.ONGOING)


def _is_a_participle(event: StoryEvent) -> bool:
    """As in "the next swings high, aimed at his head"."""
    clause = event.clause
    bare = not clause.subject and not clause.helpers and not clause.direct_objects and not clause.opens("joint")
    return bare and clause.does("past") and not clause.does(*GENDERS)


def _is_told_in_the_present(events: Sequence[StoryEvent]) -> bool:
    present = []
    for event in (event for event in events if event.is_plain_deed):
        clause = event.clause
        # Far into a story, a bare "keep moving" is a thought.
        thought = event.actor_source == Source.IMPLIED and clause.inflected("base") and clause.sentence > 2
        clear = clause.inflected("past") != clause.inflected("present") and Mood.WOULD not in event.moods
        if clear and not thought:
            present.append(clause.inflected("present"))
    return any(present) and (present[-1] or 3 * sum(present) >= len(present))
