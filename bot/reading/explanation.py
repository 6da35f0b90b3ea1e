"""The cues behind a reading and what each weighs, as lines of text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from bot.reading.blows.attacks import cues_in
from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.kinds import ranged_cues
from bot.reading.blows.listing import likely_events
from bot.reading.blows.purpose import STRIKES, purpose_cues, weighed
from bot.reading.blows.strikers import striker_cues
from bot.reading.blows.telling import Attack, apart_cues, attacks_of
from bot.reading.blows.victims import victim_cues
from bot.reading.blows.zones import zone_cues
from bot.reading.scorer import Scorer, likelihood
from bot.reading.story.event import StoryEvent
from bot.reading.turn import turn_cues

_LONGEST_QUOTE = 100
_MOST_CUES = 12
_LEAST_SHOWN = 0.02
T = TypeVar("T")


def explanation(fight: Fight) -> Iterator[str]:
    reasons = fight.scorer.reasons
    yield ""
    if not fight.story.layers.is_in_character:
        yield "a turn? no: a command for another bot, or nothing in character"
    else:
        yield _weighed("a turn?", reasons("turn", turn_cues(fight)))
    blows, chances, whole = cues_in(fight), weighed(fight), purpose_cues(fight)
    for purpose, chance in chances.purposes.items():
        if purpose == STRIKES or chance > _LEAST_SHOWN:
            yield _weighed(f"{purpose}?", reasons(purpose, whole), chance)
    answers: dict[StoryEvent, list[str]] = {event: [] for event in fight.story.events}
    for event, deed in fight.deeds.items():
        answers[event].append(_weighed("an action?", Scorer().reasons("deed", deed.cues)))
    for mention in fight.chances:
        aimed = reasons("target", mention.cues | mention.surroundings, mention)
        answers[mention.home].append(_weighed(f"at the {mention.zone}?", aimed))
    for event, cues in blows.items():
        chance = chances.events[event] * chances.purposes[STRIKES]
        answers[event].append(_weighed("a blow?", reasons("blow", cues, event), chance))
    attacks, _ = attacks_of(likely_events(chances), fight)
    for number, attack in enumerate(attacks):
        answers[attack[0]] += _of_an_attack(attack, [event for each in attacks for event in each], fight)
        for at, event in enumerate(attack):
            if earlier := attack[:at] or (attacks[number - 1] if number else None):
                apart = reasons("apart", apart_cues(event, earlier, fight), earlier, event)
                answers[event].append(_weighed("a new blow?", apart))
    for event, lines in answers.items():
        yield _heading(event, fight)
        yield from (f"    {line}" for line in lines)


def _of_an_attack(attack: Attack, taken: list[StoryEvent], fight: Fight) -> Iterator[str]:
    def rivals(question: str, options: Mapping[T, Iterable[str]], label: Callable[[T], str]) -> Iterator[str]:
        for option, chance in fight.scorer.shares(question, options, attack).items() if len(options) > 1 else ():
            if chance > _LEAST_SHOWN:
                yield _weighed(label(option), fight.scorer.reasons(question, options[option], attack, option), chance)

    yield _weighed("ranged?", fight.scorer.reasons("ranged", ranged_cues(attack, fight), attack))
    yield from rivals("striker", striker_cues(attack, fight), lambda party: f"by {_names(party)}?")
    yield from rivals("victim", victim_cues(attack, fight), lambda party: f"at {_names(party)}?")
    zones = zone_cues(attack, taken, fight)
    yield from rivals("zone", zones, lambda each: f"this blow's zone: {each.zone if each else 'none'}?")


def _names(party: Party) -> str:
    return ", ".join(each.name for each in party) or "nobody named"


def _heading(event: StoryEvent, fight: Fight) -> str:
    parties = fight.parties[event]
    doer = ", ".join(member.name for member in parties.doer.party)
    facts = [event.act, *sorted(event.moods), f"by {doer} ({parties.known})" if doer else f"by {event.actor}"]
    return f'"{fight.story.quote(event.clause.start, event.clause.end, _LONGEST_QUOTE)}": {", ".join(facts)}'


def _weighed(label: str, reasons: Mapping[str, float], chance: float | None = None) -> str:
    """The heaviest cues first. `chance` is given where it depends on other answers too."""
    heaviest = sorted(reasons, key=lambda cue: (-abs(reasons[cue]), cue))[:_MOST_CUES]
    chance = likelihood(sum(reasons.values())) if chance is None else chance
    return f"{label} {chance:.0%}  " + "; ".join(f"{reasons[cue]:+.1f} {cue}" for cue in heaviest)
