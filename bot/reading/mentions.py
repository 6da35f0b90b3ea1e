"""Every place where a post names or implies a zone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import ZONE_TAGS, Token
from bot.reading.roles import DIRECTED, NEVER_A_TARGET, Role, role_of
from bot.reading.story.event import BLOWS, DOUBTFUL, UNREAL, Act, Actor, Mood, StoryEvent
from bot.reading.story.parse import Story
from bot.reading.story.sides import Owner, owner_of
from rules.body import Zone

_ZONES = {zone.value: zone for zone in Zone}
_LIST_JOINTS = ("or", "and", "then", "comma")


@dataclass(slots=True, eq=False)
class Mention:
    zone: Zone
    token: Token
    group: Group | None
    """The whole of "at the side of his neck". A verb that implies a zone has none."""
    home: StoryEvent
    """The event whose clause holds the word."""
    event: StoryEvent
    """What it belongs to, which for "…, right in the ribs" is the event before."""
    role: Role
    owner: Owner
    moods: set[Mood]
    denied: bool = False
    """As in "not in the head"."""
    listed: str | None = None
    """The joint by which it continues a list of parts."""
    cues: set[str] = field(default_factory=set)
    """From its grammar. One that cannot be a target has none."""
    surroundings: set[str] = field(default_factory=set)
    """More cues, from what is around it."""

    @property
    def is_possible(self) -> bool:
        """No weight can make a target of a weapon, of the author's own body, or of what does not happen."""
        ruled_out = (
            self.denied
            or self.role in NEVER_A_TARGET
            or (self.owner == Owner.AUTHOR and self.event.clause.has("first", "self"))
        )
        return not ruled_out and self.moods.isdisjoint(UNREAL)

    @property
    def is_aimed(self) -> bool:
        return self.role in DIRECTED and self.owner != Owner.AUTHOR and self.is_possible

    @property
    def is_plain(self) -> bool:
        """The rule of thumb: it is aimed at by a blow of the author's, here and now."""
        return self.event.act in BLOWS and self.event.is_authors and self.is_aimed and self.moods.isdisjoint(DOUBTFUL)

    @property
    def is_an_idle_limb(self) -> bool:
        """Russian leaves out "my": «беру меч в руку»."""
        if not self.token.has("limb") or self.owner not in (Owner.UNSAID, Owner.EITHER) or self.role == Role.SUBJECT:
            return False
        act, clause = self.home.act, self.home.clause
        if act == Act.FLIGHT:
            return not clause.does("strike", "outcome")
        return self.role == Role.ON if act == Act.SEND else act != Act.NOTHING and act not in BLOWS


def zone_of(token: Token) -> Zone | None:
    zones = token.tags & ZONE_TAGS
    return _ZONES[min(zones)] if zones else None


def mentions_in(story: Story) -> list[Mention]:
    mentions: list[Mention] = []
    for at, event in enumerate(story.events):
        if event.clause.tags.isdisjoint(ZONE_TAGS):
            continue
        mentions += _implied(event)
        for mention in _named(event, story):
            if _leans_on_a_neighbour(mention):
                _continue_list(mention, mentions[-1] if mentions else None)
                _attach(mention, story.events[at + 1 : at + 3])
            mentions.append(mention)
    _supersede_aims(mentions)
    return mentions


def _implied(event: StoryEvent) -> Iterator[Mention]:
    """Verbs and blows that say where they land: "beheads", "a leg sweep"."""
    for token in event.clause.tokens:
        zone = zone_of(token)
        if zone and not token.has("part") and (event.act in BLOWS or token is not event.clause.verb):
            group = next((group for group in event.clause.groups if group.head is token), None)
            if group and group.after("on") and group.has("loc") and not group.has("acc"):  # «стоит на подножке»
                continue
            at_himself = any(other.has("self") for other in event.clause.direct_objects)
            owner = Owner.AUTHOR if event.victim == Actor.AUTHOR or at_himself else Owner.UNSAID
            denied = group is not None and event.clause.denies(group)
            yield Mention(zone, token, group, event, event, Role.IMPLIED, owner, set(event.moods), denied)


def _named(event: StoryEvent, story: Story) -> Iterator[Mention]:
    for group in event.clause.groups:
        if not group.marked("part") or _is_a_region(group):
            continue
        # In "his sword arm" and "her hand axe", only the last word is meant.
        for token in [group.head] if group.has("part", "weapon") else group.modifiers:
            if token.has("part") and (zone := zone_of(token)):
                whole = _outermost(group)
                role = role_of(whole, event)
                if token is group.owner:  # "a hand's breadth"
                    role = Role.ATTRIBUTE
                elif group.has("blow") and token is not group.head:  # "a knee shot", "a claw attack"
                    role = Role.WITH if token.has("bites") else Role.NAMED_BLOW
                owner = owner_of(group if group.owner else whole, event, story.people)
                yield Mention(
                    zone, token, whole, event, event, role, owner, set(event.moods), event.clause.denies(whole)
                )


def _is_a_region(group: Group) -> bool:
    """The "back" of "the back of his knee" is no back."""
    inner = group.inner
    while inner and inner.inner and inner.has("number"):  # "the back of one of the guards"
        inner = inner.inner
    return inner is not None and group.head.tags >= {"region", "part"} and not (inner.is_person or inner.has("weapon"))


def _outermost(group: Group) -> Group:
    """The whole of "two of his fingers", and of "the roof of the mouth", whatever the word for the region."""
    while group.of and group.of.has("region", "number", "quantity", "unlisted") and not group.of.is_person:
        group = group.of
    return group


def _leans_on_a_neighbour(mention: Mention) -> bool:
    event, clause = mention.home, mention.home.clause
    if event.act == Act.NAMED_BLOW:
        return clause.opens("or") and mention.group is clause.groups[0]
    return event.act == Act.NOTHING


def _continue_list(mention: Mention, last: Mention | None) -> None:
    """In "at his neck or his gut", the gut is what the neck is."""
    clause, group = mention.home.clause, mention.group
    if last is None or last.home is not mention.home.previous or group is None or group is not clause.groups[0]:
        return
    if len(clause.groups) == 1 or group.preposition or last.event.is_attack:
        mention.listed = next((joint for joint in _LIST_JOINTS if clause.opens(joint)), None)
    if mention.listed and mention.owner == Owner.UNSAID:
        mention.owner = last.owner
    if mention.listed and mention.role == Role.BARE and not clause.opens("then"):
        is_a_foes = last.role == Role.WITH and group.owned_by("opponent")  # "his head with my fist and Vex's leg"
        mention.role, mention.denied = Role.OBJECT if is_a_foes else last.role, mention.denied or last.denied


def _verb_of_a_fronted_object(mention: Mention, following: Sequence[StoryEvent]) -> StoryEvent | None:
    """The blow of «Ногу, которую он выставил, я рублю»."""
    home = mention.home
    if mention.role != Role.BARE or home.previous or not mention.token.has("acc"):
        return None
    blows = (later for later in following if later.act in BLOWS and later.clause.sentence == home.clause.sentence)
    blow = next(blows, None)
    lacks_an_object = blow is not None and all(group.is_instrumental for group in blow.clause.direct_objects)
    return blow if blow and lacks_an_object and blow.clause.has_own_subject else None


def _attach(mention: Mention, following: Sequence[StoryEvent]) -> None:
    """A part in a clause with no verb adds to the clause before it or, at the start of a sentence, to the one after."""
    home = mention.home
    if host := _verb_of_a_fronted_object(mention, following):
        mention.role = Role.OBJECT
    elif (host := home.host) is None:
        return
    between = (home, *takewhile(lambda earlier: earlier is not host, home.earlier()))
    turned = any(event.clause.opens("but", "then", "earnest") or event.clause.has("earnest") for event in between)
    mention.event = host
    mention.moods |= host.moods - ({Mood.NEGATED, Mood.FEIGNED, Mood.OUTDONE, Mood.LURE} if turned else set())


def _supersede_aims(mentions: Sequence[Mention]) -> None:
    """One who aims at the head and then shoots at the leg shoots at the leg."""
    blow = next((mention for mention in reversed(mentions) if mention.event.act != Act.AIM and mention.is_plain), None)
    for mention in takewhile(lambda mention: mention is not blow, mentions if blow else ()):
        if blow and mention.zone != blow.zone and mention.event.act == Act.AIM and mention.event.clause.is_main:
            mention.moods.add(Mood.SUPERSEDED)
