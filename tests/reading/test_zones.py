"""Kinds of post that name a part of the body with no blow, or tell a blow without saying who strikes."""

import pytest

from bot.reading import Context, Doubt, ZoneDoubt, read
from bot.reading.mentions import mentions_in
from bot.reading.story.parse import parse_story
from bot.reading.zone import read_zone

MARA = Context(author=("Mara", "Мара"), opponent=("orc", "орк"))


@pytest.mark.parametrize(
    "text",
    [
        "Можно было бы всадить пулю между глаз.",
        "Можно бы и в голову выстрелить.",
        "Мара могла бы перерезать ему горло.",
        "Хорошо бы дать ему в зубы.",
        "I could put a bullet between his eyes.",
        "It would be so easy to cut his throat.",
        "If he moves, I will shoot him in the head.",
        "If the orc takes another step, Mara puts a bolt in his knee.",
        "Should he reach for it, I'll break his arm.",
        "One more word and Mara will knock his teeth out.",
        "Если он дёрнется, я прострелю ему колено.",
        "Дёрнется — получит пулю в лоб.",
        "Ещё шаг, и Мара снесёт ему голову.",
        "Mara jabs at his face, just to distract him.",
        "Mara makes a show of going for his throat.",
        "Мара делает вид, что бьёт в голову.",
        "Mara trips over a root.",
        "Mara staggers and trips.",
        "Mara hobbles for the door.",
        "Mara slaps a fresh clip into the rifle.",
        "Mara grabs the rock and heaves it over her head.",
        "Ирина нырнула ему под руку.",
        "Dread stabs Mara in the heart.",
        "Мара впилась глазами в лицо орка.",
    ],
)
def test_a_blow_that_is_not_struck_has_no_zone(text):
    assert read(text).zone is None
    assert read(text, MARA).zone is None


@pytest.mark.parametrize(
    "text",
    [
        "I flick my blade at his eyes to make him flinch, then cut at his knee.",
        "Mara threatens his head, but the real cut goes to the thigh.",
        "Mara lets him think she is going for the throat, and stamps on his foot.",
        "Mara swings high at his head, only a ruse, and kicks him in the shin.",
        "Замахиваюсь в голову, чтобы он поднял щит, а сам рублю по ногам.",
        "Мара пугает его выпадом в лицо и бьёт по колену.",
        "Мара обозначает удар в шею, но клинок уходит вниз, к бедру.",
    ],
)
def test_a_feint_in_other_words_gives_way_to_the_blow(text):
    assert read(text).zone == read(text, MARA).zone == "legs"


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("The axe bites into the orc's back.", "torso"),
        ("Mara's axe comes down and bites deep into his back.", "torso"),
        ("Two arrows fly from the trees and strike the orc's skull.", "head"),
        ("Mara looses two arrows. They fly true and strike his skull.", "head"),
        ("Mara throws a knife. It takes the orc in the throat.", "head"),
        ("Mara swings, and the orc's head rolls across the floor.", "head"),
        ("Mara fires. The orc howls and clutches his shattered knee.", "legs"),
        ("Топор вгрызается орку в спину.", "torso"),
        ("Две стрелы летят из кустов и пробивают орку череп.", "head"),
        ("Несколько стрел вонзаются орку в грудь.", "torso"),
        ("Мара рубит с плеча, и голова орка катится по земле.", "head"),
    ],
)
def test_a_blow_may_be_told_by_its_weapon_or_its_result(text, zone):
    assert read(text).zone == read(text, MARA).zone == zone


@pytest.mark.parametrize(
    "text",
    [
        "Mara swings the bench and knocks the orc flat on his back.",
        "Mara's shield sends the orc to his knees.",
        "Мара швырнула орка на спину.",
        "Мара дружески ударила орка по плечу.",
        "Мара увидела, как ей в голову летит табурет, и присела.",
        "Mara flings him down the steps. The orc's chin hits the cobbles.",
    ],
)
def test_a_fall_a_pat_and_a_blow_seen_coming_have_no_zone(text):
    assert read(text, MARA).zone is None


@pytest.mark.parametrize(
    "text",
    [
        "Mara leans away as his mace passes. She chops at his knee.",
        "Mara grunts when his staff raps her knuckles. She kicks him in the shin.",
        "Mara swings low, hoping that the staff will crack against the orc's shin.",
        "Mara steps in with a knee to the thigh.",
        "Мара коротким движением кисти послала нож орку в бедро.",
        "Ногу, которую он выставил вперёд, я подрубила.",
    ],
)
def test_the_authors_blow_is_found_among_other_parts_and_pronouns(text):
    assert read(text, MARA).zone == "legs"


@pytest.mark.parametrize(
    "text",
    [
        "Mara kicks the orc in the shin. Tam stabs the orc in the neck.",
        "Tam stabs the orc in the neck. Mara kicks the orc in the shin.",
        "Tam steps in and stabs the orc in the neck. I kick the orc in the shin.",
        "Мара бьёт орка по колену. Олег рубит орка по шее.",
        "Олег подбегает и рубит орка по шее. Бью орка по колену.",
    ],
)
def test_an_allys_blow_at_the_same_foe_is_not_the_authors(text):
    assert read(text, MARA).zone == "legs"


def test_a_zone_is_marked_when_a_second_blow_may_follow():
    assert Doubt.ZONE in read("Mara slashes at the orc's forearm, and tries the legs.", MARA).doubts
    assert Doubt.ZONE not in read("Mara slashes at the orc's forearm.", MARA).doubts


@pytest.mark.parametrize(
    ("chances", "zone", "why_none", "sure"),
    [
        ((0.02, 0.95), "legs", None, True),
        ((0.02, 0.7), "legs", None, False),
        ((0.3, 0.95), "legs", None, False),
        ((0.02, 0.5), None, ZoneDoubt.SET_ASIDE, True),
        ((0.8, 0.95), None, ZoneDoubt.SEVERAL, True),
    ],
)
def test_a_zone_is_named_when_it_is_likely_the_only_one_struck(chances, zone, why_none, sure):
    story = parse_story("I go for his head. I cut his knee.", Context())
    mentions = mentions_in(story)
    reading = read_zone(story, mentions, dict(zip(mentions, chances, strict=True)))
    assert (reading.zone, reading.zone_doubt, reading.sure) == (zone, why_none, sure)
