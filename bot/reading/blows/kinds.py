"""The cues to whether an attack is ranged."""

from collections.abc import Iterator
from itertools import takewhile

from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Known
from bot.reading.blows.telling import Attack
from bot.reading.grammar.clause import Clause
from bot.reading.grammar.dictionaries import look_up
from bot.reading.grammar.groups import Group
from bot.reading.roles import Role, role_of
from bot.reading.story.acts import acting_subject, is_means
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.landmarks import one_thrown
from bot.reading.word_cues import headings_of

_LOOK_BACK = 16
"""In clauses."""
_MEANS = ("a power that needs a touch", "a power", "a missile", "a weapon for melee", "a knife or a spear", "a limb")


def ranged_cues(attack: Attack, fight: Fight) -> set[str]:
    events = [each for event in attack for each in (event, *fight.fragments.get(event, ()))]
    events += [event.host for event in attack if event in fight.further and event.host]
    events += [event.copies for event in attack if event.copies]
    cues = {cue for event in events for cue in (*_verb_cues(event), *_weapon_cues(event))}
    cues.update(_flight_cues(attack[0]))
    if any(each.clause.has("ranged", "spell") for each in events):
        cues.add("a word of shooting")
    strikers = fight.parties[attack[0]].doer.party
    cues.update(f"by a {sort}" for sort in ("marksman", "caster", "beast") if fight.cast.is_a(sort, strikers))
    if cues.isdisjoint(_MEANS):
        held = list(_held_before(attack[0], fight))
        cues.update(held, (f"{each}, and strikes" for each in held if "strikes" in cues))
        later = (each.clause for each in fight.following(attack[-1], 3))
        if any(clause.subject and _reach(clause.subject) == "a missile" for clause in later):
            cues.add("a missile follows")
    if "flies" in cues and any(cue.startswith(("a knife or a spear", "a stone")) for cue in cues):
        cues.add("a knife, a spear or a stone flies")
    verbs = [cue for cue in cues if cue.startswith("the verb")]
    means = [cue for cue in _MEANS if cue in cues] or ["nothing named"]
    cues.update(f"{verb}, with {means[0]}" for verb in verbs)
    cues.update(f"striker: {word}" for word in _titles(strikers, fight))
    cues.update(f"nearby, {cue}, with {means[0]}" for cue in headings_of(*_nearby(attack, fight)))
    return {"any", *cues, *headings_of(*(event.clause for event in events))}


def _titles(strikers: Party, fight: Fight) -> Iterator[str]:
    """The "archer" of "Dorn the Archer". A name tells nothing of a new fight."""
    words = (word for each in strikers[:1] for word in fight.cast.own_words.get(each, ()))
    return (word for word in words if not any(each.can_be("name", "unlisted") for each in look_up(word, True)))


def _nearby(attack: Attack, fight: Fight) -> Iterator[Clause]:
    """The striker's own clauses around it."""
    doer = fight.parties[attack[0]].doer
    for events in (fight.preceding(attack[0], _LOOK_BACK), fight.following(attack[-1], _LOOK_BACK // 2)):
        own = takewhile(lambda each: fight.is_lone or fight.parties[each].doer == doer, events)
        yield from (each.clause for each in own if Mood.FIGURATIVE not in each.moods)


def _verb_cues(event: StoryEvent) -> Iterator[str]:
    clause, subject = event.clause, acting_subject(event.clause)
    if any(token.has("close") and token is not clause.verb for token in clause.tokens):
        yield "a word of melee"
    if clause.verb:
        yield f"the verb {clause.verb.lemma}"
    if clause.does("thrown"):
        throws_a_blow = (subject is None or subject.is_person) and _sends_a_punch(clause)
        yield "throws a punch or a foe" if throws_a_blow or one_thrown(clause) else "throws"
    elif clause.does("shot", "afar") and not clause.does("either_reach") and not (subject and subject.has("limb")):
        yield "shoots a punch" if _sends_a_punch(clause) else "shoots"
    elif (clause.does("bodily", "close") and event.actor != Actor.WEAPON) or event.act == Act.HOLD:
        yield from ("a verb of melee", *["a limb"] * clause.does("bodily"))
    elif clause.has("flies") and (clause.direct_objects or not (subject and subject.is_person)):
        yield "throws a punch or a foe" if _sends_a_punch(clause) else "flies"
    elif event.act == Act.STRIKE and not clause.does("either_reach", "outcome", "send"):
        yield "strikes"
    elif clause.verb and event.act not in BLOWS:
        yield "a verb of no blow"


def _sends_a_punch(clause: Clause) -> bool:
    """Whether what is thrown or fired is a limb or a blow of melee: "fires a jab", "unloads with both fists"."""
    objects = (each for each in clause.objects if not each.has("gentle", "dat"))
    sent = (each for each in objects if each.after("with") or not each.preposition)
    blows = (
        each for each in sent if each.has("blow") or (each.has("limb", "self", "own_weight") and not each.has("weapon"))
    )
    return any(not each.has("shot", "ranged") and not each.owned_by("noun") for each in blows)


def _flight_cues(event: StoryEvent) -> Iterator[str]:
    """What is told of a weapon before it lands: "The axe, thrown hard, spins through the air and bites"."""
    weapon = acting_subject(event.clause)
    if weapon is None or not weapon.has("weapon"):
        return
    told = [each.clause for each in event.earlier() if each.clause.end > weapon.start]
    words = (token for each in (event.clause, *told) for token in each.tokens if token is not event.clause.verb)
    if any(token.word.can_be("thrown") for token in words):
        yield "the weapon was thrown"
    elif any(each.has("flies") for each in told):
        yield f"{_reach(weapon)} flies first"


def _weapon_cues(event: StoryEvent) -> Iterator[str]:
    clause, subject = event.clause, acting_subject(event.clause)
    for group in (*clause.objects, *([subject] if subject else [])):
        if _is_a_gun_struck(group, event):
            yield "strikes a gun"
        elif group.has("limb") and (group is subject or _is_struck_with(group, event)):
            yield "a limb"
        elif group.marked("power"):
            yield "a power that needs a touch" if group.marked("close") else "a power"
        elif group.marked("stock") or group.has("close") or _is_a_gun_swung(group, clause):
            yield "a weapon for melee"
        elif _may_be_the_weapon(group) and (reach := _reach(group)):
            yield from (reach, f"the weapon {group.head.lemma}")
        elif group is subject and clause.verb and not group.is_person and not group.has("part"):
            yield "by some thing"
        elif (
            group in clause.direct_objects and not group.is_person and any(each.after("at") for each in clause.objects)
        ):
            yield "sends some thing"
    if any(token.word.can_be("thrown") for token in clause.tokens) and not clause.does("thrown"):
        yield "a thrown thing"


def _is_struck_with(limb: Group, event: StoryEvent) -> bool:
    """As in "with his fist" and "sends his fist at her jaw", but not "throws a knife with his left hand"."""
    if limb.is_instrumental or limb.after("with"):
        return not any(each.has("missile") for each in event.clause.direct_objects)
    return limb in event.clause.direct_objects and not limb.marked("power") and role_of(limb, event) == Role.THROWN


def _may_be_the_weapon(group: Group) -> bool:
    return is_means(group) or not group.preposition or group.after("from") or group.has("shot")


def _is_a_gun(group: Group) -> bool:
    return group.has("ranged") and group.has("weapon") and not group.has("missile", "power")


def _is_a_gun_swung(group: Group, clause: Clause) -> bool:
    is_a_club = clause.does("send", "close") or (group.is_instrumental and not clause.does("either_reach", "outcome"))
    swung = clause.does("strike") and is_a_club and not clause.does("shot", "thrown")
    at_a_part = any(other.has("part") for other in clause.objects)
    return swung and at_a_part and _is_a_gun(group) and group is not clause.subject


def _is_a_gun_struck(group: Group, event: StoryEvent) -> bool:
    """Whether the group is a gun that takes the blow, as in "kicks the pistol away"."""
    is_struck = event.act == Act.STRIKE and group in event.clause.direct_objects and not group.is_instrumental
    return is_struck and _is_a_gun(group) and not event.clause.does("shot", "afar", "send")


def _is_in_hand(group: Group, event: StoryEvent) -> bool:
    """Whether the doer may be holding it: it is not a foe's, nor dodged or parried."""
    if event.act in (Act.GUARD, Act.MOVE) and group in event.clause.objects:
        return group.is_instrumental or group.after("with")
    return not group.owned_by("opponent", "foe")


def _reach(group: Group) -> str | None:
    if group.is_person or (group.has("part") and not group.has("weapon")):
        return None
    if group.has("ranged", "shot") or (group.inner and group.inner.has("ranged", "spell", "conjured", "element")):
        return "a missile"
    if group.marked("conjured", "spell"):
        if not group.has("weapon") or group.marked("power"):
            return "a missile"
        if not group.owner:  # "an ice lance", "a fire axe"
            return "a conjured weapon"
    if group.has("either_reach"):
        return "a stone or a needle" if group.has("missile") else None
    if not group.has("weapon", "blow") or group.after("from"):
        return None
    return "a knife or a spear" if group.has("missile") and not group.is_instrumental else "a weapon for melee"


def _comes_in(event: StoryEvent, fight: Fight) -> bool:
    """As in "An arrow whistles past", where nothing says that it is the speaker's."""
    subject = acting_subject(event.clause)
    is_loose = subject is not None and subject.has("missile") and fight.parties[event].known != Known.NAMED
    return is_loose and not any(earlier.is_plain_deed for earlier in fight.preceding(event, _LOOK_BACK))


def _held_before(event: StoryEvent, fight: Fight) -> Iterator[str]:
    """What the striker was last said to hold or use."""
    doer = fight.parties[event].doer.party
    for earlier in fight.preceding(event, _LOOK_BACK):
        clause = earlier.clause
        if fight.parties[earlier].doer.party != doer or not earlier.is_real or clause.does("discard"):
            continue
        if earlier.actor == Actor.SCENERY:
            continue
        if _comes_in(earlier, fight):
            yield "a missile comes in"
            continue
        reaches = {_reach(group) for group in clause.groups if _is_in_hand(group, earlier)}
        shoots = clause.does("shot", "thrown") and not clause.does("either_reach")
        distance = event.clause.sentence - clause.sentence
        when = "in the sentence" if distance == 0 else "just before" if distance == 1 else "earlier"
        if not shoots and (held := [each for each in ("a knife or a spear", "a weapon for melee") if each in reaches]):
            yield f"{held[0]} {when}"
            return
        if shoots or "a missile" in reaches:
            yield f"a missile {when}"
            return
