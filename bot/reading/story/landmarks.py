"""Tells what a blow goes at from whoever is named only to say where that is: "the rope above the orc"."""

from itertools import takewhile

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.story.acts import is_a_thing
from bot.reading.story.event import BLOWS, Act, StoryEvent

_LOOK_BACK = 3
"""In clauses."""


def is_a_landmark(group: Group, event: StoryEvent) -> bool:
    """The group may be somebody, or a part or a thing of theirs."""
    clause = event.clause
    if group is clause.subject:
        return False
    host = (event.host if event.act == Act.NOTHING else None) or event
    if fixture := fixture_struck(host.clause):
        return group is fixture or _places_a_fixture(group, fixture, host is event)
    follows_a_blow = event.act not in BLOWS and event.previous is not None and event.previous.act in BLOWS
    if follows_a_blow and describes_somebody(event) and (group.is_person or _belongs_to_a_member(group, clause)):
        return True
    if group.is_person and group.owned_by("member"):  # "the orc's horse"
        return not group.has("member")
    if group.is_person and group.after("at", "on") and (thrown := one_thrown(host.clause)):
        return thrown.start < group.start and (host is event or not clause.opens("joint"))
    if group.after("above") and group.owned_by("member") and _follows_a_member(group, clause):
        return True  # "shoots Vex over the orc's head"
    return group.after("beside") and _is_beside_the_target(group, clause)


def _follows_a_member(group: Group, clause: Clause) -> bool:
    return any(each.has("member") and each.start < group.start and _is_a_goal(each) for each in clause.objects)


def _belongs_to_a_member(group: Group, clause: Clause) -> bool:
    """As in "Ann's throat" and «держащего Лиэль за горло»."""
    return group.owned_by("member") or (group.has("part") and any(each.has("member") for each in clause.objects))


def _places_a_fixture(group: Group, fixture: Group, in_its_clause: bool) -> bool:
    if group.start < fixture.start:
        return False
    holds_it = in_its_clause and (group.has("arms") or not group.has("part"))  # unlike "the panel in its chest"
    return holds_it or (group.preposition is not None and not group.after("at", "on")) or group.after("beside")


def _is_beside_the_target(group: Group, clause: Clause) -> bool:
    before = [each for each in clause.objects if each.start < group.start]
    if group.is_person:
        return any(is_a_thing(each, clause) and (not each.has("part") or each.inner) for each in before)
    return group.owned_by("member") and "acc" not in group.cases and any(map(_is_aimed_at, before))


def _is_aimed_at(group: Group) -> bool:
    """Whether it is a thing or a stranger that a blow goes at."""
    return group.after("at") and _is_a_goal(group) and not group.has("part", "region", "pronoun", "member", "wound")


def describes_somebody(event: StoryEvent) -> bool:
    """As in "the hag | who hides behind the orc", "the one | biting Ann" and «в даму, | стоявшую за Бартом»."""
    clause = event.clause
    last = clause.previous.objects[-1] if clause.previous and clause.previous.objects else None
    if last is None or clause.opens("but") or not (last.is_person or last.has("1")) or not _is_a_goal(last):
        return False
    is_doing_it = clause.form == Form.GERUND and clause.opens("attached") and clause.tokens[0] is clause.verb
    return clause.opens("which") or clause.tokens[0].has("participle") or (is_doing_it and not last.has("pronoun"))


def fixture_struck(clause: Clause) -> Group | None:
    """The lamp in "shoots the lamp above him", but not in "throws the lamp at him" or "slams him into the lamp"."""
    if not clause.has("fixture"):
        return None
    goals = [each for each in clause.objects if _is_a_goal(each) and each is not clause.subject]
    fixture = next((each for each in goals if _is_a_fixture_acted_on(each, clause)), None)
    if fixture is None:
        return None
    bodies = (each for each in goals if each.is_person or each.has("part"))
    if fixture.preposition and not fixture.after("by_way_of"):  # "at the lamp in his hand"
        bodies = (each for each in bodies if each.start < fixture.start or not each.after("on"))
    return None if any(bodies) else fixture


def _is_a_goal(group: Group) -> bool:
    """Whether it stands where the thing struck does, and not a weapon or a place."""
    if group.preposition is None:
        return not group.is_instrumental
    is_a_place = group.after("beside") or (bool(group.cases) and not group.has("acc", "dat"))
    return group.after("at", "on", "over") and not is_a_place


def _is_a_fixture_acted_on(thing: Group, clause: Clause) -> bool:
    if not thing.has("fixture") or thing.marked("part"):  # "the knee valve"
        return False
    if thing.preposition:
        return not thing.after("over")
    is_located = any(each.after("beside") and each.start > thing.start for each in clause.objects)
    return (is_located or is_a_thing(thing, clause)) and not clause.does("thrown", "send")


def one_thrown(clause: Clause) -> Group | None:
    """Somebody who is thrown or shoved. They take the blow, whoever they land on."""
    if not clause.does("fells", "thrown", "send", "shoves") or clause.does("shot"):
        return None
    objects = (each for each in clause.direct_objects if not each.has("dat") or each.has("acc"))
    thrown = min(objects, key=lambda each: each.has("dat"), default=None)  # «кидает Лому в голову табурет»
    if clause.inflected("transitive") and (thrown is None or thrown.has("pronoun")):
        thrown = _seized(clause)  # «хватает орка и швыряет его», where «его» might as well be a knife
    if thrown is None or thrown.has("self", "author"):
        return None
    is_him_or_her = thrown.has("pronoun") and thrown.has("masc", "fem")
    return thrown if is_him_or_her or thrown.has("member", "opponent", "foe") else None


def _seized(clause: Clause) -> Group | None:
    """What the sentence last took hold of."""
    earlier = takewhile(lambda each: not each.is_aside, clause.earlier()[:_LOOK_BACK])
    held = ((each, group) for each in earlier for group in each.direct_objects if group.has("acc"))
    return next((group if each.does("hold", "handle", "shoves") else None for each, group in held), None)
