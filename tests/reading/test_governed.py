"""A verb that hangs on another: whether it is done, and by whom, depends on that one."""

import pytest

from tests.reading.fights import briefs, by_whom, reading


@pytest.mark.parametrize(
    "text",
    [
        "Akira resists the temptation to punch Vex in the mouth.",
        "Akira decides against shooting the orc.",
        "Akira keeps himself from stabbing Vex in the back.",
        "Akira is reluctant to cut the orc's throat.",
        "Akira is too dizzy to hit the orc.",
        "Akira waits for the orc to swing at his head.",
        "Akira watches Agnes punch Vex in the ribs.",
        "Akira lets Agnes stab the orc in the back.",
        "Акира сдерживает желание ударить Куроду в лицо.",
        "Акира опасается стрелять в Куроду.",
        "Акира собрался было рубануть Лома по шее, но отступил.",
        "Акира позволяет Лиэль ударить Куроду в живот.",
    ],
)
def test_it_may_be_held_off_or_left_to_another(text):
    assert reading(text).blows == ()


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira isn't afraid to punch Vex in the mouth.", "Vex head"),
        ("Akira doesn't hesitate to stab the orc in the gut.", "Orc torso"),
        ("Akira won't stop punching the orc in the ribs.", "Orc torso"),
        ("Акира не побоялся ударить Куроду в лицо.", "Курода head"),
        ("Акира не прекращает бить Лома по рёбрам.", "Лом torso"),
    ],
)
def test_two_denials_cancel(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I guess I'll stab the orc in the gut.", "Orc torso"),
        ("If that is allowed I stab the orc in the gut.", "Orc torso"),
        ("Akira waits for Vex to blink, and then cuts at her ankle.", "Vex legs"),
        ("Akira stabs Vex and gets ready to hit the orc.", "Vex"),
        ("Akira stabs Vex and takes a hit from the orc.", "Vex"),
        ("Стоило Лому шагнуть, как Акира ударил его в живот.", "Лом torso"),
        ("Вместо удара в голову Акира рубит Лома по ногам.", "Лом legs"),
    ],
)
def test_the_blow_beside_it_still_happens(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "strikers"),
    [
        ("Guard 1 stabs Akira, followed by Guard 2.", ("Guard 1", "Guard 2")),
        ("All the guards but Guard 1 stab Akira.", ("Guard 2", "Guard 3")),
        ("Vex makes way, and lets Guard 2 stab Akira.", ("Guard 2",)),
    ],
)
def test_the_gm_may_name_a_striker_at_one_remove(text, strikers):
    assert by_whom(reading(text, gm=True)) == "; ".join(f"{each}: Akira" for each in strikers)


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I stop running to stab the orc.", "Orc"),
        ("I switch from blocking to punching the orc.", "Orc"),
        ("Akira dares to stab the orc.", "Orc"),
        ("I don't think twice about breaking Guard 1's arm.", "Guard 1 arms"),
        ("I raise my shield, giving Agnes time to shoot the orc.", ""),
    ],
)
def test_what_is_given_up_or_left_to_another_ends_at_the_next_verb(text, blows):
    assert briefs(reading(text)) == blows
