"""Loads a language's word lists. languages/README.md describes the files."""

import re
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from bot.reading.grammar.words import NO_TAGS, Senses, Tags, plain, union

PARTS_OF_SPEECH = (
    *("pronoun", "owner", "possessive", "determiner", "infinitive_mark", "preposition", "joint", "not"),
    *("adverb", "adjective", "noun", "verb", "saying"),
)
"""A list under one of these headings gives a word a sense. Any other list only marks the senses that it has."""

GAP = "_"
_TABLES = ("endings", "name_endings", "irregular", "clitics", "respell", "slips", "prefixes")
_NO_PHRASES: dict[str, "PhraseNode"] = {}
"""Shared by the thousands of words that begin none, to save memory."""


@cache
def _shared(senses: tuple[tuple[str, Tags], ...]) -> Senses:
    """Thousands of words have the same."""
    return dict(senses)


@dataclass(slots=True)
class PhraseNode:
    """What the lists say of one word or phrase, and the longer phrases that begin with it."""

    word: str = ""
    senses: Senses = field(default_factory=lambda: _shared(()))
    marks: Tags = NO_TAGS
    longer: dict[str, "PhraseNode"] = field(default_factory=lambda: _NO_PHRASES)

    def add(self, words: Iterable[str], heading: tuple[str, ...]) -> None:
        entry = self
        for word in map(sys.intern, words):
            if entry.longer is _NO_PHRASES:
                entry.longer = {}
            entry = entry.longer.setdefault(word, PhraseNode(word))
        if heading[0] in PARTS_OF_SPEECH:
            tags = union(entry.senses.get(heading[0], NO_TAGS), frozenset(heading))
            entry.senses = _shared(tuple({**entry.senses, heading[0]: tags}.items()))
        else:
            entry.marks = union(entry.marks, frozenset(heading))


@dataclass(frozen=True)
class Vocabulary:
    root: PhraseNode
    tables: Mapping[str, Any]
    """Endings, irregular forms and respellings, as the files give them."""

    def sense(self, lemma: str, part_of_speech: str) -> Tags:
        entry = self.root.longer.get(lemma)
        return entry.senses.get(part_of_speech, NO_TAGS) if entry else NO_TAGS

    def marks(self, lemmas: Iterable[str]) -> Tags:
        return NO_TAGS.union(*(entry.marks for lemma in lemmas if (entry := self.root.longer.get(lemma))))


def load(language: str, adjective_lemma: Callable[[str], str] = str) -> Vocabulary:
    """`adjective_lemma` lets a listed «грудная клетка» match in every case."""
    root = PhraseNode()
    tables: dict[str, Any] = {}
    for file in sorted((files("bot.reading") / "languages" / language).iterdir(), key=lambda file: file.name):
        if not file.name.endswith(".toml"):
            continue
        lists = tomllib.loads(file.read_text(encoding="utf-8"))
        tables |= {name: lists.pop(name) for name in _TABLES if name in lists}
        for heading, phrase in _phrases(lists):
            for *first, last in product(*(word.split("/") for word in phrase.split())):
                root.add([*(map(adjective_lemma, first) if heading[0] == "noun" else first), last], heading)
    return Vocabulary(root, tables)


def items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,\n]", plain(text)) if item.strip()]


def _phrases(lists: Mapping[str, Any], heading: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    for name, value in lists.items():
        if isinstance(value, dict):
            yield from _phrases(value, (*heading, name))
        else:
            tags = (*heading, name) if heading[0] == "number" else heading
            yield from ((tags, phrase) for phrase in items(value))
