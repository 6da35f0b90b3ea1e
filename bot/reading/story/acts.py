"""What kind of thing happens in a clause. The verb says most of it, and its subject and objects the rest."""

from collections.abc import Sequence

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import ZONE_TAGS
from bot.reading.story.event import BLOWS, Act, StoryEvent

_PLAIN_ACTS = (Act.HANDLE, Act.MOVE, Act.HOLD, Act.GUARD, Act.WINDUP)
_INWARD = ("sense", "mind", "say", "remember")
_FREE = (*_INWARD, "feign", "gesture", "state", "helper")


def events_of(clauses: Sequence[Clause]) -> list[StoryEvent]:
    events: list[StoryEvent] = []
    for clause in clauses:
        previous = events[-1] if clause.previous else None
        act = _act_with_a_verb(clause) if clause.verb else _act_without_a_verb(clause, events[-6:])
        events.append(StoryEvent(clause, act, previous))
    for at, event in enumerate(events):
        if event.clause.has("posture", "casting") and _only_leads_in(event.clause, events[at + 1 : at + 4]):
            event.act = Act.FREE
    return events


def _only_leads_in(clause: Clause, following: Sequence[StoryEvent]) -> bool:
    """Kneeling at a lock is part of picking it, and a wave of the hand part of its spell."""
    near = [later for later in following if later.clause.sentence <= clause.sentence + 1]
    if clause.has("posture"):
        placed = any(not group.has("part") and not group.after("behind") for group in clause.objects)
        return any(later.act == Act.HANDLE and (placed or later.clause.has("fine_work")) for later in near)
    busy = clause.does("bodily") or (clause.does("strike") and is_directed(clause))
    gestures = any(group.has("casting") and not group.owned_by("noun") for group in clause.direct_objects)
    return gestures and not busy and any(later.clause.has("spell") for later in near)


def is_means(group: Group) -> bool:
    """Whether the group names what a blow is made with, or the blow itself."""
    if group.preposition and not group.after("with"):
        is_a_source = group.after("from") and not group.after("away") and group.has("gen")  # «из пистолета»
        return is_a_source and group.has("weapon", "blow") and not group.has("part")
    return group.has("weapon", "blow", "limb", "ordinal")


def is_a_thing(group: Group, clause: Clause) -> bool:
    """Whether the group is acted on, as in "cuts the rope", and not wielded, as in "swings the rope"."""
    is_wielded = group.preposition or group.is_instrumental or clause.does("send", "shot", "light")
    return not (is_means(group) and (is_wielded or group.has("blow"))) and not group.has("pronoun", "number", "times")


def goes_at_a_body(group: Group) -> bool:
    if not group.after("at", "on", "near") or group.owned_by("first", "self"):
        return False
    at_rest = group.cases and not group.has("acc", "dat") and not group.after("at")
    return not at_rest and (group.is_person or group.has("region") or group.marked("part"))


def points_back(clause: Clause) -> bool:
    """As in "shoots there" and "that is where she shoots"."""
    before = clause.previous
    cleft = clause.opens("where") and before is not None and before.does("be") and len(before.tokens) <= 3
    return cleft or clause.has("there")


def is_directed(clause: Clause) -> bool:
    return any(map(goes_at_a_body, clause.objects)) or points_back(clause)


def is_struck_by_somebody(part: Group, clause: Clause) -> bool:
    """As in "Ann's arm is slashed by the orc"."""
    return clause.form == Form.PASSIVE and part.has("part") and any(each.after("by") for each in clause.objects)


def acting_subject(clause: Clause) -> Group | None:
    """A clause's own subject, or the one that it shares with the clauses before it."""
    if clause.subject or clause.inflected("first", "second"):
        return clause.subject
    for sharing in clause.earlier():
        if (sharing.is_aside and clause.is_main and clause.opens("comma")) or skips_subject_of(clause, sharing):
            continue
        if sharing.subject or sharing.inflected("first", "second"):
            return sharing.subject
    return None


def verbless_doer(event: StoryEvent) -> Group | None:
    """Who strikes in a Russian clause with no verb: «тут Ася ему зонтом в живот»."""
    people = (each for each in event.clause.direct_objects[:1] if each.is_person and event.act == Act.NAMED_BLOW)
    return next((each for each in people if each.cases == {"nom"}), None)


def skips_subject_of(clause: Clause, earlier: Clause) -> bool:
    """Whether an earlier doer is not this verb's: «не даёт орку встать | и бьёт», "before it lands, | and kicks"."""
    if earlier.opens("before") and earlier.has_own_subject and clause.opens("comma") and clause.opens("and", "then"):
        return not clause.inflected("base")
    is_anothers = earlier.form == Form.INFINITIVE and earlier.subject is not None
    return is_anothers and clause.form in (Form.FINITE, Form.GERUND) and not clause.inflected("base")


def _act_without_a_verb(clause: Clause, recent: Sequence[StoryEvent]) -> Act:
    if clause.has("blow", "weapon", "limb", "part", "first", "either_hand") and any(
        _names_a_blow(group, clause) for group in clause.groups
    ):
        return Act.NAMED_BLOW
    if clause.tokens[0].has("bang") and len(clause.tokens) == 1 and any(each.act in BLOWS for each in recent):
        return Act.NAMED_BLOW  # «Беру его на прицел. Огонь!»
    return Act.MOVE if any(group.has("deed") for group in clause.direct_objects[:1]) else Act.NOTHING


def _names_a_blow(group: Group, clause: Clause) -> bool:
    """As in "a hook to the liver", «коленом в пах» and «я ему в челюсть»."""
    bare = not group.preposition or group.after("with", "of") or is_means(group)
    if group.cases and not group.has("nom", "acc", "ins") and not clause.has("number", "quantity"):
        return False  # «ждать можно и ножа в спину»
    if is_directed(clause):
        striking_limb = group.has("limb") and (group.has("ins") or not group.cases)
        author = group.has("first") and group.has("nom") and clause.has("part")
        some_thing = group.is_instrumental and not group.is_person and _has_a_victims_part(clause)
        is_a_means = group.has("weapon", "either_hand") or striking_limb or some_thing
        return group.has("blow") or author or (bare and is_a_means)
    if group.has("blow"):
        return bare and group.has("noun")
    return bare and group.has("weapon") and group.has("ins") and len(clause.groups) == 1


def _has_a_victims_part(clause: Clause) -> bool:
    """As in «Ася ему зонтом в живот», where any thing is a weapon."""
    return clause.has("part") and any(group.is_person for group in clause.direct_objects)


def _act_with_a_verb(clause: Clause) -> Act:
    if clause.does("feign") and (not clause.does("shown") or _shows_a_blow(clause)):
        return Act.FEIGN
    subject = acting_subject(clause)
    if subject and (act := _act_of_a_thing(subject, clause)):
        return act
    return _blow(clause) or _other_act(clause)


def _shows_a_blow(clause: Clause) -> bool:
    return any(group.has("blow") or (group.preposition and group.has("part")) for group in clause.objects)


def _act_of_a_thing(subject: Group, clause: Clause) -> Act | None:
    if clause.does("be") and clause.has("part") and subject is clause.subject and subject.has("label"):
        return Act.AIM  # "her target is his knee"
    if subject.is_person or is_struck_by_somebody(subject, clause):
        return None
    if (
        clause.does("be")
        and subject.has("blow", "missile")
        and any(each.is_person and each.after("at") for each in clause.objects)
    ):
        return Act.NAMED_BLOW  # "the first shot is for the orc"
    if subject.has("sights") and clause.has("part") and subject is clause.subject:
        return Act.AIM
    firmly = clause.has("at", "through") or any(group.is_person for group in clause.direct_objects)
    goes_at = firmly and not subject.has("part") and is_directed(clause)
    if subject.has("weapon", "blow", "limb"):
        flies = clause.does("fly", "send", "strike", "aim", "outcome")
        return Act.FLIGHT if flies or (goes_at and not clause.does(*_FREE)) else None
    return Act.FLIGHT if goes_at and clause.does("fly") else None  # anything may be a weapon


def _blow(clause: Clause) -> Act | None:
    objects = clause.objects
    if _strikes_nobody(clause):
        return None
    if clause.does("strike") or (clause.does("suffer") and clause.form == Form.IMPERATIVE):
        return Act.STRIKE
    if clause.has("sights") and clause.has("part") and any(group.has("sights") for group in objects):
        return Act.AIM
    if clause.has("part") and _lands_on_a_part(clause):
        return Act.STRIKE
    if (
        clause.has("blow")
        and clause.does("light", "send")
        and any(group.marked("blow") and not group.has("part") for group in objects)
    ):
        return Act.STRIKE
    if clause.does("aim") and (not clause.does("loosely") or any(group.has("part") for group in objects)):
        return Act.AIM
    return Act.SEND if is_directed(clause) and _sends_something(clause) else None


def _strikes_nobody(clause: Clause) -> bool:
    """As in "trips", "trips over a root", "slaps a clip into the gun" and «бросает лук»."""
    objects, direct = clause.objects, clause.direct_objects
    if not clause.does(*ZONE_TAGS, "discard") or _holds_its_object(clause):
        return False
    if not objects:
        is_prose = len(clause.tokens) > 1 or clause.opens("and")  # unlike "Action: Trip"
        return clause.does("mishap") and clause.form == Form.FINITE and is_prose
    if any(group.is_person or group.marked("part") or group.after("with") for group in objects):
        return False
    if clause.does(*ZONE_TAGS):
        return not direct or direct[0].has("thing", "weapon") or objects[-1].after("at")
    let_go = clause.does("discard") and len(objects) == 1
    return let_go and objects[0].has("weapon") and not objects[0].has("missile")


def _holds_its_object(clause: Clause) -> bool:
    """Whether the verb is a listed phrase with somebody inside it: "sweeps the orc's legs"."""
    verb = clause.verb
    return verb is not None and verb.end - verb.start > len(verb.word.form)


def _is_at_a_part(group: Group) -> bool:
    return group.after("at", "on", "near") and (group.marked("part") or bool(group.inner and group.inner.has("part")))


def _lands_on_a_part(clause: Clause) -> bool:
    """As in "catches him in the ribs" and "leaves a gash across her arm"."""
    direct = clause.direct_objects
    at = next((at for at, group in enumerate(clause.objects) if _is_at_a_part(group)), None)
    if at is None:
        return False
    means = clause.objects[at - 1]
    if at and means.has("blow", "limb") and means.after("with", "at") and means.marked("indefinite"):
        return not clause.does("guard", "suffer", *_INWARD)  # "steps in with a knee to the ribs"
    wounds = any(group.has("wound", "bites") for group in direct) and not clause.does(*_FREE, "suffer")
    return wounds or (clause.does("outcome") and any(group.is_person and not group.has("self") for group in direct))


def _sends_something(clause: Clause) -> bool:
    objects, direct = clause.objects, clause.direct_objects
    if clause.does("send"):
        if any(is_means(group) or group.head.tags >= {"pronoun", "neut"} for group in objects):
            return True
        at_a_part = any(group.after("at") and _is_at_a_part(group) for group in objects)
        return at_a_part and (
            not clause.does("move", "windup", "handle") or any(not group.has("part") for group in direct)
        )
    if clause.does(*_FREE, "hold", "guard", "windup", "handle", "harmless"):
        return False
    return any(is_means(group) and (group.has("weapon", "blow") or group.is_instrumental) for group in objects)


def _other_act(clause: Clause) -> Act:
    if clause.does("hold") and any(group.has("part") or group.is_person for group in clause.objects):
        parries = any(each.has("clenched") for each in clause.direct_objects[:1]) and not is_directed(clause)
        return Act.GUARD if parries else Act.HOLD
    if clause.does("helper") and not clause.direct_objects and not clause.does("move"):
        return Act.FREE
    if clause.does("discard"):
        return Act.HANDLE
    if clause.does("move") and clause.does("handle") and not clause.direct_objects:  # "scuttles away"
        return Act.MOVE
    for act in _PLAIN_ACTS:
        if clause.verb and act in clause.verb.tags:
            return act
    if clause.does(*_FREE):
        return Act.FREE
    return Act.VAGUE if clause.does("send", "light", "fly") else Act.UNLISTED
