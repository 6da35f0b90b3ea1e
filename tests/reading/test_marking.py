"""What the encoder is shown. This needs no model, so it runs without the extra."""

from hypothesis import given, settings

from bot.reading import Context, Member
from bot.reading.blows.fight import Fight
from bot.reading.encoder.marking import MarkedPost
from tests.reading.test_cast_properties import scenes

SCENE = Context(cast=(Member("Ann", side="a"), Member("Bram", side="a"), Member("Orc", side="b")), speakers=("Ann",))


def test_each_name_shows_its_side_and_an_unnamed_speaker_comes_first():
    assert MarkedPost(Fight("I pass Bram and stab the orc.", SCENE)).text == "@Ann | I pass +Bram and stab the #orc."
    assert MarkedPost(Fight("Ann stabs the orc.", SCENE)).text == "@Ann stabs the #orc."


def test_a_post_with_no_cast_is_shown_as_it_is():
    assert MarkedPost(Fight("Ann stabs the orc.", Context())).text == "Ann stabs the orc."


def unsigned(text):
    return text.translate(str.maketrans("", "", "@#+"))


@settings(max_examples=100)
@given(scenes())
def test_the_signs_move_no_word_from_its_place(scene):
    fight = Fight(*scene)
    marked, post = MarkedPost(fight), fight.story.post
    for token in (token for sentence in fight.story.sentences for token in sentence if token.start < token.end):
        assert unsigned(marked.text[slice(*marked.span_of(token))]) == unsigned(post[token.start : token.end])
