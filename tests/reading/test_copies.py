"""A blow that is told only as the same as the last one."""

import pytest

from tests.reading.fights import brief, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Guard 1 stabs Akira in the leg. Guard 2 does the same.", ["Akira legs"] * 2),
        ("Guard 1 shoots Akira, and so does Guard 2.", ["Akira ranged"] * 2),
        ("Guard 1 attacks Akira. Guard 2 too.", ["Akira"] * 2),
        ("Guard 1 stabs Akira. Guard 2, snarling, follows suit.", ["Akira"] * 2),
        ("Guard 1 stabs Akira. Guard 2 grins and joins in.", ["Akira"] * 2),
        ("Guard 1 stabs Akira. Guard 2 does the same to Sister Agnes.", ["Akira", "Sister Agnes"]),
        ("Стражник 1 бьёт Акиру в живот. Стражник 2 делает то же самое.", ["Акира torso"] * 2),
        ("Стражник 1 стреляет в Акиру. Стражник 2 тоже.", ["Акира ranged"] * 2),
    ],
)
def test_it_is_a_blow_of_its_own(text, blows):
    found = reading(text, gm=True).blows
    assert list(map(brief, found)) == blows and [each.by[-1] for each in found] == ["1", "2"]


@pytest.mark.parametrize(
    "text",
    [
        "Vex stabs Akira. Guard 1 runs for the door. Guard 2 does the same.",
        "Guard 1 stabs Akira. Guard 2 copies the map.",
        "Стражник 1 бьёт Акиру. Стражник 2 присоединяется к отступающим.",
        "Курода бьёт Акиру. Стражник 1 отступает. Стражник 2 тоже.",
    ],
)
def test_what_is_copied_may_be_no_blow(text):
    assert len(reading(text, gm=True).blows) == 1


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Sister Agnes stabs the orc. I do the same.", ["Orc"]),
        ("I stab Guard 1. Guard 2 too.", ["Guard 1", "Guard 2"]),
        ("The orc hits me. Vex too.", []),
        ("Лиэль бьёт Куроду. Я тоже.", ["Курода"]),
    ],
)
def test_a_player_may_copy_a_blow_or_tell_of_anothers(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I stab the orc in the leg, and then do it again.", ["Orc legs"] * 2),
        ("Akira shoots Vex. And again.", ["Vex ranged"] * 2),
        ("Бью Куроду в лицо. Потом ещё раз.", ["Курода head"] * 2),
        ("Акира бьёт Лома в живот и повторяет удар.", ["Лом torso"] * 2),
        ("The orc stabs me in the leg. And again. I back away.", []),
        ("He hits me in the face. And again. I back away.", []),
        ("Akira stabs the orc. Again, the blade skids off.", ["Orc"]),
    ],
)
def test_a_blow_may_be_repeated_by_whoever_struck_it(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


@pytest.mark.parametrize(
    ("text", "victims"),
    [
        ("The orc shoots Akira. Vex does the same, but at Agnes.", ["Akira", "Sister Agnes"]),
        ("Лом стреляет в Акиру. Курода — тоже, но в Лиэль.", ["Акира", "Лиэль"]),
    ],
)
def test_a_copy_that_goes_at_another_is_one_blow(text, victims):
    assert list(map(brief, reading(text, gm=True).blows)) == [f"{each} ranged" for each in victims]
