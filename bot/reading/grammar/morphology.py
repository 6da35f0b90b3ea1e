"""What each language provides: the forms and senses of a word, and which sense it has in a sentence."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.reading.grammar.spelling import Typos
from bot.reading.grammar.vocabulary import Vocabulary
from bot.reading.grammar.words import Senses, Token, Word, union

WORTH_CORRECTING = ("part", "blow", "strike", "move", "handle", "stance", "guard", "aim", "try")


class Morphology(ABC):
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.typos = Typos(vocabulary.tables["slips"])
        self._name_endings = vocabulary.tables["name_endings"]

    @abstractmethod
    def look_up(self, form: str, capital: bool) -> tuple[Word, ...]:
        """The word with all its senses; several words, if they were typed as one."""

    @abstractmethod
    def choose(self, sentence: Sequence[Token], at: int) -> str:
        """Which part of speech a word of several senses is here. The tokens before it already have their tags."""

    def word(self, form: str, lemmas: Sequence[str], senses: Senses) -> Word:
        """The likeliest of the `lemmas` comes last."""
        stems = spellings = tuple(dict.fromkeys([form, *lemmas]))
        openings = []
        for entry in filter(None, map(self.vocabulary.root.longer.get, spellings)):
            if entry.marks:
                senses = {kind: union(tags, entry.marks) for kind, tags in senses.items()}
            if entry.longer:
                openings.append(entry.longer)
        for length in (1, 2, 3)[: max(0, len(form) - 2)]:
            for ending in self._name_endings.get(form[-length:], ()):
                stems += (form[:-length] + ending,)
        return Word(form, spellings, senses, stems, tuple(openings), lemmas[-1] if lemmas else form)
