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
        ("Как только Курода поворачивается, бью его в живот.", "Курода torso"),
    ],
)
def test_one_that_is_carried_out_is_a_blow(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]
