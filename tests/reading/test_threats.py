"""A weapon that is only shown, or kept for later, wounds nobody."""

import pytest

from tests.reading.fights import brief, reading


@pytest.mark.parametrize(
    "text",
    [
        'Akira holds his blade to the orc\'s throat. "Drop it."',
        'I press the muzzle against Vex\'s temple. "Call them off."',
        "Акира приставляет нож к горлу Куроды.\n— Бросай оружие.",
        "Стреляю в первого, кто войдёт.",
        "Кто первым сунется в дверь, того и застрелю.",
    ],
)
def test_a_threat_or_a_readied_shot_is_no_blow(text):
    assert reading(text).blows == ()


@pytest.mark.parametrize(
    ("text", "blow"),
    [
        ('I level the pistol at Vex\'s chest and fire. "Too late."', "Vex torso ranged"),
        ('"Drop it," I say, and cut the orc\'s throat.', "Orc head"),
        ("I will cut the orc's leg if I can reach.", "Orc legs"),
        ("If I can reach I'll stab the orc's arm.", "Orc arms"),
        ("Если дотянусь, ударю Куроду в голову.", "Курода head"),
        ("Навожу пистолет Куроде в грудь и стреляю.\n— Поздно.", "Курода torso ranged"),
        ("Беру Куроду на прицел. Огонь!", "Курода ranged"),
        ("Как только Курода поворачивается, бью его в живот.", "Курода torso"),
    ],
)
def test_one_that_is_carried_out_is_a_blow(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]


@pytest.mark.parametrize(
    "text",
    [
        '"Drop it." Akira holds his blade to the orc\'s throat.',
        "— Стоять! — Акира направил пистолет на Куроду.",
        "— Не дёргайся, — Акира приставил нож к горлу Куроды.",
    ],
)
def test_the_demand_may_come_first(text):
    assert reading(text).blows == ()


def test_another_speakers_blow_does_not_carry_a_threat_out():
    text = "Guard 1 holds his knife to Akira's throat. \"Drop it.\" Guard 2 stabs at Sister Agnes's leg."
    found = reading(text, gm=True)
    assert [(blow.by, brief(blow)) for blow in found.blows] == [("Guard 2", "Sister Agnes legs")]
    assert [each.name for each in found.acting] == ["Guard 1", "Guard 2"]
