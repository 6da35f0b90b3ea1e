"""Finds the words that name members of the cast: "Bram", «лучнице», "the guards"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.reading.blows.cast import Cast, Party, Spelling
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import NO_TAGS, OPEN_CLASSES, Word, agree


@dataclass(frozen=True, eq=False)
class Reference:
    first: int
    last: int
    """Places in the sentence."""
    options: tuple[Party, ...]
    """Whom it may mean. "The guard" has an option for each of the crowd, and "the guards" one for all."""
    exact: bool = True
    """False for "two of the guards" or "the last one", where the options are a guess."""
    crowd: bool = False
    """Whether it names a crowd, with no number."""
    bare: bool = False
    """Whether it is a number with no name."""
    another: bool = False
    """Whether it leaves out those who have been named: "the other guard", "the rest", «оставшегося»."""


def references_in(sentence: Sentence, cast: Cast) -> Iterator[Reference]:
    """At each word the longest and most complete names win."""
    at = 0
    while at < len(sentence):
        word = sentence[at].word
        if cast.spellings.keys().isdisjoint(word.stems):
            at += 1
            continue
        spellings = (spelling for stem in word.stems for spelling in cast.spellings.get(stem, ()))
        fitting = [spelling for spelling in spellings if _fits(spelling, sentence, at)]
        best = max((_rank(spelling, word) for spelling in fitting), default=(1,))
        if fitting:
            yield _named(at, [each for each in fitting if _rank(each, word) == best], sentence, cast)
        at += best[0]


def _rank(spelling: Spelling, word: Word) -> tuple[int, bool, bool, bool]:
    return len(spelling.words), spelling.plural, spelling.whole, spelling.words[0] in word.lemmas


def _fits(spelling: Spelling, sentence: Sentence, at: int) -> bool:
    tokens = sentence[at : at + len(spelling.words)]
    if len(spelling.words) > 1:
        pairs = zip(spelling.words, tokens, strict=False)
        return len(tokens) == len(spelling.words) and all(form in each.word.stems for form, each in pairs)
    token, word = tokens[0], tokens[0].word
    following = sentence[at + 1] if at + 1 < len(sentence) else None
    has_a_number = following and following.has("number") and following.word.form.isascii()
    is_counted = (has_a_number and not token.has("third")) or (at and sentence[at - 1].has("ordinal", "foremost"))
    if (token.capital and at) or (is_counted and len(spelling.members) > 1 and token.has("noun", "verb")):
        return True
    if spelling.words[0] != word.form or not (token.capital or (spelling.whole and word.can_be("name"))):
        return _is_somebody(spelling, sentence, at)
    # A name opens the sentence, or was typed with no capital. "Will" must be followed by its verb.
    is_a_small_word = not word.senses.keys() <= OPEN_CLASSES or word.can_be("helper")
    return not is_a_small_word or bool(following and following.word.can_be("third", "past", "possessive"))


def _is_somebody(spelling: Spelling, sentence: Sentence, at: int) -> bool:
    """Whether a word with no telling capital is a person here: "the guard" is, and "his guard" is not."""
    token, word = sentence[at], sentence[at].word
    if word.can_be("stance", "weapon") and at and not sentence[at - 1].has("determiner", "adjective", "number"):
        return False
    is_rare = word.can_be("name") or (len(word.form) > 4 and not word.can_be("part", "weapon", "thing", "blow"))
    may_be = (
        token.capital
        or spelling.common
        or word.can_be("person")
        or (spelling.whole and is_rare)
        or (word.can_be("unlisted") and (spelling.whole or (at > 0 and sentence[at - 1].has("determiner"))))
    )
    describes = any(later.word.can_be("noun") and agree(token, later) for later in sentence[at + 1 : at + 2])
    is_unknown = token.has("adverb") and not word.form.isascii() and ("noun" in word.senses or len(word.lemmas) == 1)
    is_a_noun = token.has("noun") or (token.has("adjective") and not describes)
    is_a_noun = is_a_noun or ((is_unknown or not at) and is_rare and spelling.whole)
    return may_be and is_a_noun and (is_rare or spelling.words[0] in word.lemmas)


def _named(first: int, spellings: Sequence[Spelling], sentence: Sentence, cast: Cast) -> Reference:
    last = first + len(spellings[0].words) - 1
    members = dict.fromkeys(member for spelling in spellings for member in spelling.members)
    crowds = dict.fromkeys(spelling.members for spelling in spellings if spelling.members in cast.crowds)
    noun = sentence[last].word.senses.get("noun", NO_TAGS)
    verbs = (token.tags for token in sentence[max(0, first - 1) : last + 3] if token.has("verb"))
    are_many = "singular" not in noun or ("nom" in noun and any("plural" in verb for verb in verbs))  # «тати»
    following = sentence[last + 1 : last + 2]
    never_declines = sentence[last].word.form in cast.words and any(
        each.tags >= {"verb", "plural"} for each in following
    )
    if crowds and (spellings[0].plural or ("plural" in noun and are_many) or never_declines):  # «асигару атакуют»
        return Reference(first, last, tuple(crowds), crowd=True)
    # With "Guard" beside "Guard 1" in the cast, either may be meant.
    return Reference(first, last, tuple((member,) for member in members), crowd=bool(crowds))
