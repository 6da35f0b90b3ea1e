"""A turn that is written as a list of labelled lines, or with its rolls, as players of tabletop games do."""

import pytest

from bot.reading import Doubt, is_in_character
from tests.reading.fights import brief, briefs, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Action: Attack Guard 2", ["Guard 2"]),
        ("**Action:** Shoot Guard 2\n**Move:** 10 ft back", ["Guard 2 ranged"]),
        ("Action: Greataxe vs Orc\nTo hit: 18", ["Orc"]),
        ("Spell: Fire Bolt\nTarget: Orc", ["Orc ranged"]),
        ("Заклинание: Луч холода\nЦель: Стражник 3", ["Стражник 3 ranged"]),
        ("Действие: атака мечом по Куроде\nУрон: 7", ["Курода"]),
        ("Longsword attack on Guard 1, 17, 9 slashing", ["Guard 1"]),
        ("I stab Guard 1, 3 damage", ["Guard 1"]),
        ("Атака мечом по Стражнику 1, 2 урона", ["Стражник 1"]),
        ("1️⃣ Встаю\n2️⃣ Подхожу\n3️⃣ Тростью Куроде по ноге", ["Курода legs"]),
        ("Подхожу к 1 стражнику, молотом в корпус.", ["Стражник 1 torso"]),
    ],
)
def test_its_blow_is_read(text, blows):
    found = reading(text)
    assert found.turn and list(map(brief, found.blows)) == blows


@pytest.mark.parametrize(
    "text",
    [
        "Action: Dash\nBonus action: Hide",
        "Spell: Healing Word\nTarget: Sister Agnes\n1d4+3 = 6",
        "Действие: Рывок\nПеремещение: 50 футов вдоль стены",
        "Заклинание: Лечащее слово\nЦель: Лиэль",
    ],
)
def test_one_with_no_blow_is_still_a_turn(text):
    found = reading(text)
    assert found.turn and not found.blows


@pytest.mark.parametrize(
    ("text", "blow"),
    [
        ("Akira chops at the orc's knee.\n\nAction: longsword attack on Orc, 17 to hit", "Orc legs"),
        ("Акира рубит Куроду по колену.\n\nДействие: атака мечом по Куроде, 17", "Курода legs"),
    ],
)
def test_a_line_that_sums_up_the_prose_is_no_second_blow(text, blow):
    assert list(map(brief, reading(text).blows)) == [blow]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("I make both attacks against the orc.", 2),
        ("I double tap the orc.", 2),
        ("I send a pair of arrows at the orc.", 2),
        ("I swing at the orc with both hands.", 1),
        ("Пробиваю двойку Куроде в голову.", 2),
        ("Бью Куроду раза три.", 3),
        ("Бью Куроду ещё раз 🎲 4", 1),
    ],
)
def test_a_count_is_told_from_a_roll(text, count):
    assert len(reading(text).blows) == count


def test_its_blow_quotes_the_targets_line_too():
    [blow] = reading("Spell: Fire Bolt\nTarget: Orc").blows
    assert blow.words == "Spell: Fire Bolt Target: Orc"


def test_narration_that_is_set_as_a_quotation_goes_to_the_gm():
    alone, with_speech = (reading(f"> *Akira spins and stabs the orc.*{more}") for more in ("", '\n"Ha!"'))
    assert is_in_character("> *Akira stabs the orc.*")
    assert alone.turn and not alone.blows and Doubt.TURN in alone.doubts
    assert with_speech.turn and not with_speech.blows and Doubt.MISSED_BLOW in with_speech.doubts


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("[Spell: Fire Bolt] [Target: Orc]", "Orc ranged"),
        ('"For the dawn!" [Attack: longsword vs Guard 2]', "Guard 2"),
        ("— За князя! [Атака: меч по Куроде]", "Курода"),
        ("!r 1d20+5\nAkira stabs the orc in the leg.", "Orc legs"),
        ("!a greataxe -t orc\n*Akira chops at the orc's calf.*", "Orc legs"),
        ("A1: Stand A2: Strike the orc A3: Strike Vex", "Orc; Vex"),
        ("Akira hides behind the cart.\nTarget: Guard 2", ""),
        ("Akira hides. [HP: 12] [Bless, 3 rounds]", ""),
        ("Akira stabs the orc in the chest. [Attack: 18, Damage: 7]", "Orc torso"),
        ("[Move: can I reach the orc this turn?]", ""),
        ("/roll 1d20+5\nfor the attack on the orc", ""),
    ],
)
def test_a_turn_may_stand_in_brackets_or_after_a_roll(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Attack: elbow to the orc's ribs", "torso"),
        ("Атака: коленом Лому в пах", "torso"),
        ("Атака: кулаком по Лому", None),
        ("I stab the orc in the leg.\nTarget: head", "head"),
        ("I stab the orc in the leg. [Attack: sword] [target: head]", "head"),
        ("I stab the orc. [Attack: sword] [head]", "head"),
    ],
)
def test_a_target_line_gives_the_zone_and_an_attack_line_the_weapon(text, zone):
    found = reading(text)
    assert (found.zone, [blow.zone for blow in found.blows]) == (zone, [zone])


@pytest.mark.parametrize("text", ["Akira: [Attack: sword vs Orc]", "[Attack: sword vs Orc]\nHP: 24/31"])
def test_a_bracketed_turn_may_have_words_beside_it(text):
    assert briefs(reading(text)) == "Orc"


def test_a_line_may_count_its_blows():
    assert briefs(reading("Action: pistol x2 -> Guard 1")) == "Guard 1 ranged; Guard 1 ranged"
