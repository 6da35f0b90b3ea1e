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
from bot.reading.markup import LONGEST_POST
from bot.reading.model import Context
from bot.reading.scorer import likelihood, score, shares, weights
from bot.reading.story.event import StoryEvent
from bot.reading.turn import chance_of_a_turn, turn_cues

_LONGEST_QUOTE = 100
_MOST_CUES = 12
_LEAST_SHOWN = 0.02
T = TypeVar("T")


def explanation(text: str, context: Context) -> Iterator[str]:
    fight = Fight(text[:LONGEST_POST], context)
    yield ""
    if not fight.story.layers.is_in_character:
        yield "a turn? no: a command for another bot, or nothing in character"
    else:
        yield _weighed("a turn?", "turn", turn_cues(fight), chance_of_a_turn(fight))
    blows, chances, whole = cues_in(fight), weighed(fight), purpose_cues(fight)
    for purpose, chance in chances.purposes.items():
        if purpose == STRIKES or chance > _LEAST_SHOWN:
            yield _weighed(f"{purpose}?", purpose, whole, chance)
    answers: dict[StoryEvent, list[str]] = {event: [] for event in fight.story.events}
    for event, deed in fight.deeds.items():
        answers[event].append(_weighed("an action?", "deed", deed.cues))
    for mention in fight.chances:
        answers[mention.home].append(_weighed(f"at the {mention.zone}?", "target", mention.cues | mention.surroundings))
    for event, cues in blows.items():
        answers[event].append(_weighed("a blow?", "blow", cues, chances.events[event] * chances.purposes[STRIKES]))
    attacks, _ = attacks_of(likely_events(chances), fight)
    for number, attack in enumerate(attacks):
        answers[attack[0]] += _of_an_attack(attack, [event for each in attacks for event in each], fight)
        for at, event in enumerate(attack):
            if earlier := attack[:at] or (attacks[number - 1] if number else None):
                answers[event].append(_weighed("a new blow?", "apart", apart_cues(event, earlier, fight)))
    for event, lines in answers.items():
        yield _heading(event, fight)
        yield from (f"    {line}" for line in lines)


def _of_an_attack(attack: Attack, taken: list[StoryEvent], fight: Fight) -> Iterator[str]:
    yield _weighed("ranged?", "ranged", ranged_cues(attack, fight))
    yield from _rivals("striker", striker_cues(attack, fight), lambda party: f"by {_names(party)}?")
    yield from _rivals("victim", victim_cues(attack, fight), lambda party: f"at {_names(party)}?")
    zones = zone_cues(attack, taken, fight)
    yield from _rivals("zone", zones, lambda each: f"this blow's zone: {each.zone if each else 'none'}?")


def _rivals(question: str, options: Mapping[T, Iterable[str]], label: Callable[[T], str]) -> Iterator[str]:
    for option, chance in shares(question, options).items() if len(options) > 1 else ():
        if chance > _LEAST_SHOWN:
            yield _weighed(label(option), question, options[option], chance)


def _names(party: Party) -> str:
    return ", ".join(each.name for each in party) or "nobody named"


def _heading(event: StoryEvent, fight: Fight) -> str:
    parties = fight.parties[event]
    doer = ", ".join(member.name for member in parties.doer.party)
    facts = [event.act, *sorted(event.moods), f"by {doer} ({parties.known})" if doer else f"by {event.actor}"]
    return f'"{fight.story.quote(event.clause.start, event.clause.end, _LONGEST_QUOTE)}": {", ".join(facts)}'


def _weighed(label: str, question: str, cues: Iterable[str], chance: float | None = None) -> str:
    """The heaviest cues first. `chance` is given where it depends on other answers too."""
    table = weights()[question]
    known = sorted((cue for cue in set(cues) if cue in table), key=lambda cue: (-abs(table[cue]), cue))
    chance = likelihood(score(question, known)) if chance is None else chance
    return f"{label} {chance:.0%}  " + "; ".join(f"{table[cue]:+.1f} {cue}" for cue in known[:_MOST_CUES])
