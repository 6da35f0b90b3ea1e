"""What a writer hangs on a blow to make it vivid changes neither the blow nor its zone."""

import pytest

from tests.reading.fights import briefs, reading

ENGLISH = [
    " with a grin",
    " with a sneer on his lips",
    " with contempt",
    " with impossible speed",
    " despite the pain in his shoulder",
    ", a smile of confidence on his face",
    ", hatred in his eyes",
    ", the wind in his face",
    ", nose in the air",
    ", then backs away",
]
RUSSIAN = [
    " с улыбкой на лице",
    " с ненавистью в глазах",
    " с комом в горле",
    ", несмотря на боль в плече",
    ", палец на спуске",
]


@pytest.mark.parametrize("more", ENGLISH)
@pytest.mark.parametrize(
    ("text", "blow"), [("Akira stabs the orc", "Orc"), ("Akira kicks Vex in the knee", "Vex legs")]
)
def test_in_english(text, blow, more):
    assert briefs(reading(f"{text}{more}.")) == blow


@pytest.mark.parametrize("more", RUSSIAN)
@pytest.mark.parametrize(("text", "blow"), [("Акира рубит Куроду", "Курода"), ("Акира бьёт Лома в живот", "Лом torso")])
def test_in_russian(text, blow, more):
    assert briefs(reading(f"{text}{more}.")) == blow


@pytest.mark.parametrize(
    "text",
    [
        "Akira shoots the guard with the bandage on his arm.",
        "Akira shoots the guard with the keys.",
        "Akira fights the orc toe-to-toe and stabs him.",
        "Akira shoots the orc over his shoulder.",
        "Акира стреляет в стражника со шрамом на щеке.",
        "Акира рубит Куроду, вцепившегося ему в ногу.",
        "Акира сходится с Куродой грудь в грудь и бьёт.",
        "Акира стреляет в Куроду через плечо.",
    ],
)
def test_a_part_that_tells_which_foe_or_how_they_stand_is_not_struck(text):
    found = reading(text)
    assert (found.zone, [blow.zone for blow in found.blows]) == (None, [None])


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira hits the orc with a chair on the head.", "Orc head"),
        ("Akira stabs the orc, leaving him with a gash on his arm.", "Orc arms"),
        ("Akira cuts at Vex twice, one at her wrist and one at her throat.", "Vex arms; Vex head"),
        ("Бью Лома ногой по ноге.", "Лом legs"),
        ("Акира бьёт Лома с силой по груди.", "Лом torso"),
        ("Лом заржал, и тут Акира ему зонтом в живот.", "Лом torso"),
    ],
)
def test_a_blow_that_is_worded_alike_keeps_its_zone(text, blows):
    assert briefs(reading(text)) == blows
