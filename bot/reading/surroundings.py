"""The cues for a mention that lean little on the grammar: the words, the people and the other parts around it.

Where a sentence is misparsed, these still tell how such a post usually turns out.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.reading.grammar.words import Tags, Token
from bot.reading.mentions import Mention
from bot.reading.story.acts import acting_subject
from bot.reading.story.event import BLOWS, Act, Actor, StoryEvent
from bot.reading.story.parse import Story
from bot.reading.story.people import People
from bot.reading.story.sources import Source
from bot.reading.word_cues import kind_of, words_of

_SORTS = (
    *("author", "opponent", "name", "part", "weapon", "blow", "person", "harm", "strike", "send", "fly", "react"),
    *("move", "guard", "sense", "hold", "handle", "say", "mind", "noun", "verb", "adjective", "adverb"),
)
_SIGNS = frozenset(
    {"harm", "wound", "tending", "fondly", "harmless", "react", "self", "second", "bites", "missile", "ranged"}
    | {"spell", "surface", "gentle", "again", "outcome", "suffer", "bodily"}
)
_WORDS, _CLAUSES, _PARTS = 8, 6, 2
"""How many on each side are looked at."""


def surrounding_cues(at: int, mentions: Sequence[Mention], story: Story) -> set[str]:
    mention = mentions[at]
    cues = {*_word_cues(mention, story), *_clause_cues(mention), *_people_cues(mention, story)}
    for side, others in ("before", mentions[max(0, at - _PARTS) : at]), ("after", mentions[at + 1 : at + 1 + _PARTS]):
        for other in others:
            zone = "the same zone" if other.zone == mention.zone else "another zone"
            cues.add(f"{_firmness(mention)}, with {zone} {side} it, {_firmness(other)}")
    return cues | {f"{_firmness(mention)}, among {min(len(mentions), 4)} parts"}


def _firmness(mention: Mention) -> str:
    return "plain" if mention.is_plain else "aimed" if mention.is_aimed else "stray"


def _word_cues(mention: Mention, story: Story) -> Iterator[str]:
    sentence, word = story.sentences[mention.home.clause.sentence], mention.token.lemma
    at = bisect_left(sentence, mention.token.start, key=lambda token: token.start)
    yield from (f"the part {word}", f"the part {word}, {mention.role}", f"{mention.zone}, {mention.role}")
    yield from words_of(mention.home.clause)
    earlier = (token for token in sentence[max(0, at - _WORDS) : at] if not token.has("adjective", "adverb"))
    before = ["^", *map(_sort, list(earlier)[-3:])]
    after = [*map(_sort, sentence[at + 1 : at + 3]), "$"]
    yield from (f"follows: {' '.join(before[-length:])}" for length in (1, 2, 3))
    yield from (f"precedes: {' '.join(after[:length])}" for length in (1, 2))


def _clause_cues(mention: Mention) -> Iterator[str]:
    event, group, role = mention.event, mention.group, mention.role
    clause, kind = event.clause, kind_of(event)
    if clause.verb:
        yield from (f"the verb {clause.verb.lemma}", f"the verb {clause.verb.lemma}, {role}")
    if group:
        yield f"{event.act}, {group.preposition.lemma if group.preposition else 'directly'}"
        yield from (f"described by: {_sort(token)}, {role}, {event.actor}" for token in group.modifiers)
    if subject := acting_subject(clause):
        yield f"subject: {_sort(subject.head)}, {event.act}, {role}"
        yield from () if subject.has("name") else [f"by {subject.head.lemma}"]
    for other in (other for other in clause.objects if other is not group):
        link = other.preposition.lemma if other.preposition else "with" if other.is_instrumental else "directly"
        yield f"also {link} {_sort(other.head)}, {role}, {kind}"
    yield from (f"a word of {sign}, {kind}" for sign in mention.home.clause.tags & _SIGNS)
    yield from [f"listed with {mention.listed}"] if mention.listed else ()


def _people_cues(mention: Mention, story: Story) -> Iterator[str]:
    event, hero, kind = mention.event, _hero(story.people), kind_of(mention.event)
    yield f"{hero}: by {event.actor}, {event.actor_source}"
    yield f"{hero}: by {event.actor} at {mention.owner}, {kind}"
    yield f"{hero}: by {event.actor}, done to {event.victim}"
    at = story.places[mention.home]
    earlier, later = story.events[max(0, at - _CLAUSES) : at][::-1], story.events[at + 1 : at + 1 + _CLAUSES]
    doer = "some weapon" if event.actor == Actor.WEAPON and event.actor_source != Source.THING else event.actor
    for side, events in ("after", earlier), ("before", later):
        deeds = [each for each in events if each.clause.verb and each.actor not in (Actor.SCENERY, Actor.WEAPON)]
        yield f"by {doer}, just {side} {_deed(deeds[0]) if deeds else 'nothing'}"
        blow = next((each for each in deeds if each.act in BLOWS), None)
        if blow:
            apart = min(abs(blow.clause.sentence - event.clause.sentence), 2)
            yield f"by {doer}, {apart} sentences {side} a blow by {blow.actor} at {blow.victim}"
        if any(each.is_attack for each in events):
            yield f"{_firmness(mention)}, by {event.actor}, {side} an attack"
    if any(each.clause.has("harm", "wound") for each in (*earlier[:1], mention.home, *later[:2])):
        yield f"near harm, {mention.owner}, {kind}"


def _hero(people: People) -> str:
    if people.hero is None:
        return "you" if people.second_person else "I" if people.first_person else "no hero"
    return "a known hero" if people.hero.known_as else "a named hero" if people.hero.named else "an unnamed hero"


def _deed(event: StoryEvent) -> str:
    act = Act.STRIKE if event.act in BLOWS else "react" if event.clause.does("react") else event.act
    return f"{event.actor}: {'' if event.is_real else 'no '}{act}"


def _sort(token: Token) -> str:
    """A small word stands for itself."""
    return _sort_by(token.tags) or token.word.lemma


@lru_cache(maxsize=4096)
def _sort_by(tags: Tags) -> str | None:
    return "me" if "first" in tags and "verb" not in tags else next((sort for sort in _SORTS if sort in tags), None)
