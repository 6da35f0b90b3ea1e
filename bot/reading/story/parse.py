"""Parses a post into events, with the mood, the actor and the victim of each."""

import re
from bisect import bisect, bisect_left
from dataclasses import dataclass
from functools import cached_property

from bot.reading.grammar.clauses import clauses_of
from bot.reading.grammar.custom_words import custom_words
from bot.reading.grammar.sentences import Naming, Sentence, sentences_of
from bot.reading.markup import Layers, layers_of
from bot.reading.model import Context
from bot.reading.story.actors import set_actors
from bot.reading.story.acts import events_of
from bot.reading.story.copies import link_copies
from bot.reading.story.event import StoryEvent
from bot.reading.story.hero import choose_hero
from bot.reading.story.later_moods import mark_the_past, mark_threats, set_later_moods
from bot.reading.story.moods import set_moods
from bot.reading.story.outcomes import link_outcomes
from bot.reading.story.people import People
from bot.reading.story.speech_tags import mark_speech_tags, mark_thoughts


@dataclass(frozen=True)
class Story:
    post: str
    layers: Layers
    sentences: list[Sentence]
    asides: list[Sentence]
    """What the player says out of character."""
    events: list[StoryEvent]
    people: People

    @cached_property
    def places(self) -> dict[StoryEvent, int]:
        """The index of each event."""
        return {event: at for at, event in enumerate(self.events)}

    def quote(self, start: int, end: int, longest: int) -> str:
        words = " ".join(self.post[start:end].replace("*", "").replace("||", "").replace("__", "").split())
        return words if len(words) <= longest else words[: longest - 1].rstrip() + "…"


def parse_story(post: str, context: Context, naming: Naming | None = None, gender: str | None = None) -> Story:
    """`gender` is that of the author's character, if the cast shows it."""
    layers = layers_of(post)
    custom = custom_words(tuple(context.author), tuple(context.opponent), tuple(context.words.items()))
    sentences = sentences_of(layers.story, custom, naming)
    events = events_of(clauses_of(sentences))
    mark_speech_tags(events, post, layers.story)
    line_breaks = [match.start() for match in re.finditer("\n", layers.story)]
    for event in events:
        event.paragraph = bisect(line_breaks, event.clause.start)
    starts = [event.clause.start for event in events]
    for first in {bisect_left(starts, item) for item in layers.list_items} - {len(events)}:
        events[first].opens_an_item = True
    set_moods(events)
    mark_thoughts(events)
    set_later_moods(events)
    link_copies(events)
    people = People(events)
    choose_hero(events, people, gender, has_an_author=bool(context.speakers or context.author))
    set_actors(events, people)
    mark_the_past(events)
    mark_threats(events)
    link_outcomes(events)
    asides = sentences_of(layers.asides, custom) if layers.asides else []
    return Story(post, layers, sentences, asides, events, people)
