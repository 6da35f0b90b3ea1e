"""Finds "the former", "the latter" and "both", which mean the two who were last named."""

from collections.abc import Iterator, Sequence

from bot.reading.blows.cast import Cast, Party
from bot.reading.blows.references import Reference
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import CASES, agree

OF_A_PAIR = frozenset({"former", "latter", "both"})


def of_a_pair(
    sentence: Sentence, own: Sequence[Reference], earlier: Sequence[Reference], speakers: Party, cast: Cast
) -> Iterator[Reference]:
    """`own` are the sentence's other references, and `earlier` those of the sentences before it."""
    for at, token in enumerate(sentence):
        if OF_A_PAIR.isdisjoint(token.word.tags) or not _stands_alone(sentence, at):
            continue
        if any(each.first <= at <= each.last + 1 and not each.bare for each in own):
            continue
        pair = _last_two([*earlier, *(each for each in own if each.last < at)], speakers)
        may_be_of_a_crowd = token.word.can_be("hindmost") and any(each.first == at for each in own)
        if pair and not (may_be_of_a_crowd and all(each in cast.numbers for each in pair)):
            party = pair if token.word.can_be("both") else pair[:1] if token.word.can_be("former") else pair[1:]
            yield Reference(at, at, (party,), bare=True)


def _stands_alone(sentence: Sentence, at: int) -> bool:
    """Unlike in "both hands" and «последнего патрона», or "throws both", which are likelier knives."""
    token, following = sentence[at], sentence[at + 1 : at + 3]
    if any(each.has("noun", "adjective") and agree(token, each) for each in following[:1]):
        return False
    if token.has(*CASES):
        return token.has("gen", "dat", "loc") or (token.word.can_be("latter") and token.has("nom"))
    if following and following[0].has("of"):
        return following[-1].has("pronoun")
    return not token.word.can_be("both") or (at > 0 and sentence[at - 1].has("at"))


def _last_two(references: Sequence[Reference], speakers: Party) -> Party:
    """In the order that they were named, if they are on one side and no third is named with them."""
    named: Party = ()
    for reference in (each for each in reversed(references) if not each.bare):
        if len(reference.options) > 1:
            return ()
        named = (*(each for each in reference.options[0] if each not in (*named, *speakers)), *named)
        if len(named) > 1:
            break
    return named if len(named) == 2 and named[0].side == named[1].side else ()
