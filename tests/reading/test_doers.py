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


@pytest.mark.parametrize(
    "text",
    [
        "Akira steps in before the orc recovers, and stabs him in the gut.",
        "Akira steps in before the orc recovers, then stabs him in the gut.",
        "Akira ducks before the axe lands, and kicks the orc in the gut.",
        "Акира пригнулся, прежде чем топор опустился, и ударил Лома в живот.",
    ],
)
def test_the_story_returns_to_its_doer_after_what_he_forestalls(text):
    found = reading(text)
    assert ([blow.zone for blow in found.blows], found.actions) == (["torso"], 2)


@pytest.mark.parametrize(
    "text",
    [
        "Akira sees that the orc is limping and kicks him in the knee.",
        "Akira knew the orc was slow and kicked him in the knee.",
        "Akira notices the orc stumbling and kicks him in the knee.",
        "Akira remembers what his master taught him and kicks the orc in the knee.",
        "Akira shouts that he'll hold the door and kicks the orc in the knee.",
        "Акира знал, что Лом медлителен, поэтому пнул его в колено.",
        "Акира понимал, что Лом сильнее, но пнул его в колено.",
        "Before the orc can react Akira kicks him in the knee.",
    ],
)
def test_the_story_returns_to_its_doer_after_what_he_sees_or_knows(text):
    found = reading(text)
    assert ([blow.zone for blow in found.blows], found.zone, found.actions) == (["legs"], "legs", 1)


@pytest.mark.parametrize(
    "text",
    ["I know the orc will turn and stab me in the throat.", "Akira knew that the orc had turned and stabbed Vex."],
)
def test_a_second_verb_under_the_same_helper_is_part_of_what_he_knows(text):
    assert briefs(reading(text)) == ""
