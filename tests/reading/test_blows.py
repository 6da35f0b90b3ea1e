from dataclasses import replace

import pytest

from bot.reading import Acting, Context, Doubt, Member, Reading, read
from bot.reading.blows.choices import choices_of
from bot.reading.blows.fight import Fight
from rules.character import Stance
from tests.reading.fights import FOES, HEROES, ВРАГИ, ГЕРОИ, brief, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("The Tiger stabs the shaman in the thigh.", ["Vex legs"]),
        ("I shoot guard two twice.", ["Guard 2 ranged"] * 2),
        ("Akira cuts at the first and third guards.", ["Guard 1", "Guard 3"]),
        ("Akira sweeps his blade at all three guards.", ["Guard 1", "Guard 2", "Guard 3"]),
        ("I throw a grenade at guards 1-2.", ["Guard 1 ranged", "Guard 2 ranged"]),
        ("I punch Vex in the face and kick the Orc in the knee.", ["Vex head", "Orc legs"]),
        ("I shoot Guard 1 in the chest, then Guard 3 in the head.", ["Guard 1 torso ranged", "Guard 3 head ranged"]),
        ("The Orc roars. Akira feints at his head, then stabs him in the belly.", ["Orc torso"]),
        ("Akira aims at Vex and fires. The bolt hits him in the shoulder.", ["Vex arms ranged"]),
        ("I slash at his arm. [target: Guard 3]", ["Guard 3 arms"]),
        ("The Orc swings at Akira, who ducks.", []),
        ("Рублю второго стражника по ноге.", ["Стражник 2 legs"]),
        ("Тигр всадил нож Куроде в бок и пнул Лома в колено.", ["Курода torso", "Лом legs"]),
        ("Акира метнул кинжал в сотника.", ["Курода ranged"]),
        ("Акира бьёт первого стражника в голову, а третьего в живот.", ["Стражник 1 head", "Стражник 3 torso"]),
        ("Дважды стреляю в стражника №3.", ["Стражник 3 ranged"] * 2),
        ("Курода шагнул вперёд. Акира ударил его в челюсть.", ["Курода head"]),
        ("I stab Guard 1. Then I kick Guard 2.", ["Guard 1", "Guard 2"]),
        ("Akira's first shot is for Vex, his second for the Orc.", ["Vex ranged", "Orc ranged"]),
        ("Akira plants both boots in Guard 1's face.", ["Guard 1 head"]),
        ("I shoot Guard Two.", ["Guard 2 ranged"]),
        ("I fire my .38 at Vex.", ["Vex ranged"]),
        ("Хватаю табурет и швыряю его в Куроду.", ["Курода ranged"]),
        ("Akira fires back at the second one.", ["Guard 2 ranged"]),
        ("Akira shoots the Orc in both knees.", ["Orc legs ranged"]),
        ("Akira, on one knee, shoots Vex.", ["Vex ranged"]),
        ("Akira hammers the empty pistol against Vex's temple.", ["Vex head"]),
        ("Akira waits till the Orc is on him and then stabs it in the belly.", ["Orc torso"]),
        ("Акира рубит стражника номер два.", ["Стражник 2"]),
        ("Акира ответил третьему двумя выстрелами в корпус.", ["Стражник 3 torso ranged"] * 2),
        ("Первая пуля достаётся Лому, вторая — Куроде, в бедро.", ["Лом ranged", "Курода legs ranged"]),
        ("Akira shoots, not at the Orc, but at Vex.", ["Vex ranged"]),
        ("Акира выхватил пику и всадил её третьему в бедро.", ["Стражник 3 legs"]),
        ("Акира словно невзначай двинул Лома локтем в челюсть.", ["Лом head"]),
        ("Акира не стал бить Куроду и отошёл к стене.", []),
    ],
)
def test_a_players_blows(text, blows):
    found = reading(text)
    assert [brief(blow) for blow in found.blows] == blows
    assert {blow.by for blow in found.blows} <= {"Akira", "Акира"}
    assert all(blow.words in text and Doubt.TARGET not in blow.doubts for blow in found.blows)


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        (
            "Guard 1 falls. Guards 2 and 3 stab at the nun. Vex hurls a fireball at Akira's head.",
            ["Guard 2: Sister Agnes", "Guard 3: Sister Agnes", "Vex: Akira head ranged"],
        ),
        ("The Orc turns to Akira. His axe comes down on the Tiger's shoulder.", ["Orc: Akira arms"]),
        (
            "Все трое стражников стреляют в эльфийку. Сотник рубит Акиру по руке.",
            [*(f"Стражник {n}: Лиэль ranged" for n in (1, 2, 3)), "Курода: Акира arms"],
        ),
        ("Guard 1: stabs the nun\nGuard 2: kicks Akira", ["Guard 1: Sister Agnes", "Guard 2: Akira"]),
        (
            "Guard 1 stabs the nun, while the second kneels and shoots Akira.",
            ["Guard 1: Sister Agnes", "Guard 2: Akira ranged"],
        ),
        (
            "Guards 1 and 2 fire, one at Akira and the other at the nun.",
            ["Guard 1: Akira ranged", "Guard 2: Sister Agnes ranged"],
        ),
        ("Guard 1 falls. Number three howls and kicks Akira.", ["Guard 3: Akira"]),
        ("Guard 3, one leg twitching, stabs Akira.", ["Guard 3: Akira"]),
        ("Первый стражник падает. Второго спас шлем, и он колет Акиру.", ["Стражник 2: Акира"]),
        ("Guards 1 and 3 both fire at Akira.", ["Guard 1: Akira ranged", "Guard 3: Akira ranged"]),
        ("The second and third fire at Akira.", ["Guard 2: Akira ranged", "Guard 3: Akira ranged"]),
        ("Курода с третьим стражником рубят Акиру.", ["Курода: Акира", "Стражник 3: Акира"]),
        ("Курода с третьим стражником за спиной рубит Акиру.", ["Курода: Акира"]),
        ("Первый стражник падает, а второй колет Акиру в бедро.", ["Стражник 2: Акира legs"]),
    ],
)
def test_the_gms_blows(text, blows):
    assert [f"{blow.by}: {brief(blow)}" for blow in reading(text, gm=True).blows] == blows


@pytest.mark.parametrize(
    "text",
    [
        "Sister Agnes screams. I stab him in the chest.",
        "I stab one of the guards.",
        "The Orc roars. I shoot at whoever is nearest.",
        "Лиэль вскрикнула. Бью стражника в грудь.",
    ],
)
def test_a_target_that_is_not_told_is_left_open_and_never_an_ally(text):
    found = reading(text)
    assert [blow.at for blow in found.blows] == [None] and Doubt.TARGET in found.doubts and not found.sure


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Mr Sterling", "I stab Sterling's leg."),
        ("Commodore Astley", "I stab the commodore."),
        ("Капитан Лыков", "Лыков упал. Бью его ногой."),
        ("Нумидиец", "Бью Нумидийца щитом."),
        ("Рыжая", "Бью Рыжую щитом."),
        ("Шрам-Паша", "Стреляю в Пашу."),
    ],
)
def test_a_name_is_known_in_part_or_declined(name, text):
    [blow] = read(text, Context(cast=(*HEROES, *FOES, Member(name, side="b")), speakers=("Akira",))).blows
    assert blow.at == name and Doubt.TARGET not in blow.doubts


def test_a_crowd_whose_name_never_declines_acts_as_one():
    foes = (ВРАГИ[0], *(Member(f"Асигару {n}", side="b") for n in (1, 2)))
    found = read("Асигару атакуют Акиру.", Context(cast=ГЕРОИ + foes, speakers=tuple(each.name for each in foes)))
    assert [blow.by for blow in found.blows] == ["Асигару 1", "Асигару 2"]


@pytest.mark.parametrize(
    "text",
    ["I search Guard 1.", "I press a bandage to Sister Agnes's leg.", "Обыскиваю Куроду.", "Перевязываю Лиэль плечо."],
)
def test_a_deed_that_hurts_nobody_has_no_blow_or_zone(text):
    found = reading(text)
    assert (found.blows, found.zone) == ((), None)


@pytest.mark.parametrize(
    "text",
    [
        *("I attack.", "I slash at one of them.", "I stab him.", "Akira shoots.", "I throw a knife.", "I punch them."),
        *("Атакую.", "Стреляю.", "Рублю одного из них.", "Акира атакует.", "Наношу удар.", "Кидаю гранату."),
        *("I rush him.", "Akira charges her.", "Бросаюсь на него.", "Акира налетает на неё."),
    ],
)
def test_a_terse_blow_at_nobody_named_is_still_a_blow(text):
    assert [blow.at for blow in reading(text).blows] == [None]


def test_one_who_is_named_beside_the_subject_is_not_the_striker():
    found = reading("Vex creeps closer. He ducks under the Orc's elbow and stabs at Akira's legs.", gm=True)
    assert [(blow.by, blow.at) for blow in found.blows] == [("Vex", "Akira")]


def test_a_zone_that_the_whole_post_speaks_against_is_only_offered():
    fight = Fight("I stab the orc in the leg.", Context(cast=HEROES + FOES, speakers=("Akira",)))
    fight.chances, fight.reading = dict.fromkeys(fight.chances, 0.25), Reading()
    choices = replace(choices_of([fight.story.events], fight)[0], zones={None: 0.3, "legs": 0.7})
    [blow] = choices.blows(1, ())
    assert (blow.zone, blow.rivals[0].zone, choices.risks(0)[Doubt.ZONE]) == (None, "legs", 1)


def test_a_blow_keeps_its_other_readings():
    [blow] = reading("Sister Agnes screams. I stab him in the chest.").blows
    assert {"Orc", "Vex"} <= {each.at for each in blow.rivals if each.zone == "torso"}
    assert [each.chance for each in blow.rivals] == sorted((each.chance for each in blow.rivals), reverse=True)


@pytest.mark.parametrize(
    "text", ["Заметив у второго кинжал, Акира метнул в него камень.", "Акира подрубил второму костяку колено."]
)
def test_an_ordinal_beside_another_noun_still_points_to_one_of_the_crowd(text):
    assert [blow.at for blow in reading(text).blows] == ["Стражник 2"]


def test_a_guess_is_marked_but_the_only_foe_is_none():
    for found, at in [
        (reading("I stab him in the chest.", opponent=("Vex",)), "Vex"),
        (reading("I stab Sister Agnes in the chest."), "Sister Agnes"),
    ]:
        assert [(blow.at, Doubt.TARGET in blow.doubts) for blow in found.blows] == [(at, True)]
    duel = read("I stab him in the chest.", Context(cast=(*HEROES, FOES[0]), speakers=("Akira",)))
    assert [blow.at for blow in duel.blows] == ["Orc"] and duel.sure


@pytest.mark.parametrize(
    "text", ["Курода шагнул вперёд. Тигр пнул его в колено.", "Vex limps away. Akira turns and kicks him in the knee."]
)
def test_a_pronoun_means_the_only_foe_named(text):
    found = reading(text)
    assert [blow.at for blow in found.blows] in (["Vex"], ["Курода"]) and found.sure


@pytest.mark.parametrize(
    "text",
    ["My luck runs out and the thug sinks a knife into my side.", "Удача кончилась, и бандит бьёт меня ножом в бок."],
)
def test_with_no_cast_a_blow_at_the_author_is_not_theirs(text):
    assert read(text).blows == ()


def test_with_no_cast_a_blow_has_no_names():
    [blow] = read("I stab him in the chest.").blows
    assert (blow.by, blow.at, blow.zone, blow.doubts) == (None, None, "torso", ())


@pytest.mark.parametrize(
    ("text", "acting"),
    [
        ("The Orc staggers.", []),
        ("The Orc takes the blow and drops to one knee. Vex watches.", []),
        ("The Orc staggers. Guards 1 and 2 run for the gate.", [Acting("Guard 1"), Acting("Guard 2")]),
        ("The Orc goes into full defence. Vex stabs Akira.", [Acting("Orc", Stance.DEFEND), Acting("Vex")]),
        ("Курода шатается. Второй стражник перезаряжает арбалет.", [Acting("Стражник 2")]),
        ("Лом весь раунд целится в Акиру.", [Acting("Лом", Stance.AIM)]),
    ],
)
def test_of_several_speakers_only_those_who_do_something_act(text, acting):
    found = reading(text, gm=True)
    assert found.turn and [Acting(each.name, each.stance) for each in found.acting] == acting
    assert {blow.by for blow in found.blows} <= {each.name for each in acting if not each.stance}


def test_a_lone_speaker_acts_even_by_speaking():
    assert reading('"Stay behind me."').acting == (Acting("Akira"),)


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Not yet. I take aim at the big one's throat and keep my finger off the trigger.", "aim"),
        ("I nock an arrow and take careful aim at the orc, but do not loose.", "aim"),
        ("Мира не стреляет. Она весь раунд выцеливает голову орка.", "aim"),
        ("Мира прикрыла голову руками и сосредоточилась на одной лишь обороне.", "defend"),
    ],
)
def test_a_stance_is_no_blow(text, stance):
    reading = read(text)
    assert (reading.stance, reading.blows) == (stance, ())


@pytest.mark.parametrize("text", ["I grin and swing.", "I count to three and shoot.", "Выдыхаю и стреляю."])
def test_a_post_that_ends_in_a_bare_strike_has_a_blow(text):
    assert len(reading(text).blows) == 1
