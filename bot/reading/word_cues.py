"""Cues that several questions share, above all the words themselves: the labelled posts teach what no list says."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import NO_TAGS, Tags, Token
from bot.reading.story.event import BLOWS, StoryEvent

_SORTS = ("part", "ranged", "weapon", "blow", "spell", "thing", "region")
_HEADINGS = frozenset(
    {*_SORTS, "missile", "shot", "tending", "wound", "harm", "react", "mishap", "sights", "held_back", "held_fire"}
    | {
        "aiming",
        "defending",
        "concentrating",
        "outright",
        "alone",
        "round",
        "whole_round",
        "assault",
        "thrown",
        "close",
    }
    | {"strike", "aim", "guard", "handle", "move", "hold", "fly", "flies", "afar", "beast", "caster", "marksman"}
)
_CUES_BY_HEADING = {heading: f"list: {heading}" for heading in _HEADINGS}


def headings_of(*clauses: Clause) -> Iterator[str]:
    """The headings that their words are listed under."""
    return _listed(NO_TAGS.union(*[clause.tags & _HEADINGS for clause in clauses]))


def _listed(headings: Tags) -> Iterator[str]:
    return map(_CUES_BY_HEADING.__getitem__, headings)


def words_of(*clauses: Clause) -> Iterator[str]:
    return words_in([token for clause in clauses for token in clause.tokens])


def words_in(tokens: Iterable[Token]) -> Iterator[str]:
    """Each word but the names, and the headings that it is listed under."""
    return chain.from_iterable([_cues(token.word.lemma, token.tags) for token in tokens])


@lru_cache(maxsize=10_000)
def _cues(lemma: str, tags: Tags) -> tuple[str, ...]:
    if lemma.isdigit():
        return (f"a figure of {min(len(lemma), 3)} digits",)
    return () if "name" in tags else (f"word: {lemma}", *_listed(tags & _HEADINGS))


def nearness(event: StoryEvent, others: Iterable[StoryEvent]) -> str:
    distance = min([abs(event.clause.sentence - each.clause.sentence) for each in others])
    return ("in the sentence", "a sentence away", "far away")[min(distance, 2)]


def kind_of(event: StoryEvent) -> str:
    return "a blow" if event.act in BLOWS else "no blow"


def sort_of(group: Group) -> str:
    return next((sort for sort in _SORTS if sort in group.head.tags), "something")
