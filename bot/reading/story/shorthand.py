"""Finds what a hurried player types with no verb at all: "Trident, Guard 1, foot", «Тесак. Четвёртый. Плечо.»"""

from collections.abc import Sequence
from itertools import groupby

from bot.reading.story.event import Act, StoryEvent


def shorthand_in(events: Sequence[StoryEvent], across_sentences: bool) -> dict[StoryEvent, StoryEvent]:
    """For each of its clauses, the first one of that stretch."""
    told = {event.clause.sentence for event in events if event.act != Act.NOTHING}

    def stretch_of(event: StoryEvent) -> int | None:
        sentence = event.clause.sentence
        return None if sentence in told else event.paragraph if across_sentences else sentence

    stretches = (list(each) for stretch, each in groupby(events, stretch_of) if stretch is not None)
    return {event: stretch[0] for stretch in stretches for event in stretch}
