"""Whether a message is a turn: a character's deeds or speech, and not table talk or another bot's command."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Known
from bot.reading.grammar.clause import Form
from bot.reading.grammar.words import Token
from bot.reading.markup import SPEECH
from bot.reading.scorer import likelihood, score
from bot.reading.story.event import BLOWS, DEEDS, Act, Mood, StoryEvent
from bot.reading.word_cues import words_in

TABLE_TALK = 0.12
"""A message is passed over below this chance of being a turn. One that may be a turn goes to the GM."""
SURELY_A_TURN = 0.6
_ONLY_A_QUOTATION = 0.5
"""The chance given to such a message, so that it goes to the GM, marked."""

_SIGNS = {
    "a smiley": re.compile(r"[\U0001f300-\U0001faff☀-➿]|[:;]-?[()DP](?!\w)|\b[xX]D\b|\^\^"),
    "a quotation mark": re.compile(r"[\"“«]"),
    "a dash": re.compile(r"^[-–—] ?[A-ZА-ЯЁ]"),
    "a label": re.compile(r"^[^\W\d][^\n:.,]{1,30}:\s"),
}
_SORTS_OF_TALK = frozenset({"table_talk", "game_talk", "real_life", "small_talk"})
_SHORT, _LONG = 40, 280
"""In characters."""
_OPENING_SENTENCES, _OPENING_CLAUSES = 4, 4
"""How many are weighed one by one."""
_MOST_SENTENCES, _MOST_CLAUSES = 12, 24
"""How many are weighed at all."""


def chance_of_a_turn(fight: Fight) -> float:
    if not fight.story.post:
        return 1.0  # a picture or a file, which the GM should see
    if not fight.story.layers.is_in_character:
        return 0.0
    return likelihood(score("turn", turn_cues(fight))) if fight.story.layers.story.strip() else _ONLY_A_QUOTATION


def turn_cues(fight: Fight) -> set[str]:
    opening = [token for sentence in fight.story.sentences[:_OPENING_SENTENCES] for token in sentence]
    return {"any", *_look_cues(fight), *_word_cues(fight), *_story_cues(fight), *words_in(opening)}


def _look_cues(fight: Fight) -> Iterator[str]:
    layers = fight.story.layers
    post, story = " ".join(layers.speech.split()), layers.story
    told = story.strip()
    yield from (name for name, sign in _SIGNS.items() if sign.search(post))
    if SPEECH in story:
        yield (
            "speech"
            if told.startswith(SPEECH) or len(post) - len(" ".join(story.split())) > _SHORT // 2
            else "a few quoted words"
        )
    if layers.is_mostly_quoted:
        yield "mostly a quotation" + (", in italics" if layers.quotation.lstrip("> ").startswith("*") else "")
    if told.count(")") > told.count("("):
        yield "a smiley"
    if told[:1].islower():
        yield "no capital"
    if told[-1:].isalnum():
        yield "no full stop"
    if told.startswith("(") and told.endswith(")"):
        yield "in brackets"
    yield "short" if len(post) < _SHORT else "long" if len(post) > _LONG else "middling"
    if any(sentence[0].italic for sentence in fight.story.sentences):
        yield "italics"


def _word_cues(fight: Fight) -> Iterator[str]:
    sentences = fight.story.sentences[:_MOST_SENTENCES]
    tokens = [token for sentence in sentences for token in sentence]
    talk = [_sorts_of_talk(sentence) for sentence in sentences]
    sorts = Counter(chain.from_iterable(talk))
    much = 2 * sum(map(bool, talk)) >= len(sentences)
    yield from (f"{sort}, {'throughout' if much else 'in places'}" for sort in sorts)
    if much and sorts.total() > 1:
        yield "several words of talk"
    if not sorts:
        yield "no word of talk"
    if sentences and sentences[0][0].word.can_be("small_talk", "reply"):
        yield "opens as a reply"
    if questions := sum(sentence[-1].has("question") for sentence in sentences):
        yield "mostly questions" if 2 * questions >= len(sentences) else "a question"
    senses = {token.tags for token in tokens}
    if any("second" in tags and not tags.isdisjoint(("pronoun", "owner", "verb")) for tags in senses):
        yield "you" if fight.is_lone else "you, by the GM"
    if any(fight.has_figures[:_MOST_SENTENCES]):
        yield "a figure"
    if any("first" in tags and "plural" in tags for tags in senses):
        yield "we"
    if any(("weapon" in tags or "part" in tags) and "loose" not in tags for tags in senses):
        yield "a weapon or a part of the body"


def _sorts_of_talk(tokens: Iterable[Token]) -> list[str]:
    """One for each word that is listed under it."""
    return [sort for token in tokens for sort in _SORTS_OF_TALK & token.word.tags]


def _story_cues(fight: Fight) -> Iterator[str]:
    told = [event for event in fight.story.events[:_MOST_CLAUSES] if _is_narration(event)]
    if fight.reading.stance:
        yield "a stance"
    if fight.reading.zone:
        yield "a zone"
    if labelled := sum(map(bool, fight.labels)):
        yield "labelled lines" if labelled > 1 else "a labelled line"
    if any(_goes_at_a_foe(event, fight) for event in fight.story.events[:_OPENING_CLAUSES]):
        yield f"something at a foe, {'with narration' if told else 'with no narration'}"
    if any("author" in event.clause.tags for event in fight.story.events):
        yield "the speaker is named"
    first = next((event.clause for event in fight.story.events if event.clause.verb), None)
    if first and first.subject and first.subject.has("name", "masc", "fem") and not first.has("question"):
        yield "opens with somebody"
    yield f"{min(fight.reading.actions, 2)} actions"
    yield f"{min(len(told), 3)} clauses of narration"
    for event in told:
        clause = event.clause
        does = "acts" if event.act in BLOWS | DEEDS else "shows" if clause.does("gesture", "sense", "say") else "is"
        if event.act in BLOWS and fight.is_a_speakers(event) and any(fight.struck(event)):
            yield "a blow at somebody"
        if clause.is_first_person:
            yield f"I {does}, {'past' if clause.inflected('past') else 'present'}"
        elif fight.is_a_speakers(event) and fight.parties[event].known == Known.NAMED:
            yield f"the speaker {does}"
        elif clause.subject and clause.subject.is_person and not clause.subject.has("second", "neut"):
            yield f"somebody {does}"
        else:
            yield f"something {does}"


def _goes_at_a_foe(event: StoryEvent, fight: Fight) -> bool:
    """As in "staff on Guard 3, 11 to hit"."""
    at_a_foe = any(group.after("at", "on") and fight.is_a_foe(who, event) for group, who in fight.struck(event))
    return at_a_foe and not event.has_mood(Mood.QUESTION)


def _is_narration(event: StoryEvent) -> bool:
    clause = event.clause
    doubted = event.has_mood(
        Mood.QUESTION, Mood.CHAT, Mood.WOULD, Mood.CAN, Mood.CONDITIONAL, Mood.PERHAPS, Mood.PERFECT
    )
    has_a_deed = (clause.is_main and not clause.does("be", "have", "do")) or event.act == Act.NAMED_BLOW
    is_told = has_a_deed and event.is_real and not doubted and clause.form != Form.IMPERATIVE
    return is_told and not _sorts_of_talk(clause.tokens)
