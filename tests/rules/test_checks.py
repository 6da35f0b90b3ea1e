from dataclasses import replace
from fractions import Fraction

import pytest

from rules.body import Severity, Wound, Zone
from rules.chance import chance
from rules.character import Character, Stance
from rules.checks import MOST_TIES, Attempt, Rating, opposed_dice_order, resolve_check, resolve_opposition
from rules.contest import Edge
from rules.dice import DiceCup
from rules.entered import deal
from rules.house import DEFAULTS, HouseRules
from rules.stances import CheckKind, begin_turn, count_actions, take_stance

ANN, BOB = Character(id=1, name="Ann"), Character(id=2, name="Bob")


def percent(value, difficulty, character=ANN, house=DEFAULTS, **attempt):
    attempt = Attempt(value=value, difficulty=difficulty, **attempt)
    return 100 * chance(lambda dice: resolve_check(character, attempt, dice, house).succeeded)


@pytest.mark.parametrize(
    ("value", "difficulty", "actions", "expected"),
    [(6, 4, 1, 97), (5, 7, 1, 53), (5, 5, 3, 42), (5, 5, 0, 75), (5, 5, 2, 53), (9, 4, 1, 100), (0, 7, 1, 0)],
)
def test_the_chance_of_a_check(value, difficulty, actions, expected):
    assert percent(value, difficulty, actions=actions) == expected


def test_the_chance_is_held_within_the_houses_bounds():
    house = HouseRules(min_chance=5, max_chance=95)
    assert (percent(0, 20, house=house), percent(20, 0, house=house)) == (5, 95)


def test_a_wound_costs_skill_points():
    assert percent(5, 5, replace(ANN, wounds=(Wound(Zone.ARMS, Severity.HEAVY),))) == 53


def test_a_reroll_is_a_second_chance():
    assert percent(5, 5, edge=Edge(reroll=True)) == 100 * (1 - Fraction(1, 4) ** 2)


@pytest.mark.parametrize(("stance", "kind"), [(Stance.AIM, CheckKind.RANGED), (Stance.CONCENTRATE, CheckKind.GIFT)])
def test_preparing_helps_all_of_the_next_turn_and_no_more(stance, kind):
    prepared = take_stance(ANN, stance, "one")
    following = begin_turn(prepared, "two")
    assert percent(5, 5, begin_turn(prepared, "one"), kind=kind) == 75
    assert percent(5, 5, following, kind=kind) == percent(5, 5, begin_turn(following, "two"), kind=kind) == 86
    assert percent(5, 5, following, kind=CheckKind.MELEE) == 75
    assert percent(5, 5, begin_turn(following, "three"), kind=kind) == 75


def test_stances_do_not_stack():
    twice = take_stance(take_stance(ANN, Stance.AIM, None), Stance.AIM, None)
    assert percent(5, 5, begin_turn(twice, None), kind=CheckKind.RANGED) == 86


def test_full_defence_holds_in_melee_until_its_owners_next_turn():
    guarding = take_stance(BOB, Stance.DEFEND, None)
    assert percent(5, 5, kind=CheckKind.MELEE, target=guarding) == 64
    assert percent(5, 5, kind=CheckKind.RANGED, target=guarding) == 75
    assert percent(5, 5, kind=CheckKind.MELEE, target=begin_turn(guarding, None)) == 75


def test_the_gms_count_outlasts_a_reading():
    assert count_actions(count_actions(ANN, 1, 3), None, 3).turn.actions == 1


def test_one_point_ahead_wins_55_in_91():
    def first_round(faces):
        dice = DiceCup(lambda sides: 1, deal(faces, opposed_dice_order(Rating(6), Rating(5), DEFAULTS)))
        opposition = resolve_opposition(Rating(6), Rating(5), dice, DEFAULTS)
        return opposition.lead if len(opposition.rounds) == 1 else 0

    leads = [first_round([first, second]) for first in range(1, 11) for second in range(1, 11)]
    assert Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads)) == Fraction(55, 91)


def test_twenty_ties_are_a_draw():
    opposition = resolve_opposition(Rating(5), Rating(5), DiceCup(lambda sides: 4), DEFAULTS)
    assert (len(opposition.rounds), opposition.lead) == (MOST_TIES, 0) == (20, 0)


def test_a_table_of_dice_uses_its_nearest_row():
    house = HouseRules(opposed_dice={2: "1d4", 3: "1d6", 8: "1d12"})
    assert [house.opposed_dice_for(value) for value in (-5, 3, 7, 50)] == ["1d4", "1d6", "1d12", "1d12"]
