"""What the reader is told, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated

from rules.body import Zone
from rules.character import Stance
from rules.fields import Amount, Many, Quoted, ShortText
from rules.refusal import Bounds


@dataclass(frozen=True)
class Member:
    """A character in the scene. Numbered names, such as "Guard 1" and "Guard 2", make a crowd."""

    name: str
    aliases: tuple[str, ...] = ()
    side: str = ""
    """Members of one side are allies. One with no side has none."""

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True)
class Context:
    author: tuple[str, ...] = ()
    """The name and aliases of the author's character. With a cast, `speakers` says that instead."""
    opponent: tuple[str, ...] = ()
    """Those of the one they are known to fight, who is the target when the post names none."""
    words: Mapping[str, Zone] = field(default_factory=dict)
    """The campaign's own words for parts of the body."""
    cast: tuple[Member, ...] = ()
    speakers: tuple[str, ...] = ()
    """The names of the members whom the writer speaks for: a player's character, or all the GM's."""


class ZoneDoubt(StrEnum):
    """Why no zone was named."""

    NONE_NAMED = auto()
    SEVERAL = auto()
    """A choice between zones, or real blows at different ones."""
    SET_ASIDE = auto()
    """A part of the body is there, but as the author's own, a feint, an idiom, a memory and so on."""


class Doubt(StrEnum):
    """Why the GM should look at the post before trusting its reading."""

    TURN = auto()
    """It may be table talk."""
    BLOW = auto()
    """What was read as a blow may be none, or part of another."""
    MISSED_BLOW = auto()
    """The post may hold a blow that is not listed."""
    STRIKER = auto()
    """Somebody else may be the one who strikes."""
    TARGET = auto()
    """The target is a guess, or the post does not tell."""
    ZONE = auto()
    KIND = auto()
    """Melee or ranged."""
    ACTIONS = auto()
    """Their number."""
    STANCE = auto()
    """Whether the whole round goes to one."""


class BlowKind(StrEnum):
    MELEE = auto()
    RANGED = auto()
    """Shot, thrown or cast from afar."""


Percent = Annotated[int, Bounds("number", 0, 100)]


@dataclass(frozen=True)
class Rival:
    """Another reading of a blow, which differs from it in one field."""

    by: ShortText | None
    at: ShortText | None
    zone: Zone | None
    kind: BlowKind
    chance: Percent


@dataclass(frozen=True)
class Blow:
    by: ShortText | None = None
    """A speaker's name; None if the reader was given none."""
    at: ShortText | None = None
    """A member's name; None if the post does not tell."""
    zone: Zone | None = None
    kind: BlowKind = BlowKind.MELEE
    words: Quoted = ""
    """The post's own words for it. At most 200 characters."""
    doubts: Many[Doubt] = ()
    chance: Percent = 100
    """That it is a blow, and not part of another."""
    rivals: Many[Rival] = ()
    """The likeliest first."""
    among: Many[ShortText] = ()
    """Whom it may be at, if the post does not tell but rules some foes out: "a guard" is no orc."""


@dataclass(frozen=True)
class Acting:
    """A speaker who spends their turn in the post."""

    name: ShortText
    stance: Stance | None = None
    deeds: Many[Quoted] = ()
    """Of one of several speakers who neither strikes nor takes a stance, the words for what they do."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    zone: Zone | None = None
    zone_words: Quoted = ""
    """The post's own words that chose the zone, or that were in doubt. At most 200 characters."""
    zone_doubt: ZoneDoubt | None = ZoneDoubt.NONE_NAMED
    zones_named: Many[Zone] = ()
    """The rivals, when the doubt is `SEVERAL`."""

    actions: Amount = 0
    deeds: Many[Quoted] = ()
    """The post's own words for each action counted, or for its explicit count or stance. At most 80 characters each."""
    doubtful_deeds: Many[Quoted] = ()
    """What might have been an action and, in the player's favour, was not counted."""
    free_deeds: Many[Quoted] = ()
    """In a post without a blow, the last of its talking, looking and thinking, which may still call for a skill."""
    stance: Stance | None = None

    turn: bool = True
    """False for table talk and other bots' commands, which have no blows and in which nobody acts."""
    blows: Many[Blow] = ()
    """The speakers' blows, in the post's order. "Twice" is two, and so is one sweep at two foes."""
    doubtful_blows: Many[Blow] = ()
    """What might have been a blow, and is not listed as one. The likeliest comes first."""
    acting: Many[Acting] = ()
    """A lone speaker acts in any turn. Of several, one who is only named, hit or staggering does not."""
    doubts: Many[Doubt] = ()
    """Those of the whole post and of all its blows, each once."""

    @property
    def sure(self) -> bool:
        return not self.doubts
