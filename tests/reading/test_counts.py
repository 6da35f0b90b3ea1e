"""How many blows a sentence holds."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira bites and claws the orc.", "Orc; Orc"),
        ("Акира кусает и царапает Куроду.", "Курода; Курода"),
        ("Akira lunges and stabs the orc.", "Orc"),
        ("Akira swings and hits the orc.", "Orc"),
        ("Акира размахивается и бьёт Куроду.", "Курода"),
    ],
)
def test_two_verbs_with_one_object_are_two_blows_unless_one_leads_to_the_other(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I fire three arrows, two at the orc and one at Vex.", "Orc ranged; Orc ranged; Vex ranged"),
        ("Two axe swings on Guard 1, and the other two on Guard 3.", "Guard 1; Guard 1; Guard 3; Guard 3"),
        ("I attack the orc twice, a kick to the knee and a punch to the face.", "Orc legs; Orc head"),
        ("I stab the orc, first in the leg, then in the arm.", "Orc legs; Orc arms"),
        ("I fire one of my two remaining bolts at Vex.", "Vex ranged"),
        ("Бью Куроду дважды: в корпус и в голову.", "Курода torso; Курода head"),
        ("Бью Куроду дважды в корпус, потом в голову.", "Курода torso; Курода torso; Курода head"),
    ],
)
def test_a_total_is_shared_out_or_added_to(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("I shoot the orc, run to Vex and stab him in the belly.", "Orc ranged; Vex torso"),
        ("Vex laughs. I shoot her, then the orc.", "Vex ranged; Orc ranged"),
        ("Akira cuts at Vex's neck, then at the orc's.", "Vex head; Orc head"),
        ("I stab Guard 1 in the back, then do the same to Guard 2.", "Guard 1 torso; Guard 2 torso"),
        ("Рублю Лома, разворачиваюсь к Куроде и колю в горло.", "Лом; Курода head"),
        ("Акира рубанул Лома. Куроду, стоявшего у двери, он ударил по носу.", "Лом; Курода head"),
    ],
)
def test_turning_to_another_foe_opens_another_blow(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Акира рубит Куроду, раз и другой.", 2),
        ("Akira slips the first punch and the second, and punches the orc.", 1),
        ("Akira casts Blight (4th) on the orc.", 1),
        ("Akira clubs the orc. Five stars, please.", 1),
        ("Akira shoots the orc, -5 for prone.", 1),
    ],
)
def test_only_a_number_of_times_is_a_count(text, count):
    assert len(reading(text).blows) == count
