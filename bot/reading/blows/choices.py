"""Gives an attack its striker, victim, zone and kind, and keeps the rivals of each."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from bot.reading.blows.cast import Party
from bot.reading.blows.counting import pairs_of
from bot.reading.blows.fight import Fight
from bot.reading.blows.kinds import ranged_cues
from bot.reading.blows.ruling_out import possible_victims
from bot.reading.blows.strikers import striker_cues
from bot.reading.blows.telling import Attack
from bot.reading.blows.victims import is_a_guess, victim_cues
from bot.reading.blows.zones import zone_cues
from bot.reading.model import Blow, BlowKind, Doubt, Rival
from bot.reading.scorer import likelihood, score, shares
from bot.reading.story.event import StoryEvent
from rules.body import Zone

_MOST_RIVALS, _LEAST_RIVAL = 4, 0.015
_CLEAR_LEAD = 1.25
"""A victim whom the post does not name is left to the scene, unless it is this many times as likely as any other."""
_DISPUTED = 0.3
_LONGEST_QUOTE = 200
T = TypeVar("T")


@dataclass(slots=True)
class Choices:
    """The chance of each answer."""

    fight: Fight
    attack: Attack
    strikers: Mapping[Party, float]
    victims: Mapping[Party, float]
    guesses: Collection[Party]
    """The victims that are marked however likely they are."""
    zones: Mapping[Zone | None, float]
    kinds: Mapping[BlowKind, float]

    def risks(self, of_no_blow: float) -> dict[Doubt, float]:
        """The chance that each likeliest answer is wrong. A guess counts as certain to be, so that it is marked."""
        by, at, zone = likeliest(self.strikers), self._victim(), likeliest(self.zones)
        has_foes = bool(self.fight.foes(self.attack[0]))
        return {
            Doubt.BLOW: of_no_blow,
            Doubt.STRIKER: 1 - self.strikers[by] if by else 1,
            Doubt.TARGET: (1 if at in self.guesses else 1 - self.victims[at]) if has_foes else 0,
            Doubt.ZONE: 1 if self._is_disputed(zone) else 1 - self.zones[zone],
            Doubt.KIND: min(self.kinds.values()),
        }

    def blows(self, chance: float, marks: tuple[Doubt, ...]) -> list[Blow]:
        """`chance` is that it is a blow at all."""
        by, at, zone, kind = likeliest(self.strikers), self._victim(), self._zone(), likeliest(self.kinds)
        words, among = self._words(), () if at else self._among()
        return [
            Blow(*pair, zone, kind, words, marks, round(100 * chance), self._rivals(*pair, by, at), among)
            for pair in pairs_of(self.attack, by, at, self.fight)
        ]

    def _among(self) -> tuple[str, ...]:
        possible = possible_victims(self.attack, self.fight)
        return tuple(each.name for each in possible) if possible != self.fight.foes(self.attack[0]) else ()

    def _victim(self) -> Party:
        at = likeliest(self.victims)
        is_close = sum(_CLEAR_LEAD * each > self.victims[at] for each in self.victims.values()) > 1
        return () if is_close and at in self.guesses and () in self.victims else at

    def _zone(self) -> Zone | None:
        """In people's text a disputed zone is mostly wrong, so it is only offered."""
        zone = likeliest(self.zones)
        return None if self._is_disputed(zone) else zone

    def _is_disputed(self, zone: Zone | None) -> bool:
        """Whether the post as a whole speaks against it, as it does when the blow is really the foe's."""
        chances = (chance for mention, chance in self.fight.chances.items() if mention.zone == zone)
        return (
            self.fight.is_lone and zone not in (None, self.fight.reading.zone) and max(chances, default=1) < _DISPUTED
        )

    def _words(self) -> str:
        last = self.attack[-1]
        fragments = self.fight.fragments.get(last, [])
        end = max(event.clause.end for event in (last, *(fragments if last in self.fight.shorthand else fragments[:2])))
        return self.fight.story.quote(self.attack[0].clause.start, end, _LONGEST_QUOTE)

    def _rivals(self, by: str | None, at: str | None, strikers: Party, victims: Party) -> tuple[Rival, ...]:
        zone, kind = self._zone(), likeliest(self.kinds)
        found = [
            *(
                Rival(each[0].name, at, zone, kind, it)
                for each, it in _others(self.strikers, strikers)
                if len(each) == 1
            ),
            *(Rival(by, each[0].name, zone, kind, it) for each, it in _others(self.victims, victims) if len(each) == 1),
            *(Rival(by, at, each, kind, it) for each, it in _others(self.zones, zone)),
            *(Rival(by, at, zone, each, it) for each, it in _others(self.kinds, kind)),
        ]
        return tuple(sorted(found, key=lambda each: -each.chance)[:_MOST_RIVALS])


def likeliest(chances: Mapping[T, float]) -> T:
    return max(chances, key=chances.__getitem__)


def _others(chances: Mapping[T, float], best: T) -> Iterator[tuple[T, int]]:
    return ((each, round(100 * chance)) for each, chance in chances.items() if chance > _LEAST_RIVAL and each != best)


def choices_of(attacks: Sequence[Attack], fight: Fight, beside: Sequence[Attack] = ()) -> list[Choices]:
    """`beside` are the post's other attacks."""
    taken = {event for attack in (*attacks, *beside) for event in attack}
    found = [_choices(attack, taken, fight) for attack in attacks]
    for one, other in pairwise(found):  # "Both guards stab her, one in the arm and the other in the leg"
        party, leader = likeliest(other.strikers), other.attack[0].clause.groups[:1]
        if len(party) > 1 and party == likeliest(one.strikers) and any(each.marked("another") for each in leader):
            one.strikers, other.strikers = {party[:-1]: one.strikers[party]}, {party[-1:]: other.strikers[party]}
    return found


def _choices(attack: Attack, taken: Collection[StoryEvent], fight: Fight) -> Choices:
    victims, ranged = victim_cues(attack, fight), likelihood(score("ranged", ranged_cues(attack, fight)))
    strikers = shares("striker", striker_cues(attack, fight))
    own = set(likeliest(strikers))
    victims = {party: cues for party, cues in victims.items() if own.isdisjoint(party)} or {(): set()}
    return Choices(
        fight,
        attack,
        strikers,
        shares("victim", victims),
        [party for party, cues in victims.items() if not party or is_a_guess(cues)],
        zones_of(attack, taken, fight),
        {BlowKind.MELEE: 1 - ranged, BlowKind.RANGED: ranged},
    )


def zones_of(attack: Attack, taken: Collection[StoryEvent], fight: Fight) -> dict[Zone | None, float]:
    if len(taken) == len(attack) and fight.has_a_zone_tag:
        return {fight.reading.zone: 1.0}
    found: dict[Zone | None, float] = {}
    for mention, chance in shares("zone", zone_cues(attack, taken, fight)).items():
        zone = mention.zone if mention else None
        found[zone] = found.get(zone, 0) + chance
    return found
