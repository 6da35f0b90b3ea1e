import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.reading import Context, Reading, ZoneDoubt, read
from rules.body import Zone
from rules.character import Stance


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("I drive my knee into his ribs.", Zone.TORSO),
        ("Бью его ногой по руке.", Zone.ARMS),
        ("I feint at his face, then cut at the thigh.", Zone.LEGS),
        ("— Голову снесу! — кричу я и бью в живот.", Zone.TORSO),
        ("> I stab at your throat\nI duck and hamstring him.", Zone.LEGS),
        ("I swing at ~~his stupid head~~ his wrist.", Zone.ARMS),
        ("стреляю в голвоу", Zone.HEAD),
        ("бью его в chest", Zone.TORSO),
        ("Бью в голову. [цель: ноги]", Zone.LEGS),
        ("I swing. [left arm]", Zone.ARMS),
        ("I hit him ((was going to say head))", None),
        ("Сабля разрубила татарину плечо до самой ключицы.", Zone.ARMS),
        ("Не успел он оглянуться, как Остап уже проколол ему грудь.", Zone.TORSO),
        ("She fastens her teeth in his haunch.", Zone.LEGS),
        ("Рублю по его кибер-руке.", Zone.ARMS),
        ("My ankle's shot. I spear him in the stomach.", Zone.TORSO),
        ("Очертя голову бросаюсь в атаку.", None),
    ],
)
def test_zone(text, zone):
    assert read(text).zone == zone


def test_the_zone_is_quoted_in_the_posts_own_words():
    reading = read("My arm aches. Still, I **hack** at his knee. Rain falls.")
    assert (reading.zone_words, reading.zone_doubt) == ("I hack at his knee", None)


@pytest.mark.parametrize(
    "text", ["I stab at his neck or his leg.", "Бью в челюсть, а потом пинаю в колено.", "[target: head or legs]"]
)
def test_two_zones_are_a_doubt_that_names_both(text):
    reading = read(text)
    assert (reading.zone, reading.zone_doubt, reading.zones_named) == (None, ZoneDoubt.SEVERAL, (Zone.HEAD, Zone.LEGS))


def test_a_part_that_is_no_target_is_set_aside():
    reading = read("I kick him with my left leg.")
    assert (reading.zone, reading.zone_doubt) == (None, ZoneDoubt.SET_ASIDE)
    assert "leg" in reading.zone_words


def test_an_empty_post_reads_as_nothing():
    assert read("") == Reading()


def test_each_action_is_quoted():
    reading = read("I lean out, fire twice and duck back. I pray.")
    assert (reading.actions, reading.deeds) == (4, ("I lean out", "fire twice", "duck back"))


@pytest.mark.parametrize(
    ("text", "actions", "words"),
    [("I run and shoot. ((3 actions))", 3, "3 actions"), ("Бегу и стреляю.\nДействий: 1", 1, "Действий: 1")],
)
def test_a_stated_count_wins(text, actions, words):
    reading = read(text)
    assert (reading.actions, reading.deeds) == (actions, (words,))


def test_a_count_in_a_quotation_or_a_question_is_not_stated():
    assert read("> [4 actions]\nI shoot. ((is that 2 actions?))").actions == 1


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Весь раунд целюсь в часового.", Stance.AIM),
        ("I do nothing but parry.", Stance.DEFEND),
        ("Мира сосредотачивается на даре.", Stance.CONCENTRATE),
        ("I take aim and fire.", None),
        ("I block his swing.", None),
    ],
)
def test_stance(text, stance):
    reading = read(text)
    assert reading.stance == stance
    assert stance is None or reading.actions == 1


@pytest.mark.parametrize(
    "text",
    [
        "Bram punches Ysolde in the ribs. Ysolde kicks Bram in the knee.",
        "Брам бьёт Изольду в живот. Изольда пинает Брама в колено.",
    ],
)
def test_known_names_decide_whose_blow_it_is(text):
    bram, ysolde = ("Bram", "Брам"), ("Lady Ysolde", "Изольда")
    assert read(text, Context(author=bram, opponent=ysolde)).zone == Zone.TORSO
    assert read(text, Context(author=ysolde, opponent=bram)).zone == Zone.LEGS


@pytest.mark.parametrize(
    ("text", "word", "zone"),
    [
        ("Рублю дракона по хвосту.", "хвост", Zone.LEGS),
        ("Бью по левому щупальцу.", "левое щупальце", Zone.ARMS),
        ("Бью по псевдоподиям.", "Псевдоподия", Zone.ARMS),
        ("I hack at its left tentacles.", "left tentacle", Zone.ARMS),
        ("I stab at its tail.", "tails", Zone.LEGS),
        ("I stab at its neck.", "neck", Zone.TORSO),
    ],
)
def test_a_campaigns_words_match_in_any_form_and_come_first(text, word, zone):
    assert read(text).zone != zone
    assert read(text, Context(words={word: zone})).zone == zone


def test_a_campaigns_word_may_still_be_the_weapon():
    assert read("Бью его хвостом.", Context(words={"хвост": Zone.LEGS})).zone is None


def test_threads_read_alike():
    texts = [f"{name} бьёт орка в колено и отбегает." for name in ("Марта", "Дзиро", "Кай", "Ингвар")] * 10
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, texts)) == [read(text) for text in texts]


def test_importing_loads_no_dictionary():
    check = "import sys, bot.reading; sys.exit('pymorphy3' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("I stab him in the thigh.", False),
        ("Рублю орка по шее.", False),
        ("My knee aches. I swing at him.", False),
        ("Somebody's blade grazes his arm.", True),
    ],
)
def test_a_zone_that_is_only_likely_is_marked(text, doubted):
    assert read(text).sure != doubted
