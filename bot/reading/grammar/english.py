"""English words: their inflections come from the tables in grammar.toml."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.reading.grammar import vocabulary
from bot.reading.grammar.english_tagger import part_of_speech
from bot.reading.grammar.morphology import WORTH_CORRECTING, Morphology
from bot.reading.grammar.words import NO_TAGS, OPEN_CLASSES, Tags, Token, Word, union

_VERB_FORMS = {
    "base": frozenset({"base", "present"}),
    "s": frozenset({"third", "present"}),
    "past": frozenset({"past"}),
    "ing": frozenset({"gerund"}),
}
_ADJECTIVE_ENDINGS = ("ous", "ful", "less", "ish", "ive", "able", "ible", "ic", "est")
_ADJECTIVE = frozenset({"adjective"})
_UNLISTED_VERB = {inflection: tags | {"verb", "unlisted"} for inflection, tags in _VERB_FORMS.items()}
_UNLISTED_NOUN = frozenset({"noun", "unlisted"})
_UNLISTED = frozenset({"unlisted"})
_PLURAL = frozenset({"plural"})


class English(Morphology):
    def __init__(self) -> None:
        super().__init__(vocabulary.load("en"))
        tables = self.vocabulary.tables
        self._entries = self.vocabulary.root.longer
        self._endings = {inflection: (tuple(endings), endings) for inflection, endings in tables["endings"].items()}
        self._irregular: dict[str, list[tuple[str, str]]] = {}
        for inflection, table in tables["irregular"].items():
            for lemma, forms in table.items():
                for form in vocabulary.items(forms):
                    self._irregular.setdefault(form, []).append((lemma, inflection))
        self._correctable = {
            form
            for lemma, entry in self._entries.items()
            if any(not tags.isdisjoint(WORTH_CORRECTING) and "loose" not in tags for tags in entry.senses.values())
            for form in (lemma, lemma + "s", lemma.removesuffix("e") + "ing")
        }

    def look_up(self, form: str, capital: bool) -> tuple[Word, ...]:
        for clitic, meaning in self.vocabulary.tables["clitics"].items() if "'" in form else ():
            if form.endswith(clitic) and form != clitic:
                return (self._word(form.removesuffix(clitic), capital), self._word(meaning, False))
        return (self._word(form, capital),)

    def choose(self, sentence: Sequence[Token], at: int) -> str:
        return part_of_speech(sentence, at)

    def _word(self, form: str, capital: bool) -> Word:
        return (
            self._listed(form)
            or self._hyphenated(form, capital)
            or self._corrected(form, capital)
            or self._guessed(form)
        )

    def _inflections(self, form: str) -> Iterator[tuple[str, str]]:
        """Every dictionary form that the word may be of, with the inflection."""
        yield form, "base"
        if (entry := self._entries.get(form)) and entry.senses and OPEN_CLASSES.isdisjoint(entry.senses):
            return  # "his" is no plural of "hi"
        yield from self._irregular.get(form, ())
        for inflection, (any_ending, endings) in self._endings.items():
            for ending, originals in endings.items() if form.endswith(any_ending) else ():
                stem = form.removesuffix(ending)
                if stem != form and len(stem + originals[0]) > 1:
                    yield from ((stem + original, inflection) for original in originals)
                    if inflection != "s" and stem[-2:] == stem[-1:] * 2:
                        yield stem[:-1], inflection

    def _listed(self, form: str) -> Word | None:
        senses: dict[str, Tags] = {}
        lemmas: list[str] = []
        verb = None
        for lemma, inflection in self._inflections(form):
            entry = self._entries.get(lemma)
            if entry is None or (lemma != form and entry.senses and entry.senses.keys().isdisjoint(("noun", "verb"))):
                continue
            lemmas.append(lemma)
            for kind, tags in entry.senses.items():
                if kind == "verb" and (verb in (None, lemma) or (form in self._irregular and inflection == "past")):
                    senses[kind] = union(
                        union(tags, _VERB_FORMS[inflection]), senses[kind] if verb == lemma else NO_TAGS
                    )
                    verb = lemma
                elif kind != "verb" and inflection == "base":
                    senses[kind] = tags
                elif kind == "noun" and inflection == "s":
                    senses.setdefault(kind, union(tags, _PLURAL))
        if not senses:
            return self._guessed(form, lemmas) if lemmas else None
        if senses.keys() == {"noun"}:
            senses["verb"] = _UNLISTED_VERB["s" if "plural" in senses["noun"] else "base"]
        elif senses.keys() == {"verb"}:
            senses |= self._noun_or_adjective(form)
        return self.word(form, lemmas, senses)

    def _hyphenated(self, form: str, capital: bool) -> Word | None:
        """A "sword-arm" is an arm and "head-butts" is "headbutts"; most other compounds describe something."""
        first, hyphen, rest = form.partition("-")
        if not hyphen:
            return None
        phrase = self._entries[first].longer.get(rest) if first in self._entries else None
        if phrase and "noun" in phrase.senses:
            return self.word(form, [], {"noun": phrase.senses["noun"]})
        if joined := self._listed(form.replace("-", "")):
            return joined
        last = self._listed(form.rpartition("-")[2])
        if capital and (last is None or last.can_be("part")):
            return self._guessed(form)  # a name, such as "Scar-face"
        if last and last.lemma == "head" and (weapon := self._listed(first)) and weapon.can_be("weapon"):
            return weapon
        describes = form.endswith("ed") or rest == f"to-{first}"  # "one-armed", "toe-to-toe"
        if last and last.can_be("part", "weapon", "blow", "person", "strike") and not describes:
            return replace(last, stems=(form, *last.stems))
        return self.word(form, [], {"adjective": _ADJECTIVE})

    def _corrected(self, form: str, capital: bool) -> Word | None:
        """With no full dictionary, an unlisted word is likelier right than wrong, the more so the shorter it is."""
        if len(form) < (7 if capital else 4):
            return None
        if guess := next(filter(self._correctable.__contains__, self.typos.slight(form)), None):
            return self._listed(guess)
        guesses = filter(self._correctable.__contains__, self.typos.graver(form) if len(form) > 5 else ())
        words = filter(None, map(self._listed, guesses))
        return next((word for word in words if len(form) > 8 or word.can_be("part")), None)

    def _guessed(self, form: str, lemmas: Sequence[str] = ()) -> Word:
        marks = self.vocabulary.marks([form])
        if form.endswith("ly") and len(form) > 4:
            return self.word(form, lemmas, {"adverb": frozenset({"adverb"})})
        if ("number" in marks and "times" not in marks) or (form.endswith(_ADJECTIVE_ENDINGS) and len(form) > 6):
            return self.word(form, lemmas, {"adjective": _ADJECTIVE})
        guesses = [(form, "base")] if form.endswith(("ss", "us")) else list(self._inflections(form))
        senses = {**self._noun_or_adjective(form), "verb": _UNLISTED_VERB[guesses[-1][1]]}
        return self.word(form, [*lemmas, *(lemma for lemma, inflection in guesses if inflection == "s")], senses)

    def _noun_or_adjective(self, form: str) -> dict[str, Tags]:
        if form.endswith(("ed", "ing")) and len(form) > 4:
            return {"adjective": union(_ADJECTIVE, _UNLISTED)}
        plural = form.endswith("s") and not form.endswith(("ss", "us", "is", "as", "os"))
        return {"noun": union(_UNLISTED_NOUN, _PLURAL) if plural else _UNLISTED_NOUN}
