"""The character sheet. It has no field for a secret, so nothing built from it can show one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from rules.belongings import Cup, Item, KillCard
from rules.body import Wound
from rules.refusal import Refusal

PLAIN_DIE = "1d6"


class State(StrEnum):
    UP = auto()
    KNOCKED_OUT = auto()
    DEAD = auto()


class Stance(StrEnum):
    AIM = auto()
    DEFEND = auto()
    CONCENTRATE = auto()


class Standing(StrEnum):
    SUBMITTED = auto()
    PLAYING = auto()
    RETIRED = auto()


@dataclass(frozen=True)
class Turn:
    """A character's latest turn."""

    key: str | None = None
    """What makes several rolls one turn: a post, or a round of a scene. With none, each roll is a turn."""
    prepared: Stance | None = None
    """The aim or concentration that this turn profits from."""
    actions: int = 1
    counted_by_gm: bool = False
    seeming: Stance | None = None
    """The stance that the table still believes in, after a hidden check ended it."""


@dataclass(frozen=True, kw_only=True)
class Character:
    id: int
    name: str
    aliases: tuple[str, ...] = ()
    player: str | None = None
    standing: Standing = Standing.PLAYING

    attack: int = 0
    defence: int = 0
    attack_dice: str = PLAIN_DIE
    defence_dice: str = PLAIN_DIE
    skills: Mapping[str, int] = field(default_factory=dict)

    lives: int = 3
    state: State = State.UP
    wounds: tuple[Wound, ...] = ()
    stance: Stance | None = None
    turn: Turn = Turn()

    calling: str = "knight"
    house: str | None = None
    heir: int | None = None
    money: int = 0
    items: tuple[Item, ...] = ()
    cups: tuple[Cup, ...] = ()
    kills: tuple[KillCard, ...] = ()
    duel: int | None = None
    """The duel or bout that they are fighting."""


class CannotAct(Refusal):
    name: str
    state: State


class TargetIsDead(Refusal):
    name: str


class SelfTarget(Refusal):
    name: str


def require_able(character: Character) -> None:
    if character.state is not State.UP:
        raise CannotAct(character.name, character.state)


def require_target(actor: Character, target: Character) -> None:
    if actor.id == target.id:
        raise SelfTarget(actor.name)
    if target.state is State.DEAD:
        raise TargetIsDead(target.name)
