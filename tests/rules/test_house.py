import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.checks import Rating, resolve_opposition
from rules.dice import DiceCup
from rules.house import Flaw, HouseRules, OpposedDiceUnfit, Rule

FORMULAS = ["1d10+{value}", "{value}d6", "1d{value}!", "4d6kh{value}", "1d20/{value}", "1d6-{value}", "{value}к{value}"]


def test_the_rules_are_the_models_fields():
    assert list(Rule) == list(HouseRules.model_fields)


@given(st.sampled_from(FORMULAS), st.integers(-1200, 1200) | st.integers(-2, 2))
def test_accepted_opposed_dice_roll_or_name_the_value_that_they_cannot_take(formula, value):
    house, faces = HouseRules(opposed_dice=formula), random.Random(1)
    try:
        played = resolve_opposition(Rating(value), Rating(5), DiceCup(lambda sides: faces.randint(1, sides)), house)
    except OpposedDiceUnfit as refusal:
        assert refusal.value == value
    else:
        assert played.rounds[0][0].notation == house.opposed_dice_for(value)


@pytest.mark.parametrize(
    ("formula", "value", "flaw"),
    [
        ("1d{value}!", 0, Flaw.ENDLESS),
        ("1d20/{value}", 0, Flaw.DIVIDES_BY_ZERO),
        ("4d6kh{value}", -1, Flaw.UNREADABLE),
        ("{value}d6", 1001, Flaw.TOO_MANY),
    ],
)
def test_a_formula_that_fails_at_one_value_says_why(formula, value, flaw):
    with pytest.raises(OpposedDiceUnfit) as caught:
        HouseRules(opposed_dice=formula).opposed_dice_for(value)
    assert caught.value.flaw is flaw


@pytest.mark.parametrize("dice", ["", "1d10+{level}", "21d6", "6/(1d2-1)", "1d1!", {1: "1d6", 2: "sword"}])
def test_dice_that_could_never_be_relied_on_are_not_accepted(dice):
    with pytest.raises(OpposedDiceUnfit):
        HouseRules(opposed_dice=dice)
