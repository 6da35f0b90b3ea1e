"""Russian words: case, person, tense and aspect come from pymorphy3."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.reading.grammar import vocabulary
from bot.reading.grammar.morphology import WORTH_CORRECTING, Morphology
from bot.reading.grammar.words import CASES, NO_TAGS, Senses, Tags, Token, Word, plain, union

_PARTS_OF_SPEECH = {
    **dict.fromkeys(["NOUN", "NPRO", "UNKN", "LATN"], "noun"),
    **dict.fromkeys(["ADJF", "PRTF", "NUMR"], "adjective"),
    **dict.fromkeys(["VERB", "INFN", "GRND", "PRTS"], "verb"),
    "PREP": "preposition",
}
_GRAMMEMES = {
    **{"nomn": "nom", "gent": "gen", "gen2": "gen", "datv": "dat", "accs": "acc", "acc2": "acc", "ablt": "ins"},
    **{"loct": "loc", "loc2": "loc", "masc": "masc", "femn": "fem", "neut": "neut", "plur": "plural"},
    **{"sing": "singular", "1per": "first", "2per": "second", "3per": "third", "past": "past", "pres": "present"},
    **{"futr": "future", "impr": "imperative", "INFN": "infinitive", "GRND": "gerund", "PRTS": "passive"},
    **{"PRTF": "participle", "impf": "ongoing", "tran": "transitive"},
    **{"Name": "name", "Surn": "name", "Patr": "name", "Geox": "proper", "Orgn": "proper", "Abbr": "proper"},
}
_SMALL_WORDS = ("pronoun", "owner", "preposition", "joint", "not", "adverb")
_PARTICLES = ("-то", "-ка", "-таки")
_FIRST_PERSON = ("у", "ю", "усь", "юсь", "ем", "им", "мся")
"""How a verb ends that an unknown word with a capital may be, if it is no name."""
_NAME = frozenset({"noun", "person", "name", "singular", "nom"})
_NAME_CASES = {
    **dict.fromkeys("ая", ("gen", "acc")),
    **dict.fromkeys("ую", ("dat", "acc")),
    **dict.fromkeys("еиоэ", tuple(CASES)),
    "ы": ("gen",),
}
_GENITIVE_PLURAL = frozenset({"noun", "plural", "gen"})
_PLAIN_ENDINGS = {"": "acc", "а": "gen", "у": "dat", "ом": "ins", "е": "loc"}

Parse = tuple[str, str, Tags]
"""A part of speech, a dictionary form, and the grammar."""


class Russian(Morphology):
    def __init__(self) -> None:
        import pymorphy3  # here, so that importing the reader costs nothing

        self._morph = pymorphy3.MorphAnalyzer()
        self._grammar_at = lru_cache(maxsize=4096)(self._grammar_in_paradigm)
        super().__init__(vocabulary.load("ru", self._adjective_lemma))
        self._prefixes = vocabulary.items(self.vocabulary.tables["prefixes"]["words"])
        self._without_prefix = lru_cache(maxsize=4096)(self._unprefixed)
        self._slang: dict[str, tuple[Parse, ...]] = {}
        for form, parse in [*self._slang_forms(), *self._participle_forms()]:
            self._slang[form] = (*self._slang.get(form, ()), parse)

    def look_up(self, form: str, capital: bool) -> tuple[Word, ...]:
        entry = self.vocabulary.root.longer.get(form)
        for kind in _SMALL_WORDS if entry else ():
            if entry and kind in entry.senses:
                return (self.word(form, [], {kind: entry.senses[kind]}),)
        if parses := self._known(form):
            return (self._word(form, parses, capital),)
        if form.endswith(_PARTICLES):
            return self.look_up(form.rpartition("-")[0], capital)
        if "-" in form and (last := self._worth_correcting(form.rpartition("-")[2])):
            return (last,)  # «кибер-рука»
        if not capital and form.startswith("не") and (verb := self._worth_correcting(form[2:])):
            return (*self.look_up("не", capital), verb)
        return (self._corrected(form, capital) or self._guessed(form, capital),)

    def choose(self, sentence: Sequence[Token], at: int) -> str:
        senses = sentence[at].word.senses
        before = sentence[at - 1].tags if at else NO_TAGS
        after = sentence[at + 1].word.senses if at + 1 < len(sentence) else {}
        if "verb" in senses and _is_verb(senses, before, next(iter(after), "")):
            return "verb"
        following = after.get("noun", NO_TAGS) | after.get("adjective", NO_TAGS)
        two_people = "person" in following and "person" in senses.get("noun", NO_TAGS)
        if senses.get("adjective", NO_TAGS) & following & CASES and not two_people:
            return "adjective"
        return (
            "noun" if "noun" in senses and "preposition" in before else next(kind for kind in senses if kind != "verb")
        )

    def _known(self, form: str) -> list[Parse]:
        """Asks the dictionary alone: pymorphy3's guesses are slow and, for a misspelling, wrong."""
        dictionary = self._morph.dictionary
        parses = list(self._slang.get(form, ()))
        for spelt, places in dictionary.words.similar_items(form, self._morph.char_substitutes):
            last = lemma = None
            for paradigm, index in places:
                kind, grammar = self._grammar_at(paradigm, index)
                if lemma is None or paradigm != last:
                    last, lemma = paradigm, dictionary.build_normal_form(paradigm, index, spelt).replace("ё", "е")
                parses.append((kind, lemma, grammar))
        return parses

    def _grammar_in_paradigm(self, paradigm: int, index: int) -> tuple[str, Tags]:
        return _grammar_of(str(self._morph.dictionary.build_tag_info(paradigm, index)))

    def _word(self, form: str, parses: Sequence[Parse], capital: bool) -> Word:
        common = [parse for parse in parses if capital or parse[2].isdisjoint(("name", "proper"))]
        readings: dict[tuple[str, str], Tags] = {}
        for kind, lemma, grammar in common or parses:
            readings[kind, lemma] = _either(readings[kind, lemma], grammar) if (kind, lemma) in readings else grammar
        listed = {key: tags for key in readings if (tags := self._listed(*key, form))}
        order = (
            sorted(readings, key=lambda key: _rarity(readings[key], key in listed)) if len(readings) > 1 else readings
        )
        senses: dict[str, Tags] = {}
        for key in order:
            kind, tags = _sense(key[0], readings[key], listed.get(key, NO_TAGS))
            if kind not in senses:
                senses[kind] = tags
            elif key in listed or ("name" in tags and senses[kind].isdisjoint(("part", "weapon", "blow"))):
                senses[kind] |= tags
        return self.word(form, [lemma for _, lemma in reversed(order)], senses)

    def _listed(self, kind: str, lemma: str, form: str) -> Tags:
        sense = self.vocabulary.sense
        if kind == "verb":
            return sense(lemma, "verb") or self._without_prefix(lemma)
        if kind == "adjective":  # some serve as nouns: «прямой», «раненый»
            return (
                sense(lemma, "owner") or sense(lemma, kind) or (sense(lemma, "noun") or sense(form, "noun")) - {"noun"}
            )
        if kind == "adverb":  # some serve as helpers: «можно», «должен»
            return sense(lemma, "verb") if "helper" in sense(lemma, "verb") else NO_TAGS
        return sense(lemma, kind) or sense(form, kind)

    def _unprefixed(self, lemma: str) -> Tags:
        if lemma.endswith("ся") and "handle" in self.vocabulary.sense(lemma[:-2], "verb"):
            return frozenset({"verb", "handle", "derived"})
        for prefix in self._prefixes:
            if lemma.startswith(prefix) and (tags := self.vocabulary.sense(lemma[len(prefix) :], "verb")):
                return NO_TAGS if "helper" in tags else tags - {"stance", "light", "suffer"} | {"derived"}
        return NO_TAGS

    def _worth_correcting(self, form: str) -> Word | None:
        parses = self._known(form)
        word = self._word(form, parses, False) if parses else None
        return word if word and word.can_be(*WORTH_CORRECTING) else None

    def _corrected(self, form: str, capital: bool) -> Word | None:
        """A short word with a capital is likelier a name than a slip."""
        if len(form) < (8 if capital else 4):
            return None
        spelt = self._morph.dictionary.words
        guesses = (*self.typos.slight(form), *self.typos.graver(form))
        real = (guess for guess in guesses if guess in spelt or ("ет" in guess and guess.replace("ет", "ёт") in spelt))
        return next(filter(None, map(self._worth_correcting, real)), None)

    def _guessed(self, form: str, capital: bool) -> Word:
        as_name = {"noun": _NAME.union(_NAME_CASES.get(form[-1:], ()))}
        if capital and (len(form) < 6 or not form.endswith(_FIRST_PERSON)):
            return self.word(form, [], as_name)
        guesses = [(*_grammar_of(str(guess.tag)), plain(guess.normal_form)) for guess in self._morph.parse(form)]
        word = self._word(form, [(kind, lemma, grammar) for kind, grammar, lemma in guesses], capital)
        if not capital:
            return word
        verb = word.senses.get("verb", NO_TAGS)
        return self.word(form, [], {"verb": verb, **as_name} if "first" in verb else as_name)

    def _slang_forms(self) -> Iterator[tuple[str, Parse]]:
        """Every form of the listed nouns and verbs that the dictionary lacks, made by analogy."""
        for lemma, entry in self.vocabulary.root.longer.items():
            for kind, wanted in (("noun", {"NOUN", "nomn"}), ("verb", {"INFN"})):
                if kind not in entry.senses or "root" in entry.senses[kind]:
                    continue
                if any(
                    known in (kind, "adjective", "adverb") and tags.isdisjoint(("name", "proper"))
                    for known, _, tags in self._known(lemma)
                ):
                    continue
                models = [
                    guess for guess in self._morph.parse(lemma) if wanted in guess.tag and "Fixd" not in guess.tag
                ]
                for form in models[0].lexeme if models else ():
                    part, tags = _grammar_of(str(form.tag))
                    yield plain(form.word), (part, lemma, union(tags - {"name", "proper"}, NO_TAGS))
                for ending, case in _PLAIN_ENDINGS.items() if kind == "noun" and not models else ():
                    yield lemma + ending, (kind, lemma, frozenset({kind, case, "singular"}))

    def _participle_forms(self) -> Iterator[tuple[str, Parse]]:
        """Every form of the listed participles, such as «оставшийся», which the dictionary files under their verbs."""
        for lemma in (each for each in self.vocabulary.root.longer if each.endswith(("щий", "ший", "ийся", "нный"))):
            parse = self._morph.parse(lemma)[0]
            for form in parse.lexeme if "PRTF" in parse.tag else ():
                if plain(form.word).startswith(lemma.removesuffix("ся")[:-2]) and "PRTF" in form.tag:
                    yield plain(form.word), ("adjective", lemma, _grammar_of(str(form.tag))[1])

    def _adjective_lemma(self, form: str) -> str:
        return next((plain(parse.normal_form) for parse in self._morph.parse(form) if "ADJF" in parse.tag), form)


@lru_cache(maxsize=8192)
def _grammar_of(tag: str) -> tuple[str, Tags]:
    grammemes = tag.replace(" ", ",").split(",")
    kind = _PARTS_OF_SPEECH.get(grammemes[0], "adverb")
    tags = {kind, *(_GRAMMEMES[grammeme] for grammeme in grammemes if grammeme in _GRAMMEMES)}
    if kind == "noun" and grammemes[1:2] == ["anim"]:
        tags.add("person")
    if kind == "noun" and "plural" in tags:
        tags -= {"masc", "fem", "neut"}
    return kind, frozenset(tags)


@lru_cache(maxsize=4096)
def _sense(kind: str, grammar: Tags, listed: Tags) -> tuple[str, Tags]:
    if not listed:
        return kind, grammar
    if "helper" in listed:
        return "verb", grammar - {"adverb"} | listed
    if kind == "noun" and "person" not in listed and not listed.isdisjoint(("weapon", "blow", "part")):
        # The dictionary, or its analogy, may have a listed thing as a creature or a surname.
        grammar = grammar - {"person", "name"} | ({"acc"} if "nom" in grammar and "fem" not in grammar else NO_TAGS)
    return kind, grammar | listed


@lru_cache(maxsize=4096)
def _either(grammar: Tags, other: Tags) -> Tags:
    """«Перерезал» is of either aspect, and in a fight it is likelier done than being done."""
    tags = grammar | other
    return tags - {"ongoing"} if "past" in tags and "ongoing" not in grammar & other else tags


def _rarity(grammar: Tags, listed: bool) -> tuple[int, ...]:
    """Of a form's readings, the listed come first; in a story, «колю» is "I stab" sooner than "Kolya".

    A form that one noun has only as its genitive plural is likelier another noun: «свёрток», «свиток».
    """
    if "verb" in grammar:
        personal = not grammar.isdisjoint(("first", "third")) and "imperative" not in grammar
        return not listed, 0 if listed and personal else 4
    if "adverb" in grammar or "preposition" in grammar:
        return not listed, 1
    return not listed, 2 + ("name" in grammar), grammar == _GENITIVE_PLURAL


def _is_verb(senses: Senses, before: Tags, next_kind: str) -> bool:
    verb, noun = senses["verb"], senses.get("noun", NO_TAGS)
    if not before.isdisjoint(("preposition", "adjective")) or ("owner" in before and "part" in noun):
        return False
    if "imperative" in verb and verb.isdisjoint(("present", "past", "future")):
        return False
    if (
        "nom" in before
        and not before.isdisjoint(("pronoun", "name"))
        and "infinitive" not in verb
        and next_kind != "verb"
    ):
        return True
    opens_a_clause = not before or not before.isdisjoint(("joint", "pause"))
    if (
        opens_a_clause
        and next_kind in ("pronoun", "preposition", "adverb")
        and "gerund" not in verb
        and noun
        and "nom" not in noun
        and "acc" not in noun
    ):
        return True  # «Слез с печи»
    if next(iter(senses)) != "verb":
        return False
    return "helper" in verb or (
        (next_kind != "verb" or "infinitive" in verb) and ("verb" not in before or "helper" in before)
    )
