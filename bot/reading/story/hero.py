"""Which person of a third-person post is the author's: the one who is named, thinks and acts."""

from collections import defaultdict
from collections.abc import Sequence

from bot.reading.grammar.clause import Clause, Form
from bot.reading.story.event import BLOWS, DEEDS, Act, Mood, StoryEvent
from bot.reading.story.people import People, Person, is_my_character

_MOST_FOR_PRESENCE = 16
_FIRST = frozenset({"first"})


def choose_hero(events: Sequence[StoryEvent], people: People, gender: str | None, has_an_author: bool) -> None:
    """`gender` is that of the author's character, if it is known."""
    points = _points(people)
    fitting = {person: points[person] for person in points if person.gender in (gender, None)}
    points = fitting if gender and fitting else points
    likeliest = max(points, key=points.__getitem__, default=None)
    known = next((person for person in people.meant.values() if person.known_as == "author"), None)
    people.first_person = _is_first_person(events, people, known or likeliest)
    if not (known or people.first_person) and _is_second_person(events, likeliest, has_an_author):
        people.first_person = people.second_person = True
        _read_you_as_i(events)
    people.hero = known or (None if people.first_person else likeliest)
    if people.hero:
        _merge_epithet(people, people.hero)
        _find_foes(people)


def _find_foes(people: People) -> None:
    """Whoever trades blows with the hero is not the hero under another name."""
    for event, doer in people.doers.items():
        for other in people.in_objects(event) if event.act in BLOWS else ():
            if other is not doer and people.hero in (doer, other):
                (other if doer is people.hero else doer).foe = True


def _is_first_person(events: Sequence[StoryEvent], people: People, rival: Person | None) -> bool:
    """One deed of "mine" settles it. Short of that, "I" may be only a thought, or the player."""
    chat = {event.clause.sentence for event in events if Mood.CHAT in event.moods}
    mine = [
        event
        for event in events
        if _speaks_of_me(event.clause) and (event.clause.sentence not in chat or event.clause.tokens[0].italic)
    ]
    if any(event.clause.is_first_person and event.is_real and _is_physical(event) for event in mine):
        return True
    sentences = {event.clause.sentence for event in mine if not event.clause.tokens[0].italic}
    if len(sentences) <= len(chat):
        return False
    theirs = {event.clause.sentence for event, doer in people.doers.items() if doer is rival and event.clause.subject}
    return len(sentences) >= len(theirs)


def _is_second_person(events: Sequence[StoryEvent], rival: Person | None, has_an_author: bool) -> bool:
    """As in a gamebook, but not in "Kai kicks your shin" or "*kicks your shin*". A player's "you" is mostly the foe."""
    told = [event for event in events if event.clause.has("second") and event.clause.form != Form.IMPERATIVE]
    yours = [event for event in told if _is_yours(event.clause) and event.is_real]
    if any(event.act in BLOWS or (event.act in DEEDS and not has_an_author) for event in yours):
        return True
    if has_an_author or (rival is not None and (rival.named or rival.mine)):
        return False
    is_an_emote = not any(each.clause.subject or each.clause.inflected("second", "plural", "neut") for each in events)
    has_a_part = any(event.clause.has("part") for event in events)
    return has_a_part and not is_an_emote and any(Mood.CHAT not in event.moods for event in told)


def _read_you_as_i(events: Sequence[StoryEvent]) -> None:
    """So that all that is known of blows by "me" and at "me" holds for "you"."""
    for event in (event for event in events if event.clause.has("second")):
        clause = event.clause
        for token in (token for token in clause.tokens if token.has("second") and not token.has("imperative")):
            token.tags |= _FIRST
            clause.tags |= _FIRST
        if clause.inflected("second") and clause.form != Form.IMPERATIVE:
            clause.inflection |= _FIRST
        event.moods.discard(Mood.THREAT)


def _is_yours(clause: Clause) -> bool:
    """Whether "you" do it, or something of yours does."""
    return clause.subject.marked("second") if clause.subject else clause.inflected("second") and clause.is_main


def _speaks_of_me(clause: Clause) -> bool:
    if not clause.has("first") or (clause.subject and is_my_character(clause.subject)):
        return False
    return any(token.has("first") and not token.has("plural") for token in clause.tokens)


def _is_physical(event: StoryEvent) -> bool:
    return event.act != Act.FREE and event.clause.verb is not None


def _points(people: People) -> dict[Person, float]:
    presence: dict[Person, float] = defaultdict(float)
    for event, doer in people.doers.items():
        presence[doer] += _presence(event)
    for token, person in people.meant.items():
        if person in presence:
            presence[person] += token.has("name")
    deeds = [event for event in people.doers if _is_a_deed(event)]
    blows = [event for event in deeds if event.act in BLOWS and not event.clause.does("suffer")]
    struck = {person for event in blows for person in people.in_objects(event)}
    return {
        person: min(points, _MOST_FOR_PRESENCE)
        + 8 * person.mine
        + 5 * person.named
        + 4 * person.nameless
        + 4 * (bool(blows) and people.doers[blows[-1]] is person)
        + 2 * (bool(deeds) and people.doers[deeds[-1]] is person)
        - 3 * (person in struck)
        - 7 * person.foe
        for person, points in presence.items()
        if person.known_as != "opponent" and not person.many
    }


def _presence(event: StoryEvent) -> float:
    """Only the author knows what a character thinks, tries, or leaves undone."""
    clause = event.clause
    return (
        (clause.subject is not None) * (0.5 if clause.does("say") else 1)
        + 0.5 * _is_a_deed(event)
        + clause.does("sense")
        + (event.act in DEEDS and not event.is_real)
        + 2 * clause.does("mind", "remember")
        + 2 * (Mood.TRIES in event.moods)
        + 8 * (event.is_real and clause.has("stance") and clause.has("round", "outright"))
    )


def _merge_epithet(people: People, hero: Person) -> None:
    """When a named hero only thinks and "the old warrior" acts, they are one person."""
    deeds = [(event, doer) for event, doer in people.doers.items() if _is_a_deed(event)]
    names = [person for person in people.doers.values() if person.named and person.known_as != "opponent"]
    if not deeds or not (hero.named or names):
        return
    name, epithet = (hero, deeds[-1][1]) if hero.named else (names[0], hero)
    if epithet.named or epithet.foe or len({name.gender, epithet.gender} - {None}) > 1:
        return
    entrance = next(event for event, doer in people.doers.items() if doer is epithet).clause.sentence
    busy = any(doer is name and (event.act in BLOWS or event.clause.sentence >= entrance - 1) for event, doer in deeds)
    meet = any(
        {doer, other} == {name, epithet} for event, doer in people.doers.items() for other in people.in_objects(event)
    )
    if not busy and not meet:
        people.meant = {token: name if person is epithet else person for token, person in people.meant.items()}
        people.hero, name.gender = name, name.gender or epithet.gender


def _is_a_deed(event: StoryEvent) -> bool:
    meant = event.is_real and not event.has_mood(
        Mood.WHILE, Mood.WHICH, Mood.WISHED, Mood.WOULD, Mood.CHAT, Mood.ONGOING
    )
    meant = meant and not event.clause.does("react")
    return meant and (event.act in BLOWS or event.act in DEEDS) and not event.clause.inflection >= {"past", "ongoing"}
