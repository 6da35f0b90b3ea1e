"""Those of a crowd who have not been named: "the other guard", "the rest", «двое оставшихся»."""

from collections.abc import Container, Iterator
from dataclasses import replace

from bot.reading.blows.cast import Cast
from bot.reading.blows.references import Reference
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import Token

_OTHER = ("another", "hindmost", "the_rest")


def as_another(reference: Reference, sentence: Sentence) -> Reference:
    """Sets `another` on one or several of a crowd that have no number."""
    words = sentence[max(0, reference.first - 1) : reference.last + 1]
    is_the_rest_of = any(each.has("the_rest") for each in sentence[max(0, reference.first - 3) : reference.first])
    is_another = (reference.crowd or not reference.exact) and (
        is_the_rest_of or any(each.word.can_be(*_OTHER) for each in words)
    )
    return replace(reference, another=True) if is_another else reference


def the_rest(sentence: Sentence, taken: Container[int], cast: Cast) -> Iterator[Reference]:
    """With no name: "the others", "the other two", «остальные», «двое других»."""
    for at, token in enumerate(sentence):
        if not token.word.can_be(*_OTHER) or at in taken or at + 1 in taken:
            continue
        first, last = at - _is_a_count(sentence, at - 1), at + _is_a_count(sentence, at + 1)
        if (first < last or _is_several(token)) and _are_people(token, sentence[:first], sentence[last + 1 : last + 2]):
            yield Reference(first, last, tuple(cast.crowds), exact=False, bare=True)


def everybody_but(sentence: Sentence, cast: Cast) -> Iterator[Reference]:
    """The whole of a side, in "everyone except Vex" and «все, кроме Лома». lists.py then leaves that one out."""
    for at, token in enumerate(sentence):
        if token.word.can_be("everybody") and excepts(sentence[at + 1 : at + 3]):
            yield Reference(at, at, cast.sides, exact=False)


def excepts(between: Sentence) -> bool:
    """Whether the words between two names leave the second out: "the guards, except for | Guard 3", "all but"."""
    words = [token for token in between if not token.has("comma")]
    if not 0 < len(words) <= len(between) <= 3 or any(token.has("verb") for token in words[1:]):
        return False
    return words[0].word.can_be("except") or between[0].has("but")


def _is_a_count(sentence: Sentence, at: int) -> bool:
    words = [token.word for token in sentence[max(0, at) : at + 1]]
    return any(word.can_be("number", "both") and not word.can_be("1", "ordinal", "times") for word in words)


def _is_several(token: Token) -> bool:
    word = token.word
    return (word.can_be("plural") and not word.can_be("singular")) or (word.can_be("the_rest") and word.form.isascii())


def _are_people(token: Token, before: Sentence, after: Sentence) -> bool:
    """Unlike in "the rest of the day" and "throws the rest"."""
    if token.word.form.isascii() and not any(each.word.form == "the" for each in before[-1:]):
        return False
    if token.has("region"):
        return any(each.word.can_be("verb") for each in after)
    return all(
        each.word.can_be("verb", "pause", "joint", "preposition", "adverb") and not each.has("of") for each in after
    )
