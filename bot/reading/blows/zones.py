"""The cues to which of the post's parts of the body an attack goes at."""

import math
from collections.abc import Collection, Iterator

from bot.reading.blows.aims import victim_cue
from bot.reading.blows.fight import Fight
from bot.reading.blows.telling import Attack
from bot.reading.grammar.clause import Clause
from bot.reading.mentions import Mention
from bot.reading.story.event import StoryEvent
from bot.reading.word_cues import kind_of, nearness

_REACH = 10
"""In clauses."""
_STRAY = 0.05
"""A part outside the attack is left out, unless it is likelier than this to be struck at all."""


def zone_cues(attack: Attack, taken: Collection[StoryEvent], fight: Fight) -> dict[Mention | None, set[str]]:
    """For each mention, and for none. `taken` are the events of all the post's attacks."""
    own = [(mention, "in the blow") for event in attack for mention in fight.mentions.get(event, ())]
    copies = filter(None, (event.copies for event in attack))
    copied = [(mention, "in the blow copied") for event in copies for mention in fight.mentions.get(event, ())]
    found: dict[Mention | None, set[str]] = {None: {"none"}}
    is_the_only = len(taken) == len(attack) and fight.is_lone
    for mention, where in (*own, *_around(attack, taken, fight), *copied):
        cues = found[mention] = {*_mention_cues(mention, where, fight)}
        if is_the_only and mention is fight.chosen:
            cues.update(["the post's zone", f"the post's zone, {where}"])
        elif is_the_only:
            cues.add(f"not the post's zone, which is {'another' if fight.reading.zone else 'none'}")
        if where == "in the blow" and any(other.listed == "or" for other, _ in own):
            cues.add("one of a choice")
    return found


def _around(attack: Attack, taken: Collection[StoryEvent], fight: Fight) -> Iterator[tuple[Mention, str]]:
    first = attack[0]
    for side, events in (("before", fight.preceding(first, _REACH)), ("after", fight.following(first, 2 * _REACH))):
        for event in events:
            if event in attack:
                continue
            if _is_another_speakers(event, first, fight):
                break
            if event in taken:
                again = any(_repeats_a_part(each.clause) for each in (first, *fight.fragments.get(first, ())))
                where = f"the blow {side}, {'repeated' if again else 'not repeated'}"
                yield from ((mention, where) for mention in fight.mentions.get(event, ()))
                break
            for mention in fight.mentions.get(event, ()):
                if fight.chances[mention] > _STRAY:
                    yield mention, f"{side}, {nearness(event, attack)}"


def _repeats_a_part(clause: Clause) -> bool:
    """As in "again", "in the same place" and "at Vex's neck, then at the orc's"."""
    return clause.has("again", "there") or clause.tokens[-1].has("possessive")


def _is_another_speakers(event: StoryEvent, blow: StoryEvent, fight: Fight) -> bool:
    return not fight.is_lone and fight.is_a_speakers(event) and fight.parties[event].doer != fight.parties[blow].doer


def _mention_cues(mention: Mention, where: str, fight: Fight) -> Iterator[str]:
    event, group, chance = mention.event, mention.group, min(max(fight.chances[mention], 0.01), 0.99)
    place = where.partition(",")[0]
    grade = round(math.log(chance / (1 - chance)) / 1.5)
    yield from (where, f"grade {grade}", f"grade {grade}, {place}", f"{mention.role}, {place}")
    yield from (f"{mention.owner}, {place}", f"{event.act}, {place}")
    yield f"{mention.role}, {kind_of(event)}, at {victim_cue(event, fight)}"
    yield from (f"mood: {mood}" for mood in mention.moods)
    if group:
        yield f"{group.preposition.lemma if group.preposition else 'directly'}, {place}"
        if group.owned_by("opponent"):
            yield f"a named foe's, {place}"
    if event.clause.verb:
        yield f"the verb {event.clause.verb.lemma}"
    if fight.is_lone:
        yield from (f"actor: {event.actor}, {event.actor_source}", f"victim: {event.victim}")
    else:
        yield f"{mention.role}, {place}, by the GM"
