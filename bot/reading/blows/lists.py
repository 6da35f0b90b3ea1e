"""Makes one party of "Bram and Ysolde", and of "the first, second and fourth guards"."""

from collections.abc import Sequence
from dataclasses import replace
from string import digits

from bot.reading.blows.cast import Party
from bot.reading.blows.numbers import place_of
from bot.reading.blows.references import Reference
from bot.reading.blows.remainders import excepts
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import CASES

_MOST_OPTIONS = 8
_JOINTS = ("and", "then", "comma", "dash", "colon", "determiner", "at", "on")
_SMALL_WORDS = ("company", "preposition", "joint", "determiner")


def joined(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    found: list[Reference] = []
    for at, reference in enumerate(references):
        goes_on = any(_ends_a_list(reference, later, sentence) for later in references[at + 1 : at + 2])
        if found and (options := _together(found[-1], reference, sentence, goes_on)):
            earlier = found.pop()
            exact = reference.exact and (earlier.exact or earlier.crowd)
            found.append(Reference(earlier.first, reference.last, options, exact, bare=earlier.bare and reference.bare))
        else:
            found.append(reference)
    return [_with_both(reference, sentence) for reference in found]


def _with_both(reference: Reference, sentence: Sentence) -> Reference:
    """The last word of "Guards 2 and 4 both" is part of their name, and opens no noun group."""
    after = sentence[reference.last + 1 : reference.last + 2]
    is_summed_up = reference.options[0][1:] and any(token.word.can_be("both", "all") for token in after)
    return replace(reference, last=reference.last + 1) if is_summed_up else reference


def _together(one: Reference, other: Reference, sentence: Sentence, goes_on: bool) -> tuple[Party, ...]:
    between = sentence[one.last + 1 : other.first]
    if any(party[1:] for party in one.options) and excepts(between):
        rests = (tuple(each for each in party if each not in other.options[0]) for party in one.options)
        return tuple(filter(None, rests))
    in_company = _act_in_company(one, other, sentence)
    if not in_company and not all(token.has(*_JOINTS) for token in between):
        return ()
    is_announced = one.first > 0 and sentence[one.first - 1].has("and")  # «и первый, и второй»
    if not (one.options[0][1:] or is_announced) and between[1:] and between[0].has("comma") and between[1].has("and"):
        return ()  # only a list of three has a comma before its "and"
    listed = in_company or any(token.has("and") for token in between)
    if any(token.has("then") for token in between) and (one.first > 1 or not listed):
        return ()  # only strikers are joined so; victims may have a zone each
    is_a_place = place_of(sentence[other.first]) is not None and _may_share_a_case(one, other, sentence)
    in_a_row = (goes_on or is_a_place) and any(token.has("comma") for token in between)
    if not listed and (same := tuple(party for party in other.options if _is_within(party, one.options))):
        goes_alone = any(token.has("verb") for token in sentence[max(0, one.first - 1) : one.first])
        goes_alone = goes_alone and any(token.has("colon", "dash") for token in between)  # «бегут псы: первый кусает»
        goes_alone = goes_alone and not sentence[other.first].has("gen", "dat")
        return (
            same if not between or (one.crowd and not goes_alone) else ()
        )  # «деду Фоме»; "the guards, the first and the third"
    if not (listed or in_a_row) or _starts_anew(one, other, sentence):
        return ()
    pairs = ((first, second) for first in one.options[:_MOST_OPTIONS] for second in other.options[:_MOST_OPTIONS])
    allies = [(first, second) for first, second in pairs if first[0].side == second[0].side]
    of_one_crowd = [(first, second) for first, second in allies if _crowd(first) == _crowd(second)]
    return tuple(tuple(dict.fromkeys(first + second)) for first, second in of_one_crowd or allies)


def _may_share_a_case(one: Reference, other: Reference, sentence: Sentence) -> bool:
    """Names in different cases are no list: «первого, второму»."""
    first, second = (sentence[each.first].tags & CASES for each in (one, other))
    return not (first and second) or not first.isdisjoint(second)


def _act_in_company(one: Reference, other: Reference, sentence: Sentence) -> bool:
    """As in "the orc, along with Vex," and «второй с четвёртым рубят», where the verb is theirs both."""
    between = [token for token in sentence[one.last + 1 : other.first] if not token.has("comma")]
    if any(token.word.can_be("company") for token in between):
        return all(token.word.can_be(*_SMALL_WORDS) for token in between)
    if [token.lemma for token in between] != ["с"] or not sentence[one.last].has("nom"):
        return False
    near = (*sentence[max(0, one.first - 1) : one.first], *sentence[other.last + 1 : other.last + 9])
    verbs = (token for token in near if token.has("singular", "plural"))
    return next((token.has("plural") for token in verbs if token.has("verb")), False)


def _crowd(party: Party) -> str:
    return party[0].name.rstrip(digits)


def _ends_a_list(one: Reference, other: Reference, sentence: Sentence) -> bool:
    between = [token for token in sentence[one.last + 1 : other.first] if not token.has("comma", "determiner")]
    return len(between) == 1 and between[0].has("and")


def _is_within(party: Party, options: Sequence[Party]) -> bool:
    return any(party[0] in option for option in options)


def _starts_anew(one: Reference, other: Reference, sentence: Sentence) -> bool:
    """In "stabs Bram and Ysolde ducks", the two are no list."""
    before, after = sentence[max(0, one.first - 8) : one.first], sentence[other.last + 1 : other.last + 4]
    last_edge = next((token for token in reversed(before) if token.has("verb", "pause", "joint")), None)
    following = next((token for token in after if not token.has("adverb")), None)
    has_its_own_verb = following and following.has("verb") and not following.has("gerund", "infinitive")
    return bool(last_edge and last_edge.has("verb") and has_its_own_verb)
