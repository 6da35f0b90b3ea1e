"""The exact odds of a duel or bout, found by moving the lines with the code that plays.

Tears and departures cannot be taken back, so a fight passes through a series of stages. Within one, misses lead round a
cycle of positions, which sums as a geometric series.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import prod

from rules.chance import Budget, chance
from rules.duel import Duel, Fate, Fighter, Team, after_blow, cycle, line_up, line_up_bout, without
from rules.fighting import review, roll_flight, sides
from rules.house import HouseRules
from rules.spoils import Cast
from rules.totals import Totals

_FRACTION_STEPS = 25
_POSITION_WORK = 12

_Position = tuple[Team, int, tuple[tuple[int, int], ...]]


@dataclass(frozen=True)
class Odds:
    challengers: Fraction
    opponents: Fraction
    deadlock: Fraction
    """That the fight comes to where no blow can wound."""


def odds_of(duel: Duel, cast: Cast, house: HouseRules) -> Odds:
    """From this position on, with nobody fleeing but by standing order."""
    return _Chain(cast, house).solve([(review(duel, cast, house).duel, Fraction(1))])


def duel_odds(challengers: Sequence[Fighter], opponents: Sequence[Fighter], cast: Cast, house: HouseRules) -> Odds:
    """Of a duel that might be, so the fighters may be busy or knocked out today."""
    duel = line_up(0, challengers, opponents, house.tears_to_kill)
    return _Chain(cast, house).solve([(duel, Fraction(1))])


def bout_odds(challenger: Fighter, opponent: Fighter, cast: Cast, house: HouseRules, first: int | None = None) -> Odds:
    """Without a `first` striker, the initiative roll gives each an even chance to be it."""
    bout = line_up_bout(0, challenger, opponent)
    teams = list(Team) if first is None else [bout.team_of(first)]
    return _Chain(cast, house).solve([(replace(bout, striking=team), Fraction(1, len(teams))) for team in teams])


class _Chain:
    def __init__(self, cast: Cast, house: HouseRules) -> None:
        self.cast, self.house = cast, house
        self.budget = Budget()
        self.totals = Totals(self.budget)
        self.kinds: dict[int, int] = {}
        self.stages: defaultdict[tuple[int, int], dict[_Position, tuple[Duel, Fraction]]] = defaultdict(dict)
        self.ends: defaultdict[Team | None, Fraction] = defaultdict(Fraction)

    def solve(self, starts: list[tuple[Duel, Fraction]]) -> Odds:
        self.sort_into_kinds(starts[0][0])
        for start, likelihood in starts:
            for duel, share in _after_orders(start):
                self.arrive(duel, likelihood * share)
        while self.stages:
            arrivals = self.stages.pop(min(self.stages))
            while arrivals:
                first, _ = next(iter(arrivals.values()))
                ring = list(cycle(first))
                self.go_round(ring, [arrivals.pop(self.position(duel), (duel, Fraction(0)))[1] for duel in ring])
        return Odds(self.ends[Team.CHALLENGERS], self.ends[Team.OPPONENTS], self.ends[None])

    def sort_into_kinds(self, duel: Duel) -> None:
        """Fighters who roll on the same terms can swap places without changing the odds, as in a crowd of guards."""
        first_of_kind: dict[object, int] = {}
        for fighter in duel.fighters:
            mirrored = replace(duel, challengers=(fighter,), opponents=(fighter,))
            terms = tuple(replace(side, owner=0) for side in sides(mirrored, self.cast, self.house))
            self.kinds[fighter.id] = first_of_kind.setdefault((terms, fighter.flee_after), fighter.id)

    def position(self, duel: Duel) -> _Position:
        return duel.striking, len(duel.challengers), tuple((self.kinds[each.id], each.tears) for each in duel.fighters)

    def arrive(self, duel: Duel, likelihood: Fraction) -> None:
        # Adding fractions takes time that grows with the square of their length.
        self.spend(1 + (likelihood.denominator.bit_length() // 500) ** 2)
        if duel.ending:
            self.ends[duel.ending.winner] += likelihood
        elif likelihood:
            stage = self.stages[len(duel.gone), sum(fighter.tears for fighter in duel.fighters)]
            position = self.position(duel)
            stage[position] = duel, likelihood + (stage[position][1] if position in stage else 0)

    def go_round(self, ring: list[Duel], arrivals: list[Fraction]) -> None:
        """Send on whatever arrives at one cycle of positions to the stages that it leads to."""
        self.spend(len(ring) * (_POSITION_WORK + len(ring[0].fighters) // 2))
        hits = [self.totals.hit_chance(*sides(duel, self.cast, self.house)) for duel in ring]
        if not any(hits):
            self.ends[None] += sum(arrivals)
            return
        exits = [list(_exits(duel, hit)) for duel, hit in zip(ring, hits, strict=True)]
        stays = [1 - sum((share for _, share in ways), Fraction(0)) for ways in exits]
        carried = Fraction(0)
        for arriving, stay in zip(arrivals, stays, strict=True):
            carried = (carried + arriving) * stay
        carried /= 1 - prod(stays)
        for arriving, stay, ways in zip(arrivals, stays, exits, strict=True):
            visits = carried + arriving
            for duel, share in ways:
                self.arrive(duel, visits * share)
            carried = visits * stay

    def spend(self, work: int) -> None:
        self.budget.spend(work * _FRACTION_STEPS)


def _exits(duel: Duel, hit: Fraction) -> Iterator[tuple[Duel, Fraction]]:
    """The ways in which one exchange can lead to a later stage."""
    for after, share in _after_orders(after_blow(duel, hit=True)):
        yield after, hit * share
    if duel.defender.wants_out:
        yield without(after_blow(duel, hit=False), {duel.defender.id: Fate.FLED}), (1 - hit) * _escape_chance()


def _after_orders(duel: Duel) -> list[tuple[Duel, Fraction]]:
    runner = duel.fighter(duel.opening.runner) if duel.opening else None
    if runner and runner.wants_out:
        return [(without(duel, {runner.id: Fate.FLED}), _escape_chance()), (duel, 1 - _escape_chance())]
    return [(duel, Fraction(1))]


@cache
def _escape_chance() -> Fraction:
    return chance(lambda dice: roll_flight(1, 2, dice).escaped)
