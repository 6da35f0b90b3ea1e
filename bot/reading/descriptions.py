"""A part of the body that is named only to describe somebody: "with a scar on his cheek", "…, eyes wide"."""

from itertools import pairwise

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.story.acts import goes_at_a_body
from bot.reading.story.event import BLOWS, StoryEvent
from bot.reading.story.landmarks import describes_somebody


def only_describes(part: Group, event: StoryEvent) -> bool:
    """Whether the part is surely named only to describe. Where that is unsure, `borne_by` gives the weights a cue."""
    clause = event.clause
    if part.after("simile") or _meets_its_like(part, clause) or _is_in_a_participles_phrase(event):
        return True
    if thing := borne_by(part, clause):
        return _is_surely_borne(thing)
    return clause.verb is None and (_is_looked_at(part, clause) or _is_in_a_state(part, clause))


def borne_by(part: Group, clause: Clause) -> Group | None:
    """What the part may only show the place of, as in "…, a shield on his arm" and «с пером в волосах»."""
    at = clause.groups.index(part)
    if not at or not _may_be_a_place(part):
        return None
    thing = clause.groups[at - 1].of or clause.groups[at - 1]
    if thing.has("blow", "limb", "number", "another", "either_hand", "pronoun", "name"):  # "…, one at his throat"
        return None
    if thing.preposition is None:
        return thing if clause.verb is None and not thing.is_person else None
    return None if thing.after("at", "on", "near") else thing


def _may_be_a_place(part: Group) -> bool:
    if part.cases:
        return part.after("or_place", "near", "above") and part.has("loc", "ins")
    return part.after("locating") and part.owned_by("owner")


def _is_surely_borne(thing: Group) -> bool:
    """A wound or a missile may be in the foe. In "with a fork in his leg", any thing may be a weapon."""
    if thing.has("wound", "harm", "missile"):
        return False
    is_no_means = thing.has("ins") if thing.cases else not thing.has("weapon") and not thing.marked("indefinite")
    return thing.has("bodiless") or (thing.preposition is not None and is_no_means)


def _meets_its_like(part: Group, clause: Clause) -> bool:
    """As in "chest to chest" and «нос к носу», but not «ногой по ноге»."""
    bare = [group for group in clause.groups if group.head.lemma == part.head.lemma and not group.modifiers]
    pairs = (pair for pair in pairwise(bare) if part in pair and not (pair[0].preposition or pair[0].is_instrumental))
    return any(other.after("at", "on") and other.start - one.head.end == 1 for one, other in pairs)


def _is_in_a_participles_phrase(event: StoryEvent) -> bool:
    """As in «стреляет в медведя, | вставшего на задние лапы»."""
    follows_a_blow = event.previous is not None and event.previous.act in BLOWS
    return follows_a_blow and event.clause.tokens[0].has("participle") and describes_somebody(event)


def _is_looked_at(part: Group, clause: Clause) -> bool:
    """As in "with her eyes on his knee"."""
    first = clause.groups[0]
    return first is not part and first.has("gaze") and first.after("with")


def _is_in_a_state(part: Group, clause: Clause) -> bool:
    """As in "…, eyes wide", "…, nose in the air" and "like the fist of god"."""
    if part.preposition or not clause.previous:
        return False
    if clause.opens("simile"):
        return True
    if not clause.opens("comma") or clause.opens("joint") or part is not clause.groups[0]:
        return False
    if len(clause.groups) > 1 and (place := clause.groups[1]).after("on", "or_place") and not place.after("to"):
        return not goes_at_a_body(place) and not place.has("acc") and (part.has("nom") or not part.cases)
    last = clause.tokens[-1]
    has_a_state = clause.tokens[-2:-1] == [part.head] and not last.has("noun", "again", "ditto", "number", "now")
    return has_a_state and not part.cases
