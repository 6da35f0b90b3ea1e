"""Which characters a post names."""

import re
from collections.abc import Mapping, Sequence

from bot.reading.markup import layers_of

_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?:ой|ей|ом|ем|[аеийоуыьюя])$")


def _stems(text: str) -> str:
    return " ".join(_ENDING.sub("", word) or word for word in _WORD.findall(text.lower().replace("ё", "е")))


def names_in(text: str, names: Mapping[int, Sequence[str]]) -> list[int]:
    """The characters that the story names, the last named first."""
    story = f" {_stems(layers_of(text).story)} "
    places = {
        character: max((story.rfind(f" {stem} ") for stem in map(_stems, aliases) if stem), default=-1)
        for character, aliases in names.items()
    }
    return sorted((character for character in places if places[character] >= 0), key=lambda c: -places[c])
