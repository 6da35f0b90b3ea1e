"""Who strikes, when it is not simply the subject."""

import pytest

from tests.reading.fights import briefs, by_whom, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Мне удаётся ударить Куроду в плечо.", "Курода arms"),
        ("Акире удалось пнуть Лома в колено.", "Лом legs"),
        ("Мне приходится бить Куроду по руке.", "Курода arms"),
        ("Куроде удаётся достать меня в бедро, но я бью его в челюсть.", "Курода head"),
        ("Меня удалось ранить в плечо.", ""),
    ],
)
def test_one_who_manages_or_has_to_is_in_the_dative(text, blows):
    found = reading(text)
    assert briefs(found) == blows and found.actions == len(found.blows)


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Guard 1, along with Guard 2, stabs Akira.", "Guard 1: Akira; Guard 2: Akira"),
        ("Vex as well as the orc stab Akira.", "Vex: Akira; Orc: Akira"),
        ("Лом вместе со вторым стражником атакует Акиру.", "Лом: Акира; Стражник 2: Акира"),
        ("Guard 1 stabs Akira alongside Guard 2's corpse.", "Guard 1: Akira"),
    ],
)
def test_those_named_in_company_all_strike(text, blows):
    assert by_whom(reading(text, gm=True)) == blows


def test_a_player_never_strikes_for_the_ally_beside_them():
    assert by_whom(reading("Akira, together with Agnes, stabs the orc in the leg.")) == "Akira: Orc legs"


def test_a_part_may_be_the_subject_of_a_passive():
    text = "Akira's arm is slashed by Guard 1."
    assert by_whom(reading(text, gm=True)) == "Guard 1: Akira arms"
    assert reading(text).blows == ()
