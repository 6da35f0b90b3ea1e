"""The cues to whether the blow at a part of the body is the author's, or one that they or somebody else takes."""

from collections.abc import Iterator
from itertools import islice

from bot.reading.grammar.clause import Form
from bot.reading.mentions import Mention
from bot.reading.story.acts import acting_subject
from bot.reading.story.event import BLOWS, Actor, StoryEvent
from bot.reading.story.parse import Story
from bot.reading.story.receiving import is_unowned
from bot.reading.story.sides import Owner, is_not_by_me
from bot.reading.story.sources import Source

_NEIGHBOURS = 4
"""In clauses."""


def start_of_first_deed(story: Story) -> int:
    """The position in the post at which the author's character first surely acts."""
    return next((each.clause.start for each in story.events if _is_surely_the_authors(each) and each.clause.is_main), 0)


def doer_cues(mention: Mention, story: Story, first_deed: int) -> Iterator[str]:
    event = mention.event
    if mention.token.end < first_deed and event.actor != Actor.AUTHOR and not is_a_named_foes(mention):
        yield f"before the author acts: {event.actor}, {mention.owner}"
    if is_unowned(event) and not is_a_named_foes(mention):
        yield from _unowned_cues(mention, story)
    if mention.owner in (Owner.UNSAID, Owner.EITHER) and event.victim is None:
        yield from _reeling_cues(event, story)
    if _is_anothers_blow(event, story):
        yield "another's blow" + ("" if _has_a_sure_subject(event) else ", it seems")
    if is_not_by_me(event, story.people):
        yield "not by me"


def is_a_named_foes(mention: Mention) -> bool:
    group = mention.group
    if group and group.owned_by("noun"):
        return group.owned_by("opponent")
    named = any(other.has("opponent") and not other.preposition for other in mention.event.clause.objects)
    return named and mention.owner != Owner.AUTHOR


def _is_surely_the_authors(event: StoryEvent) -> bool:
    return event.actor == Actor.AUTHOR and event.actor_source in (Source.FIRST_PERSON, Source.KNOWN_NAME)


def _is_anothers_blow(event: StoryEvent, story: Story) -> bool:
    """One by somebody with a name, who is surely not the author's character. It may well go at the author's foe."""
    subject, hero = acting_subject(event.clause), story.people.hero
    if event.actor_source == Source.SUFFERED:
        return event.actor == event.victim == Actor.OTHER
    if event.act not in BLOWS or event.actor != Actor.OTHER or subject is None or not subject.has("name"):
        return False
    knows_the_author = story.people.first_person or (hero is not None and hero.known_as == "author")
    return event.clause.form != Form.PASSIVE and (knows_the_author or event.actor_source == Source.KNOWN_NAME)


def _has_a_sure_subject(event: StoryEvent) -> bool:
    """Its own, as in "Tam, grinning, stabs", or that of the verb just before, as in "Tam steps in and stabs"."""
    clause, before = event.clause, event.clause.previous
    follows_one = before is not None and before.is_main and before.has_own_subject
    return clause.subject is not None or (follows_one and clause.opens("and") and not clause.opens("comma"))


def _unowned_cues(mention: Mention, story: Story) -> Iterator[str]:
    """Whose is "the spear" that lands? It shows in what the author has just done."""
    events, at = story.events, story.places[mention.event]
    before = [event for event in events[max(0, at - _NEIGHBOURS) : at] if event.actor == Actor.AUTHOR]
    if mention.owner == Owner.UNSAID and any(event.is_attack and event.clause.has("part") for event in before):
        yield "unowned, after an attack at a part"  # «ремни врезались в плечи»
    elif any(event.is_attack for event in before):
        yield "unowned, after an attack"
    elif any(event.clause.does("sense") for event in before[-1:]):
        yield "unowned, seen or felt"


def _reeling_cues(blow: StoryEvent, story: Story) -> Iterator[str]:
    """Russian leaves out whose part it is. It shows in who falls: «Удар в висок, и я теряю сознание»."""
    events, at = story.events, story.places[blow]
    for side, near in ("before", events[max(0, at - 1) : at]), ("after", events[at + 1 : at + 1 + _NEIGHBOURS]):
        reeling = (each for each in near if each.clause.does("react", "mishap", "pained") and each.is_real)
        if any(map(_is_surely_the_authors, islice(reeling, 1))):
            yield f"the author reels {side} it, by {blow.actor if blow.clause.verb else 'no verb'}"
