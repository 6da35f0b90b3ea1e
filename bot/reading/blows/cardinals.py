"""Members of a crowd who are called by their numbers: "Guard two", "Guards 1-3", "G2", "2 and 3"."""

import re
from collections.abc import Sequence

from bot.reading.blows.cast import Cast, Party
from bot.reading.blows.references import Reference
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import Token, plain

_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_DESCRIPTION = 4
"""In words."""
_SHORTEST_APART = 3
"""In letters, of a name that is cut short and stands apart from its number."""
_SMALLEST_DIE = 4


def numbers_after(sentence: Sentence, last: int, cast: Cast) -> tuple[list[int], int]:
    """As in "Guard two", "Guards 1, 2 and 4" and "Guards 1-3"; also the place of the last."""
    numbers: list[int] = []
    is_a_title = sentence[last].capital or _may_be_a_subject(sentence, last)
    for at in range(last + 1, len(sentence)):
        token, before = sentence[at], sentence[at - 1]
        is_a_cardinal = _is_a_cardinal(token) or before.word.can_be("numero")
        is_next = token.number and is_a_cardinal and token.number > max(numbers, default=0)
        if numbers and _is_a_roll(sentence, at, cast):
            break
        if token.number and is_next and ((is_a_title and not numbers) or not _counts_blows(sentence, at)):
            ends_a_range = numbers and (before.has("dash", "number") or before.word.can_be("up_to"))
            numbers += range(numbers[-1] + 1 if ends_a_range else token.number, token.number + 1)
            last = at
        elif at > last + 2 or not (_is_a_joint(token) if numbers else token.word.can_be("numero")):
            break
    return numbers, last


def numbers_in_apposition(sentence: Sentence, name: int, cast: Cast) -> tuple[list[int], int]:
    """As in "the guards, 1 and 3," and "the two guards by the door (2 and 3)"."""
    for at, token in enumerate(sentence[name + 1 : name + 2 + _LONGEST_DESCRIPTION], name + 1):
        if token.has("pause"):
            numbers, last = numbers_after(sentence, at, cast)
            is_a_list = numbers[1:] and (at == name + 1 or sentence[last - 1].has("and"))
            return (numbers, last) if is_a_list else ([], name)
        if token.has("joint", "with", "name") or (token.has("verb") and not token.has("gerund")):
            break
    return [], name


def number_as_a_name(sentence: Sentence, at: int, cast: Cast) -> Reference | None:
    """As in "Number four howls", "#5 fires at her", "G2", and "bot two" for a crowd of Henchbots."""
    token, before, after = sentence[at], sentence[max(0, at - 1) : at], sentence[at + 1 : at + 2]
    is_a_figure = token.word.form.isdigit()
    counts = not is_a_figure and any(each.has("noun", "of") for each in after)
    if not (is_a_figure or _is_a_cardinal(token)) or not token.number or _is_a_roll(sentence, at, cast):
        return None
    crowds = [crowd for each in before for crowd in cast.crowds if _is_short_for(each, token, crowd)]
    if crowds or any(_is_a_title(each, counts or _counts_blows(sentence, at)) for each in before):
        first, (numbers, last) = at - 1, numbers_after(sentence, at - 1, cast)
    elif is_a_figure and (partner := _paired_figure(sentence, at)):
        first, numbers, last = at, [token.number, partner], at + 2
    elif is_a_figure or (token.number > 1 and (not at or token.capital)):
        acts = any(each.has("third", "past") and not each.word.can_be("weapon", "blow") for each in after)
        leads = is_a_figure and not at and any(each.word.can_be("strike", "comma") for each in after)
        owns = any(each.word.can_be("possessive") for each in after)
        first, numbers, last = at, [token.number] * (acts or leads or owns), at
    else:
        return None
    options = picked(crowds or cast.crowds, numbers, cast)
    return Reference(first, last, options, bare=not crowds) if options else None


def _paired_figure(sentence: Sentence, at: int) -> int | None:
    """The 3 of "2 and 3 swing" and "through 2 and 3", but not of "for 2 and 3 damage"."""
    following = sentence[at + 1 : at + 4]
    if len(following) < 2 or not following[0].has("and") or not following[1].word.form.isdigit():
        return None
    if at:
        are_names = sentence[at - 1].has("at") and not any(each.has("noun") for each in following[2:])
    else:
        are_names = any(each.word.can_be("verb", "both") for each in following[2:])
    return following[1].number if are_names else None


def picked(crowds: Sequence[Party], numbers: Sequence[int], cast: Cast) -> tuple[Party, ...]:
    """The members with these numbers, from each crowd that has them all."""
    parties = (tuple(member for member in crowd if cast.numbers[member] in numbers) for crowd in crowds)
    return tuple(party for party in parties if party and len(party) == len(set(numbers)))


def _may_be_a_subject(sentence: Sentence, name: int) -> bool:
    """As in "guard 2 stabs him", unlike "gives the guard 2 stabs" and "hits guard 2 times"."""
    before, after = sentence[max(0, name - 1) : name], sentence[name + 2 : name + 3]
    return not any(each.has("determiner") for each in before) and not any(each.word.can_be("times") for each in after)


def _is_a_roll(sentence: Sentence, at: int, cast: Cast) -> bool:
    """As in "Guard 1, 17" and "Guard 1, 3 damage"."""
    number, following = sentence[at].number, sentence[at + 1 : at + 2]
    return bool(number and (number > cast.highest_number or any(each.word.can_be("points") for each in following)))


def _is_a_joint(token: Token) -> bool:
    return token.has("comma", "and", "dash") or token.word.can_be("up_to")


def _counts_blows(sentence: Sentence, at: int) -> bool:
    """As in "hits the guard 2 times"."""
    after = sentence[at + 1 : at + 2]
    return any(
        (each.word.can_be("times") and not each.has("number")) or each.tags >= {"blow", "plural"} for each in after
    )


def _is_a_cardinal(token: Token) -> bool:
    written_out = token.word.form.isascii() and not token.word.can_be("ordinal", "times", "all")
    return token.has("number") and written_out


def _is_short_for(letters: Token, figure: Token, crowd: Party) -> bool:
    """The "gob" of "gob 2" is, and the "WW" of "WW2" for a Winter Wolf. The "d" of "d6" is not."""
    form, words = letters.word.form, _WORD.findall(plain(crowd[0].name))
    if letters.end != figure.start and (len(form) < _SHORTEST_APART or not letters.word.can_be("unlisted")):
        return False
    is_a_die = letters.word.can_be("die") and (figure.number or 0) >= _SMALLEST_DIE
    return not is_a_die and any(each.startswith(form) for each in (*words, "".join(word[0] for word in words)))


def _is_a_title(token: Token, may_count: bool) -> bool:
    is_a_person = token.has("person") and not token.has("name", "pronoun")
    return (token.word.can_be("numero") and len(token.word.form) > 2) or (is_a_person and not may_count)
