"""A denial, an order or a report covers its own clause, and no other."""

import pytest

from tests.reading.fights import briefs, reading


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira shouts for Agnes to run and stabs the orc.", "Orc"),
        ("I use the distraction to stab the orc.", "Orc"),
        ("Akira swings the axe down, threatening to split Vex's skull.", "Vex head"),
        ("Akira parried, and before the orc could recover he had cut him over the eyes.", "Orc head"),
        ("Акира, сам не зная почему, ударил Куроду в живот.", "Курода torso"),
        ("Курода не успел и вскрикнуть, как Акира ударил его в живот.", "Курода torso"),
        ("Курода ушёл бы, если бы Акира не хватил его палкой по ногам.", "Курода legs"),
        ("Курода вертел головой, пока нож Акиры не вошёл ему в шею.", "Курода head"),
        ("Акира не придумал ничего лучше, чем огреть Куроду лютней по рукам.", "Курода arms"),
        ("Akira doesn't hesitate to stab the orc.", "Orc"),
        ("Акира не преминул пнуть Лома.", "Лом"),
        ("Акира стреляет не в Лома, а в Куроду.", "Курода ranged"),
        ("Акира бьёт не Лома, а подбежавшего Куроду.", "Курода"),
        ("Акира, которого Курода только что ранил, рубит Лома.", "Лом"),
        ("Akira kicks the orc for hitting Agnes in the face.", "Orc"),
        ("Akira starts to swing at the orc's head but cuts at the wrist instead.", "Orc arms"),
        ("Akira makes his feint at the orc's head and cuts at the legs.", "Orc legs"),
    ],
)
def test_a_blow_beside_one_still_happens(text, blows):
    assert briefs(reading(text)) == blows


@pytest.mark.parametrize(
    "text",
    [
        "Акира ударил бы Лома, если бы дотянулся.",
        "Если бы Акира не устал, он ударил бы Куроду по ногам.",
        "Акира выстрелил бы в Куроду, но колчан пуст.",
        "Акира пока не стал бить Куроду в голову.",
        "Акира убрал меч, пока не зарубил Куроду.",
        "Акира кричит Лиэль, чтобы та стреляла в Лома.",
        "Акира не мешает Лиэль стрелять в Куроду.",
        "Akira slams his fist on the table, threatening to break Vex's nose.",
    ],
)
def test_one_within_it_does_not(text):
    found = reading(text)
    assert (found.blows, found.zone) == ((), None)


def test_a_report_goes_on_past_an_aside():
    found = reading("Говорили, что Акира, напившись, проломил голову Куроде.")
    assert found.zone is None and not (found.blows and found.sure)


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Akira stabs the useless orc.", "Orc"),
        ("Akira stabs the orc way too hard.", "Orc"),
        ("Akira barely manages to stab the orc.", "Orc"),
        ("Akira barely grazes the orc's arm.", "Orc arms"),
        ("Akira soon finds an opening and stabs the orc.", "Orc"),
        ("Акира не сильно бьёт Куроду.", "Курода"),
        ("Вскоре Акира ударил Куроду.", "Курода"),
        ("It is useless to stab the orc.", ""),
        ("Akira figuratively stabs the orc in the back.", ""),
        ("Акира больше не бьёт Куроду.", ""),
    ],
)
def test_a_word_that_only_describes_the_foe_or_the_manner_denies_nothing(text, blows):
    assert briefs(reading(text)) == blows
