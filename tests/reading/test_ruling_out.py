"""A foe who is named only to say which one is meant is not the one struck."""

import pytest

from tests.reading.fights import brief, reading

GUARDS = {"Guard 1", "Guard 2", "Guard 3"}
СТРАЖНИКИ = {"Стражник 1", "Стражник 2", "Стражник 3"}


@pytest.mark.parametrize(
    ("text", "among"),
    [
        ("I stab the guard that the orc is protecting.", GUARDS),
        ("I stab the guard Vex is healing.", GUARDS),
        ("I stab the guard who hit Vex.", GUARDS),
        ("I stab the guard attacking Sister Agnes.", GUARDS),
        ("The orc roars. I stab a guard.", GUARDS),
        ("Guard 1 falls. I stab the other guard.", GUARDS - {"Guard 1"}),
        ("Бью стражника, которого прикрывает Курода.", СТРАЖНИКИ),
    ],
)
def test_one_of_a_crowd_stays_one_of_that_crowd(text, among):
    [blow] = reading(text).blows
    assert blow.at is None and set(blow.among) == among


@pytest.mark.parametrize(
    ("text", "named"),
    [("I stab the one that the orc is protecting.", "Orc"), ("Стреляю в того, за кем прячется Курода.", "Курода")],
)
def test_the_foe_in_the_description_is_not_struck(text, named):
    found = reading(text)
    [blow] = found.blows
    assert blow.at != named and named not in blow.among and not found.sure


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I stab the orc, who is protecting Vex.", ["Orc"]),
        ("I stab Guard 2 on my way to the orc.", ["Guard 2"]),
        ("I see that the orc is hurt, and stab him.", ["Orc"]),
        ("Принимаю выстрел Куроды на спину.", []),
        ("Бросаю Куроду через бедро.", ["Курода"]),
        ("Курода протянул руку, и Акира рубанул по ней.", ["Курода arms"]),
    ],
)
def test_what_stands_beside_a_blow_does_not_change_it(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


def test_the_other_weapon_rules_nobody_out():
    found = reading("Akira drives one dagger into Vex's kidney and draws the other across his throat.")
    assert list(map(brief, found.blows)) == ["Vex torso", "Vex head"]
