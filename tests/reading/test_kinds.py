import pytest

from tests.reading.fights import reading


@pytest.mark.parametrize(
    "text",
    [
        "The knife, hurled from the doorway, sinks into Vex's neck.",
        "Akira's spear sails through the air and bites into Vex's thigh.",
        "Кинжал, который метнул Акира, вошёл Куроде в бок.",
        "Брошенный Акирой топор врезается Куроде в грудь.",
        "Нож срывается с пальцев Акиры и входит Куроде в плечо.",
    ],
)
def test_a_weapon_that_has_left_the_hand_is_ranged(text):
    assert [blow.kind for blow in reading(text).blows] == ["ranged"]


@pytest.mark.parametrize(
    "text",
    [
        "Akira's knife flashes and sinks into Vex's neck.",
        "Akira ducks under the bolt and hits Vex in the ribs.",
        "Akira drops the crossbow and hits Vex in the jaw.",
        "Akira kicks the revolver out of Vex's hand.",
        "Меч Акиры взлетает и падает Куроде на плечо.",
        "Акира уклоняется от пули и бьёт Куроду в живот.",
        "Акира выбивает арбалет из рук Куроды ударом по пальцам.",
    ],
)
def test_a_weapon_that_is_dodged_dropped_or_kept_in_hand_makes_no_blow_ranged(text):
    assert [blow.kind for blow in reading(text).blows] == ["melee"]


@pytest.mark.parametrize(
    "text", ["Akira shoots Vex a glare and hits the Orc in the ribs.", "Акира метнул взгляд на Куроду и ударил Лома."]
)
def test_a_look_before_a_blow_is_no_missile(text):
    assert [blow.kind for blow in reading(text).blows] == ["melee"]
