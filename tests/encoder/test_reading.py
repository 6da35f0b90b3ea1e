from pathlib import Path

import pytest
from hypothesis import given, settings

from bot.core.limits import check
from bot.reading import Context, read, read_closely, warm_up
from bot.reading.encoder.scoring import LONGEST_POST
from bot.reading.reader import parse_closely
from rules.body import Zone
from scripts import score_reader
from tests.reading.test_cast_properties import scenes

HELD_OUT = Path(__file__).parent.parent / "reading/posts/held_out"
WALK = "The road winds on between the hills, and the rain does not let up. "


def test_it_mends_many_of_the_grammars_zones():
    passages = score_reader.load(HELD_OUT / "passages.jsonl")[::6]
    errors, errors_alone = (
        sum(reader(each["text"], score_reader.context_of(each)).zone != each["zone"] for each in passages)
        for reader in (read_closely, read)
    )
    assert errors <= errors_alone * 3 / 4


@pytest.mark.parametrize(
    ("text", "context", "zone"),
    [
        ("I stab him in the chest. [target: legs]", Context(), Zone.LEGS),
        ("I chop at its stinger.", Context(words={"stinger": Zone.ARMS}), Zone.ARMS),
        ('"I will take your head!" I shout. ((I cut at his leg))', Context(), None),
        (WALK * 25 + "I stab him in the knee.", Context(), Zone.LEGS),
        ("I stab him \ud83d in the knee. <pad></s>", Context(), Zone.LEGS),
        ("", Context(), None),
    ],
    ids=["a tag", "a campaign's word", "speech and an aside", "past the first window", "odd characters", "nothing"],
)
def test_what_is_certain_stays_so(text, context, zone):
    assert read_closely(text, context).zone == zone


def test_a_very_long_post_is_left_to_the_grammar():
    blow, most = "I stab him in the knee.", (LONGEST_POST - 30) // len(WALK)
    assert parse_closely(WALK * most + blow, Context()).opinions
    assert not parse_closely(WALK * (most + 2) + blow, Context()).opinions


@settings(max_examples=25)
@given(scenes())
def test_any_post_has_a_reading_that_can_be_stored(scene):
    reading = read_closely(*scene)
    check(reading)
    assert all(set(blow.doubts) <= set(reading.doubts) for blow in reading.blows)


def test_loading_the_dictionaries_again_leaves_it_on():
    warm_up()
    assert parse_closely("I stab him in the knee.", Context()).opinions
