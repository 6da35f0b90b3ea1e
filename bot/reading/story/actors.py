"""Who does each event, and to whom."""

from collections.abc import Iterator, Sequence

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import GENDERS
from bot.reading.story.acts import acting_subject, is_directed, is_struck_by_somebody, skips_subject_of, verbless_doer
from bot.reading.story.event import BLOWS, DEEDS, Act, Actor, StoryEvent
from bot.reading.story.people import People
from bot.reading.story.receiving import agent_of, comes_at_the_author, foils_a_dodge, is_unowned, only_suffers, suffers
from bot.reading.story.references import referred_to, refers_back
from bot.reading.story.sides import named_victim, person_as_actor, side_of, victim_of
from bot.reading.story.sources import THINGS, Source

SourcedActor = tuple[Actor, Source]
"""An actor, and how they were found."""

_IMPLIED = Actor.AUTHOR, Source.IMPLIED
_SCENERY = Actor.SCENERY, Source.THING
_YOU = Actor.OTHER, Source.YOU
_ON_ITS_WAY = frozenset({Act.MOVE, Act.HANDLE, Act.VAGUE, Act.UNLISTED})
_LOOK_BACK = 10
"""In clauses."""
_SOME_THING = frozenset({Source.IT, Source.SOMEBODYS_THING, Source.UNLISTED_NOUN, Source.HIS_THING})
"""Sources of an actor that are guesses, which the victim may overrule."""


def set_actors(events: Sequence[StoryEvent], people: People) -> None:
    last_person: SourcedActor = _IMPLIED
    for at, event in enumerate(events):
        subject = event.clause.subject
        if subject is None:
            found = _without_a_subject(event, people, last_person)
        elif refers_back(subject, event, events[at - 1] if at else None):
            found = referred_to(subject, events, at, people), Source.IT
        else:
            found = _by_subject(subject, event, people, last_person[0])
        event.actor, event.actor_source = found
        if found == (Actor.WEAPON, Source.IT) and event.act in _ON_ITS_WAY and is_directed(event.clause):
            event.act = Act.FLIGHT
        if event.act in BLOWS:
            _judge_by_the_named_victim(event, people)
            earlier = events[max(0, at - _LOOK_BACK) : at]
            if foils_a_dodge(event) or (event.actor == Actor.WEAPON and comes_at_the_author(event, earlier, people)):
                event.actor, event.actor_source, event.victim = Actor.OTHER, Source.COMES_IN, Actor.AUTHOR
        if event.clause.is_main and event.actor != Actor.SCENERY:
            _lend_subject(event)
            if event.actor != Actor.WEAPON and event.actor_source not in THINGS:
                last_person = event.actor, event.actor_source
    for event in events:
        event.victim = event.victim or victim_of(event, people) or _shared_victim(event)
        _judge_by_the_victim(event, people)
        if event.victim == Actor.AUTHOR and is_unowned(event):  # «врезается под рёбра и отбрасывает вас»
            for each in _by_the_same_subject(event):
                each.actor, each.victim = Actor.OTHER, each.victim or Actor.AUTHOR


def _shared_victim(event: StoryEvent) -> Actor | None:
    """In «он хватает меня и бьёт по рёбрам», the second verb has the first one's object too."""
    if event.actor != Actor.OTHER or event.act not in BLOWS or event.clause.has_own_subject:
        return None
    return next((each.victim for each in _by_the_same_subject(event) if each.victim == Actor.AUTHOR), None)


def _by_the_same_subject(event: StoryEvent) -> Iterator[StoryEvent]:
    subject = acting_subject(event.clause)
    return (each for each in event.earlier() if subject and acting_subject(each.clause) is subject)


def _judge_by_the_named_victim(event: StoryEvent, people: People) -> None:
    """Whatever strikes the author's foe is likely the author's, and the other way about."""
    victim = named_victim(event, people)
    if victim == Actor.AUTHOR and event.actor in (Actor.WEAPON, Actor.PERHAPS_AUTHOR):
        event.actor = Actor.OTHER
    elif victim == Actor.OTHER and event.actor in (Actor.OTHER, Actor.SCENERY) and event.actor_source in _SOME_THING:
        event.actor, event.actor_source = Actor.WEAPON, Source.ITS_VICTIM


def _first_person(people: People) -> SourcedActor:
    return (Actor.AUTHOR, Source.FIRST_PERSON) if people.first_person else (Actor.SCENERY, Source.THOUGHT)


def _by_subject(subject: Group, event: StoryEvent, people: People, last_person: Actor) -> SourcedActor:
    if subject.has("number") and subject.inner and subject.inner.is_person:  # "one of the guards"
        subject = subject.inner
    if subject.has("first", "self"):
        return _first_person(people)
    if subject.has("second"):
        return _YOU
    if subject.is_person and not subject.has("bodiless") and not (subject.has("label") and event.act == Act.AIM):
        return person_as_actor(subject.head, people)
    if subject.owner and is_struck_by_somebody(subject, event.clause):
        return side_of(subject.owner, people), Source.PART
    finding = _SCENERY if _is_scenery(subject, event) else _thing(subject, event, people, last_person)
    nobody_else = people.hero is None and finding == (Actor.PERHAPS_AUTHOR, Source.UNLISTED_NOUN)
    return (Actor.AUTHOR, Source.UNLISTED_NOUN) if nobody_else else finding


def _is_scenery(subject: Group, event: StoryEvent) -> bool:
    clause = event.clause
    if subject.has("weapon", "blow", "bodiless"):
        return subject.has("bodiless")
    if subject.has("part"):
        return event.act not in BLOWS or not subject.has("limb", "region")
    if clause.form == Form.PASSIVE:
        return not any(group.after("at") and group.has("part") for group in clause.objects)
    return subject.has("thing")


def _thing(subject: Group, event: StoryEvent, people: People, last_person: Actor) -> SourcedActor:
    """A weapon, or a noun that no list has and that may as well be somebody."""
    if event.act not in BLOWS and not subject.has("weapon", "blow"):
        may_be_somebody = event.act in DEEDS and not people.first_person and not subject.cases
        return (
            (Actor.PERHAPS_AUTHOR, Source.UNLISTED_NOUN)
            if may_be_somebody and not subject.has("plural", "adjective")
            else _SCENERY
        )
    if subject.owner and not subject.owned_by("weapon", "blow", "neut"):
        if side_of(subject.owner, people) != Actor.OTHER:
            return Actor.WEAPON, Source.THING
        if subject.owned_by("owner"):
            return Actor.OTHER, Source.HIS_THING
        return Actor.OTHER, Source.THING if people.first_person or subject.owned_by("name") else Source.SOMEBODYS_THING
    if subject.has("weapon", "blow", "limb", "region", "pronoun") or (
        subject.has("adjective") and event.clause.has("part")
    ):
        return Actor.WEAPON, Source.THING_AFTER_ANOTHERS_DEED if last_person == Actor.OTHER else Source.UNOWNED_THING
    return Actor.OTHER if people.first_person or subject.has("plural") else Actor.PERHAPS_AUTHOR, Source.UNLISTED_NOUN


def _without_a_subject(event: StoryEvent, people: People, last_person: SourcedActor) -> SourcedActor:
    clause, previous = event.clause, event.previous
    if clause.inflected("first") and not clause.inflected("third", "past"):
        return _first_person(people)
    if clause.verb is None and any(group.head.tags >= {"pronoun", "nom", "first"} for group in clause.groups):
        return _first_person(people)
    if doer := verbless_doer(event):
        return person_as_actor(doer.head, people)
    if clause.inflected("second") and clause.form == Form.FINITE:
        return _YOU
    if event.copies and clause.verb is None and clause.has("again"):
        return event.copies.actor, event.copies.actor_source
    if previous and clause.opens("attached") and clause.form != Form.INFINITIVE and _describes_an_object(previous):
        return Actor.OTHER, Source.SEEN
    if previous and clause.form == Form.INFINITIVE and _is_anothers_chance(previous, people):
        return Actor.OTHER, Source.SEEN
    if event.act == Act.NAMED_BLOW and not previous:
        return _IMPLIED
    if shared := _sharing_event(event):
        return _agreeing(clause, (shared.actor, shared.actor_source), people)
    if clause.form != Form.FINITE or clause.inflected("base"):
        return _IMPLIED
    actor, actor_source = _agreeing(clause, last_person, people)
    return actor, actor_source if actor_source in (Source.IMPLIED, Source.IMPERSONAL) else Source.CARRIED_OVER


def _describes_an_object(previous: StoryEvent) -> bool:
    """As in "sees the orc | swinging", "parries the cut | aimed at her" and "stabs the rat | gnawing his boot"."""
    clause = previous.clause
    if not clause.objects or previous.actor == Actor.OTHER:
        return False
    last = clause.objects[-1]
    incoming = previous.act in (Act.GUARD, Act.MOVE) and last.has("blow", "weapon") and not last.owner
    return clause.does("sense") or incoming or (last.has("person") and last.preposition is not None)


def _is_anothers_chance(previous: StoryEvent, people: People) -> bool:
    """As in "ignores the mage's attempt | to trip him" and "gives Tam the chance | to stab"."""
    objects = previous.clause.objects
    if not objects or not objects[-1].has("occasion"):
        return False
    holders = (
        objects[-1].owner,
        *(group.head for group in objects[-2:-1] if group.is_person and not group.preposition),
    )
    return any(holder and holder.has("noun") and side_of(holder, people) == Actor.OTHER for holder in holders)


def _sharing_event(event: StoryEvent) -> StoryEvent | None:
    """The event whose subject this one shares. A main clause looks past asides, and past verbs of another form."""
    clause = event.clause
    main = clause.is_main or (event.act == Act.NAMED_BLOW and not clause.is_aside)
    for earlier in event.earlier():
        if earlier.clause.verb is None or skips_subject_of(clause, earlier.clause):
            continue
        paired = earlier is event.previous and clause.opens("and") and not clause.opens("comma", "then")
        if not main or ((earlier.clause.is_main or paired) and _may_share(clause, earlier.clause)):
            return earlier
    return None


def _may_share(one: Clause, other: Clause) -> bool:
    for kinds in (GENDERS, {"first", "third", "base"}):
        mine, theirs = one.inflection & kinds, other.inflection & kinds
        if mine and theirs and not mine & theirs:
            return False
    return True


def _agreeing(clause: Clause, finding: SourcedActor, people: People) -> SourcedActor:
    """A verb with no subject takes the last one, unless its own form rules the author out."""
    if clause.form == Form.FINITE and finding[0] == Actor.AUTHOR:
        if people.first_person and clause.inflection >= {"third", "singular"}:
            return Actor.OTHER, Source.IMPERSONAL
        is_you = people.second_person and finding != _IMPLIED and not clause.inflected("third")
        may_be_plural = is_you or (people.hero and people.hero.many)
        if clause.inflected("neut") or (clause.inflected("plural") and not may_be_plural):
            return Actor.SCENERY, Source.IMPERSONAL
    return finding


def _lend_subject(event: StoryEvent) -> None:
    """In "Snarling, she lunges" and "Ann, snarling, lunges", what came before the verb is hers too."""
    subject = event.clause.subject
    for earlier in event.earlier():
        leads_in = earlier.clause.form in (Form.GERUND, Form.VERBLESS) and earlier.act != Act.NAMED_BLOW
        is_between = subject is not None and subject.start <= earlier.clause.start
        if leads_in and (is_between or earlier.actor_source == Source.IMPLIED):
            earlier.actor, earlier.actor_source = event.actor, event.actor_source


def _judge_by_the_victim(event: StoryEvent, people: People) -> None:
    if event.act == Act.NAMED_BLOW and event.previous and _is_listed_with_one_suffered(event, event.previous):
        event.actor, event.actor_source, event.victim = event.previous.actor, Source.SUFFERED, event.previous.victim
    elif (
        (event.victim is None or event.clause.inflected("transitive"))
        and event.actor in (Actor.AUTHOR, Actor.OTHER)
        and event.actor_source != Source.THING
        and suffers(event)
    ):
        # "The officer was shot in the belly": one who is only hit, and has no name, is not the author's character.
        a_casualty = event.actor == Actor.AUTHOR and only_suffers(event, people)
        event.victim = Actor.OTHER if a_casualty else event.actor
        agent = agent_of(event.clause)
        by_another = agent is not None and side_of(agent, people) == Actor.OTHER
        event.actor = Actor.AUTHOR if event.victim == Actor.OTHER and not by_another else Actor.OTHER
        event.act, event.actor_source = Act.STRIKE, Source.SUFFERED


def _is_listed_with_one_suffered(event: StoryEvent, previous: StoryEvent) -> bool:
    """As in "takes an elbow in the mouth and a knee in the thigh"."""
    return previous.actor_source == Source.SUFFERED and event.clause.opens("and") and not event.clause.opens("then")
