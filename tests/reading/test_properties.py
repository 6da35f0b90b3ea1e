"""Whatever the text, there is a reading, and it is consistent."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.reading import Context, ZoneDoubt, is_in_character, names_in, read
from bot.reading.markup import layers_of
from rules.body import Zone

LINES = (Path(__file__).parent / "posts/development.jsonl").read_text(encoding="utf-8").splitlines()
POSTS = [json.loads(line)["text"] for line in LINES]
WORDS = sorted({word for post in POSTS for word in post.split()})
SIGNS = [
    *"()[]{}*_~|\"'«»“”—-,.:;!?/>\n",
    "((",
    "))",
    "//",
    "'s",
    "n't",
    "не",
    "to",
    "of",
    "7",
    "²",
    "\u0301",
    "İ",
    "-то",
]

salads = st.lists(st.sampled_from(WORDS) | st.sampled_from(SIGNS), max_size=40).map(" ".join)
texts = st.text() | salads | st.lists(st.sampled_from([*SIGNS, *"aseяе "])).map("".join)
names = st.lists(texts, max_size=2).map(tuple)
contexts = st.builds(Context, names, names, st.dictionaries(texts, st.sampled_from(Zone), max_size=2))
quick = settings(derandomize=True, deadline=None, max_examples=200)


@quick
@given(texts, contexts)
def test_any_text_has_a_consistent_reading(text, context):
    reading = read(text, context)
    assert (reading.zone is None) == (reading.zone_doubt is not None)
    assert bool(reading.zone_words) == (reading.zone_doubt != ZoneDoubt.NONE_NAMED)
    assert (len(reading.zones_named) > 1) == (reading.zone_doubt == ZoneDoubt.SEVERAL)
    assert len(reading.zone_words) <= 200
    assert all(0 < len(deed) <= 80 for deed in reading.deeds + reading.doubtful_deeds + reading.free_deeds)
    assert reading.deeds or reading.actions == 0
    assert reading.stance is None or reading.actions == 1


@quick
@given(texts, names)
def test_any_text_can_be_searched_for_names(text, aliases):
    assert names_in(text, {1: aliases}) in ([], [1])


@quick
@given(texts)
def test_the_story_keeps_the_posts_positions(text):
    assert len(layers_of(text).story) == len(text)


@quick
@given(st.sampled_from(POSTS), salads)
def test_a_quotation_changes_nothing_but_the_doubts(post, quoted):
    quotation = "> " + quoted.replace("\n", " ")
    assert not is_in_character(f"{quotation}\n((ok))")
    assert (read(quotation).blows, read(quotation).zone, read(quotation).actions) == ((), None, 0)
    with_it, without = (replace(read(text), doubts=()) for text in (f"{quotation}\n{post}", f"\n{post}"))
    assert with_it == without


@quick
@given(st.sampled_from(POSTS))
def test_е_for_ё_changes_nothing(post):
    dotted, plain = read(post), read(post.replace("ё", "е").replace("Ё", "Е"))
    assert (dotted.zone, dotted.actions, dotted.stance) == (plain.zone, plain.actions, plain.stance)


@pytest.mark.parametrize(
    "piece",
    [
        "(",
        "((",
        "[",
        "«",
        '"',
        "'A",
        "*",
        " ",
        "— ",
        "a-",
        "я",
        "of the head ",
        "бью, ",
        "aim ",
        "9",
        "1. ",
        "- a\n",
        "it hits ",
    ],
)
def test_a_flood_is_read(piece):
    assert read(piece * (20_000 // len(piece))).actions <= 20
