"""A word as the dictionaries know it, and as it stands in a post."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, reduce

from rules.body import Zone

Tags = frozenset[str]
"""Grammar ("verb", "past", "acc") and the headings of the vocabulary lists that a word is in ("strike", "head")."""

Senses = Mapping[str, Tags]
"""A word's tags as each part of speech that it can be, the likeliest first."""

NO_TAGS: Tags = frozenset()
CASES: Tags = frozenset({"nom", "gen", "dat", "acc", "ins", "loc"})
GENDERS: Tags = frozenset({"masc", "fem", "neut", "plural"})
ZONE_TAGS: Tags = frozenset(zone.value for zone in Zone)
OPEN_CLASSES: Tags = frozenset({"noun", "adjective", "verb", "adverb"})
MODIFIERS: Tags = frozenset({"determiner", "owner", "adjective", "possessive"})


@lru_cache(maxsize=8192)
def union(tags: Tags, more: Tags) -> Tags:
    """Cached, so that words that are alike share one set, which saves time and memory."""
    return tags | more


@dataclass(slots=True, eq=False)
class Word:
    form: str
    """In lower case, with е for ё."""
    lemmas: tuple[str, ...]
    """The form itself, then every dictionary form that it may be of."""
    senses: Senses
    stems: tuple[str, ...] = ()
    """The lemmas, then what the word would be if it were an inflected name that no dictionary has."""
    openings: tuple[Mapping[str, object], ...] = ()
    """The words that may follow it in a listed phrase."""
    lemma: str = ""
    """The likeliest dictionary form; if none is given, the form itself."""
    tags: Tags = field(init=False)
    """Those of all its senses."""

    def __post_init__(self) -> None:
        self.lemma = self.lemma or self.form
        self.tags = reduce(union, self.senses.values()) if self.senses else NO_TAGS

    def can_be(self, *tags: str) -> bool:
        """Whether any of its senses has one of the tags."""
        return not self.tags.isdisjoint(tags)


@dataclass(slots=True, eq=False)
class Token:
    word: Word
    start: int
    end: int
    capital: bool = False
    italic: bool = False
    tags: Tags = NO_TAGS
    """The one sense that the word has here."""

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def lemma(self) -> str:
        return self.word.lemma

    @property
    def number(self) -> int | None:
        return next(map(int, filter(str.isdigit, self.tags)), None) if "number" in self.tags else None


def agree(adjective: Token, noun: Token) -> bool:
    """An accusative like the genitive is a living thing's, so «второго» does not go with «нож»."""
    shared = noun.tags & adjective.tags
    if noun.has("gen") != adjective.has("gen"):
        shared -= {"acc"}
    return adjective.word.form.isascii() or not (shared.isdisjoint(CASES) or shared.isdisjoint(GENDERS))


def opens_a_noun_group(word: Senses) -> bool:
    """Such as "the", "his", or a name from the cast."""
    return "determiner" in word or "owner" in word or "member" in word.get("noun", NO_TAGS)


def plain(text: str) -> str:
    return text.lower().replace("ё", "е").replace("’", "'").replace("\u0301", "")
