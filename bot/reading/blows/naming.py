"""Makes one token of each reference to the cast, so that the grammar sees a person there, with a side and a case."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile

from bot.reading.blows.cast import Cast, Party
from bot.reading.blows.hasty_names import restore_capitals, shows_names_by_capitals, with_apostrophes
from bot.reading.blows.lists import joined
from bot.reading.blows.numbers import counts_in, numbered, place_of
from bot.reading.blows.pairs import OF_A_PAIR, of_a_pair
from bot.reading.blows.references import Reference, references_in
from bot.reading.blows.remainders import everybody_but
from bot.reading.grammar.senses import choose_senses
from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import CASES, GENDERS, NO_TAGS, Tags, Token, Word

_REMEMBERED = 6
"""In references."""
_PERSON = frozenset({"noun", "person", "name", "member"})
_FORM = CASES | GENDERS | {"singular"}
_CASES_BY_ENDING = {
    **dict.fromkeys("ая", ("gen", "acc")),
    **dict.fromkeys("ую", ("dat", "acc")),
    **dict.fromkeys("мй", ("ins",)),
    **{"е": ("dat", "loc"), "и": ("gen", "dat"), "ы": ("gen",), "о": ("gen", "acc")},
}
"""For a declined name that the dictionary lacks, or has as a thing."""


class Names:
    """Give `in_sentence` a post's sentences in order; `references` then has whom each new token means."""

    def __init__(self, cast: Cast, speakers: Party, post: str) -> None:
        self.cast, self.speakers = cast, speakers
        self._has_capitals = shows_names_by_capitals(post)
        self._counts_weapons = False
        """Whether the last sentence did."""
        self.references: dict[Token, Reference] = {}

    def in_sentence(self, sentence: Sentence) -> Sentence:
        if not self._may_name_anybody(sentence):
            self._counts_weapons = False
            return sentence
        sentence = list(with_apostrophes(sentence, self.cast))
        choose_senses(sentence, ())
        if not self._has_capitals:
            restore_capitals(sentence, self.cast)
        for token in sentence:
            if token.capital and token.word.can_be("number"):  # "Guard Two"
                token.tags = token.word.senses.get("adjective", token.tags)
        tokens: Sentence = []
        end = 0
        for reference in joined(self._references_in(sentence), sentence):
            if reference.first < end:
                continue
            token = self._fused(sentence[reference.first : reference.last + 1], reference)
            self.references[token] = reference
            tokens += [*sentence[end : reference.first], token]
            end = reference.last + 1
        return tokens + sentence[end:]

    def _may_name_anybody(self, sentence: Sentence) -> bool:
        """Most sentences do not, and this is the cheap way to learn it."""
        if not self.cast.spellings.keys().isdisjoint(chain.from_iterable([token.word.stems for token in sentence])):
            return True
        if self.cast.crowds and counts_in(sentence):
            return True
        return bool(self.references) and any(not OF_A_PAIR.isdisjoint(token.word.tags) for token in sentence)

    def _references_in(self, sentence: Sentence) -> list[Reference]:
        found = list(references_in(sentence, self.cast))
        found = numbered(found, sentence, self.cast) if self.cast.crowds else found
        earlier = list(islice(reversed(self.references.values()), _REMEMBERED))[::-1]
        pairs = of_a_pair(sentence, found, earlier, self.speakers, self.cast)
        by_place = {each.first: each for each in (*everybody_but(sentence, self.cast), *found, *pairs)}
        return list(self._of_people([by_place[at] for at in sorted(by_place)], sentence))

    def _of_people(self, references: Sequence[Reference], sentence: Sentence) -> Iterator[Reference]:
        end, counts = 0, False
        for reference in references:
            counts |= _counts_weapons(sentence[end : reference.first])
            if not ((counts or self._counts_weapons) and _may_be_a_weapon(reference, sentence)):
                end = reference.last + 1
                yield reference
        self._counts_weapons = counts or _counts_weapons(sentence[end:])

    def _fused(self, tokens: Sequence[Token], reference: Reference) -> Token:
        members = [member for party in reference.options for member in party]
        roles = {"author" if member in self.speakers else "opponent" for member in members}
        gender = self.cast.genders[members[0]] if len(members) == 1 else None
        many = len(reference.options[0]) > 1
        if tokens[-1].word.form.isascii() and tokens[0].word.form.isascii():
            form = frozenset({"plural"} if many else {gender} if gender else ())
        else:
            form = self._russian_form(tokens, gender)
            form = form - GENDERS - {"singular"} | {"plural"} if many else form - {"plural"} | {"singular"}
        text = " ".join(token.word.form for token in tokens)
        tags = _PERSON | form | (roles if len(roles) == 1 else NO_TAGS)
        word = Word(text, (), {"noun": tags}, (" ".join(member.name for member in members),))
        capital = tokens[0].capital and not many and (not form & CASES or "nom" in form)
        return Token(word, tokens[0].start, tokens[-1].end, capital, tokens[0].italic)

    def _russian_form(self, tokens: Sequence[Token], gender: str | None) -> Tags:
        """The cases that all its words allow: «асигару» has any, and «второму асигару» one."""
        words = takewhile(lambda token: not token.has("preposition"), tokens)  # «Лом вместе с Куродой»
        forms = [form for token in words if (form := self._form_of(token, gender)) & CASES]
        is_counted = tokens[0].word.can_be("number", "both", "all") and not tokens[0].has("ordinal")
        if forms and is_counted:  # «двое стражников»
            return forms[0]
        cases = CASES.intersection(*forms) or (forms[0] & CASES)
        return cases | (forms[0] - CASES if forms else NO_TAGS)

    def _form_of(self, token: Token, gender: str | None) -> Tags:
        senses, form = token.word.senses, token.word.form
        noun = senses.get("noun", NO_TAGS)
        if form in self.cast.words and "adjective" not in senses:
            declines = form[-1] in "ая" or (form[-1] not in "оеиуюэ" and gender == "masc")
            return frozenset({"nom"} if declines else CASES) | (
                noun & _FORM if "person" in noun and "name" not in noun else NO_TAGS
            )
        if "adjective" in senses or ("person" in noun and "name" not in noun):
            return (senses.get("adjective") or noun) & _FORM
        return frozenset(_CASES_BY_ENDING.get(form[-1], ())) if "noun" in senses else NO_TAGS


def _counts_weapons(tokens: Sequence[Token]) -> bool:
    """After "two arrows" or "the first shot", "the second" is likely no guard."""
    return any(
        count.word.can_be("number", "foremost", "both")
        and any(later.has("weapon", "blow") for later in tokens[at + 1 : at + 3])
        for at, count in enumerate(tokens)
        if count.number != 1 and not count.word.can_be("times") and place_of(count) in (None, 1)
    )


def _may_be_a_weapon(reference: Reference, sentence: Sentence) -> bool:
    before = sentence[max(0, reference.first - 2) : reference.first]
    is_led_to = any(token.has("verb", "preposition") for token in before)
    last = sentence[reference.last]
    return reference.bare and (last.has("nom") if last.has(*CASES) else not is_led_to)
