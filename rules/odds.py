"""The exact odds of a blow, a check and an opposed check. Those of a fight are in `rules.duel_odds`."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.blows import Setup, land
from rules.body import Severity
from rules.chance import Budget, chance, distribution
from rules.character import Character, State
from rules.checks import MOST_TIES, Attempt, Opposition, Rating, resolve_check
from rules.expression import Roll
from rules.house import HouseRules
from rules.totals import Totals
from rules.wounds import suffer


@dataclass(frozen=True)
class BlowOdds:
    """Each is the chance of the whole attack, a dodge counted in."""

    hit: Fraction
    severities: Mapping[Severity, Fraction]
    knocked_out: Fraction
    """That a target who stands now is left lying, but alive."""
    life_lost: Fraction
    death: Fraction


@dataclass(frozen=True)
class OpposedOdds:
    first: Fraction
    second: Fraction
    draw: Fraction
    """That every roll is a tie, until the rules give up."""

    def without_draw(self) -> "OpposedOdds":
        return OpposedOdds(self.first / (1 - self.draw), self.second / (1 - self.draw), Fraction(0))


def blow_odds(setup: Setup, target: Character, house: HouseRules) -> BlowOdds:
    hit = Totals(Budget()).hit_chance(setup.attacker, setup.defender) if setup.defender else Fraction(1)
    severities: defaultdict[Severity, Fraction] = defaultdict(Fraction)
    knocked_out = life_lost = death = Fraction(0)
    for wound, share in distribution(lambda dice: land(setup, dice, house).wound).items():
        after, likelihood = suffer(target, wound, house), hit * share
        severities[wound.severity] += likelihood
        knocked_out += likelihood * (target.state is State.UP and after.state is State.KNOCKED_OUT)
        life_lost += likelihood * (after.lives < target.lives)
        death += likelihood * (after.state is State.DEAD)
    return BlowOdds(hit, {each: severities[each] for each in Severity}, knocked_out, life_lost, death)


def check_odds(character: Character, attempt: Attempt, house: HouseRules) -> Fraction:
    return chance(lambda dice: resolve_check(character, attempt, dice, house).succeeded)


def opposed_odds(first: Rating, second: Rating, house: HouseRules) -> OpposedOdds:
    def lead(ours: Roll, theirs: Roll) -> int:
        return Opposition(first, second, ((ours, theirs),)).lead

    totals = Totals(Budget())
    first_dice, second_dice = (house.opposed_dice_for(side.total) for side in (first, second))
    win = totals.chance_to_beat(first_dice, second_dice, lambda ours, theirs: lead(ours, theirs) > 0)
    loss = totals.chance_to_beat(second_dice, first_dice, lambda theirs, ours: lead(ours, theirs) < 0)
    tie = 1 - win - loss
    rounds = (1 - tie**MOST_TIES) / (1 - tie) if tie < 1 else MOST_TIES
    return OpposedOdds(win * rounds, loss * rounds, tie**MOST_TIES)
