"""Which members of the cast each event is by, and which it tells of."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import auto

from bot.reading.blows.memory import Memory, Who
from bot.reading.blows.naming import Names
from bot.reading.blows.references import Reference
from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import Token
from bot.reading.labels import Labels
from bot.reading.story.acts import skips_subject_of, verbless_doer
from bot.reading.story.event import Act, Actor, StoryEvent
from bot.reading.story.landmarks import describes_somebody, is_a_landmark
from bot.reading.story.parse import Story
from bot.reading.story.receiving import agent_of
from bot.reading.story.sources import Source

LANDMARK = "a landmark"
"""The role of one who only shows which or where the target is, or who it is not."""
FALLEN = "fallen"
"""The role of one who is said to be dead or down."""


class Known(Labels):
    """How the doer was found."""

    NAMED = auto()
    """By name or as "I", here or in a clause whose subject this one shares."""
    CARRIED = auto()
    """A pronoun, a weapon or no subject, after somebody who was named."""
    GUESSED = auto()
    SUFFERED = auto()
    """The subject is the victim, so the doer is whoever acted last."""


@dataclass(frozen=True, slots=True, eq=False)
class Named:
    """A place where the post names members of the cast."""

    who: Who
    token: Token
    event: StoryEvent
    role: str
    """In its clause, such as "the subject" or "after at"."""


@dataclass(slots=True, eq=False)
class Parties:
    doer: Who
    known: Known
    others: list[tuple[Group, Who]] = field(default_factory=list)
    """Whom the clause's other noun groups name."""
    recent: tuple[Who, ...] = ()
    """Those named before this clause, the latest first."""
    named: list[Named] = field(default_factory=list)

    @property
    def everybody(self) -> list[Who]:
        return [self.doer, *(who for _, who in self.others)]


def parties_of(story: Story, names: Names) -> dict[StoryEvent, Parties]:
    return _Follower(story, names).parties


def _tokens_of(group: Group) -> Iterator[Token]:
    """Its own, and those of the groups that complete it."""
    inner: Group | None = group
    while inner:
        yield from (inner.head, *inner.modifiers)
        inner = inner.inner


def _swallowed(names: Sequence[Token], clause: Clause) -> list[Token]:
    """Those within a verb of several words: "sweeps Bram off his feet"."""
    verb = clause.verb
    return [each for each in names if verb and verb.start < each.start <= verb.end and each not in clause.tokens]


def _role(token: Token, event: StoryEvent) -> str:
    clause = event.clause
    group = next((group for group in clause.groups if token is group.head or token in group.modifiers), None)
    if group is None:  # in a phrase that was made one word: "sweeps Bram off his feet", "behind Bram's back"
        return "within the verb" if _swallowed([token], clause) else LANDMARK
    whole = group.of or group
    if clause.has("fallen") and (group.marked("fallen") or whole.marked("fallen") or _is_said_to_be_down(group, event)):
        return FALLEN
    if is_a_landmark(whole, event) or describes_somebody(event) or clause.denies(whole):
        return LANDMARK
    if token is not group.head or group.of:
        what = "a part" if whole.has("part") else "a weapon" if whole.has("weapon", "blow") else "a thing"
        return f"the owner of {'the subject' if whole is clause.subject else what}"
    if group is clause.subject:
        return "the subject"
    if group.preposition:
        return f"after {group.preposition.lemma}"
    case = next((case for case in ("nom", "acc", "dat", "ins") if token.has(case)), "no case")
    return f"{'an object' if clause.verb else 'alone'}, {case}"


def _is_said_to_be_down(group: Group, event: StoryEvent) -> bool:
    """As in "the orc is dead"."""
    is_about_another = any(each.is_person or each.has("part") for each in event.clause.objects)
    return group is event.clause.subject and event.is_real and not is_about_another


class _Follower:
    """Goes through the post in order, keeping track of who was last named and who last acted."""

    def __init__(self, story: Story, names: Names) -> None:
        speakers = names.speakers
        self._cast, self._speakers, self._references = names.cast, speakers, names.references
        self._foes = names.cast.foes_of(speakers)
        self._names = list(names.references)
        self._starts = [token.start for token in self._names]
        self._led_by_a_name: set[StoryEvent] = set()
        self._memory = Memory(names.cast, self._foes)
        self._last = Who(speakers if len(speakers) == 1 else (), len(speakers) == 1, speakers)
        """The last speaker to act."""
        self.parties: dict[StoryEvent, Parties] = {}
        for event in story.events:
            self._follow(event)

    def _follow(self, event: StoryEvent) -> None:
        clause = event.clause
        recent = self._memory.recent
        subject = self._subject(event)
        parties = self.parties[event] = Parties(*self._doer(event, subject), recent=recent)
        if event.actor_source == Source.SUFFERED and event.victim != Actor.AUTHOR:
            parties.others += [(clause.subject, parties.doer)] if subject and clause.subject else []
            subject = self._references.get(agent) if (agent := agent_of(clause)) else None
            parties.doer = self._memory.who(subject, self._speakers) if subject else self._last
            parties.known = Known.NAMED if subject else Known.SUFFERED
        names = self._names[bisect_left(self._starts, clause.start) : bisect_left(self._starts, clause.end)]
        for group in clause.groups if names else ():
            reference = (
                self._reference(group) if group.of is None and not (subject and group is clause.subject) else None
            )
            if reference and reference is not subject and not (is_a_landmark(group, event) or clause.denies(group)):
                parties.others.append((group, self._memory.who(reference, self._foes)))
        if clause.is_main and not parties.others:
            parties.others += self._fronted(event)
        for token in _swallowed(names, clause):
            parties.others.append((Group(token), self._memory.who(self._references[token], self._foes)))
        for token in names:
            who = self._memory.who(self._references[token], self._foes)
            parties.named.append(Named(who, token, event, _role(token, event)))
        if clause.verb is None:
            self._led_by_a_name.update([event] if subject else [])
            return
        if (clause.is_main or not event.previous) and set(parties.doer.possible) <= set(self._speakers):
            self._last = parties.doer
        for earlier in event.earlier() if subject and clause.is_main else ():
            leads_in = earlier.clause.form == Form.GERUND and not earlier.clause.subject
            if leads_in and self.parties[earlier].known != Known.NAMED:  # "Snarling, the orc lunges"
                self.parties[earlier].doer, self.parties[earlier].known = parties.doer, parties.known

    def _fronted(self, event: StoryEvent) -> list[tuple[Group, Who]]:
        """An object that opens the sentence: «Куроду, стоявшего у двери, он ударил по носу»."""
        earlier = event.earlier()
        if not earlier or earlier[-1].clause.verb or any(each.clause.is_main for each in earlier):
            return []
        return [(each, who) for each, who in self.parties[earlier[-1]].others if each.cases and not each.has("nom")]

    def _reference(self, group: Group) -> Reference | None:
        return next((self._references[token] for token in _tokens_of(group) if token in self._references), None)

    def _subject(self, event: StoryEvent) -> Reference | None:
        """The name that is the subject or owns it; failing that, a speaker's that stands where a subject would."""
        clause = event.clause
        reference = self._reference(clause.subject) if clause.subject else None
        if event.act == Act.FLIGHT and not reference:  # "a bolt comes from Guard 1"
            sources = (self._reference(group) for group in clause.objects if group.is_person and group.after("from"))
            reference = next((each for each in sources if each and each.options[0][0] in self._speakers), None)
        if reference or (clause.subject and clause.subject.has("pronoun", "weapon")):
            return reference
        if clause.verb is None:  # "Guard 1 shoots at Ann, Guard 2 at Bram"
            may_lead = len(self._speakers) > 1 or verbless_doer(event)
            return self._speaker_among(clause.groups[:1]) if may_lead else None
        return self._speaker_among([group for group in clause.groups if group.start < clause.verb.start])

    def _speaker_among(self, groups: Sequence[Group]) -> Reference | None:
        bare = (group for group in groups if not group.preposition and (group.has("nom") or not group.cases))
        references = filter(None, map(self._reference, bare))
        return next((each for each in references if any(party[0] in self._speakers for party in each.options)), None)

    def _doer(self, event: StoryEvent, subject: Reference | None) -> tuple[Who, Known]:
        clause = event.clause
        if subject:
            return self._memory.who(subject, self._speakers), Known.NAMED
        if event.copies and clause.verb is None and not clause.has("first", "author"):  # "The orc hits me. Vex too."
            return self.parties[event.copies].doer, Known.CARRIED
        lone = len(self._speakers) == 1
        if lone and clause.is_first_person:
            return self._last, Known.NAMED
        if clause.subject is None and (shared := self._sharing(event)) and shared.known != Known.SUFFERED:
            return shared.doer, shared.known
        if lone:
            return self._last, Known.GUESSED if event.actor_source not in _PLAINLY_THE_AUTHOR else Known.CARRIED
        return self._unnamed_speaker(event)

    def _sharing(self, event: StoryEvent) -> Parties | None:
        """The sentence's earlier clause whose subject this one has."""
        clause = event.clause
        hosts = [earlier for earlier in event.earlier() if earlier.clause.verb or earlier in self._led_by_a_name]
        is_paired = clause.opens("and") and not clause.opens("comma", "then") and event.previous in hosts
        if is_paired and clause.verb and hosts[0].clause.opens("while") and hosts[0].clause.has_own_subject:
            return self.parties[hosts[0]]  # "while the second kneels and fires"
        if clause.is_main or clause.verb is None:
            hosts = [host for host in hosts if not host.clause.is_aside]
        host = next((host for host in hosts if _may_share(event, host)), None)
        return self.parties[host] if host else None

    def _unnamed_speaker(self, event: StoryEvent) -> tuple[Who, Known]:
        """In a post for several, "he" or "the blade" is whoever acted last. "The brute" may be anyone."""
        subject = event.clause.subject
        gender = gender_shown(event)
        if subject and subject.has("person") and subject.has("noun"):
            return self._by_epithet(subject), Known.GUESSED
        if (
            self._cast.genders.get(next(iter(self._last.party), self._speakers[0]), None) not in (gender, None)
            and gender
        ):
            fitting = (who for who in self._memory.recent if who.party and who.party[0] in self._speakers)
            who = next((who for who in fitting if self._cast.genders[who.party[0]] in (gender, None)), self._last)
            return who, Known.GUESSED
        named = [who for who in self._memory.recent if who.possible[0] in self._speakers]
        if named and not self._last.party:
            return named[0], Known.GUESSED
        return self._last, Known.CARRIED

    def _by_epithet(self, subject: Group) -> Who:
        if subject.has("plural") and not subject.has("singular"):
            crowds = [crowd for crowd in self._cast.crowds if crowd[0] in self._speakers]
            return Who(crowds[0], False) if len(crowds) == 1 else Who((), False, self._speakers)
        fitting = self._cast.alike(subject.tags, self._speakers) or self._cast.fitting(subject.head, self._speakers)
        if len(fitting) == 1:
            return Who((fitting[0],), False)
        if self._last.party and self._last.party[0] in fitting:
            return Who(self._last.party, False)
        return Who((), False, self._speakers)


_PLAINLY_THE_AUTHOR = frozenset(
    {Source.IMPLIED, Source.FIRST_PERSON, Source.HEROS_PRONOUN, Source.CARRIED_OVER, Source.THING, Source.UNOWNED_THING}
)


def gender_shown(event: StoryEvent) -> str | None:
    subject = event.clause.subject
    if subject is None:
        tags = event.clause.inflection
    else:
        tags = subject.head.tags if subject.is_person else subject.owner.tags if subject.owner else frozenset()
    genders = tags & {"masc", "fem"}
    return min(genders) if len(genders) == 1 else None


def _may_share(event: StoryEvent, host: StoryEvent) -> bool:
    mine, theirs = (each.clause.inflection & {"masc", "fem", "neut", "plural"} for each in (event, host))
    return not (mine and theirs and not mine & theirs) and not skips_subject_of(event.clause, host.clause)
