"""A keyword reader: a zone is named when the story has words for exactly one."""

import re

from bot.reading.markup import layers_of
from bot.reading.model import Context, Reading, ZoneDoubt
from rules.body import Zone

_WORDS = {
    Zone.HEAD: r"head|face|neck|throat|голов[уае]|лиц[оу]|ше[юе]|горл[оу]",
    Zone.TORSO: r"chest|belly|ribs|torso|груд[ьи]|животу?|корпусу?",
    Zone.ARMS: r"arms?|hands?|shoulder|wrist|рук[уе]|плеч[оу]",
    Zone.LEGS: r"legs?|knees?|thigh|ног[уе]|ногам|колен[оу]|бедр[оу]",
}
_NO_CONTEXT = Context()


def warm_up() -> None:
    """Load the dictionaries; a keyword reader has none."""


def read(text: str, context: Context = _NO_CONTEXT) -> Reading:
    story = layers_of(text).story
    found = {zone: m[0] for zone, words in _WORDS.items() if (m := re.search(rf"\b(?:{words})\b", story, re.I))}
    found |= {zone: word for word, zone in context.words.items() if word.lower() in story.lower()}
    if len(found) == 1:
        [(zone, words)] = found.items()
        return Reading(zone=zone, zone_words=words, zone_doubt=None)
    if found:
        return Reading(zone_words=", ".join(found.values()), zone_doubt=ZoneDoubt.SEVERAL, zones_named=tuple(found))
    return Reading()
