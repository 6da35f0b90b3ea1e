"""A blow at a thing strikes nobody, and a blow at somebody strikes nobody beside them."""

import pytest

from tests.reading.fights import brief, briefs, reading


@pytest.mark.parametrize(
    "text",
    [
        "I shoot the lantern next to Guard 2.",
        "I shoot the barrel behind the orc.",
        "I cut the rope above the orc's head.",
        "Akira fires at the lamp in Vex's hand.",
        "Акира стреляет в люстру над Куродой.",
        "Стреляю в бочку за спиной Куроды.",
        "Рублю канат над головой второго стражника.",
    ],
)
def test_a_blow_at_a_thing_near_a_foe_has_no_victim_or_zone(text):
    found = reading(text)
    assert (found.blows, found.zone, found.actions) == ((), None, 1)


@pytest.mark.parametrize(
    ("text", "blow"),
    [
        ("I throw the lamp at the orc.", "Orc ranged"),
        ("I shoot through the door at the orc.", "Orc ranged"),
        ("I break a bottle over the orc's head.", "Orc head"),
        ("I smash the lantern in the orc's face.", "Orc head"),
        ("I slam the orc into the door.", "Orc"),
        ("I cut the rope, then stab the orc.", "Orc"),
        ("Разбиваю бутылку о голову Куроды.", "Курода head"),
        ("Швыряю фонарь в Куроду.", "Курода ranged"),
        ("Стреляю через дверь в Куроду.", "Курода ranged"),
    ],
)
def test_a_thing_that_is_wielded_or_in_the_way_takes_no_blow_from_a_foe(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]


@pytest.mark.parametrize(
    ("text", "blow"),
    [
        ("I shove Guard 1 into Guard 2.", "Guard 1"),
        ("Akira takes the orc by the collar and hurls him at Vex.", "Orc"),
        ("Akira hurls a Guiding Bolt at Vex.", "Vex ranged"),
        ("Хватаю первого стражника и швыряю в Лома.", "Стражник 1"),
        ("Хватаю нож и швыряю его в Лома.", "Лом ranged"),
        ("Отталкиваю первого стражника и стреляю в Лома.", "Лом ranged"),
    ],
)
def test_of_one_thrown_at_another_the_first_is_struck(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]


def test_a_shot_over_somebodys_head_is_not_at_it():
    assert briefs(reading("I shoot Guard 3 over Guard 1's head.")) == "Guard 3 ranged"
