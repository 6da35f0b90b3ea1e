"""A verb of attack beside speech may only say who spoke."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    "text",
    [
        'Akira snaps at the orc, "Shut up."',
        '"Coward," Akira spits at Vex.',
        '"You first!" he fires back.',
        "— Трус, — бросил Акира Куроде.",
        "— Нет, — отрезал Акира.",
        "— Молчать! — рубанул Акира.",
        "Акира бросил Куроде: «Трус».",
    ],
)
def test_it_is_no_blow(text):
    found = reading(text)
    assert found.turn
    assert not found.blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ('"Die!" Akira snaps at the orc\'s wrist.', "Orc arms"),
        ('"Catch," Akira throws a knife at Vex.', "Vex ranged"),
        ("— Получи! — Акира рубанул Куроду.", "Курода"),
        ("— Лови, — бросил Акира нож в Лома.", "Лом ranged"),
    ],
)
def test_with_a_weapon_a_part_or_a_sentence_of_its_own_it_is_one(text, blows):
    assert briefs(reading(text)) == blows
