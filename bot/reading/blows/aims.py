"""What an event goes at, in a word: whom, and whether at a part of the body."""

from bot.reading.blows.fight import Fight
from bot.reading.grammar.groups import Group
from bot.reading.story.acts import is_means
from bot.reading.story.event import BLOWS, StoryEvent
from bot.reading.story.sources import Source


def victim_cue(event: StoryEvent, fight: Fight) -> str:
    if event not in fight.sorts_of_victim:
        fight.sorts_of_victim[event] = _victim_cue(event, fight)
    return fight.sorts_of_victim[event]


def _victim_cue(event: StoryEvent, fight: Fight) -> str:
    if event.actor_source == Source.COMES_IN:
        return "self"
    if not (event.clause.objects or event.copies or event in fight.fragments or fight.parties[event].others):
        return "nobody"
    named = [who for _, who in fight.struck(event)]
    if any(fight.is_a_foe(who, event) for who in named):
        return "foe"
    clauses = [each.clause for each in (event, *fight.fragments.get(event, ()))]
    people = [group for clause in clauses for group in clause.objects if may_be_struck(group)]
    doer = fight.parties[event].doer
    at_me = any(
        any(token.word.can_be("first", "self") for token in (group.head, *group.modifiers)) and not is_means(group)
        for group in event.clause.objects
        if group.has("part", "pronoun") and (group.after("at", "on") or (event.act in BLOWS and not group.preposition))
    )
    if any(who.party == doer.party for who in named) or any(group.marked("first") for group in people) or at_me:
        return "self"
    return "ally" if named else "somebody" if people else "nobody"


def may_be_struck(group: Group) -> bool:
    is_somebody = group.is_person or group.has("anybody") or (group.has("1") and not group.cases)
    if not is_somebody or group.is_instrumental or group.has("self") or group.head.tags >= {"pronoun", "nom"}:
        return False
    if group.head.tags >= {"pronoun", "neut"}:
        return group.preposition is not None and group.preposition.lemma == "at"
    return group.after("at", "on") or not group.preposition


def throws_away(event: StoryEvent) -> bool:
    """As in «бросаю лук»: a thing that nobody throws at a foe, and no foe."""
    clause = event.clause
    kept = any(group.has("weapon", "thing") and not group.has("missile") for group in clause.direct_objects)
    return clause.does("thrown") and kept and not any(map(may_be_struck, clause.objects)) and not clause.has("part")


def part_cue(event: StoryEvent, fight: Fight) -> str:
    if not (mentions := fight.mentions.get(event)):
        return "no"
    chance = max(fight.chances[mention] for mention in mentions)
    if chance > 0.25:
        return "likely" if chance > 0.7 else "possible"
    return "unlikely" if any(mention.is_aimed for mention in mentions) else "no"
