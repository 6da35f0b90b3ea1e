"""A turn may speak of a blow and strike none."""

import pytest

from tests.reading.fights import briefs, reading

PARRIES = [
    "Akira swings his sword up to block the orc's axe.",
    "Akira slashes upward, deflecting Vex's dagger.",
    "Akira catches the orc's fist.",
    "Акира ловит кулак Лома ладонью.",
    "Akira slaps Vex's hand away.",
]
TAKEN = [
    "Akira dodges the knife Vex threw at him.",
    "Akira catches the orc's fist in the jaw.",
    "Akira blocks the punch Vex throws at his face.",
    "Akira tries to dodge Vex, but she kicks him in the stomach.",
]
MOVES = ["Akira lunges out of the way of Vex's knife.", "Akira lunges to the side, away from the orc."]
AWAITED = [
    "Akira stands his ground, ready to strike the orc.",
    "Акира замер, готовый выстрелить в Куроду.",
    "Выжидаю момент, чтобы выстрелить в Куроду.",
]
THOUGHTS = [
    "*I'm going to kill that orc,* Akira thinks.",
    "Akira thinks, *I'll shoot Vex first.*",
    "Надо стрелять в Куроду, - подумал Акира.",
    "Акира прикидывал, сможет ли достать Куроду мечом.",
    "Увидев, что попал Лому в ногу, Акира усмехнулся.",
]


@pytest.mark.parametrize("text", [*PARRIES, *TAKEN, *MOVES, *AWAITED, *THOUGHTS])
def test_it_has_no_blow(text):
    assert briefs(reading(text)) == ""


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira slashes at the orc, blocking Vex's knife with his shield.", "Orc"),
        ("Akira tries to dodge, but he trips, and stabs the orc from the floor.", "Orc"),
        ("*kicks the orc in the face* that'll teach him, he thinks", "Orc head"),
        ("Выжидаю момент и стреляю в Куроду.", "Курода ranged"),
        ("Ударю, что ли, Лома в живот.", "Лом torso"),
        ("Увидев, что Лом открылся, Акира ударил его в живот.", "Лом torso"),
    ],
)
def test_a_blow_that_is_worded_alike_is_one(text, blows):
    assert briefs(reading(text)) == blows
