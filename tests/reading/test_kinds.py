import pytest

from tests.reading.fights import briefs, reading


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


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira sends his fist towards Vex's jaw.", "Vex head"),
        ("Akira throws a hard right at Vex's jaw.", "Vex head"),
        ("Akira fires a jab at Vex's nose.", "Vex head"),
        ("Akira sends a quick strike toward the orc's knees.", "Orc legs"),
        ("Akira launches into a flurry of punches at Vex.", "Vex"),
        ("I fire at Guard 1. Then I punch Guard 2.", "Guard 1 ranged; Guard 2"),
        ("Akira's aura bursts into flame. He hits Vex in the chest.", "Vex torso"),
        ("Акира хлестнул Лома луком по глазам.", "Лом head"),
        ("Akira throws a light punch at the orc's face.", "Orc head"),
        ("Akira throws a knife at the orc with his left hand.", "Orc ranged"),
    ],
)
def test_a_punch_is_melee_whatever_verb_sends_it(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize("text", ["Akira throws his weight into the orc.", "Акира бросает всё тело на Куроду."])
def test_one_who_throws_his_own_weight_closes_in(text):
    assert [blow.kind for blow in reading(text).blows] == ["melee"]
