"""The quick sums, against playing the rules once for every way that the dice can fall."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.blows import Swing, resolve_blow, set_up
from rules.body import Severity, Wound, Zone
from rules.chance import Budget, TooManyOutcomes, distribution
from rules.character import Character, State
from rules.checks import Attempt, Rating, resolve_opposition
from rules.dice import Purpose
from rules.expression import DividedByZero
from rules.house import DEFAULTS, HouseRules
from rules.notation import parse
from rules.odds import blow_odds, check_odds, opposed_odds
from rules.totals import Totals
from rules.wounds import suffer

A, B = Character(id=1, name="A"), Character(id=2, name="B")
pools = st.builds(
    "{}d{}{}{}".format,
    st.integers(1, 3),
    st.integers(2, 4),
    st.sampled_from(["", "ro1", "ro<3", "ro>0", "ro9"]),
    st.sampled_from(["", "kh1", "kl2", "dl1", "dh1", "kh0", "kh5", "dl5"]),
)
expressions = st.builds("{}{}".format, pools, st.sampled_from(["", "+2", "-1d3", "*1d2", "/2", "/1d2", "*-1"]))


def totals(dice):
    weights = Totals(Budget()).of(dice)
    return {total: Fraction(weight, sum(weights.values())) for total, weight in weights.items()}


def attack(attacker=A, target=B, house=DEFAULTS, **swing):
    return blow_odds(set_up(attacker, target, Swing(**swing), house), target, house)


@settings(max_examples=60)
@given(expressions)
def test_totals_are_those_of_rolling_every_face(dice):
    assert totals(dice) == distribution(lambda cup: parse(dice).roll(cup, Purpose.FREE).total, 500_000)


def test_a_die_rerolled_until_it_stands_is_even_among_the_other_faces():
    assert totals("2d6r1kh1") == totals("2d5kh1+1")


@pytest.mark.parametrize(
    ("dice", "refusal"),
    [
        ("1d6!", TooManyOutcomes),
        ("20d1000", TooManyOutcomes),
        ("20d100kh10", TooManyOutcomes),
        ("6/(1d2-1)", DividedByZero),
    ],
)
def test_what_has_no_quick_exact_answer_is_refused(dice, refusal):
    with pytest.raises(refusal):
        totals(dice)


@pytest.mark.parametrize("dice", ["2d6kh1", "3d6", "4d6kh3", "1d100", "2d100kl1", "20d6", "10d10kh5", "1d10000"])
def test_ordinary_own_dice_on_both_sides_are_answered(dice):
    tie = sum(chance**2 for chance in totals(dice).values())
    assert attack(replace(A, attack_dice=dice), replace(B, defence_dice=dice)).hit == (1 - tie) / 2


def test_the_books_own_figures():
    assert attack().hit == Fraction(5, 12)
    assert attack().life_lost == Fraction(5, 432)
    assert attack(aim=Zone.HEAD).severities[Severity.MORTAL] == Fraction(5, 72)
    assert check_odds(A, Attempt(value=5, difficulty=5, actions=3), DEFAULTS) == Fraction(42, 100)
    assert opposed_odds(Rating(6), Rating(5), DEFAULTS).without_draw().first == Fraction(55, 91)


@settings(max_examples=30)
@given(
    attacker=st.builds(
        replace,
        st.just(A),
        attack=st.integers(-3, 4),
        attack_dice=st.sampled_from(["1d6", "2d3kh1"]),
        wounds=st.lists(st.builds(Wound, st.just(Zone.ARMS), st.just(Severity.LIGHT)), max_size=2).map(tuple),
    ),
    target=st.builds(
        replace, st.just(B), lives=st.integers(1, 2), state=st.sampled_from([State.UP, State.KNOCKED_OUT])
    ),
    aim=st.sampled_from([None, *Zone]),
    house=st.builds(
        HouseRules,
        wound_stacking=st.sampled_from(["worst", "sum"]),
        wounds_weaken_damage=st.booleans(),
        after_mortal_wound=st.sampled_from(["knocked_out", "heavy"]),
    ),
)
def test_a_blows_odds_are_those_of_playing_it(attacker, target, aim, house):
    wounds = distribution(lambda dice: resolve_blow(attacker, target, Swing(aim=aim), dice, house).wound)

    def share(fits):
        return sum(chance for wound, chance in wounds.items() if wound and fits(wound, suffer(target, wound, house)))

    odds = attack(attacker, target, house, aim=aim)
    assert odds.hit == 1 - wounds.get(None, 0)
    assert odds.severities == {each: share(lambda wound, _, each=each: wound.severity is each) for each in Severity}
    assert odds.life_lost == share(lambda _, after: after.lives < target.lives)
    assert odds.death == share(lambda _, after: after.state is State.DEAD)
    assert odds.knocked_out == share(lambda _, after: after.state is State.KNOCKED_OUT is not target.state)


@pytest.mark.parametrize("dice", [{1: "1d2", 5: "1d3+1"}, {1: "2", 5: "1d3"}, {1: "3", 5: "3"}])
def test_an_opposed_checks_odds_are_those_of_playing_it(dice):
    house, sides = HouseRules(opposed_dice=dice), (Rating(0), Rating(9))
    leads = distribution(lambda cup: resolve_opposition(*sides, cup, house).lead)
    odds = opposed_odds(*sides, house)
    assert odds.first == sum(chance for lead, chance in leads.items() if lead > 0)
    assert odds.second == sum(chance for lead, chance in leads.items() if lead < 0)
    assert odds.draw == leads[0]
