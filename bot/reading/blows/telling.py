"""Gathers the events that tell of one blow: in "aims, fires, and the bolt hits his arm" there are three."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet

from bot.reading.blows.aims import part_cue, victim_cue
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Named
from bot.reading.blows.shorthand import PROSE, manner_of
from bot.reading.grammar.clause import Clause, Form
from bot.reading.mentions import Mention
from bot.reading.scorer import likelihood, score
from bot.reading.story.acts import is_means
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.sources import Source

Attack = list[StoryEvent]
"""One blow as it is told, which may be several to roll: "twice", or by a crowd."""

_COMMA = frozenset({"pause", "comma"})
_SORTS_OF_VERB = ("assault", "move", "outcome", "shot", "bodily", "send", "strike")
_NEAR = 2
"""In sentences."""
_COMPARED = 4
"""How many of an attack's last events a new one is compared with."""


def attacks_of(events: Sequence[StoryEvent], fight: Fight) -> tuple[list[Attack], dict[StoryEvent, float]]:
    """Also each event's chance of opening a new attack."""
    attacks: list[Attack] = []
    chances = {}
    for event in events:
        chances[event] = chance_of_a_new_blow(event, attacks[-1], fight) if attacks else 1.0
        if chances[event] > 0.5:
            attacks.append([])
        attacks[-1].append(event)
    return attacks, chances


def chance_of_a_new_blow(event: StoryEvent, attack: Attack, fight: Fight) -> float:
    return likelihood(score("apart", apart_cues(event, attack, fight)))


def aimed_in(events: Sequence[StoryEvent], fight: Fight) -> list[Mention]:
    """The parts that the events may go at, the likeliest first. One that is named with its owner is likelier."""
    ranks = {
        mention: fight.chances[mention]
        + 0.2 * (victim_cue(event, fight) == "foe")
        + 0.05 * mention.is_aimed
        + 0.3 * (event.act in BLOWS)
        for event in events
        for mention in fight.mentions.get(event, ())
        if fight.chances[mention] > (0.04 if mention.is_aimed else 0.3)
    }
    return sorted(ranks, key=lambda mention: -ranks[mention])


def apart_cues(event: StoryEvent, attack: Attack, fight: Fight) -> Iterator[str]:
    """For whether the event is a new blow, and not more about the attack."""
    clause, last, earlier = event.clause, attack[-1], attack[-_COMPARED:]
    distance = clause.sentence - last.clause.sentence
    yield from ("any", f"act: {event.act}", f"form: {clause.form}", f"after: {last.act}", f"after: {last.clause.form}")
    yield "in one sentence" if distance == 0 else "in a near sentence" if distance <= _NEAR else "far apart"
    if fight.parties[event].doer.party != fight.parties[last].doer.party:
        yield "by another"
    zone, last_zone = ({each.zone for each in aimed_in(events, fight)[:1]} for events in ([event], earlier))
    victims, last_victims = _victims([event], fight), _victims(earlier, fight)
    between = [each for each in fight.named_around(event, _COMPARED)[0] if each.token.start >= last.clause.end]
    yield _comparison("zone", zone, last_zone)
    yield (same_victim := _comparison("victim", victims, last_victims))
    if (manner := manner_of(event, fight)) != PROSE:
        summary = f"{manner} after {manner_of(attack[0], fight)}"
        yield f"{summary}, in {'the same' if event.paragraph == last.paragraph else 'a new'} line"
        yield f"{summary}, {same_victim}"
    yield _comparison("weapon", _weapons([event]), _weapons(earlier))
    yield from (f"after {joint}" for joint in ("and", "then", "but") if clause.opens(joint))
    yield f"{event.act} after {last.act}"
    yield from (f"{side}: {each.verb.lemma}" for side, each in (("verb", clause), ("after", last.clause)) if each.verb)
    yield f"{'a' if victims else 'no'} victim, {'a' if zone else 'no'} zone, {min(distance, 1)} sentences on"
    yield f"opens with {clause.tokens[0].lemma}" if "name" not in clause.tokens[0].tags else "opens with a name"
    yield from (f"verb: {sort}" for sort in ("outcome", "bodily", "shot") if clause.does(sort))
    yield from _pair_cues(clause, last.clause)
    signs = {
        "retells a blow": event.retells,
        "another speaker is named": _names_another(between, last, fight),
        "turns to another foe": _turns_to_another(event, between, last_victims, fight),
        "only adds a place": event.act == Act.NOTHING and clause.opener == _COMMA and len(clause.groups) == 1,
        "the blow after": any(group.has("blow") and group.after("with") for group in clause.objects),
        "an item of a list": event.opens_an_item,
        "again": clause.has("again") or any(group.marked("ordinal") and is_means(group) for group in clause.groups),
        "one more": clause.tokens[0].has("1", "another", "ordinal") and not clause.verb,
        "a weapon with no verb": not clause.verb and any(map(is_means, clause.objects)),
        "after only aiming": all(each.act == Act.AIM for each in earlier),
        "after no blow": not any(each.act in BLOWS or each in fight.further for each in earlier),
        "after a blow at nothing": all(_is_at_nothing(each, fight) for each in earlier),
        "suffered, after a blow at nothing": event.actor_source == Source.SUFFERED and _is_at_nothing(last, fight),
        "after an assault": last.clause.does("assault") and not aimed_in([last], fight),
        "a whole blow after a whole one": _is_whole(event, fight) and _is_whole(last, fight),
        "at nothing": _is_at_nothing(event, fight),
        "explains it": event.has_mood(Mood.PURPOSE, Mood.WHICH, Mood.WHILE, Mood.TRIES) and clause.form != Form.FINITE,
    }
    yield from (sign for sign in signs if signs[sign])


def _names_another(between: Sequence[Named], last: StoryEvent, fight: Fight) -> bool:
    """`between` are those named after the attack's last event, up to the end of the new one."""
    return any(fight.is_a_speaker(each.who) and each.who.party != fight.parties[last].doer.party for each in between)


def _turns_to_another(event: StoryEvent, between: Sequence[Named], struck: AbstractSet[object], fight: Fight) -> bool:
    """As in "shoots the orc, runs to Vex and stabs him"."""
    deeds = (each for each in between if each.event is not event and each.event.clause.verb)
    met = (each for each in deeds if fight.is_a_speakers(each.event))
    return bool(struck) and any(fight.is_a_foe(each.who, event) and each.who.party not in struck for each in met)


def _pair_cues(clause: Clause, last: Clause) -> Iterator[str]:
    """Two verbs with one object are two blows in "bites and claws him", and one in "lunges and stabs him"."""
    shares_it = clause.previous is last and all(map(is_means, last.objects)) and clause.opens("and", "comma")
    if shares_it and clause.verb and last.verb:
        first, second = (next((sort for sort in _SORTS_OF_VERB if each.does(sort)), "other") for each in (last, clause))
        yield from (f"a pair of verbs: {first}, {second}", f"a pair of verbs, after {last.verb.lemma}")
        leads_up = last.does("launch", "assault") or clause.does("outcome")
        if last.does("strike") and clause.does("strike") and not leads_up:
            yield "a pair of verbs, each a whole blow"


def _is_whole(event: StoryEvent, fight: Fight) -> bool:
    """Whether somebody plainly strikes somebody."""
    is_plain = event.act == Act.STRIKE and event.clause.is_main and not event.retells
    return is_plain and event.actor != Actor.WEAPON and victim_cue(event, fight) in ("foe", "somebody")


def _is_at_nothing(event: StoryEvent, fight: Fight) -> bool:
    return part_cue(event, fight) == "no" and victim_cue(event, fight) == "nobody"


def _comparison(what: str, now: AbstractSet[object], before: AbstractSet[object]) -> str:
    if now and before:
        return f"{'the same' if now & before else 'another'} {what}"
    return f"{'only now a' if now else 'no'} {what}"


def _victims(events: Sequence[StoryEvent], fight: Fight) -> set[object]:
    return {who.party for event in events for _, who in fight.struck(event) if who.party and fight.is_a_foe(who, event)}


def _weapons(events: Sequence[StoryEvent]) -> set[object]:
    means = (group for event in events for group in event.clause.objects if is_means(group))
    return {
        group.head.lemma for group in means if not group.has("part") or group.is_instrumental or group.after("with")
    }
