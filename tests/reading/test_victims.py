"""A foe who is named in a post is not always the one who is struck."""

import pytest

from bot.reading import Context, Doubt, read
from tests.reading.fights import FOES, HEROES, brief, reading


@pytest.mark.parametrize(
    "text",
    [
        "Guards 1 and 2 fall. Akira stabs the other guard.",
        "Guard 1 flees and Guard 2 falls. Akira cuts at the remaining guard.",
        "Первый и второй стражники падают. Акира колет оставшегося.",
        "Первый стражник бежит, второй падает. Акира рубит другого стражника.",
    ],
)
def test_the_other_of_a_crowd_is_the_one_not_yet_named(text):
    assert [blow.at[-1] for blow in reading(text).blows] == ["3"]


@pytest.mark.parametrize("whom", ["the other one", "his partner"])
def test_the_other_of_a_pair_is_a_marked_guess(whom):
    [blow] = read(f"Guard 1 falls. I stab {whom}.", Context(cast=HEROES + FOES[:-1], speakers=("Akira",))).blows
    assert blow.at == "Guard 2" and Doubt.TARGET in blow.doubts


@pytest.mark.parametrize(
    "text",
    [
        "Guard 3 falls. Akira stabs the remaining guard.",
        "Guard 3 falls. Akira punches the next guard.",
        "Guard 3 falls. Akira stabs the other one.",
        "Guard 3 falls. Akira shoots his partner.",
        "Третий стражник падает. Акира рубит уцелевшего стражника.",
        "Третий стражник падает. Акира колет другого.",
        "Третий стражник падает. Акира бьёт его приятеля.",
    ],
)
def test_another_is_never_the_one_just_named_and_is_marked_if_it_may_be_several(text):
    [blow] = reading(text).blows
    assert blow.at not in ("Guard 3", "Стражник 3") and Doubt.TARGET in blow.doubts


@pytest.mark.parametrize(
    "text",
    [
        "Akira stabs the guard beside Vex.",
        "Akira shoots the guard in front of the shaman.",
        "Akira stabs Vex's hound.",
        "Акира бьёт стражника возле Куроды.",
        "Акира стреляет в даму, которая стоит за спиной Куроды.",
        "Akira shoots the hag who hides behind the shaman's back.",
    ],
)
def test_one_who_only_shows_which_or_where_the_target_is_is_not_struck(text):
    found = reading(text)
    assert not {"Vex", "Курода"} & {blow.at for blow in found.blows} and not found.sure


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira lobs a grenade behind Vex.", ["Vex ranged"]),
        ("Akira slips behind Vex and stabs him.", ["Vex"]),
        ("Akira kicks the legs from under Vex.", ["Vex legs"]),
        ("Akira stabs Vex. If he drops, Akira will go for the Orc.", ["Vex"]),
        ("Akira looses two arrows at Vex and one at the Orc.", ["Vex ranged", "Vex ranged", "Orc ranged"]),
        ("Акира бросил на Куроду недобрый взгляд и ударил Лома.", ["Лом"]),
    ],
)
def test_whom_the_blows_go_at(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


@pytest.mark.parametrize(
    "text",
    [
        "Akira shoots Vex a dirty look.",
        "Akira casts a wary glance at Vex.",
        "Akira flings a taunt at the Orc.",
        "Akira hands Vex his sword.",
        "Akira salutes the Orc with his sabre.",
        "Akira dodges the Orc's thrust.",
        "Акира метнул в Куроду гневный взгляд.",
        "Акира швыряет в лицо Лому обвинение.",
        "Акира грозит Куроде мечом.",
    ],
)
def test_a_look_a_word_or_a_gesture_at_a_foe_is_no_blow(text):
    assert reading(text).blows == ()


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Vex and the orc bar the door. I shoot the latter.", ["Orc ranged"]),
        ("Vex and the orc bar the door. I stab the former in the leg.", ["Vex legs"]),
        ("Vex and the orc bar the door. I sweep my blade at both of them.", ["Vex", "Orc"]),
        ("Vex and the orc bar the door. I grip the sword with both hands and cut at Vex.", ["Vex"]),
        ("Курода и Лом стоят у двери. Стреляю в последнего.", ["Лом ranged"]),
        ("Курода и Лом стоят у двери. Рублю обоих одним махом.", ["Курода", "Лом"]),
        ("Курода и Лом стоят у двери. Последним патроном стреляю в Куроду.", ["Курода ranged"]),
    ],
)
def test_the_former_the_latter_and_both_are_of_the_two_last_named(text, blows):
    assert list(map(brief, reading(text).blows)) == blows


@pytest.mark.parametrize(
    ("text", "victim"),
    [("I step over the dead shaman and stab him.", "Vex"), ("Перешагиваю через мёртвого сотника и бью.", "Курода")],
)
def test_one_who_is_down_is_not_surely_struck(text, victim):
    found = reading(text)
    assert not (found.sure and victim in {blow.at for blow in found.blows})


@pytest.mark.parametrize(
    "text",
    ["Стреляю в ближайшего из стражников.", "Бью кого-нибудь из стражников.", "I stab the tallest of the guards."],
)
def test_one_who_is_singled_out_of_a_crowd_is_not_all_of_it(text):
    [blow] = reading(text).blows
    assert blow.at is None and Doubt.TARGET in blow.doubts


def test_a_comma_and_an_and_between_two_names_make_no_list():
    found = reading("«Там!» — орёт Курода, и первый с третьим стреляют в Акиру.", gm=True)
    assert [blow.by for blow in found.blows] == ["Стражник 1", "Стражник 3"]


def test_a_look_that_is_shot_off_a_face_is_a_blow():
    assert [blow.at for blow in reading("Akira shoots the smirk off Vex's face.").blows] == ["Vex"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Akira turns from the orc and slashes at the woman.", "Orc"),
        ("Akira ignores Vex and kicks the monster.", "Vex"),
    ],
)
def test_a_foe_who_is_left_alone_is_not_surely_the_next_one_struck(text, left):
    [blow] = reading(text).blows
    assert blow.at != left or blow.doubts
