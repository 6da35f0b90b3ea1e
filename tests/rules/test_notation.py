import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import DiceCup, Purpose
from rules.expression import DividedByZero, TooManyDice, TotalTooLarge
from rules.notation import EndlessDie, ExpressionTooLong, NestedTooDeep, NotDice, parse, parse_with_comment
from rules.refusal import OutOfBounds, Refusal


def total(text, *faces):
    left = list(faces)
    rolled = parse(text).roll(DiceCup(lambda sides: left.pop(0)), Purpose.FREE)
    assert not left
    return rolled.total


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2к6+1", [3, 4], 8),
        ("2д6", [3, 4], 7),
        ("2D6", [3, 4], 7),
        ("К20", [17], 17),
        ("d%", [100], 100),
        ("1d1", [1], 1),
        ("20d2", [2] * 20, 40),
        ("1d6 + 2 * 3", [1], 7),
        ("(1d6+2)*3", [1], 9),
        ("10-1d4-1", [2], 7),
        ("-1d4", [2], -2),
        ("1d6+-2", [5], 3),
        ("1d6−2", [5], 3),
        ("1d6/2", [5], 2),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6 k3", [1, 5, 3, 6], 14),
        ("2d20kl1", [18, 4], 4),
        ("2d20kh", [18, 4], 18),
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("4d6d1", [1, 5, 3, 6], 14),
        ("4d6dh1", [1, 5, 3, 6], 9),
        ("2d6kh5", [1, 2], 3),
        ("1d6!", [6, 6, 2], 14),
        ("2d6!>=5", [5, 1, 2], 8),
        ("1d6r1", [1, 1, 4], 4),
        ("1d6ro1", [1, 1], 1),
        ("1d6r<3", [2, 3], 3),
    ],
)
def test_what_an_expression_comes_to(text, faces, expected):
    assert total(text, *faces) == expected


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("1d20 please open", "please open"),
        ("1d20+3 к двери", "к двери"),
        ("2d6 kill him", "kill him"),
        ("2d6 - run away", "- run away"),
        ("1d20 # stealth", "stealth"),
        ("1d20 2 goblins", "2 goblins"),
        ("1d20 (at the door)", "(at the door)"),
    ],
)
def test_words_after_the_dice_are_a_comment(text, comment):
    expression, found = parse_with_comment(text)
    assert (len(expression.pools()), found) == (1, comment)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        *[
            (text, NotDice)
            for text in (
                "",
                "hello",
                "1d",
                "1d20+",
                "1d20 + 2d",
                "1d6 1d6",
                "(1d6",
                "0d6",
                "1d6x",
                "1d6+1.5",
                "1d6+1,5",
            )
        ],
        *[(text, EndlessDie) for text in ("1d1!", "1d6!>0", "1d6r<7", "1d2r1!")],
        ("1001d6", TooManyDice),
        ("600d6+600d6", TooManyDice),
        ("1000d100!>1", TooManyDice),
        ("1d0", OutOfBounds),
        ("1d99999", OutOfBounds),
        ("1+" * 3000 + "1", ExpressionTooLong),
        ("(" * 11 + "1" + ")" * 11, NestedTooDeep),
        ("1d6/0", DividedByZero),
        ("999999999*999999999", TotalTooLarge),
    ],
)
def test_what_is_refused(text, refusal):
    with pytest.raises(refusal):
        parse_with_comment(text)[0].roll(DiceCup(lambda sides: sides // 2), Purpose.FREE)


PIECES = [*"0123456dк%+-*/()!<> ", "kh", "kl", "dl", "r", "ro", "2d6", "1d4", "d8"]


@settings(max_examples=600)
@given(st.one_of(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.text(max_size=20)), st.integers())
def test_any_text_is_refused_or_rolls_within_its_span(text, seed):
    faces = random.Random(seed)
    try:
        expression, _ = parse_with_comment(text)
        rolled = expression.roll(DiceCup(lambda sides: faces.randint(1, sides)), Purpose.FREE)
    except Refusal:
        return
    least, most = expression.span()
    assert least <= rolled.total <= most
    assert parse(expression.notation) == expression
