"""Decides the number of actions. One too many costs the player a penalty, so a doubt takes the lower count."""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.reading.deeds import Deed
from bot.reading.explicit import MOST_ACTIONS, stated_count
from bot.reading.model import Doubt, Reading
from bot.reading.stances import stance_in
from bot.reading.story.event import StoryEvent
from bot.reading.story.parse import Story

_DOUBTFUL = 0.25
_ALONE = 0.48
_COUNTED = 0.58
"""How likely a deed must be: to be shown, to be the only one counted, and to be counted."""
_SURE = 0.45
"""How likely all the counted deeds must be together to leave no mark of doubt."""
_LONGEST_QUOTE = 80
_MOST_FREE = 6


def with_actions(reading: Reading, story: Story, deeds: Collection[Deed], may_be_a_stance: bool = True) -> Reading:
    stated = stated_count(story)
    counted = [deed for deed in deeds if deed.chance > _COUNTED]
    if not counted:  # a lone action costs nothing
        counted = [deed for deed in deeds if deed.chance > _ALONE and deed.times == 1][-1:]
    if (
        may_be_a_stance
        and (stated is None or stated[0] == 1)
        and (stance := stance_in(story, [deed.event for deed in counted]))
    ):
        return replace(reading, actions=1, stance=stance.stance, deeds=(quote_of(story, stance.event),))
    if stated:
        return replace(reading, actions=stated[0], deeds=(story.quote(*stated[1], _LONGEST_QUOTE),))
    doubtful = [deed for deed in deeds if deed.chance > _DOUBTFUL and deed not in counted]
    actions = min(sum(deed.times for deed in counted), MOST_ACTIONS)
    may_cost_a_penalty = actions > 1 and math.prod(deed.chance for deed in counted) < _SURE
    return replace(
        reading,
        actions=actions,
        deeds=tuple(quote_of(story, deed.event) for deed in counted[:MOST_ACTIONS]),
        doubtful_deeds=tuple(quote_of(story, deed.event) for deed in doubtful[:MOST_ACTIONS]),
        free_deeds=tuple(quote_of(story, event) for event in _free(story, [*counted, *doubtful])[-_MOST_FREE:]),
        doubts=(*reading.doubts, Doubt.ACTIONS) if may_cost_a_penalty else reading.doubts,
    )


def _free(story: Story, quoted: Iterable[Deed]) -> list[StoryEvent]:
    if any(event.is_attack for event in story.events):
        return []
    others = {deed.event for deed in quoted}
    return [
        each for each in story.events if each.clause.verb and each.is_authors and each.is_real and each not in others
    ]


def quote_of(story: Story, event: StoryEvent) -> str:
    return story.quote(event.clause.start, event.clause.end, _LONGEST_QUOTE)
