"""The scene's characters as a post may call them: names, aliases, crowds, genders and sides."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bot.reading.grammar.sentences import tokens_in
from bot.reading.grammar.words import CASES, NO_TAGS, OPEN_CLASSES, Tags, Token
from bot.reading.model import Member

Party = tuple[Member, ...]
"""Those who act, or are struck, together."""

_NUMBERED = re.compile(r"(.*[^\W\d_])[\s#№-]{0,4}([0-9]{1,3})", re.DOTALL)
_LONGEST_NAME = 8
"""In words."""
_SORTS = (
    "beast",
    "canine",
    "undead",
    "holy",
    "caster",
    "marksman",
    "chief",
    "elder",
    "youngster",
    "machine",
    "outlaw",
    "hulk",
)
"""The lists of words that may stand for one another."""
_STEMS = (("иец", "ийц"), ("лец", "льц"), ("ец", "ц"), ("ок", "к"), ("ая", "ий"), ("ая", "ый"), ("ая", "ой"))
"""What a Russian name that the dictionary lacks is taken for, once it is declined."""
_PLURALS = (("man", "men"), ("y", "ies"), ("f", "ves"), ("", "s"), ("", "es"))


@dataclass(frozen=True)
class Spelling:
    words: tuple[str, ...]
    members: Party
    """One member, or all of a crowd."""
    whole: bool
    """False for one word of a longer name."""
    common: bool
    """Whether it is written without a capital, as a crowd's name or an alias may be."""
    plural: bool = False


class Cast:
    def __init__(self, members: Sequence[Member]) -> None:
        self.members = tuple(members)
        self.numbers: dict[Member, int] = {}
        self.spellings: dict[str, list[Spelling]] = defaultdict(list)
        """By first word."""
        self.words: set[str] = set()
        """Each word of each name, as it was given."""
        self.genders = {member: _gender(member) for member in members}
        self.sorts = {member: _sorts(member) for member in members}
        crowds: dict[str, list[Member]] = defaultdict(list)
        for member in members:
            if numbered := _NUMBERED.fullmatch(member.name):
                self.numbers[member] = int(numbered[2])
                crowds[numbered[1]].append(member)
        self.highest_number = max(self.numbers.values(), default=0)
        self.crowds = [tuple(sorted(crowd, key=self.numbers.__getitem__)) for crowd in crowds.values()]
        for name, crowd in zip(crowds, self.crowds, strict=True):
            self._add(name, crowd, common=True)
        for member in members:
            for name in member.aliases if member in self.numbers else (member.name, *member.aliases):
                self._add(name, (member,), common=False)

    @cached_property
    def own_words(self) -> dict[Member, set[str]]:
        """The words of each one's names that nobody else has."""
        words = {
            each: {token.lemma for token in _tokens_of(each) if token.word.can_be("noun")} for each in self.members
        }
        counts = Counter(word for own in words.values() for word in own)
        return {member: {word for word in own if counts[word] == 1} for member, own in words.items()}

    @cached_property
    def sides(self) -> tuple[Party, ...]:
        names = dict.fromkeys(member.side for member in self.members)
        return tuple(tuple(member for member in self.members if member.side == side) for side in names)

    def _add(self, name: str, members: Party, common: bool) -> None:
        for spelling in _spellings(name, members, common):
            self.spellings[spelling.words[0]].append(spelling)
            self.words.update(spelling.words)

    def foes_of(self, party: Party) -> Party:
        sides = {member.side for member in party} - {""}
        return tuple(member for member in self.members if member.side not in sides and member not in party)

    def alike(self, epithet: Tags, members: Party) -> Party:
        """Those most like an epithet: "the cleric" is the priest."""
        shared = [] if epithet.isdisjoint(_SORTS) else [(each, len(epithet & self.sorts[each])) for each in members]
        most = max((count for _, count in shared), default=0)
        return tuple(member for member, count in shared if count == most > 0)

    def crowds_of(self, parties: Sequence[Party]) -> list[Party]:
        """The crowds that any of them belongs to."""
        return [crowd for crowd in self.crowds if any(party[0] in crowd for party in parties)]

    def size_of_crowd(self, party: Party) -> int:
        return next((len(crowd) for crowd in self.crowds if party[0] in crowd), 1)

    def is_a(self, sort: str, party: Party) -> bool:
        return any(sort in self.sorts.get(member, ()) for member in party)

    def fitting(self, token: Token, members: Party) -> Party:
        """Those whom a pronoun or an epithet may mean: "she" is no man."""
        genders = token.tags & {"masc", "fem"}
        says_nothing = len(genders) != 1 or (token.has("foe", *_SORTS) and token.has(*CASES))  # «тварь»
        return members if says_nothing else tuple(each for each in members if self.genders[each] in (None, *genders))

    def called(self, names: Sequence[str]) -> Party:
        return tuple(member for member in self.members if member.name in names)


@lru_cache(maxsize=64)
def cast_of(members: tuple[Member, ...]) -> Cast:
    return Cast(members)


def _spellings(name: str, members: Party, common: bool) -> Iterator[Spelling]:
    tokens = tokens_in(name)[:_LONGEST_NAME]
    tokens = tokens[1:] if len(tokens) > 1 and "determiner" in tokens[0].word.senses else tokens
    words = tuple(token.word.form for token in tokens)
    if not words:
        return
    yield Spelling(words, members, True, common or not tokens[0].capital)
    parts = tokens_in(name.replace("-", " "))[:_LONGEST_NAME]
    for token in parts if len(parts) > 1 else ():
        if _may_stand_alone(token, token is parts[-1]) and (token.word.form,) != words:
            yield Spelling((token.word.form,), members, False, common and token is parts[-1])
    for ending, stem in _STEMS:
        if words[-1].endswith(ending) and len(words[-1]) > len(ending) + 2:
            yield Spelling((words[-1].removesuffix(ending) + stem,), members, len(words) == 1, False)
    for ending, plural in _PLURALS if common and words[-1].isascii() else ():
        if words[-1].endswith(ending):
            last = words[-1].removesuffix(ending) + plural
            yield from (Spelling((*first, last), members, True, True, True) for first in {words[:-1], ()})


def _may_stand_alone(token: Token, is_last: bool) -> bool:
    """Of "Old Sir Brannoc", "Brannoc" and "Sir" may. A surname may look like any word."""
    senses = token.word.senses
    is_a_surname = is_last and token.capital and senses.keys() <= OPEN_CLASSES
    return token.word.can_be("person") or ("noun" in senses and senses.keys() <= {"noun", "verb"}) or is_a_surname


def _tokens_of(member: Member) -> list[Token]:
    return [token for name in (member.name, *member.aliases) for token in tokens_in(name)[:_LONGEST_NAME]]


def _sorts(member: Member) -> Tags:
    words = [token.word for token in _tokens_of(member)]
    return frozenset(sort for sort in _SORTS if any(word.can_be(sort) for word in words))


def _gender(member: Member) -> str | None:
    """By the first word that shows it: «лучница», "Dame". Aliases come first, since a dictionary errs on names."""
    for name in (*member.aliases, member.name):
        for token in tokens_in(name)[:_LONGEST_NAME]:
            noun = token.word.senses.get("noun", NO_TAGS)
            if len(genders := noun & {"masc", "fem"}) == 1 and "person" in noun:
                return min(genders)
    return None
