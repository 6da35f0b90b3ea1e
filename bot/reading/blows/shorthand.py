"""The cues from what is typed in place of prose: "Trident, Guard 1, foot", or "Attack: longsword, 18 to hit"."""

from collections.abc import Iterator

from bot.reading.blows.fight import Fight
from bot.reading.story.event import StoryEvent

PROSE = "prose"
_SIGNS_OF_A_BLOW = {
    "part": ("part",),
    "weapon": ("weapon", "blow", "spell", "shot"),
    "at": ("at",),
    "on": ("on",),
    "label": ("label",),
}


def shorthand_cues(event: StoryEvent, victim: str, fight: Fight) -> Iterator[str]:
    extent = "a whole post" if len(fight.shorthand) == len(fight.story.events) else "a stretch"
    yield f"{extent} of shorthand, at {victim}"
    signs = signs_of_a_blow(event, fight)
    yield from (f"{extent} of shorthand, at {victim}, with {sign}" for sign in signs)
    yield from [f"{extent} of shorthand, with only a label"] * (signs == ["label"])


def signs_of_a_blow(event: StoryEvent, fight: Fight) -> list[str]:
    """Which of a part, a weapon and so on it has. Without any, a stretch of shorthand only sets the scene."""
    clauses = [each.clause for each in (event, *fight.fragments.get(event, ()))]
    return [sign for sign, tags in _SIGNS_OF_A_BLOW.items() if any(clause.has(*tags) for clause in clauses)]


def manner_of(event: StoryEvent, fight: Fight) -> str:
    """Whether its sentence is prose, has figures or is a labelled line. The last two often sum up an earlier blow."""
    sentence = event.clause.sentence
    if fight.labels[sentence]:
        return "a labelled line"
    return "figures" if fight.has_figures[sentence] else PROSE
