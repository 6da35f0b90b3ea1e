"""Spells and techniques that are called by name, and enchanted weapons."""

import pytest

from tests.reading.fights import brief, reading


@pytest.mark.parametrize(
    ("text", "blow"),
    [
        ("I use Glacial Maw on the orc.", "Orc ranged"),
        ("Akira calls down Sacred Flame on Vex.", "Vex ranged"),
        ("I cast Shocking Grasp on the orc.", "Orc"),
        ("I hit the orc with my flaming sword.", "Orc"),
        ("I use my Longsword on the orc.", "Orc"),
        ("Бью Куроду Длинным мечом.", "Курода"),
        ("I set the orc ablaze.", "Orc"),
        ("Использую Лезвие ветра на Куроду.", "Курода ranged"),
        ("Атакую Куроду Ледяным копьём.", "Курода ranged"),
        ("Бью Куроду своим огненным мечом.", "Курода"),
    ],
)
def test_one_that_goes_at_a_foe_is_a_blow_of_its_own_reach(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]


@pytest.mark.parametrize(
    "text",
    [
        "I cast Shield of Faith on Sister Agnes.",
        "I use Shadow Step and appear behind the pillar.",
        "I use Perception to find Vex.",
        "Использую Каменную кожу на себя.",
        "Кастую Лечащее слово на Лиэль.",
    ],
)
def test_one_that_harms_nobody_is_no_blow(text):
    assert reading(text).blows == ()


@pytest.mark.parametrize("text", ["I use Intimidation on the orc.", "Использую Убеждение на Куроду."])
def test_a_skill_that_is_used_on_a_foe_is_never_surely_a_blow(text):
    assert all(blow.doubts for blow in reading(text).blows)


def test_a_foes_clothes_that_are_set_on_fire_are_not_passed_over():
    found = reading("I set Vex's robe on fire.")
    assert found.blows or not found.sure


@pytest.mark.parametrize("power", ["Fire Bolt", "Eldritch Blast"])
def test_a_power_that_is_named_like_a_weapon_is_ranged(power):
    assert list(map(brief, reading(f"Akira uses {power} on the orc.").blows)) == ["Orc ranged"]
