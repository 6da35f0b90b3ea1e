"""Finds the blow that is meant by "Guard 2 does the same", «второй тоже» and "and again"."""

from collections.abc import Sequence

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.story.acts import acting_subject
from bot.reading.story.event import BLOWS, Act, StoryEvent

_LOOK_BACK = 8
"""In clauses."""


def link_copies(events: Sequence[StoryEvent]) -> None:
    """Set `copies`, and make such an event a blow itself."""
    for at, event in enumerate(events):
        if event.clause.has("ditto", "again", "author") and _only_copies(event, events[at + 1 : at + 4]):
            has_a_victim = any(group.is_person and group.has("noun") for group in event.clause.objects)
            may_be_own = has_a_victim or event.clause.has("again") or not event.clause.verb
            subject = None if may_be_own else acting_subject(event.clause)
            earlier = [each for each in events[max(0, at - _LOOK_BACK) : at][::-1] if not _is_by(subject, each)]
            told = [each for each in earlier if (each.clause.is_main or each.act in BLOWS) and each.is_real]
            last = (each for each in told if each.clause.sentence == told[0].clause.sentence)
            if blow := next((each for each in last if each.act in BLOWS), None):
                event.copies, event.act = blow.copies or blow, Act.STRIKE


def _is_by(subject: Group | None, event: StoryEvent) -> bool:
    """In "grins and joins in", the grin is not what is copied."""
    return subject is not None and acting_subject(event.clause) is subject


def _only_copies(event: StoryEvent, following: Sequence[StoryEvent]) -> bool:
    clause = event.clause
    if clause.verb:
        return clause.does("ditto") and all(map(_may_belong_to_a_blow, clause.objects))
    if event.act == Act.NOTHING and clause.has("ditto"):
        return bool(clause.groups) and all(each.is_person for each in clause.groups)
    has_its_own_verb = any(each.clause.verb and each.clause.sentence == clause.sentence for each in following)
    if has_its_own_verb or not clause.opens("and", "then", "simile"):
        return False
    return all(token.has("again", "times", "there") for token in clause.tokens) or _is_a_further_striker(clause)


def _is_a_further_striker(clause: Clause) -> bool:
    """As in "Guard 1 stabs her, | followed by Guard 2", where the writer speaks for both."""
    first = clause.previous.subject if clause.previous else None
    is_a_name = len(clause.tokens) == 1 and clause.tags >= {"author", "member"}
    return is_a_name and first is not None and first.has("author")


def _may_belong_to_a_blow(group: Group) -> bool:
    """Unlike in "copies the map" and «присоединяется к отступающим»."""
    return group.has("member", "pronoun", "part", "weapon", "blow") or (group.is_person and not group.preposition)
