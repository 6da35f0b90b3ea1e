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
