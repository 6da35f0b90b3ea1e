"""Whatever the text and the cast, there is a list of blows, and it is consistent."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.limits import check
from bot.reading import Context, Doubt, Member, read
from bot.reading.blows.counting import MOST_BLOWS
from bot.reading.explanation import explanation
from scripts.score_blows import posts_of, shares
from scripts.score_reader import context_of, load

FILES = sorted((Path(__file__).parent / "posts/rounds").glob("*.jsonl"))
LINES = [line for file in FILES for line in load(file)[:: 6 if file.stem.startswith("whole") else 1]]
POSTS = [post for line in LINES for post in posts_of(line)]
COUNTS = [
    "the",
    "first",
    "second",
    "last",
    "both",
    "all",
    "two",
    "of",
    "and",
    ",",
    "-",
    "1",
    "2",
    "0",
    "999",
    "1st",
    "'s",
    "№",
    "первого",
    "второму",
    "оба",
    "трое",
    "из",
    "и",
]

names = st.text(max_size=12) | st.sampled_from(
    ["Guard", "Guard 1", "Guard 2", "guard 2", "The", "7", "Will", "Они", "Я"]
)
members = st.builds(Member, names, st.lists(names, max_size=2).map(tuple), st.sampled_from(["", "a", "b"]))


@st.composite
def scenes(draw):
    post = draw(st.sampled_from(POSTS))
    cast = draw(st.sampled_from([context_of(post).cast, ()])) + tuple(draw(st.lists(members, max_size=3)))
    called = [member.name for member in cast] or ["Nobody"]
    words = st.sampled_from(post["text"].split()) | st.sampled_from(COUNTS) | st.sampled_from(called)
    text = draw(st.just(post["text"]) | st.lists(words, max_size=30).map(" ".join))
    some = st.lists(st.sampled_from(called), max_size=3).map(tuple)
    return text, Context(opponent=draw(some), cast=cast, speakers=draw(some))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(scenes())
def test_any_post_has_a_consistent_list_of_blows(scene):
    text, context = scene
    reading = read(text, context)
    check(reading)
    assert reading.turn or not (reading.blows or reading.acting)
    assert {each.name for each in reading.acting} <= set(context.speakers)
    assert list(explanation(text, context))
    for blow in reading.blows:
        assert blow.by is None or blow.by in {each.name for each in reading.acting}
        assert blow.at is None or blow.at in {member.name for member in context.cast} | set(context.speakers)
        assert 0 < len(blow.words) <= 200 and set(blow.doubts) <= set(reading.doubts)


@pytest.mark.parametrize("piece", ["Guards 1-60 stab Ann. ", "Guard 1 and ", "the first, ", "Ann hits Guard 2 twice. "])
def test_a_flood_is_read_and_marked_if_cut_short(piece):
    cast = (Member("Ann", side="a"), *(Member(f"Guard {number}", side="b") for number in range(1, 61)))
    reading = read(piece * (5_000 // len(piece)), Context(cast=cast, speakers=tuple(each.name for each in cast)))
    assert len(reading.blows) == (MOST_BLOWS if "Ann" in piece else 0)
    assert (Doubt.MISSED_BLOW in reading.doubts) == ("Ann" in piece)


def test_scores_hold():
    """The weights are fitted to these posts, so the scores flatter the reader."""
    found = shares(POSTS)
    for language in ("en", "ru"):
        assert found[f"{language} right"] >= 0.8 and found[f"{language} wrong and sure"] <= 0.06
        assert found[f"{language} turns kept"] >= 0.97 and found[f"{language} talk passed over"] >= 0.5
