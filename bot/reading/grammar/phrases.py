"""Finds listed phrases in a sentence. One that has a sense becomes one token; any other marks its first word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.reading.grammar.vocabulary import GAP, PhraseNode
from bot.reading.grammar.words import CASES, GENDERS, NO_TAGS, ZONE_TAGS, Tags, Token, Word, union

_WIDEST_GAP = 4
_NEVER_IN_A_GAP = ("pause", "joint", "preposition")
_NOUN_FORM = CASES | GENDERS | {"singular"}
_VERB_FORM = GENDERS | {
    *("first", "second", "third", "singular", "base", "past", "present", "future"),
    *("imperative", "infinitive", "gerund", "passive", "ongoing"),
}
_KEPT_MARKS = frozenset({"whole_round", "round", "lure", "futile", "earlier", "later", "feint", "dare"})
_AT = Word("", (), {"preposition": frozenset({"preposition", "at"})})

Match = tuple[PhraseNode, tuple[int, ...]]
"""A phrase, and where its words are."""


def matches(
    entry: PhraseNode, sentence: Sequence[Token], at: int, by_stem: bool = False, found: tuple[int, ...] = ()
) -> Iterator[Match]:
    """Every word or phrase under `entry` that starts at a token."""
    word = sentence[at].word
    for lemma in word.stems if by_stem else word.lemmas:
        if (longer := entry.longer.get(lemma)) is None:
            continue
        places = (*found, at)
        if longer.senses or longer.marks:
            yield longer, places
        if at + 1 < len(sentence) and (by_stem or not longer.longer.keys().isdisjoint(sentence[at + 1].word.lemmas)):
            yield from matches(longer, sentence, at + 1, by_stem, places)
        gap = longer.longer.get(GAP)
        for resume in range(at + 1, min(at + 2 + _WIDEST_GAP, len(sentence))) if gap else ():
            following = sentence[resume].word
            if gap and not gap.longer.keys().isdisjoint(following.lemmas):
                yield from matches(gap, sentence, resume, by_stem, places)
            if following.senses.keys() == {"verb"} or not following.senses.keys().isdisjoint(_NEVER_IN_A_GAP):
                break


def with_phrases(sentence: list[Token], roots: Sequence[PhraseNode]) -> list[Token]:
    tokens: list[Token] = []
    end = 0
    for at in _starts(sentence):
        if at < end:
            continue
        tokens += sentence[end:at]
        longest: Match | None = None
        for root in roots:
            for entry, places in matches(root, sentence, at):
                if len(places) > 1 and entry.marks:
                    mark(sentence[at], entry.marks)
                if len(places) > (len(longest[1]) if longest else 1) and _fits(
                    entry, sentence[at], sentence[places[-1]], tokens
                ):
                    longest = entry, places
        tokens += fused(sentence, *longest) if longest else [sentence[at]]
        end = longest[1][-1] + 1 if longest else at + 1
    return tokens + sentence[end:]


def _starts(sentence: Sequence[Token]) -> Iterator[int]:
    """Where a phrase may start. Most words start none, and this is the cheap way to learn it."""
    for at, (token, following) in enumerate(pairwise(sentence)):
        for entry in token.word.openings:
            if GAP in entry or not entry.keys().isdisjoint(following.word.lemmas):
                if not (token.capital and at and "name" in token.word.tags):
                    yield at
                break


def mark(token: Token, marks: Tags) -> None:
    token.word = replace(token.word, senses={kind: union(tags, marks) for kind, tags in token.word.senses.items()})


def _fits(entry: PhraseNode, first: Token, last: Token, before: Sequence[Token]) -> bool:
    if "noun" in entry.senses or not entry.senses:
        return bool(entry.senses) and (last.word.form == entry.word or not last.word.can_be("gerund"))  # "legs kicking"
    if "saying" in entry.senses and last.word.form != entry.word and last.word.can_be("part"):
        return False  # «по горло» is a saying, and «по горлу» a blow
    # In "swings at his head on the way down", "head on" is no saying.
    previous = before[-1].word if before else _AT
    after_an_article = not previous.senses.keys().isdisjoint(("determiner", "owner", "possessive"))
    after_an_article |= len(before) > 1 and "adjective" in previous.senses and "adverb" not in previous.senses
    return not after_an_article or first.word.senses.keys().isdisjoint(("noun", "adjective"))


def fused(sentence: Sequence[Token], entry: PhraseNode, places: tuple[int, ...]) -> list[Token]:
    """The phrase as one token, with the words that it still needs: its object, its owner, its preposition."""
    words = [sentence[at].word for at in places]
    first, last = sentence[places[0]], sentence[places[-1]]
    gap = [sentence[at] for at in range(places[0], places[-1]) if at not in places]
    form = " ".join(word.form for word in words)
    kept = NO_TAGS if "adverb" in entry.senses else _KEPT_MARKS  # "a moment later" is now
    marks = entry.marks.union(*(tags & kept for word in words for tags in word.senses.values()))
    senses = {kind: tags | marks for kind, tags in _senses(entry, words).items()}
    token = Token(Word(form, (form,), senses, (form,)), first.start, last.end, first.capital, first.italic)
    if "noun" in senses:  # "between his legs" is "at his groin"
        return [*([replace(first, word=_AT)] if words[0].senses.keys() == {"preposition"} else []), *gap, token]
    verb = entry.senses.get("verb")
    if verb is None:
        return [token]
    if last.word.can_be("part") and "strike" in verb and verb.isdisjoint((*ZONE_TAGS, "fells")):
        return [token, *gap, last]
    has_an_object = gap and ("noun" in gap[-1].word.senses or gap[-1].word.senses.keys() == {"pronoun"})
    return [token, *(gap if has_an_object else []), *([last] if last.word.can_be("at", "on", "near", "by") else [])]


def _senses(entry: PhraseNode, words: Sequence[Word]) -> dict[str, Tags]:
    """A phrase is inflected as its verb or its noun is."""
    senses = dict(entry.senses)
    if senses.pop("saying", None):
        is_a_verb = next(iter(words[0].senses)) == "verb"
        senses = {"verb": frozenset({"verb", "gesture", "saying"})} if is_a_verb else {"adverb": frozenset({"adverb"})}
    if "verb" in senses:
        first, last = (word.senses.get("verb", NO_TAGS) for word in (words[0], words[-1]))
        verb = first or last
        senses["verb"] |= verb & _VERB_FORM or {"base", "present"}
    if "noun" in senses and "preposition" not in words[0].senses:
        senses["noun"] |= next((word.senses["noun"] & _NOUN_FORM for word in words if "noun" in word.senses), NO_TAGS)
    return senses
