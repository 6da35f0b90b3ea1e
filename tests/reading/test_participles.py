"""A Russian participle may stand before its noun, with words of its own in between."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Акира бьёт по голове схватившего его за руку Куроду.", "Курода head"),
        ("Акира стреляет в грудь целящемуся ему в голову Куроде.", "Курода torso ranged"),
        ("Акира рубит по занесённой над его головой руке Куроды.", "Курода arms"),
        ("Акира бьёт в живот бегущего к Лому второго стражника.", "Стражник 2 torso"),
    ],
)
def test_those_words_are_not_the_blows(text, blows):
    found = reading(text)
    assert briefs(found) == blows and found.zone == found.blows[0].zone


@pytest.mark.parametrize("text", ["Акира добивает раненого ударом кулака в висок.", "Бью упавшего в лицо сапогом."])
def test_one_with_no_noun_leaves_the_rest_to_the_verb(text):
    assert reading(text).zone == "head"
