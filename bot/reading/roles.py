"""What a part of the body is to its clause: the target, the weapon, or only where something is."""

from enum import auto

from bot.reading.descriptions import borne_by, only_describes
from bot.reading.grammar.clause import Form
from bot.reading.grammar.groups import Group
from bot.reading.labels import Labels
from bot.reading.story.acts import acting_subject, goes_at_a_body, is_means
from bot.reading.story.event import BLOWS, Act, StoryEvent
from bot.reading.story.landmarks import is_a_landmark, one_thrown


class Role(Labels):
    AT = auto()  # at his head, «в голову», «по голове»
    ON = auto()  # in the head, «на плечо»
    UNDER = auto()  # under the ribs
    OBJECT = auto()  # breaks his arm
    DASHED = auto()  # «лицом об стол»
    IMPLIED = auto()  # beheads
    NAMED_BLOW = auto()  # a knee shot
    NEAR = auto()
    PAST = auto()
    BY = auto()
    FROM = auto()
    LOCATED = auto()  # «в руке»
    BEARING = auto()  # a shield on his arm
    SUBJECT = auto()
    ATTRIBUTE = auto()  # a flick of the wrist
    BARE = auto()  # in a clause with no verb
    OTHER = auto()
    WITH = auto()  # with his fist, «ногой»
    THROWN = auto()  # drives his knee into
    NOT = auto()  # anywhere but the face; knocks him onto his back; the lamp by his head


DIRECTED = frozenset({Role.AT, Role.ON, Role.UNDER, Role.OBJECT, Role.DASHED, Role.IMPLIED, Role.NAMED_BLOW})
NEVER_A_TARGET = frozenset({Role.WITH, Role.THROWN, Role.NOT})


def role_of(group: Group, event: StoryEvent) -> Role:
    clause = event.clause
    at = clause.groups.index(group)
    before, later = clause.groups[at - 1] if at else None, clause.groups[at + 1 :]
    if group.of:  # "with a flick of the wrist", «ударом ноги»
        is_the_means = group.has("limb") and (group.of.after("with") or group.of.is_instrumental)
        return Role.WITH if is_the_means else Role.ATTRIBUTE
    if group is clause.subject:
        struck = clause.form == Form.PASSIVE and event.act in BLOWS and not any(other.after("at") for other in later)
        return Role.OBJECT if struck else Role.SUBJECT
    if is_a_landmark(group, event) or only_describes(group, event):
        return Role.NOT
    if group.preposition:
        if _is_broken_over(group, event):
            return Role.WITH
        is_ruled_out = (before and _is_never_struck(before.of or before, event)) or _is_landed_on(group, event)
        return Role.NOT if is_ruled_out else _by_preposition(group, event)
    if group.is_instrumental:
        dashed = group.has("head", "torso") and any(_is_dashed_against(other) for other in later)
        return Role.DASHED if (dashed and clause.does("transitive")) or clause.does("runs_onto") else Role.WITH
    if group.has("leading") and not group.modifiers:  # "slams him face first", but "slams into him shoulder first"
        return Role.DASHED if one_thrown(clause) else Role.WITH
    if group.has("bites") and not group.owned_by("noun") and any(other.has("part") for other in later):
        return Role.THROWN  # "fastens her teeth in his haunch"
    if (
        clause.does("thrown")
        and not group.owner
        and any(each.is_person and each.after("at") for each in clause.objects)
    ):
        return Role.THROWN  # «метает в неё череп»
    if group.has("limb") and group.marked("indefinite") and clause.does("send") and not group.owner:
        return Role.THROWN  # "throws an elbow"
    if group.has("limb", "loose") and _is_thrown(group, later, event):
        return Role.THROWN
    return Role.OBJECT if clause.verb else Role.BARE


def _is_never_struck(blow: Group, event: StoryEvent) -> bool:
    """As in «после финта в ноги», «вместо удара в голову» and «уходит от удара в колено»."""
    is_dodged = blow.after("away") and event.act in (Act.MOVE, Act.GUARD) and event.is_authors
    if blow.has("blow") and (is_dodged or blow.after("not")):
        return True
    return blow.preposition is not None and blow.marked("feint")


def _is_broken_over(knee: Group, event: StoryEvent) -> bool:
    """Whether somebody is brought down on the doer's knee: «лицом о колено», "drops him across his knee"."""
    clause = event.clause
    if not (knee.has("broken_over") and knee.after("broken_over")) or knee.owned_by("noun"):
        return False
    return bool(knee.cases) or (one_thrown(clause) is not None and not clause.does("strike"))


def _is_dashed_against(group: Group) -> bool:
    is_a_victim = group.is_person or (
        group.has("part") and not group.owned_by("self") and not group.after("broken_over")
    )
    return group.after("at", "on") and not is_a_victim


def _is_landed_on(part: Group, event: StoryEvent) -> bool:
    """As in "knocks him flat on his back", «бросил его на колени» and "it topples onto its face"."""
    direct = event.clause.direct_objects
    if event.clause.does("react", "mishap") and not event.clause.does("strike"):
        falls_on_it = part.after("downward") and part.has("landing") and event.act not in BLOWS and not direct
        if falls_on_it or (part.has("underfoot") and part.after("underfoot")):
            return True
    if not (direct and event.clause.does("fells") and part.after("downward") and part.has("landing")):
        return False
    return direct[0].marked("person") or (direct[0].is_person and not direct[0].has("neut"))


def _by_preposition(group: Group, event: StoryEvent) -> Role:
    if (thing := borne_by(group, event.clause)) and not thing.has("weapon", "wound"):
        return Role.BEARING
    if group.after("shot_over") and group.has("shot_over") and event.clause.does("aim", "shot"):
        return Role.NOT  # "shoots the orc over Ann's shoulder", «стреляет через плечо»
    if group.after("with", "from") and event.clause.does("contact") and _is_what_is_hit(group, event):
        return Role.AT
    if group.after("above") and _is_struck_from_above(group, event):
        return Role.AT
    glances = group.after("particle") and not event.clause.direct_objects
    if (glances and event.clause.does("fly")) or _is_lodged_in(group, event):
        return Role.ON  # "glances off his helmet", «застревает в плече»
    is_struck_there = event.act == Act.STRIKE and (event.clause.has("bites") or group.has("level"))
    if group.has("loc") and group.after("on") and is_struck_there:
        return Role.ON  # «смыкает клыки на глотке», «рубит на уровне шеи»
    if group.after("or_place") and group.has("loc", "ins") and not group.has("acc"):
        return Role.LOCATED if group.has("loc") or event.act not in (Act.STRIKE, Act.FLIGHT) else Role.UNDER
    if (
        group.after("beneath")
        and group.has("limb")
        and event.act not in (Act.STRIKE, Act.FLIGHT, Act.NAMED_BLOW, Act.AIM)
    ):
        return Role.PAST  # «нырнул ему под руку»
    if group.after("along") and group.has("acc") and not group.has("dat", "nom") and group.has("fem"):
        return Role.OTHER  # «по самую рукоять»
    if group.after("particle") and event.act == Act.STRIKE and group is event.clause.objects[0]:
        return Role.OBJECT  # "hacks off the hand"
    if group.after("as_far_as") and any(other.has("part") for other in event.clause.direct_objects):
        return Role.NOT  # «разрубил плечо до ключицы»
    if group.after("near") and event.clause.does("bodily") and group.has("acc"):
        return Role.AT  # «кусает за плечо»
    if group.after("near"):
        return Role.UNDER if group.has("acc") or not group.cases else Role.NEAR
    kinds = (Role.AT, Role.ON, Role.WITH, Role.FROM, Role.PAST, Role.NOT, Role.BY)
    return next((role for role in kinds if group.after(role)), Role.OTHER)


def _is_what_is_hit(group: Group, event: StoryEvent) -> bool:
    """The nose is in "connects with his nose", but the fist is not in "meets him with a fist"."""
    return event.act == Act.FLIGHT or (event.clause.objects[0] is group and bool(group.owner or group.inner))


def _is_lodged_in(part: Group, event: StoryEvent) -> bool:
    subject, verb = acting_subject(event.clause), event.clause.verb
    is_a_weapon = subject is not None and subject.has("weapon") and not subject.is_person
    follows_it = is_a_weapon and verb is not None and verb.start < part.start
    return part.has("loc") and part.after("on", "or_place") and (event.act == Act.FLIGHT or follows_it)


def _is_struck_from_above(part: Group, event: StoryEvent) -> bool:
    """As in "cuts him above the knee" and "breaks a bottle over his head", but not "fires over his head"."""
    clause = event.clause
    if event.act in BLOWS and not part.has("head", "arms"):
        return True
    if event.act != Act.STRIKE or any(group.is_person and group.after("at") for group in clause.objects):
        return False
    if any(group.is_person and not group.is_instrumental and not group.has("neut") for group in clause.direct_objects):
        return part.has("head") or not (clause.does("send") and part.owner)
    may_be_own = clause.does("send") and not part.owned_by("noun")
    return part.has("head") and bool(clause.direct_objects) and not clause.does("shot", "thrown") and not may_be_own


def _is_thrown(limb: Group, later: list[Group], event: StoryEvent) -> bool:
    """A limb is the weapon when no other is named and it goes on to somebody."""
    clause = event.clause
    others = [group for group in clause.objects if group is not limb]
    if (
        event.act == Act.FLIGHT
        or limb.owned_by("noun")
        or any(is_means(group) and not group.has("part") for group in others)
    ):
        return False
    if (
        clause.verb is None
        or clause.does("send", "light", "aim", "hold")
        or (clause.does("shot") and limb.marked("indefinite"))
    ):
        return any(goes_at_a_body(group) and not group.after("behind") for group in later)
    return False
