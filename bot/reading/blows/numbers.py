"""Which of a crowd are meant: "the second guard", "Guards 1 and 3", «оба стражника», «третьему»."""

from collections.abc import Sequence
from dataclasses import replace

from bot.reading.blows.cardinals import number_as_a_name, numbers_after, numbers_in_apposition, picked
from bot.reading.blows.cast import Cast, Party
from bot.reading.blows.references import Reference
from bot.reading.blows.remainders import as_another, the_rest
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import CASES, NO_TAGS, Token, agree

LAST = -1
_COUNTS = frozenset({"number", "foremost", "hindmost", "both", "the_rest"})
_MOST_ADJECTIVES = 3


def numbered(names: Sequence[Reference], sentence: Sentence, cast: Cast) -> list[Reference]:
    """Narrow each crowd by the numbers around it, and add the ordinals that stand alone."""
    found = []
    taken: set[int] = set()
    for name in names:
        found.append(_narrowed(name, sentence, cast) if name.crowd else name)
        taken.update(range(found[-1].first, found[-1].last + 1))
    for at in counts_in(sentence):
        if at not in taken and at - 1 not in taken and (alone := _standing_alone(sentence, at, cast)):
            found.append(alone)
            taken.update(range(alone.first, alone.last + 1))
    found += the_rest(sentence, taken, cast)
    return [as_another(each, sentence) for each in sorted(found, key=lambda reference: reference.first)]


def counts_in(sentence: Sentence) -> list[int]:
    """The places of the words that may count or number somebody."""
    return [at for at, token in enumerate(sentence) if not _COUNTS.isdisjoint(token.word.tags)]


def _narrowed(name: Reference, sentence: Sentence, cast: Cast) -> Reference:
    crowds = cast.crowds_of(name.options)
    numbers, last = numbers_after(sentence, name.last, cast)
    if not numbers and name.options[0][1:]:
        numbers, last = numbers_in_apposition(sentence, name.last, cast)
    if options := picked(crowds, numbers, cast):
        return Reference(name.first, last, options)
    if numbers:  # somebody who has left the scene, or a slip
        return Reference(name.first, last, tuple((member,) for crowd in crowds for member in crowd), exact=False)
    after = sentence[name.last + 1 : name.last + 3]
    if (
        after
        and not after[0].word.form.isascii()
        and not any(each.has("noun") for each in after[1:] if agree(after[0], each))
    ):
        placed = after[0].tags & sentence[name.last].tags & CASES and _by_place(sentence, name.last + 1, crowds, cast)
        if placed:  # «стражника второго»
            return replace(placed, first=name.first)
    if name.first and (options := picked(crowds, _as_an_ordinal(sentence, name.first), cast)):
        return Reference(name.first - 1, name.last, options)
    for at in range(name.first - 1, max(-1, name.first - 2 - _MOST_ADJECTIVES), -1):
        token = sentence[at]
        if name.options[0][1:] and place_of(token) == LAST:  # "the remaining guards"
            name = replace(name, first=at)
        elif narrowed := _by_place(sentence, at, crowds, cast) or _by_count(sentence, at, crowds):
            return replace(narrowed, last=name.last)
        if not token.has("adjective", "determiner", "of", "from", "owner") and not token.tags >= {"noun", "unlisted"}:
            break
    return name


def _as_an_ordinal(sentence: Sentence, at: int) -> list[int]:
    """As in «подхожу к 2 стражнику» and «бью 2 стражника», where no count would leave the name so."""
    figure, name = sentence[at - 1 : at + 1]
    leader = sentence[at - 2].tags if at > 1 else NO_TAGS
    is_an_object = "preposition" in leader or leader >= {"transitive", "singular"}
    is_one = name.has("singular") and name.has(*CASES) and (figure.number == 1 or is_an_object or not name.has("gen"))
    return [figure.number] if figure.number and figure.word.form.isdigit() and is_one else []


def place_of(token: Token) -> int | None:
    """1 for "first", 2 for "second"."""
    word = token.word
    if word.can_be("foremost"):
        return 1
    if word.can_be("hindmost"):
        return LAST
    if not word.can_be("ordinal") or word.can_be("another"):
        return None
    return next((int(tag) for sense in word.senses.values() for tag in sense if tag.isdigit()), None)


def tells_when(sentence: Sentence, at: int) -> bool:
    """Whether an ordinal tells when, and so names none of a crowd: "strikes first", «в третий раз»."""
    token, before = sentence[at], sentence[at - 1].tags if at else NO_TAGS
    after = sentence[at + 1].tags if at + 1 < len(sentence) else NO_TAGS
    if not after.isdisjoint(("times", "occasion")):
        return True
    if place_of(token) not in (1, LAST) or any(each.has("number") for each in sentence[at + 1 : at + 3]):
        return False
    if token.word.form.isascii():
        return "verb" in before and "noun" not in after
    return "awaited" in before or (token.has("ins") and not token.has("fem", "nom") and "preposition" not in before)


def _by_place(sentence: Sentence, at: int, crowds: Sequence[Party], cast: Cast) -> Reference | None:
    """As in "the third", "the 2nd", "the last" and «второму»."""
    place = place_of(sentence[at])
    if place != LAST:
        options = picked(crowds, [place], cast) if place else ()
        return Reference(at, at, options) if options else None
    words = [token.word for token in sentence[at : at + 2]]
    if any(word.can_be("plural") and not word.can_be("singular", "third") for word in words):
        return None  # «оставшихся», "the last archers"
    return Reference(at, at, tuple(crowd[-1:] for crowd in crowds), exact=False)


def _by_count(sentence: Sentence, at: int, crowds: Sequence[Party]) -> Reference | None:
    """As in "both", "all three", "the first two", "two of", "one of" and «крайнего из»."""
    token = sentence[at]
    if at > 2 and sentence[at - 2].has("of") and (within := _by_count(sentence, at - 3, crowds)):
        return within  # "the bigger of the two"
    count = 2 if token.word.can_be("both") else token.number if place_of(token) is None else None
    if token.word.can_be("all") and not count:
        return Reference(at, at, tuple(crowds), crowd=True)
    compares = token.has("unlisted") and token.word.form.endswith(("er", "est"))
    singles_out = (compares or token.has("anybody", "adjective")) and not token.has("number", "plural")
    if singles_out and any(each.has("of", "from") for each in sentence[at + 1 : at + 2]):
        count = 1
    if not count or token.word.can_be("times", "another"):
        return None
    if count == 1:
        return Reference(at, at, tuple((member,) for crowd in crowds for member in crowd), exact=False, crowd=True)
    places = {place_of(near) for near in sentence[max(0, at - 1) : at + 2]}
    options = tuple(crowd[-count:] if LAST in places else crowd[:count] for crowd in crowds)
    exact = 1 in places or all(len(crowd) == count for crowd in crowds)
    return Reference(at - (at > 0 and place_of(sentence[at - 1]) is not None), at, options, exact, crowd=not exact)


def _standing_alone(sentence: Sentence, at: int, cast: Cast) -> Reference | None:
    """An ordinal or a count with no crowd's name: "the second one", «третьего лучника», "all three of them"."""
    token = sentence[at]
    before = sentence[at - 1] if at else None
    if tells_when(sentence, at):
        return None
    is_owned = before and before.has("owner", "pronoun") and not before.has("nom", "dat", "ins")
    if is_owned and not token.tags >= {"dat", "masc"}:  # "her first real foe", but «вбил её третьему»
        return None
    after = sentence[at + 1 : at + 2 + _MOST_ADJECTIVES]
    if token.word.can_be("both") and any(each.capital for each in after[1:3]) and after[0].has("pause"):
        return None  # «обоих, Ли и Лома»
    counted = [
        each
        for each in after[:1]
        if place_of(token) and each.number and (each.number == 1 or place_of(token) in (1, LAST))
    ]
    if place_of(token) and not (counted and counted[0].number != 1):
        found = _by_place(sentence, at, cast.crowds, cast)
        # English needs "the", unlike the adverb in "strikes first"; «вторым» is a weapon or a manner.
        announced = bool(before and before.has("determiner", "and", "comma")) and not (
            before and before.has("indefinite")
        )
        if place_of(token) == 1 and not (before and before.has("determiner")):  # "…, first in the leg"
            announced = announced and not any(each.has("preposition") for each in after[:1])
        if not (announced if token.word.form.isascii() else token.has("nom", "acc", "dat", "gen", "loc")):
            return None
    elif counted or token.word.can_be("both") or (before and before.word.can_be("all")):
        found = _by_count(sentence, at + len(counted), cast.crowds)
    else:
        return number_as_a_name(sentence, at, cast)
    leader = next((each for each in reversed(sentence[:at]) if not each.has("determiner", "adjective")), None)
    is_an_object = any(each.has("preposition") and not each.has("not") for each in sentence[max(0, at - 2) : at])
    ends_a_list = at > 1 and sentence[at - 1].has("and") and place_of(sentence[at - 2])  # "the second and third fire"
    verb_form = "base" if ends_a_list or not place_of(token) else "third"
    acts_as = None if is_an_object or (leader and leader.has("verb")) else verb_form
    noun = _counted_noun(after[len(counted) :], token, acts_as)
    if found and token.tags & {"masc", "fem"} == {"fem"}:  # among guards, «вторая» is an arrow
        fitting = tuple(party for party in found.options if cast.genders[party[0]] != "masc")
        found = replace(found, options=fitting) if fitting else None
    may_be_a_person = noun and noun.has("unlisted") and (place_of(token) or 0) > 1  # "the third doorman"
    if found is None or (noun and not noun.has("person") and not may_be_a_person):
        return None
    last = sentence.index(noun, at) if noun else at + len(counted)
    return replace(found, first=at, last=last, exact=found.exact and not may_be_a_person, bare=noun is None)


def _counted_noun(after: Sequence[Token], number: Token, acts_as: str | None) -> Token | None:
    """`acts_as` is the form that the number's verb would have, if it may be a subject."""
    if after and after[0].word.can_be("times"):
        return after[0]
    noun = next((token for token in after if not token.has("adjective", "adverb", "owner", "of")), None)
    if noun is None or not noun.has("noun") or noun.capital:
        return None
    if not (agree(number, noun) or (noun.has("gen") and not place_of(number))):  # «оба каблука»
        return None
    acts = noun.word.can_be("strike", "move", "send") or (place_of(number) and noun.word.form.isascii())
    return None if acts_as and acts and noun.word.can_be(acts_as) and not noun.has("person") else noun
