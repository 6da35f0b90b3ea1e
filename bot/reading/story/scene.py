"""A post, understood as far as the reader can."""

import re
from bisect import bisect
from dataclasses import dataclass

from bot.reading.grammar.clauses import clauses_of
from bot.reading.grammar.sentences import Sentence, sentences_of
from bot.reading.grammar.taught import taught_words
from bot.reading.markup import layers_of
from bot.reading.model import Context
from bot.reading.story.actors import set_actors
from bot.reading.story.acts import events_of
from bot.reading.story.cast import Cast
from bot.reading.story.event import Event
from bot.reading.story.hero import choose_hero
from bot.reading.story.hindsight import look_back, mark_the_past
from bot.reading.story.moods import set_moods

_EMPHASIS = re.compile(r"\*+|\|\||__")


@dataclass(frozen=True)
class Scene:
    post: str
    sentences: list[Sentence]
    asides: list[Sentence]
    """What the player says out of character."""
    events: list[Event]
    cast: Cast

    def quote(self, start: int, end: int, longest: int) -> str:
        words = " ".join(_EMPHASIS.sub("", self.post[start:end]).split())
        return words if len(words) <= longest else words[: longest - 1].rstrip() + "…"


def scene_of(post: str, context: Context) -> Scene:
    layers = layers_of(post)
    taught = taught_words(tuple(context.author), tuple(context.opponent), tuple(context.words.items()))
    sentences = sentences_of(layers.story, taught)
    events = events_of(clauses_of(sentences))
    line_breaks = [match.start() for match in re.finditer("\n", post)]
    for event in events:
        event.paragraph = bisect(line_breaks, event.clause.start)
    set_moods(events)
    look_back(events)
    cast = Cast(events)
    choose_hero(events, cast)
    set_actors(events, cast)
    mark_the_past(events)
    return Scene(post, sentences, sentences_of(layers.asides, taught), events, cast)
