"""Whom a reference means, given those who were named before it: "the guard", "the other two", "both"."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.blows.cast import Cast, Party
from bot.reading.blows.references import Reference

_REMEMBERED = 12


@dataclass(frozen=True)
class Who:
    party: Party
    """Empty for somebody of the cast, when the words do not tell which."""
    sure: bool = True
    among: Party = ()
    """Those whom it might then be."""

    @property
    def possible(self) -> Party:
        return self.party or self.among

    def is_part_of(self, other: "Who") -> bool:
        """Whether they are some of the other's party, but not all."""
        return set() < set(self.party) < set(other.party)


class Memory:
    """Ask it about a post's references in order. `foes` are the speakers'."""

    def __init__(self, cast: Cast, foes: Party) -> None:
        self._cast, self._foes = cast, foes
        self._meant: dict[Reference, Who] = {}
        self.recent: tuple[Who, ...] = ()
        """Those named so far, the latest first."""

    def who(self, reference: Reference, likely: Party) -> Who:
        """Of its options, the one on the likely side; or else the one named last."""
        if reference not in self._meant:
            options = [party for party in reference.options if party[0] in likely] or list(reference.options)
            options = self._of_the_last_crowd(options) if reference.bare else options
            who = Who(options[0], reference.exact)
            if len(options) > 1:
                among = tuple(member for party in options for member in party)
                named = [who.party for who in self.recent if who.party in options] if reference.exact else []
                who = Who(named[0], len(named) == 1) if named else Who((), False, among)
                if reference.bare and reference.exact and not named:  # "the third", with several crowds
                    who = Who(max(options, key=self._cast.size_of_crowd), sure=False)
            if reference.another and reference.bare and options[0][0] not in likely and likely is self._foes:
                who = Who((), False, likely or options[0])  # to the GM, "the others" may be the players
            elif reference.another:
                who = self._not_yet_named(options) or who
            elif reference.bare and not reference.exact and len(options[0]) > 1:
                who = self._just_named(options[0])
            self._meant[reference] = who
            others = (other for other in self.recent[:_REMEMBERED] if other.party != who.party)
            self.recent = (who, *others)
        return self._meant[reference]

    def _not_yet_named(self, options: Sequence[Party]) -> Who | None:
        """With "the other guard" or "the rest", whoever is left of a crowd that the post has named some of."""
        crowd = [member for each in self._cast.crowds_of(options) for member in each]
        named = {member for who in self.recent if who.party not in self._cast.crowds for member in who.party}
        rest = tuple(member for member in crowd if member not in named)
        if len(rest) in (0, len(crowd)):
            return Who((), False, tuple(crowd)) if options[0] in self._cast.crowds else None
        return Who(rest) if len(rest) == 1 or options[0][1:] else Who((), False, rest)

    def _just_named(self, guess: Party) -> Who:
        """With no name, "both" are the last two of that side."""
        named = (member for who in self.recent for member in who.party if member.side == guess[0].side)
        party = tuple(dict.fromkeys(named))[: len(guess)]
        return Who(party, False) if len(party) == len(guess) else Who((), False, guess)

    def _of_the_last_crowd(self, options: list[Party]) -> list[Party]:
        """With several crowds, "the second" is of the one that was named last."""
        crowds = (crowd for who in self.recent for crowd in self._cast.crowds if who.possible[0] in crowd)
        narrowed = ([party for party in options if party[0] in crowd] for crowd in crowds)
        return next(filter(None, narrowed), options)
