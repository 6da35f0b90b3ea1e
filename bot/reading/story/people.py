"""Who is who in a post: the people that its names, nouns and pronouns mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import Token
from bot.reading.story.event import BLOWS, StoryEvent
from bot.reading.story.genders import gender_of, genders_in

_REMEMBERED_PEOPLE = 8


@dataclass(slots=True, eq=False)
class Person:
    """Somebody told of in the third person."""

    known_as: str | None = None
    """Either "author" or "opponent", when the bot was told the name."""
    gender: str | None = None
    named: bool = False
    nameless: bool = False
    """Only ever "he" or "she"."""
    creature: bool = False
    """Called by a common noun, and so perhaps "it" or "they"."""
    foe: bool = False
    many: bool = False
    mine: bool = False
    """As in "my monk"."""


class People:
    def __init__(self, events: Sequence[StoryEvent]) -> None:
        self.first_person = False
        """Whether the author's character is "I". hero.py decides that too."""
        self.meant: dict[Token, Person] = {}
        self.hero: Person | None = None
        """The author's character, where the post speaks of them in the third person. hero.py finds them."""
        self.second_person = False
        """Whether "you" stands for that "I", as in a gamebook."""
        self._genders = genders_in(events)
        self._by_name: dict[str, Person] = {}
        self._recent: list[Person] = []
        self._struck: Person | None = None
        for event in events:
            self._meet(event.clause)
            if event.act in BLOWS and event.is_real and not event.clause.does("react"):
                self._struck = self._on_the_receiving_end(event)
        self.doers = dict(self._doers(events))

    def _meet(self, clause: Clause) -> None:
        for group in clause.groups if clause.has("person") else ():
            for token in (group.head, *group.modifiers):
                if token.tags >= {"person", "noun"} and not token.has("part", "weapon"):
                    self.meant[token] = self._introduce(token, group, clause)
        leader = _leader(clause.subject)
        if leader and leader.has("pronoun", "owner") and (gender := gender_of(leader)):
            self.meant[leader] = self._antecedent(gender, clause)
        person = self.meant.get(leader) if leader else None
        if person:
            self._recent = [other for other in self._recent[:_REMEMBERED_PEOPLE] if other is not person]
            # "Ann nocks an arrow as Beth shoots. Her arrow…" is about Ann.
            self._recent.insert(int(clause.is_aside and clause.previous is not None), person)
            if leader and leader.has("noun") and clause.subject and clause.subject.head is leader:
                person.gender = min(clause.inflection & {"masc", "fem"}, default=person.gender)  # «Рин ударила»
        if clause.has("name") and not (person and person.named):
            named = (self.meant.get(token) for token in clause.tokens if token.has("name"))
            self._recent += [other for other in named if other and other not in self._recent][:1]

    def _introduce(self, token: Token, group: Group, clause: Clause) -> Person:
        is_a_title = group.has("name") and token is not group.head and token is not group.owner
        head = group.head if is_a_title else token
        known_as = next((role for role in ("author", "opponent") if head.has(role)), None)
        keys = head.word.stems if head.has("name") else head.word.lemmas
        keys = (known_as,) if known_as and not head.has("member") else keys
        person = next((self._by_name[key] for key in keys if key in self._by_name), None) or Person(known_as)
        self._by_name.update(dict.fromkeys(keys, person))
        is_an_epithet = known_as != "author" and group.marked("determiner")  # "the Huntress"
        person.named |= head.has("name") and not is_an_epithet
        person.creature |= not head.capital or group.marked("determiner")
        person.many = token.has("plural") and not head.has("singular") and (bool(known_as) or not head.has("name"))
        person.foe |= not known_as and (person.many or (token.has("foe") and not head.has("name")))
        person.foe |= known_as == "opponent"
        person.mine |= group is clause.subject and is_my_character(group)
        if not token.has("name") or token.has("singular"):
            person.gender = (gender_of(token) if is_a_title else None) or person.gender or gender_of(token)
        person.gender = person.gender or self._genders.get(head.word.form)
        return person

    def in_objects(self, event: StoryEvent) -> list[Person]:
        """Those whom the clause's objects name, or belong to."""
        meant = self.meant
        return [meant[token] for group in event.clause.objects for token in (group.head, group.owner) if token in meant]

    def _on_the_receiving_end(self, blow: StoryEvent) -> Person:
        return next(iter([*self.in_objects(blow), *self._recent[1:]]), None) or Person(foe=True)

    def _antecedent(self, gender: str, clause: Clause) -> Person:
        """The latest subject that may be of that gender. A name is likelier.

        One who staggers or screams is whoever was last struck.
        """
        if self._struck and clause.does("react") and self._struck.gender in (gender, None):
            self._struck.gender = gender
            return self._struck
        fitting = [person for person in self._recent if person.gender in (gender, None) and not person.many]
        person = next((person for person in fitting if person.gender), None)
        person = person or next((person for person in fitting if person.named), None)
        if fitting and not fitting[0].gender:
            latest = fitting[0]
            unrivalled = not (person and person.named) if gender == "masc" else not (person or latest.foe)
            person = latest if latest.named or unrivalled else person
        person = person or self._by_name.setdefault(gender, Person(nameless=True))
        person.gender = gender
        return person

    def _doers(self, events: Sequence[StoryEvent]) -> Iterator[tuple[StoryEvent, Person]]:
        main = doer = None
        for event in events:
            clause = event.clause
            if clause.subject:
                leader = _leader(clause.subject)
                doer = self.meant.get(leader) if leader else None
                main = main if clause.is_aside else doer
            elif clause.is_main:
                doer = main
            if doer:
                yield event, doer


def _leader(subject: Group | None) -> Token | None:
    """Who stands behind a subject: the guard, in "the guard" and in "the guard's spear"."""
    return None if subject is None else subject.head if subject.is_person else subject.owner


def is_my_character(group: Group) -> bool:
    return group.is_person and group.owned_by("first") and not group.has("foe", "friend", "kin")
