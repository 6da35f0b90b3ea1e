"""Which of a crowd strike, and whom a GM means by "you"."""

import pytest

from bot.reading import Context, Doubt, Member, read
from tests.reading.fights import FOES, HEROES, briefs, by_whom, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Guard 1 falls. The other guards stab Akira.", "Guard 2: Akira; Guard 3: Akira"),
        ("Guard 1 falls. The remaining guards stab Akira.", "Guard 2: Akira; Guard 3: Akira"),
        ("Guard 1 falls. The rest stab Akira.", "Guard 2: Akira; Guard 3: Akira"),
        ("Guard 1 falls. The other two stab Akira.", "Guard 2: Akira; Guard 3: Akira"),
        ("All the guards except Guard 1 stab Akira.", "Guard 2: Akira; Guard 3: Akira"),
        ("Третий стражник падает. Остальные стражники колют Акиру.", "Стражник 1: Акира; Стражник 2: Акира"),
        ("Третий стражник падает. Остальные колют Акиру.", "Стражник 1: Акира; Стражник 2: Акира"),
        ("Третий стражник падает. Двое других колют Акиру.", "Стражник 1: Акира; Стражник 2: Акира"),
        ("Стражник 3 мёртв. Оба оставшихся стражника бьют Акиру.", "Стражник 1: Акира; Стражник 2: Акира"),
    ],
)
def test_the_others_are_those_not_yet_named(text, blows):
    assert by_whom(reading(text, gm=True)) == blows


def test_the_others_are_marked_when_none_was_named():
    found = reading("The remaining guards stab Akira.", gm=True)
    assert [blow.by for blow in found.blows] == [None] and Doubt.STRIKER in found.doubts


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I kill Guard 1 and shoot the other two.", "Guard 1; Guard 2 ranged; Guard 3 ranged"),
        ("Akira stabs the orc while the others watch.", "Orc"),
        ("Бью Лома. Остальных оставляю Лиэль.", "Лом"),
        ("Guard 1 falls. Akira shoots the rest of the guards.", "Guard 2 ranged; Guard 3 ranged"),
        ("Akira stabs the bigger of the two guards.", "?"),
        ("Акира бьёт обоих, Куроду и Лома.", "Курода; Лом"),
    ],
)
def test_the_others_may_be_struck_or_only_watch(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Vex herself stabs Akira.", "Vex: Akira"),
        ("Guards 1 and 2 advance. They both stab Akira.", "Guard 1: Akira; Guard 2: Akira"),
        ("While Akira reloads the orc stabs him in the back.", "Orc: Akira torso"),
        ("Vex shoots twice, first at Akira, then at Agnes.", "Vex: Akira ranged; Vex: Sister Agnes ranged"),
        (
            "[Guard 1] shoots at Akira.\n[Guard 2] stabs Agnes in the leg.",
            "Guard 1: Akira ranged; Guard 2: Sister Agnes legs",
        ),
        ("Стражники атакуют. Стражник 1 бьёт Акиру.", "Стражник 1: Акира"),
        ("Стражники стреляют: первый в Акиру, второй в Лиэль.", "Стражник 1: Акира ranged; Стражник 2: Лиэль ranged"),
        ("Каждый из стражников бьёт Акиру.", "Стражник 1: Акира; Стражник 2: Акира; Стражник 3: Акира"),
        ("Стражник 1 бьёт Лиэль. Акира, тебя бьёт третий.", "Стражник 1: Лиэль; Стражник 3: Акира"),
        ("Vex hangs back, letting the orc hack at Akira.", "Orc: Akira"),
        ("Guard 1 and then Guard 2 attack Akira.", "Guard 1: Akira; Guard 2: Akira"),
        ("The orc throws a bomb at the others.", "Orc: ? ranged"),
        ("Курода, а не Лом, бьёт Акиру.", "Курода: Акира"),
        ("Лиэль бьёт Курода.", "Курода: Лиэль"),
        ("Акиру атакуют Курода с Ломом.", "Курода: Акира; Лом: Акира"),
    ],
)
def test_each_npc_keeps_its_own_blow(text, blows):
    assert by_whom(reading(text, gm=True)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira, as you help Agnes up, Guard 1 stabs you.", "Guard 1: Akira"),
        ("Akira, Agnes is down. Guard 1 stabs you.", "Guard 1: Akira"),
        ("Akira, the orc swings at you, then at Agnes.", "Orc: Akira; Orc: Sister Agnes"),
        ("Акира, ты упал. Лом бьёт по почкам. Лиэль, твой ход.", "Лом: Акира torso"),
    ],
)
def test_you_is_the_one_addressed(text, blows):
    assert by_whom(reading(text, gm=True)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira stabs G2 in the leg.", "Guard 2 legs"),
        ("Акира бьёт С3 в ногу.", "Стражник 3 legs"),
        ("Akira puts a round into 3's thigh.", "Guard 3 legs ranged"),
        ("Akira stabs K2 in the leg.", "? legs"),
    ],
)
def test_a_crowds_name_may_be_cut_short(text, blows):
    assert briefs(reading(text)) == blows


def test_a_die_is_no_member_of_a_crowd():
    drones = tuple(Member(f"Drone {number}", side="b") for number in range(1, 7))
    context = Context(cast=(Member("Akira", side="a"), *drones), speakers=("Akira",))
    assert briefs(read("Akira stabs D2.", context)) == "Drone 2"
    assert briefs(read("Akira stabs, d6 for damage.", context)) == "?"


def test_both_weapons_are_no_pair_of_the_crowd():
    assert briefs(reading("Both arrows hit the orc in the chest.")) == "Orc torso ranged; Orc torso ranged"


@pytest.mark.parametrize(
    "text",
    [
        "The two guards still standing, 2 and 3, stab Akira.",
        "The two guards by the door (2 and 3) stab Akira.",
        "2 and 3 both stab Akira.",
        "Gua 2 and 3 stab Akira.",
    ],
)
def test_numbers_tell_which_of_a_crowd(text):
    assert by_whom(reading(text, gm=True)) == "Guard 2: Akira; Guard 3: Akira"


@pytest.mark.parametrize("text", ["I stab the orc twice (2 and 3).", "I stab the orc twice, for 2 and 3 damage."])
def test_rolls_name_nobody(text):
    assert briefs(reading(text)) == "Orc; Orc"


@pytest.mark.parametrize(
    ("text", "strikers"),
    [
        ("Everyone except Vex attacks Akira.", ["Orc", "Guard 1", "Guard 2", "Guard 3"]),
        ("Все, кроме Куроды, атакуют Акиру.", ["Лом", "Стражник 1", "Стражник 2", "Стражник 3"]),
        ("Оба, и Курода, и Лом, бьют Акиру.", ["Курода", "Лом"]),
        ("Guard 1 holds Akira while Guard 2 stabs him.", ["Guard 2"]),
        ("Akira comes under fire from Guard 1 and Guard 2.", ["Guard 1", "Guard 2"]),
        ("Лиэль, по тебе со стены стреляет третий.", ["Стражник 3"]),
    ],
)
def test_only_those_who_strike_are_listed(text, strikers):
    assert [blow.by for blow in reading(text, gm=True).blows] == strikers


@pytest.mark.parametrize("allies", [0, 1])
@pytest.mark.parametrize("text", ["I shoot everyone except Vex.", "I shoot at everyone but Vex."])
def test_the_one_who_is_excepted_is_spared(text, allies):
    cast = (*HEROES[: 1 + allies], *FOES[:3])
    assert briefs(read(text, Context(cast=cast, speakers=("Akira",)))) == "Orc ranged; Guard 1 ranged"


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I glare at everyone but stab the orc.", "Orc"),
        ("I glare at the guards but stab Guard 2.", "Guard 2"),
        ("Оглядываю стражников но бью Лома.", "Лом"),
    ],
)
def test_a_but_before_a_verb_excepts_nobody(text, blows):
    assert briefs(reading(text)) == blows


def test_ordinals_in_different_cases_are_no_list():
    found = reading("Подсекаю первого стражника, второму прилетает каблуком в печень.")
    assert briefs(found) == "Стражник 1 legs; Стражник 2 torso"


@pytest.mark.parametrize("text", ["Стреляю во 2 стражника.", "Атакую 2 стражника."])
def test_a_figure_before_a_singular_object_is_an_ordinal(text):
    assert [blow.at for blow in reading(text).blows] == ["Стражник 2"]


@pytest.mark.parametrize(
    "text",
    [
        "Акира ударил первым, в горло.",
        "Стреляю последним.",
        "В третий раз стреляю.",
        "Со второй попытки бью в голову.",
        "I shoot first.",
    ],
)
def test_an_ordinal_that_tells_when_names_none_of_a_crowd(text):
    assert [blow.at for blow in reading(text).blows] == [None]
