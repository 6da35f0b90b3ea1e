"""Finds what a player types in place of prose: "Trident, Guard 1, foot", or lines such as "Target: Guard 1"."""

from collections.abc import Sequence
from itertools import groupby

from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import NO_TAGS, Tags
from bot.reading.story.event import Act, StoryEvent

_LONGEST_LABEL = 3
_LABELLED = -1
"""The stretch of labelled lines, which goes on across line breaks."""


def label_of(sentence: Sentence) -> Tags:
    """The tags of the words that open a line such as "Bonus action: …"; none for any other sentence."""
    for at, token in enumerate(sentence[1 : _LONGEST_LABEL + 1]):
        if token.has("colon", "dash"):
            label = NO_TAGS.union(*[each.word.tags for each in sentence[: at + 1]])
            return label if sentence[at].word.can_be("turn_label") else NO_TAGS
    return NO_TAGS


def shorthand_in(
    events: Sequence[StoryEvent], labels: Sequence[Tags], across_sentences: bool
) -> dict[StoryEvent, StoryEvent]:
    """For each clause of a stretch with no verb, the first one of that stretch. `labels` are by sentence."""
    told = {event.clause.sentence for event in events if event.act != Act.NOTHING}

    def stretch_of(event: StoryEvent) -> int | None:
        sentence = event.clause.sentence
        if sentence in told:
            return None
        if not across_sentences:
            return sentence
        return _LABELLED if labels[sentence] else event.paragraph

    stretches = (list(each) for stretch, each in groupby(events, stretch_of) if stretch is not None)
    return {event: stretch[0] for stretch in stretches for event in stretch}
