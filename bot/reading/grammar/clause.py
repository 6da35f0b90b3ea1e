"""A clause: at most one main verb, with its helpers and its noun groups."""

from dataclasses import dataclass, field
from enum import auto

from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import NO_TAGS, Tags, Token
from bot.reading.labels import Labels

SUBORDINATE = frozenset({"that", "which", "where", "purpose", "as_if", "attached"})
"""Openers of a clause that is part of the one before. "Attached" means that no comma or joint stood between."""
_REACH = 12


class Form(Labels):
    FINITE = auto()
    GERUND = auto()
    INFINITIVE = auto()
    PASSIVE = auto()
    IMPERATIVE = auto()
    VERBLESS = auto()


@dataclass(slots=True, eq=False)
class Clause:
    sentence: int
    opener: Tags
    """The tags of the pause and the joints that lead into it."""
    tokens: list[Token]
    previous: "Clause | None"
    """The clause before it in the sentence."""
    tags: Tags = NO_TAGS
    """Those of all its words."""
    verb: Token | None = None
    helpers: list[Token] = field(default_factory=list)
    """Such as "would" and "try" in "would try to stab"."""
    inflection: Tags = NO_TAGS
    """The tags of whichever verb carries the person and the tense."""
    form: Form = Form.VERBLESS
    groups: list[Group] = field(default_factory=list)
    subject: Group | None = None
    """It may stand in an earlier clause: "The dwarf, who is in no mood for this, swings"."""
    objects: list[Group] = field(default_factory=list)
    """The groups that are not the subject and complete no other."""
    direct_objects: list[Group] = field(default_factory=list)
    is_aside: bool = False
    """After such a clause, the story returns to the subject that it had."""
    is_main: bool = False
    start: int = field(init=False)
    end: int = field(init=False)
    _earlier: tuple["Clause", ...] = field(init=False)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def opens(self, *tags: str) -> bool:
        return not self.opener.isdisjoint(tags)

    def does(self, *tags: str) -> bool:
        """Whether its main verb has one of the tags."""
        return self.verb is not None and not self.verb.tags.isdisjoint(tags)

    def inflected(self, *tags: str) -> bool:
        return not self.inflection.isdisjoint(tags)

    def denies(self, group: Group) -> bool:
        """As in "not at the head" and «бьёт не орка»."""
        if "not" not in self.tags:
            return False
        before = [token for token in self.tokens if token.end <= group.start]
        return group.after("not") or (bool(before) and before[-1].has("not"))

    @property
    def has_own_subject(self) -> bool:
        return self.subject in self.groups

    @property
    def is_first_person(self) -> bool:
        return self.subject.has("first") if self.subject else "first" in self.inflection

    def __post_init__(self) -> None:
        self.start, self.end = self.tokens[0].start, max([token.end for token in self.tokens])
        self._earlier = (self.previous, *self.previous._earlier[: _REACH - 1]) if self.previous else ()

    def earlier(self) -> tuple["Clause", ...]:
        """The sentence's clauses before this one, the nearest first, as far back as grammar reaches."""
        return self._earlier
