"""Reads a post: the zone of its blow, its actions, its stance."""

from dataclasses import replace

from bot.reading.declared import MOST_ACTIONS, stated_count
from bot.reading.deeds import deeds_in
from bot.reading.grammar.dictionaries import languages
from bot.reading.markup import LONGEST_POST
from bot.reading.model import Context, Reading
from bot.reading.scorer import likelihood, score, weights
from bot.reading.stances import stance_in
from bot.reading.story.event import Event
from bot.reading.story.scene import Scene, scene_of
from bot.reading.zone import read_zone

_COUNTED = 0.5
_DOUBTFUL = 0.25
_LONGEST_QUOTE = 80
_NO_CONTEXT = Context()


def warm_up() -> None:
    """Load the dictionaries, which otherwise the first reading does."""
    languages()
    weights()


def read(text: str, context: Context = _NO_CONTEXT) -> Reading:
    scene = scene_of(text[:LONGEST_POST], context)
    return _with_actions(read_zone(scene), scene)


def _with_actions(reading: Reading, scene: Scene) -> Reading:
    stated = stated_count(scene)
    odds = {deed: likelihood(score("deed", deed.cues)) for deed in deeds_in(scene)}
    counted = [deed for deed in odds if odds[deed] > _COUNTED]
    if (stated is None or stated[0] == 1) and (stance := stance_in(scene, [deed.event for deed in counted])):
        return replace(reading, actions=1, stance=stance.stance, deeds=(_quote(scene, stance.event),))
    if stated:
        return replace(reading, actions=stated[0], deeds=(scene.quote(*stated[1], _LONGEST_QUOTE),))
    doubtful = [deed for deed in odds if _DOUBTFUL < odds[deed] <= _COUNTED]
    return replace(
        reading,
        actions=min(sum(deed.times for deed in counted), MOST_ACTIONS),
        deeds=tuple(_quote(scene, deed.event) for deed in counted[:MOST_ACTIONS]),
        doubtful_deeds=tuple(_quote(scene, deed.event) for deed in doubtful[:MOST_ACTIONS]),
    )


def _quote(scene: Scene, event: Event) -> str:
    return scene.quote(event.clause.start, event.clause.end, _LONGEST_QUOTE)
