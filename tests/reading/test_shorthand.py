"""What a hurried player types."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reading.blows.numbers import place_of
from bot.reading.grammar.sentences import tokens_in
from tests.reading.fights import brief, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Trident, Guard 1, foot.", ["Guard 1 legs"]),
        ("Тесак. Третий. Плечо.", ["Стражник 3 arms"]),
        ("I stab the 3rd.", ["Guard 3"]),
        ("I stab the 2nd guard in the neck.", ["Guard 2 head"]),
        ("Бью 3-го в голову.", ["Стражник 3 head"]),
        ("кайлом 1го по хребту", ["Стражник 1 torso"]),
        ("Стреляю с 3м в Лома", ["Лом ranged"]),
        ("I shoot the orc x2", ["Orc ranged", "Orc ranged"]),
        ("I cut at the guards (1 and 3).", ["Guard 1", "Guard 3"]),
        ("I fire. [target: Guard 2, head]", ["Guard 2 head ranged"]),
        ("Выстрел. [цель: Курода, рука]", ["Курода arms ranged"]),
    ],
)
def test_its_blows(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


@pytest.mark.parametrize(
    "text",
    ["Silence. Two guards, a long corridor, the orc.", "Курода. Опять он со своим мечом.", "Ну и рожа у Куроды."],
)
def test_a_remark_with_no_verb_is_never_surely_a_blow(text):
    found = reading(text)
    assert not (found.blows and found.sure)


def test_a_gms_line_for_each_npc():
    found = reading("Стражник 1 → Акира, бластер, корпус\nСтражник 2 → Лиэль, дубинка, ноги", gm=True)
    assert [(blow.by, brief(blow)) for blow in found.blows] == [
        ("Стражник 1", "Акира torso ranged"),
        ("Стражник 2", "Лиэль legs"),
    ]


@given(st.integers(1, 999), st.sampled_from(["st", "th", "-й", "го", "-го", "-ому", "му", "-м"]))
def test_an_ordinal_in_figures_is_one_word_with_its_place(number, ending):
    assert [place_of(each) for each in tokens_in(f"{number}{ending}")] == [number]
