"""Whom an attack that names no one foe may still be at. "The other guard" is no orc, nor the guard just named."""

from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import LANDMARK
from bot.reading.blows.telling import Attack
from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group

_REACH = 8
"""In names."""


def possible_victims(attack: Attack, fight: Fight) -> Party:
    told = [who for event in attack for _, who in fight.struck(event) if fight.is_a_foe(who, attack[0])]
    crowd = {member for who in told for member in who.among}
    ruled_out = _landmarks(attack, fight) or _just_named(attack, fight)
    return tuple(foe for foe in fight.foes(attack[0]) if (foe in crowd or not crowd) and foe not in ruled_out)


def _landmarks(attack: Attack, fight: Fight) -> Party:
    """Those who only say which or where the target is."""
    near = (*attack, *(each for each in fight.following(attack[-1], 2) if each.previous in attack))
    landmarks = (each for event in near for each in fight.parties[event].named if each.role == LANDMARK)
    return tuple(member for each in landmarks for member in each.who.party)


def _just_named(attack: Attack, fight: Fight) -> Party:
    """Those whom "the other one" cannot be."""
    clauses = (event.clause for event in attack if event.clause.verb)
    if not any(_means_another(group, clause) for clause in clauses for group in clause.objects):
        return ()
    before, _ = fight.named_around(attack[-1], _REACH)
    return next((each.who.party for each in before if fight.is_a_foe(each.who, attack[0])), ())


def _means_another(group: Group, clause: Clause) -> bool:
    """Whether the group stands for a victim other than the one just named: "the other one", «его напарника»."""
    if group.is_instrumental or (group.preposition and not group.after("at", "on")):
        return False
    if not group.preposition and group.has("another", "1") and clause.does("send", "thrown"):
        return False  # "sends the other at his knee"
    is_a_friend = group.has("friend") and group.owner is not None and not group.owned_by("first", "self")
    return is_a_friend or (group.marked("another") and (group.is_person or group.has("1")))
