"""A blow that the author's character takes is not theirs, however it is told."""

import pytest

from bot.reading import Context, Member, read
from tests.reading.fights import briefs, by_whom, reading

GAMEBOOK = Context(cast=(Member("Орк", side="b"), Member("Orc", side="b")))


@pytest.mark.parametrize(
    "text",
    [
        "Akira takes Vex's slash across the chest.",
        "Akira tries to dodge, but the kick catches him in the head.",
        "Akira tries to block, but the punch hits him in the ribs.",
        "Akira gets it right in the knee.",
        "Akira catches it in the face.",
        "Akira takes the full force of the blow in the chest.",
        "Akira takes a kick to the ribs from Vex.",
        "Akira absorbs the slash to his arm.",
        "Akira eats the uppercut.",
        "I take an elbow in the mouth and a knee in the thigh.",
        "Курода выстрелил в Акиру. Пуля пробила ему плечо.",
        "Акира схлопотал подзатыльник.",
        "Я уворачиваюсь, но меч задевает плечо.",
    ],
)
def test_one_who_is_hit_strikes_nobody(text):
    found = reading(text)
    assert (found.blows, found.zone) == ((), None)


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira takes the punch across the jaw and kicks Vex in the gut.", "Vex torso"),
        ("Akira ignores the slash to his arm and kicks Vex in the knee.", "Vex legs"),
        ("Akira hisses as the blade bites into his thigh. He cuts at Vex's arm.", "Vex arms"),
        ("Akira takes the club across the jaw and kicks Vex.", "Vex"),
        ("Akira takes a swing at Vex's head.", "Vex head"),
        ("Akira takes his sword across Vex's throat.", "Vex head"),
        ("Akira swings. Vex tries to dodge, but the blade catches him in the ribs.", "Vex torso"),
        ("Akira closes in on Vex and gets an uppercut in.", "Vex head"),
    ],
)
def test_their_own_blow_stands_beside_it(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Guard 2 gets my boot in the teeth.", "Guard 2 head"),
        ("Курода напоролся животом на мой меч.", "Курода torso"),
        ("Akira hurls a flask. Guard 1 and Guard 2 are caught in the blast.", "Guard 1 ranged; Guard 2 ranged"),
        ("Бросаю гранату. Лом и Курода попадают под взрыв.", "Лом ranged; Курода ranged"),
        ("The orc is attacked by Akira.", "Orc"),
        ("Лом получает от Акиры удар.", "Лом"),
    ],
)
def test_a_foe_who_takes_a_blow_takes_the_authors(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira takes the orc's axe in the shoulder.", "Orc: Akira arms"),
        ("Akira feels the orc's sword bite into his side.", "Orc: Akira torso"),
        ("Akira, you're hit in the arm by a shot from Guard 3.", "Guard 3: Akira arms ranged"),
        ("Акира, ты чувствуешь, как меч Куроды входит тебе в бедро.", "Курода: Акира legs"),
        ("Akira, you land both cuts. The orc swings at your ankles.", "Orc: Akira legs"),
        ("Akira is stabbed by the orc.", "Orc: Akira"),
        ("Agnes is struck on the head by Vex's staff.", "Vex: Sister Agnes head"),
        ("Акира атакован Куродой.", "Курода: Акира"),
        ("Akira is caught by surprise.", ""),
    ],
)
def test_a_gm_may_tell_it_from_the_players_side(text, blows):
    assert by_whom(reading(text, gm=True)) == blows


@pytest.mark.parametrize(
    "text",
    [
        "Курода, усмехнувшись, ударил водителя в лицо.",
        "Курода получил от кузнеца колом по голове.",
        "Акира вошёл. Отец ударил его по лбу.",
        "Я смотрел, как вышибала ударил пьяного в живот.",
        "With Agnes swinging at the orc, Akira runs for the door.",
        "Akira runs for the door, leaving Agnes to hack at the orc.",
        "The orc catches the rope. Akira runs.",
        "Лом оказался в зоне видимости. Акира ждёт.",
    ],
)
def test_a_third_persons_blow_is_not_theirs(text):
    found = reading(text)
    assert (found.blows, found.zone) == ((), None)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Вы получаете удар в челюсть.", None),
        ("Стрела вонзается вам в бедро.", None),
        ("Вас бьют по голове.", None),
        ("Клыки смыкаются на вашем горле.", None),
        ("Ботинок врезается под рёбра и отбрасывает вас к стене.", None),
        ("Орк бросается на тебя и вцепляется в предплечье.", None),
        ("The arrow sinks into your thigh.", None),
        ("Гаррот бьёт вас в живот. Вы отскакиваете к стене.", None),
        ("Вы не успеваете увернуться, и дубина обрушивается на голову.", None),
        ("Вы подбежали и ударили орка по колену.", "legs"),
        ("Выпущенная вами пуля попадает ему в грудь.", "torso"),
        ("Копьё орка ломается, а ваше попадает ему в лицо.", "head"),
    ],
)
def test_with_no_author_you_are_the_hero(text, zone):
    found = read(text, GAMEBOOK)
    assert (found.zone, [blow.zone for blow in found.blows]) == (zone, [zone] if zone else [])


def test_a_players_you_is_their_foe():
    assert reading("Стрела вонзается тебе в бедро.").zone == "legs"


@pytest.mark.parametrize(
    "text", ["Удар в челюсть, и я падаю на пол.", "Мой напарник выстрелил ему в ногу.", "Я падаю и разбиваю колено."]
)
def test_a_blow_that_fells_the_author_or_is_a_friends_gives_no_sure_zone(text):
    found = read(text)
    assert found.zone is None or not found.sure
