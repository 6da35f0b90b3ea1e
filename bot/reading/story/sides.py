"""Whether a name, a pronoun or a part of the body is the author's character's or somebody else's."""

from bot.reading.grammar.clause import Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import Token
from bot.reading.labels import Labels
from bot.reading.story.acts import acting_subject
from bot.reading.story.event import BLOWS, Act, Actor, StoryEvent
from bot.reading.story.people import People, is_my_character
from bot.reading.story.sources import Source

_THE_HEROS = {Source.NAME: Source.HEROS_NAME, Source.NOUN: Source.HEROS_NOUN, Source.PRONOUN: Source.HEROS_PRONOUN}


class Owner(Labels):
    AUTHOR = "own"
    FOE = "foe's"
    EITHER = "either's"
    UNSAID = "nobody's"


def person_as_actor(token: Token, people: People) -> tuple[Actor, Source]:
    """The actor that a name, a noun or a pronoun stands for, and how that is known."""
    kind = Source.PRONOUN if token.has("pronoun") else Source.NAME if token.has("name") else Source.NOUN
    person, hero = people.meant.get(token), people.hero
    if person and (person is hero or person.known_as == "author"):
        return Actor.AUTHOR, Source.KNOWN_NAME if person.known_as and kind != Source.PRONOUN else _THE_HEROS[kind]
    if people.first_person or person is None or person.many:
        return Actor.OTHER, Source.KNOWN_NAME if token.has("opponent") else Source.THIRD_PERSON
    if person.known_as == "opponent":
        return Actor.OTHER, Source.OTHER_PRONOUN if kind == Source.PRONOUN else Source.KNOWN_NAME
    if hero and hero.gender and person.gender and hero.gender != person.gender:
        return Actor.OTHER, Source.OTHER_GENDER
    if kind != Source.PRONOUN and (
        person.foe or (token.has("kin") and hero and hero.known_as) or (person.named and hero and hero.named)
    ):
        return Actor.OTHER, Source.OTHER_NAME if kind == Source.NAME else Source.OTHER_NOUN
    return Actor.PERHAPS_AUTHOR, kind


def side_of(token: Token, people: People) -> Actor:
    """Whom an owner or an object means, judged by the word alone."""
    if token.has("first", "self", "author"):
        return Actor.AUTHOR
    if token in people.meant:
        actor, _ = person_as_actor(token, people)
        return actor if actor == Actor.AUTHOR or token.has("owner") else Actor.OTHER
    if people.first_person or not token.has("masc", "fem") or not token.has("owner", "pronoun"):
        return Actor.OTHER
    gender = people.hero and people.hero.gender
    return Actor.OTHER if gender and not token.has(gender) else Actor.PERHAPS_AUTHOR


def victim_of(event: StoryEvent, people: People) -> Actor | None:
    """The person on the receiving end: "him" in "hits him", «мне» in «бьёт мне в лицо»."""
    victims = [group for group in event.clause.objects if _may_be_a_victim(group)]
    if not victims:
        return None
    group = next((group for group in victims if group.has("first") and not group.preposition), victims[0])
    side = Actor.OTHER if event.actor == Actor.AUTHOR else side_of(group.head, people)
    if side != Actor.PERHAPS_AUTHOR:
        return side
    if event.actor == Actor.OTHER:
        return Actor.AUTHOR
    return side if event.actor == Actor.SCENERY else Actor.OTHER


def named_victim(event: StoryEvent, people: People) -> Actor | None:
    """The side of whoever is struck, if "me", a name or a noun says who: "hits the orc", "into Bram's knee"."""
    for group in event.clause.objects:
        while group.inner and not group.owner and not group.is_person:
            group = group.inner
        token = group.head if _may_be_a_victim(group) else group.owner if group.has("part") else None
        if token and token.has("noun", "first") and not group.after("with", "from", "past"):
            return side_of(token, people)
    return None


def _may_be_a_victim(group: Group) -> bool:
    if not group.is_person or group.is_instrumental or group.has("self", "neut", "adjective"):
        return False
    return (not group.preposition or group.after("at", "on")) and not group.head.tags >= {"pronoun", "nom"}


def _is_the_authors_place(group: Group) -> bool:
    """«У меня», «себе»."""
    return group.has("first") and group.preposition.lemma == "у" if group.preposition else group.has("self")


def owner_of(part: Group, event: StoryEvent, people: People) -> Owner:
    if part.owner is None:
        holders = (group for group in event.clause.objects if not group.after("at", "on"))
        if any(map(_is_the_authors_place, holders)):
            return Owner.AUTHOR
        return {Actor.AUTHOR: Owner.AUTHOR, Actor.OTHER: Owner.FOE, None: Owner.UNSAID}.get(event.victim, Owner.EITHER)
    says_own = any(token.word.can_be("self") for token in part.modifiers)  # "his own"
    subject = event.victim if event.actor_source == Source.SUFFERED else event.actor
    if says_own and subject in (Actor.AUTHOR, Actor.OTHER):
        return Owner.AUTHOR if subject == Actor.AUTHOR else Owner.FOE
    side = side_of(part.owner, people)
    if event.actor == Actor.AUTHOR and part.owned_by("noun") and not part.owned_by("name") and event.act in BLOWS:
        return Owner.FOE  # "she hits the girl's head": nobody calls themselves that
    if side != Actor.PERHAPS_AUTHOR:
        return Owner.AUTHOR if side == Actor.AUTHOR else Owner.FOE
    if event.actor == Actor.OTHER:
        return Owner.AUTHOR if event.act in BLOWS else Owner.FOE
    if event.actor == Actor.WEAPON and event.retells and event.act in BLOWS and part is not event.clause.subject:
        return Owner.FOE
    # Nobody strikes at their own head; and of the doer's own hand, Russian would say «свою», never «его».
    is_gone_at = part.after("at") or (part.after("on") and not event.clause.does("send", "suffer", "light"))
    anothers = part.cases or (event.act in (Act.STRIKE, Act.AIM) and is_gone_at and not part.after("resting"))
    is_struck = event.victim == Actor.OTHER and not part.after("from", "with")
    return Owner.FOE if is_struck or (anothers and event.actor == Actor.AUTHOR) else Owner.EITHER


def is_not_by_me(event: StoryEvent, people: People) -> bool:
    """Whether somebody in the third person does it, in a post where "I" act. "My wolf" may act for me."""
    subject = acting_subject(event.clause)
    if not people.first_person or event.actor != Actor.OTHER or subject is None or is_my_character(subject):
        return False
    return subject.is_person and not subject.has("neut") and event.clause.form == Form.FINITE
