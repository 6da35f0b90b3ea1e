"""A part of the body that is a posture, a measure, a comparison or a means is no target."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira swings at Vex, eyes wide.", "Vex"),
        ("Akira swings at Vex's leg, chin up.", "Vex legs"),
        ("Akira stabs Vex, down on one knee.", "Vex"),
        ("Akira stabs Vex, quick as a snake's tongue.", "Vex"),
        ("Akira shoots the orc from 60 feet away.", "Orc ranged"),
        ("Akira sinks his fist into the orc's belly up to the wrist.", "Orc torso"),
        ("Akira cuts off the orc's arm. The limb lands at his feet.", "Orc arms"),
        ("Левая вошла Куроде под селезёнку, по самое запястье.", "Курода torso"),
        ("Акира метает в Лома череп.", "Лом ranged"),
        ("Акира бьёт Лома, держащего Лиэль за горло.", "Лом"),
    ],
)
def test_it_does_not_give_the_blow_a_zone(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira slams Vex headfirst into the concrete.", "Vex head"),
        ("Akira drops Vex spine first across his knee.", "Vex torso"),
        ("Akira charges head first into Vex's stomach.", "Vex torso"),
        ("Akira slashes Vex across his knee.", "Vex legs"),
        ("Я бью Куроду лицом о колено.", "Курода head"),
        ("Разбиваю бутылку о колено Куроды.", "Курода legs"),
        ("Akira smashes the orc across the knee with his mace.", "Orc legs"),
    ],
)
def test_one_who_is_thrown_is_hurt_where_he_lands(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira aims over Agnes's shoulder and fires at the orc.", "Orc ranged"),
        ("Akira cracks the orc over the shoulder.", "Orc arms"),
        ("Akira slashes at Vex's knife hand.", "Vex arms"),
        ("Akira rolls and sweeps Vex's legs from the ground.", "Vex legs"),
        ("Akira tries to take the orc's head off in one stroke.", "Orc head"),
    ],
)
def test_a_part_is_struck_only_where_the_phrase_says_so(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Акира рубанул Куроду на уровне груди.", "Курода torso"),
        ("Бью Лома ногой на высоте головы.", "Лом head"),
        ("Держа меч на уровне груди, Акира пнул Лома.", "Лом"),
    ],
)
def test_a_blow_at_the_level_of_a_part_goes_at_it(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    "text",
    [
        "Akira stabs the orc between the neck and the shoulder.",
        "Akira drives the spear between the orc's ribs and hip.",
        "Акира колет Лома между шеей и плечом.",
    ],
)
def test_a_blow_between_two_parts_is_one_blow(text):
    assert len(reading(text).blows) == 1
