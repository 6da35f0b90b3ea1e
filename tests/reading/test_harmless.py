"""Not all that is done to a foe is a blow."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    "text",
    [
        "I throw the orc a coin.",
        "I toss Vex the keys.",
        "I throw the orc a turnip.",
        "I pepper Vex with questions.",
        "I shove the warrant in Vex's face.",
        "I beat the orc to the door.",
        "Бросаю Лому монету.",
        "Кидаю Куроде свёрток.",
        "Кидаю полотенце Куроде.",
        "Сбиваю Куроду с толку.",
    ],
)
def test_a_gift_a_gesture_or_a_word_is_no_blow(text):
    assert reading(text).blows == ()


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I throw a turnip at the orc.", "Orc ranged"),
        ("I throw the orc a left hook.", "Orc"),
        ("I drop the keys and punch Vex in the face.", "Vex head"),
        ("I pepper Vex with arrows.", "Vex ranged"),
        ("Кидаю Лому в голову табурет.", "Лом head ranged"),
        ("За такие слова бью Лома сапогом в живот.", "Лом torso"),
    ],
)
def test_a_blow_that_is_worded_alike_is_one(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    "text", ["I almost slap the orc.", "I nearly kick the orc, but stop myself.", "Тычу Лому в лицо фотографию."]
)
def test_a_blow_nearly_struck_or_a_gesture_at_a_face_is_none_or_is_marked(text):
    found = reading(text)
    assert not found.blows or not found.sure


@pytest.mark.parametrize(
    "text", ["My axe nearly takes the orc's head off.", "Almost lazily, I stab the orc in the eye."]
)
def test_a_blow_that_nearly_kills_is_struck(text):
    assert briefs(reading(text)) == "Orc head"


@pytest.mark.parametrize(
    "text", ["Akira swings around to face the orc.", "Akira shoots to his feet.", "Акира срезал путь к Куроде."]
)
def test_a_verb_of_attack_that_tells_of_a_move_is_no_blow(text):
    assert not reading(text).blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira shoots the orc and levels the gun at Vex.", "Orc ranged"),
        ("Акира стреляет в Куроду и переводит ствол на Лома.", "Курода ranged"),
        ("Akira punches the orc, then aims a kick at Vex.", "Orc; Vex"),
        ("Akira shoots the orc, twice as angry now.", "Orc ranged"),
        ("Akira shoots the orc, levels the gun at Vex and fires.", "Orc ranged; Vex ranged"),
    ],
)
def test_aiming_at_the_next_foe_or_a_comparison_adds_no_blow(text, blows):
    assert briefs(reading(text)) == blows
