"""A verb that only says who spoke or thought: '"Move," Ann snaps at him', «Надо бить, — подумал он»."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.reading.grammar.clause import Clause
from bot.reading.markup import SPEECH
from bot.reading.story.event import Mood, StoryEvent
from bot.reading.story.later_moods import opens_an_emote

_SPEECH_FOLLOWS = re.compile(rf"[*_]*[,:]\s{{0,4}}{SPEECH}")
_SPEECH_GOES_ON = re.compile(r",[\"”»'’]?[*_]*[ ]?[—–-]{0,2}[ *_]*$")
_GAP = 10
"""In characters, from the comma that ends a speech to its tag."""


def mark_speech_tags(events: Sequence[StoryEvent], post: str, story: str) -> None:
    """`story` is the post with its speech overwritten."""
    for before, event in zip([None, *events], events, strict=False):
        clause = event.clause
        if clause.does("may_say") and all(each.is_person for each in clause.objects):
            follows_speech = SPEECH in story[before.clause.end if before else 0 : clause.start]
            if _SPEECH_FOLLOWS.match(story, clause.end) or (follows_speech and _goes_on_from_it(clause, post)):
                event.moods.add(Mood.FIGURATIVE)


def mark_thoughts(events: Sequence[StoryEvent]) -> None:
    """A thought has no quotation marks. It is in italics, or stands before a tag whose verb comes first."""
    for _, sentence in groupby(events, key=lambda event: event.clause.sentence):
        told = list(sentence)
        tags = (each.clause for each in told if each.clause.does("thinks") and each.clause.has_own_subject)
        for tag in (each for each in tags if not each.objects and not each.tokens[0].italic):
            for event in told:
                is_before_it = tag.tokens[0] is tag.verb and not tag.opens("joint") and event.clause.end <= tag.start
                if is_before_it or (event.clause.tokens[0].italic and not any(map(opens_an_emote, told))):
                    event.moods.add(Mood.REPORTED)


def _goes_on_from_it(clause: Clause, post: str) -> bool:
    """Unlike the new sentence in '"Die!" Ann fires'."""
    return not clause.tokens[0].capital or bool(
        _SPEECH_GOES_ON.search(post[max(0, clause.start - _GAP) : clause.start])
    )
