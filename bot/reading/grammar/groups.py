"""Noun groups: "into the ogre's left knee", «по вытянутой руке врага»."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.reading.grammar.words import CASES, MODIFIERS, NO_TAGS, Tags, Token, agree, union

_MEMBERS = MODIFIERS | {"preposition", "noun", "pronoun"}
_LONGEST_PHRASE = 3
"""The most noun groups that may stand between a participle and its noun."""


@dataclass(slots=True, eq=False)
class Group:
    head: Token
    preposition: Token | None = None
    modifiers: list[Token] = field(default_factory=list)
    owner: Token | None = None
    """As in "his", "the ogre's", «врага»."""
    of: "Group | None" = None
    """The group that this one completes: "the side" in "the side of his neck"."""
    inner: "Group | None" = None
    """The group that completes this one."""

    def has(self, *tags: str) -> bool:
        return not self.head.tags.isdisjoint(tags)

    def after(self, *tags: str) -> bool:
        """Whether it follows a preposition of one of these kinds."""
        return self.preposition is not None and not self.preposition.tags.isdisjoint(tags)

    def owned_by(self, *tags: str) -> bool:
        return self.owner is not None and not self.owner.tags.isdisjoint(tags)

    def marked(self, *tags: str) -> bool:
        """Whether its head or any modifier has one of the tags."""
        return not self.tags.isdisjoint(tags)

    @property
    def tags(self) -> Tags:
        """The tags of its head and modifiers."""
        tags = self.head.tags
        for token in self.modifiers:
            tags = union(tags, token.tags)
        return tags

    @property
    def cases(self) -> Tags:
        """Empty in a language without cases."""
        return NO_TAGS if "pronoun" in self.head.tags else self.head.tags & CASES

    @property
    def is_instrumental(self) -> bool:
        return "ins" in self.head.tags and "acc" not in self.head.tags

    @property
    def is_person(self) -> bool:
        tags = self.head.tags
        return ("person" in tags or "pronoun" in tags) and "part" not in tags and "weapon" not in tags

    @property
    def start(self) -> int:
        return (self.preposition or (self.modifiers[0] if self.modifiers else self.head)).start


def groups_of(tokens: Sequence[Token]) -> list[Group]:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if runs[-1] and not _continues(runs[-1][-1], token):
            runs.append([])
        if not token.tags.isdisjoint(_MEMBERS):
            runs[-1].append(token)
    if any("participle" in token.tags for token in tokens) and any("verb" in token.tags for token in tokens):
        runs = list(_without_participle_phrases(runs))
    groups = [group for run in runs if run and (group := _group(run))]
    for outer, inner in pairwise(groups):
        if _completes(outer, inner):
            inner.of, outer.inner = outer, inner
            if outer.owner is None and (inner.is_person or outer.has("region")):
                outer.owner = inner.head if inner.is_person else inner.owner
    return groups


def _without_participle_phrases(runs: list[list[Token]]) -> Iterator[list[Token]]:
    """In «бьёт схватившего его за руку орка», the words between the participle and its noun are not the verb's."""
    at = 0
    while at < len(runs):
        run = runs[at]
        at += 1
        participle = next((token for token in run if "participle" in token.tags), None)
        if participle and not _describes(participle, run) and not run[0].has("number"):  # «два зазубренных меча»
            later = enumerate(runs[at : at + _LONGEST_PHRASE + 1], at)
            if end := next((place for place, each in later if _goes_on_with(participle, each)), None):
                run, at = [*run[: run.index(participle) + 1], *runs[end]], end + 1
        yield run


def _describes(participle: Token, run: Sequence[Token]) -> bool:
    """A name may show no gender."""
    names = (token for token in run if "name" in token.tags and token.has(*participle.tags & CASES))
    return any(names) or any("noun" in token.tags and agree(participle, token) for token in run)


def _goes_on_with(participle: Token, run: Sequence[Token]) -> bool:
    """A thing in the genitive belongs to the noun before it: «добивает раненого ударом меча»."""
    if not _describes(participle, run) or "preposition" in run[0].tags:
        return False
    return run[-1].has("person") or bool(participle.tags & run[-1].tags & CASES - {"gen"})


def _continues(last: Token, token: Token) -> bool:
    if not token.tags.isdisjoint(("verb", "preposition", "infinitive_mark")) or "pronoun" in last.tags:
        return False
    if "noun" not in last.tags:
        return "preposition" in last.tags or not token.has("pronoun", "determiner")
    if "leading" in token.tags or ("member" in last.tags and "occasion" in token.tags):  # "gives Ann | time"
        return False
    if cases := last.tags & CASES:  # only a title and a name make one group: «брат Ансельм»
        return "person" in last.tags and "name" in token.tags and ("nom" in cases & token.tags or cases <= token.tags)
    if "adjective" in token.tags:
        return "number" not in token.tags
    return token.has("possessive", "noun")


def _group(run: list[Token]) -> Group | None:
    preposition = run.pop(0) if "preposition" in run[0].tags else None
    while run and "possessive" in run[-1].tags:
        run.pop()
    if not run:
        return None
    if len(run) == 1:
        return Group(run[0], preposition)
    nouns = [at for at, token in enumerate(run) if "noun" in token.tags]
    group = Group(run.pop(nouns[-1] if nouns else -1), preposition, run)
    for at, token in enumerate(run):
        if "possessive" in token.tags and at:
            group.owner = run[at - 1]
        elif "owner" in token.tags and not ("self" in token.tags and group.owner):
            group.owner = token
    return group


def _completes(outer: Group, inner: Group) -> bool:
    if inner.preposition is None:
        adjacent = inner.start - outer.head.end <= 3 and outer.has("noun")
        # In «бью мечом орка», the orc is the verb's and not the sword's.
        is_the_victim = outer.is_instrumental and not outer.preposition and not outer.has("region") and inner.has("acc")
        is_the_victim = is_the_victim and (inner.is_person or outer.has("weapon", "limb"))
        return adjacent and "gen" in inner.cases and not is_the_victim
    on_a_part = (
        outer.has("region") and not outer.has("part") and inner.has("part") and inner.after("on", "above", "near")
    )
    return inner.after("of") or (on_a_part and inner.has("loc", "ins"))
