"""Numbers typed in figures: "3", "3rd", «3-го», "x3"."""

import re

from bot.reading.grammar.words import Word

_ORDINAL_ENDINGS = {
    **dict.fromkeys(("st", "nd", "rd", "th"), ()),
    **dict.fromkeys(("й", "ый", "ой", "ий"), ("nom", "masc", "singular")),
    **dict.fromkeys(("го", "ого"), ("gen", "acc", "masc", "singular")),
    **dict.fromkeys(("му", "ому"), ("dat", "masc", "singular")),
    "-м": ("ins", "loc", "masc", "singular"),  # with no hyphen, it is metres
}
FIGURE = rf"[xх×][2-9]\b | [0-9]+(?:-?(?:{'|'.join(_ORDINAL_ENDINGS)})\b)?"
_PARTS = re.compile(r"(\D?)([0-9]+)(.*)")


def figure(text: str) -> Word:
    """`text` matches `FIGURE`."""
    [(times, digits, ending)] = _PARTS.findall(text)
    tags = {"number", str(int(digits[:3]))}
    if ending:
        tags.update(["ordinal"], _ORDINAL_ENDINGS.get(ending) or _ORDINAL_ENDINGS[ending.lstrip("-")])
    kind = "adverb" if times else "adjective"
    return Word(text, (text,), {kind: frozenset({kind, *tags, *["times"] * bool(times)})}, (text,))
