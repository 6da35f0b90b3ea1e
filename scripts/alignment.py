"""Finds the words behind a label. A label lists a post's blows, but not the events that tell of them."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.reading import Blow, Member
from bot.reading.blows.choices import zones_of
from bot.reading.blows.counting import pairs_of
from bot.reading.blows.fight import Fight
from bot.reading.blows.strikers import striker_cues
from bot.reading.blows.telling import chance_of_a_new_blow
from bot.reading.blows.victims import victim_cues
from bot.reading.scorer import shares
from bot.reading.story.event import StoryEvent

WAYS_KEPT = 12
UNEXPLAINED = 6.0
"""What a labelled blow with no attack costs, or an attack with no label, in log-odds."""
RETOLD = 1.0
"""What each further event of an attack costs. No label speaks against one, so without this they would pile up."""
MISREAD = 0.03
"""The least chance of a labelled striker, victim or zone, which may not be among the options."""

Events = tuple[StoryEvent, ...]


@dataclass(frozen=True)
class Way:
    """To make attacks of the events so far. The last may still grow."""

    attacks: tuple[Events, ...] = ()
    log_odds: float = 0.0


class Aligner:
    def __init__(self, fight: Fight, wanted: Sequence[Blow], partial: bool) -> None:
        """A partial label gives only the zone of one blow, and there may be others."""
        self.fight, self.wanted, self.partial = fight, wanted, partial
        self._offers = cache(self._offers_of)
        self._apart = cache(lambda event, attack: chance_of_a_new_blow(event, list(attack), fight))

    def ways(self, log_odds: Mapping[StoryEvent, float]) -> Iterator[tuple[dict[Events, Sequence[Blow]], float]]:
        """The likeliest ways, each with its attacks' labels and its share. A beam search."""
        ways = [Way()]
        for event, odds in log_odds.items():
            grown = [*ways, *(each for way in ways for each in self._with(way, event, max(odds, -UNEXPLAINED)))]
            ways = sorted(grown, key=lambda way: -self._total(way))[:WAYS_KEPT]
        odds_of = [math.exp(self._total(way) - self._total(ways[0])) for way in ways]
        for way, odds in zip(ways, odds_of, strict=True):
            if odds > 0.03:
                yield self._matched(way)[0], odds / sum(each for each in odds_of if each > 0.03)

    def _with(self, way: Way, event: StoryEvent, odds: float) -> Iterator[Way]:
        apart = 0.01 + 0.98 * self._apart(event, way.attacks[-1]) if way.attacks else 1.0
        yield Way((*way.attacks, (event,)), way.log_odds + odds + math.log(apart))
        if way.attacks:
            yield Way(
                (*way.attacks[:-1], (*way.attacks[-1], event)), way.log_odds + odds + math.log(1 - apart) - RETOLD
            )

    def _total(self, way: Way) -> float:
        return way.log_odds + self._matched(way)[1]

    def _matched(self, way: Way) -> tuple[dict[Events, Sequence[Blow]], float]:
        """The best offers are taken first."""
        offers = [(gain, attack, places) for attack in way.attacks for gain, places in self._offers(attack)]
        labels: dict[Events, Sequence[Blow]] = dict.fromkeys(way.attacks, ())
        taken: set[int] = set()
        total = 0.0
        for gain, attack, places in sorted(offers, key=lambda offer: -offer[0]):
            if not labels[attack] and taken.isdisjoint(places):
                labels[attack] = [self.wanted[at] for at in places]
                taken.update(places)
                total += gain
        return labels, total - (1 if self.partial else UNEXPLAINED) * sum(not each for each in labels.values())

    def _offers_of(self, events: Events) -> list[tuple[float, Sequence[int]]]:
        """The labelled blows that the attack may be, and what each match gains."""
        attack, fight = list(events), self.fight
        zones = zones_of(attack, attack, fight)
        if self.partial:
            return [(UNEXPLAINED + math.log(MISREAD + zones.get(self.wanted[0].zone, 0)), [0])]
        strikers = shares("striker", striker_cues(attack, fight))
        victims = shares("victim", victim_cues(attack, fight))
        found = []
        for at, blow in enumerate(self.wanted):
            by = sum(chance for party, chance in strikers.items() if is_named(blow.by, party))
            on = sum(chance for party, chance in victims.items() if is_named(blow.at, party))
            fit = math.log((MISREAD + by) * (MISREAD + on) * (MISREAD + zones.get(blow.zone, 0)))
            found.append((UNEXPLAINED + fit, [at]))
            for striker in (party for party in strikers if is_named(blow.by, party)):
                for victim in (party for party in victims if is_named(blow.at, party)):
                    if len(places := self._places(pairs_of(attack, striker, victim, fight), blow)) > 1:
                        found.append((UNEXPLAINED * len(places) + fit, places))
        return found

    def _places(self, pairs: Sequence[tuple[str | None, str | None]], like: Blow) -> list[int]:
        left, places = Counter(replace(like, by=by, at=at) for by, at in pairs), []
        for at, blow in enumerate(self.wanted):
            if left[blow]:
                left[blow] -= 1
                places.append(at)
        return places


def is_named(name: str | None, party: Sequence[Member]) -> bool:
    return any(each.name == (name or "") for each in party) if party else name is None
