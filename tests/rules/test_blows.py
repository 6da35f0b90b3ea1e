from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.blows import Swing, dice_order, resolve_blow
from rules.body import Severity, Wound, Zone
from rules.chance import chance, distribution
from rules.character import CannotAct, Character, SelfTarget, Stance, State, TargetIsDead
from rules.contest import Edge
from rules.dice import DiceCup, Purpose
from rules.entered import ImpossibleFace, deal
from rules.house import DEFAULTS, HouseRules
from rules.stances import CheckKind, begin_turn
from rules.wounds import DeadCannotHeal, LimbsOnly, heal_all, heal_one, suffer, wake, with_lives, wound_penalty

ANN, BOB = Character(id=1, name="Ann"), Character(id=2, name="Bob")
LIGHT, HEAVY = Wound(Zone.ARMS, Severity.LIGHT), Wound(Zone.LEGS, Severity.HEAVY)
MORTAL = Wound(Zone.HEAD, Severity.MORTAL)
OUT = replace(BOB, state=State.KNOCKED_OUT)


def wounds(attacker=ANN, target=BOB, house=DEFAULTS, **swing):
    return distribution(lambda dice: resolve_blow(attacker, target, Swing(**swing), dice, house).wound)


def hits(*args, **swing):
    return 1 - wounds(*args, **swing).get(None, 0)


@pytest.mark.parametrize(
    ("advantage", "expected"),
    list(enumerate(["0", "1/36", "1/12", "1/6", "5/18", "5/12", "7/12", "13/18", "5/6", "11/12", "35/36", "1"], -5)),
)
def test_the_chance_to_hit(advantage, expected):
    assert hits(replace(ANN, attack=advantage)) == Fraction(expected)
    assert hits(ANN, replace(BOB, defence=-advantage)) == Fraction(expected)
    assert hits(modifier=advantage + 2, defence_modifier=2) == Fraction(expected)


def test_the_chance_of_a_mortal_wound():
    assert wounds(aim=Zone.HEAD)[MORTAL] == Fraction(5, 72)
    assert wounds()[MORTAL] == Fraction(5, 432)


def test_the_zone_die():
    zones = distribution(lambda dice: resolve_blow(ANN, OUT, Swing(), dice, DEFAULTS).wound.zone)
    assert {zone: odds * 6 for zone, odds in zones.items()} == {"head": 1, "arms": 2, "legs": 2, "torso": 1}


@pytest.mark.parametrize(
    ("zone", "six"), [("head", "mortal"), ("torso", "knockout"), ("arms", "paralysed"), ("legs", "paralysed")]
)
def test_the_damage_die(zone, six):
    def on(face):
        return resolve_blow(ANN, OUT, Swing(aim=Zone(zone)), DiceCup(lambda sides: face), DEFAULTS).wound.severity

    assert [on(face) for face in range(1, 7)] == ["scratch", "light", "light", "heavy", "heavy", six]


@pytest.mark.parametrize(
    ("target", "aim", "faces", "drawn"),
    [
        (BOB, None, [3, 3], ["attack", "defence"]),
        (BOB, None, [4, 3], ["attack", "defence", "zone", "damage"]),
        (BOB, Zone.HEAD, [4, 3], ["attack", "defence", "damage"]),
        (OUT, Zone.HEAD, [1, 6], ["damage"]),
    ],
)
def test_only_the_dice_that_matter_are_drawn(target, aim, faces, drawn):
    dice = DiceCup(lambda sides: 1, deal(faces, dice_order(ANN, target)))
    resolve_blow(ANN, target, Swing(aim=aim), dice, DEFAULTS)
    assert [die.purpose for die in dice.drawn] == drawn


def test_entered_faces_follow_own_dice():
    order = dice_order(replace(ANN, attack_dice="2d8kh1"), BOB)
    dealt = [(die.purpose, die.face) for die in deal([8, 7, 1, 2, 3, 9], order)]
    assert dealt == [("attack", 8), ("attack", 7), ("defence", 1), ("damage", 2), ("zone", 3), (Purpose.FREE, 9)]
    with pytest.raises(ImpossibleFace):
        deal([8, 8, 7], order)


def test_own_dice_replace_the_d6():
    assert hits(replace(ANN, attack_dice="1d8")) == Fraction(27, 48)


def test_wounds_weaken_both_sides_but_not_the_tables():
    hurt = replace(ANN, wounds=(LIGHT, HEAVY))
    assert hits(hurt) == Fraction(1, 6)
    assert hits(BOB, hurt) == Fraction(13, 18)
    assert hits(hurt, house=HouseRules(wound_stacking="sum")) == Fraction(1, 12)
    assert wounds(hurt, OUT, aim=Zone.HEAD)[MORTAL] == Fraction(1, 6)
    weakened = wounds(hurt, OUT, HouseRules(wounds_weaken_damage=True), aim=Zone.HEAD)
    assert {wound.severity: odds * 6 for wound, odds in weakened.items()} == {"scratch": 3, "light": 2, "heavy": 1}


def test_stances_under_book_one():
    aiming, guarding = begin_turn(replace(ANN, stance=Stance.AIM), None), replace(BOB, stance=Stance.DEFEND)
    assert (hits(aiming, kind=CheckKind.RANGED), hits(aiming)) == (Fraction(7, 12), Fraction(5, 12))
    assert (hits(ANN, guarding), hits(ANN, guarding, kind=CheckKind.RANGED)) == (Fraction(5, 18), Fraction(5, 12))


def test_an_abilitys_effects():
    assert hits(edge=Edge(attack=2), target_edge=Edge(defence=1)) == Fraction(7, 12)
    assert wounds(ANN, OUT, aim=Zone.HEAD, edge=Edge(damage=2))[MORTAL] == Fraction(1, 2)
    assert hits(edge=Edge(reroll=True)) == sum(1 - Fraction(defence, 6) ** 2 for defence in range(1, 7)) / 6
    assert hits(target_edge=Edge(reroll=True)) == sum(Fraction(attack - 1, 6) ** 2 for attack in range(1, 7)) / 6


def test_the_third_mortal_wound_kills():
    first = suffer(ANN, MORTAL, DEFAULTS)
    second = suffer(wake(first), MORTAL, DEFAULTS)
    third = suffer(second, MORTAL, DEFAULTS)
    assert [(each.lives, each.state) for each in (first, second, third)] == [
        (2, "knocked_out"),
        (1, "knocked_out"),
        (0, "dead"),
    ]
    assert wound_penalty(wake(first), DEFAULTS) == -2
    assert (heal_all(second).lives, heal_all(second).wounds, heal_all(second).state) == (1, (), State.UP)
    assert with_lives(third, 1).state is State.KNOCKED_OUT
    with pytest.raises(DeadCannotHeal):
        heal_all(third)


def test_a_house_may_leave_the_mortally_wounded_standing():
    survivor = suffer(ANN, MORTAL, HouseRules(after_mortal_wound="heavy"))
    assert (survivor.state, survivor.lives, wound_penalty(survivor, DEFAULTS)) == (State.UP, 2, -2)


def test_a_knockout_ends_a_stance():
    assert suffer(replace(ANN, stance=Stance.AIM), Wound(Zone.TORSO, Severity.KNOCKOUT), DEFAULTS).stance is None


def test_one_healing_takes_the_worst_wound_that_fits():
    hurt = replace(ANN, wounds=(LIGHT, Wound(Zone.ARMS, Severity.HEAVY), HEAVY))
    assert heal_one(hurt, Zone.ARMS, None).wounds == (LIGHT, HEAVY)


@pytest.mark.parametrize(
    ("attacker", "target", "refusal"),
    [
        (OUT, ANN, CannotAct),
        (with_lives(BOB, 0), ANN, CannotAct),
        (ANN, with_lives(BOB, 0), TargetIsDead),
        (ANN, ANN, SelfTarget),
    ],
)
def test_who_may_not_fight(attacker, target, refusal):
    with pytest.raises(refusal):
        chance(lambda dice: resolve_blow(attacker, target, Swing(), dice, DEFAULTS))


@given(st.lists(st.builds(Wound, st.sampled_from(Zone), st.sampled_from(Severity)), max_size=12))
def test_lives_are_lost_to_mortal_wounds_alone(blows):
    character = ANN
    for wound in blows:
        try:
            character = suffer(character, wound, DEFAULTS)
        except (LimbsOnly, TargetIsDead):
            continue
    assert character.lives == 3 - sum(wound.severity is Severity.MORTAL for wound in character.wounds) >= 0
    assert (character.state is State.DEAD) == (character.lives == 0)
    assert -2 <= wound_penalty(character, DEFAULTS) <= 0
