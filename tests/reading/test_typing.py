"""How a post is typed changes nothing: capitals, apostrophes, commas, bold, emoji."""

import re

import pytest

from bot.reading import Context, Member, read
from tests.reading.fights import briefs, by_whom, reading

PLAYERS_POSTS = [
    ("Akira's blade cuts into Guard 2's arm. He kicks Vex in the shin.", "Guard 2 arms; Vex legs"),
    ("Guard 1 swings wide. Akira drives a knee into Guard 1's ribs.", "Guard 1 torso"),
    ("I don't move. My arrow flies at Vex's throat.", "Vex head ranged"),
    ("Акира бьёт Лома в колено. Потом рубит Куроду по шее.", "Лом legs; Курода head"),
    ("Не отступаю. Всаживаю нож Лому в бок.", "Лом torso"),
]
GMS_POSTS = [
    ("Guard 1 reloads. Guard 2 stabs Akira in the back.", "Guard 2: Akira torso"),
    ("The orc swings at Akira. Guard 3 kicks Agnes.", "Orc: Akira; Guard 3: Sister Agnes"),
    ("Курода отступает. Лом бьёт Акиру в челюсть.", "Лом: Акира head"),
]
NAMES = r"Akira|Agnes|Vex|Guard \d|Акир\w|Лом\w?|Курод\w"
MANNERS = {
    "as it is": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "on a phone": lambda text: ". ".join(each.capitalize() for each in text.split(". ")),
    "no apostrophes": lambda text: text.replace("'", ""),
    "bold names": lambda text: re.sub(NAMES, r"**\g<0>**", text),
    "a spoiler": lambda text: f"||{text}||",
    "emoji for stops": lambda text: text.replace(".", " 😤" if not text.isascii() else " ⚔"),
}


def read_as(manner, text, gm):
    heroes = [Member(name, side="a") for name in ("Akira", "Sister Agnes", "Акира")]
    foes = [Member(name, side="b") for name in ("Orc", "Vex", "Guard 1", "Guard 2", "Guard 3", "Курода", "Лом")]
    heroes, foes = ([each for each in side if each.name.isascii() == text.isascii()] for side in (heroes, foes))
    speakers = tuple(each.name for each in (foes if gm else heroes[:1]))
    return read(MANNERS[manner](text), Context(cast=(*heroes, *foes), speakers=speakers))


@pytest.mark.parametrize("manner", MANNERS)
def test_the_blows_are_the_same(manner):
    assert [briefs(read_as(manner, text, gm=False)) for text, _ in PLAYERS_POSTS] == [it for _, it in PLAYERS_POSTS]
    assert [by_whom(read_as(manner, text, gm=True)) for text, _ in GMS_POSTS] == [it for _, it in GMS_POSTS]


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("i stab bolt in the leg", "Bolt legs"),
        ("i put a bolt in the leg of guard 1", "Guard 1 legs ranged"),
        ("i shove the guards back", "Guard 1; Guard 2"),
        ("i hit the guard 2 times", "?; ?"),
        ("бью ломом стражника 1", "Стражник 1"),
        ("бью лома в висок", "Лом head"),
    ],
)
def test_a_word_that_looks_like_a_name_keeps_its_meaning(text, blows):
    names = ("Bolt", "Guard 1", "Guard 2") if text.isascii() else ("Лом", "Стражник 1", "Стражник 2")
    cast = (Member("Ann", side="a"), *(Member(name, side="b") for name in names))
    assert briefs(read(text, Context(cast=cast, speakers=("Ann",)))) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Instead of retreating I slash Vex across the knuckles.", "Vex arms"),
        ("Without turning round Akira kicks Guard 3.", "Guard 3"),
        ("Не вставая стреляю в Куроду.", "Курода ranged"),
        ("Не удержавшись Акира бьёт Лома в нос.", "Лом head"),
        ("Не отступаю) Бью Лома в нос)", "Лом head"),
    ],
)
def test_a_denial_ends_where_a_comma_or_a_stop_would_be(text, blows):
    assert briefs(reading(text)) == blows


def test_an_at_sign_is_at():
    assert briefs(reading("I swing @ Vex's knee")) == "Vex legs"


@pytest.mark.parametrize("heading", ["[Guard 2]", "[**Guard 2**]", "[Guard #2]"])
def test_a_heading_names_the_striker(heading):
    assert by_whom(reading(f"{heading} stabs Akira", gm=True)) == "Guard 2: Akira"


@pytest.mark.parametrize(
    "text",
    [
        "-Сдохни!-крикнул Акира и ударил Лома в грудь.",
        "-Ну держись,-сказал Акира и ударил Лома в грудь.",
        "-Слабак. -Акира пнул Лома в грудь.",
    ],
)
def test_a_hyphen_ends_speech_though_no_space_follows(text):
    assert briefs(reading(text)) == "Лом torso"
