"""Restores what a hasty typist leaves out of a name: the capital of "bolt", and the apostrophe of "Akiras"."""

import re
from collections.abc import Iterator

from bot.reading.blows.cast import Cast
from bot.reading.grammar.dictionaries import look_up
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import CASES, OPEN_CLASSES, Token

_A_CAPITAL_WITHIN = re.compile(r"[\w,] [*_]*[A-ZА-ЯЁ][a-zа-яё]")


def shows_names_by_capitals(post: str) -> bool:
    """A phone gives every sentence its first capital, so only one further in counts."""
    return _A_CAPITAL_WITHIN.search(post) is not None


def restore_capitals(sentence: Sentence, cast: Cast) -> None:
    """For a post with none. The words must have their senses."""
    for at, token in enumerate(sentence):
        spellings = (each for stem in token.word.stems for each in cast.spellings.get(stem, ()))
        may_be_a_name = any(len(each.words) == 1 and not each.common for each in spellings)
        if may_be_a_name and not _is_ordinary(token, sentence[max(0, at - 1) : at]):
            token.word, token.capital = look_up(token.word.form, True)[0], True


def _is_ordinary(token: Token, before: Sentence) -> bool:
    """As in "a bolt", "I dash" and «бью ломом», though there be a Bolt, a Dash or a Лом."""
    if not token.word.senses.keys() <= OPEN_CLASSES or token.word.can_be("helper", "part"):
        return True
    if token.has("verb") and token.has("strike", "move", "handle", "send"):
        return True
    if token.has(*CASES):
        is_taken = token.has("nom") and any(each.has("transitive", "preposition", "adjective") for each in before)
        return token.has("weapon", "thing") and (token.has("ins") or is_taken)
    return any(each.has("determiner", "owner", "possessive", "adjective") for each in before)


def with_apostrophes(sentence: Sentence, cast: Cast) -> Iterator[Token]:
    for at, token in enumerate(sentence):
        name = token.word.form.removesuffix("s")
        if name in cast.words and token.word.form not in cast.words and _owns(name, sentence, at, cast):
            for word in look_up(name + "'s", token.capital):
                yield Token(word, token.start, token.end, token.capital and word.form == name, token.italic)
        else:
            yield token


def _owns(name: str, sentence: Sentence, at: int, cast: Cast) -> bool:
    """A crowd's name may be a plural, as in "the guards knee him" and "shoves the guards back"."""
    words = [token.word for token in sentence[at + 1 : at + 4] if token.word.senses.keys() != {"adjective"}]
    if not any(each.common for each in cast.spellings.get(name, ())):
        return any(word.can_be("noun", "adjective") and not word.can_be("preposition") for word in words[:1])
    is_aimed_at = any(token.word.can_be("at", "on") for token in sentence[max(0, at - 3) : at])
    return is_aimed_at and any(word.can_be("part") for word in words[:1])
