"""How many rolls an attack is: one for each striker and victim, or for each time."""

from itertools import takewhile

from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.telling import Attack
from bot.reading.deeds import repeats

MOST_BLOWS = 40
_MOST_REPEATS = 10


def pairs_of(attack: Attack, by: Party, at: Party, fight: Fight) -> list[tuple[str | None, str | None]]:
    """A striker's name and a victim's for each blow."""
    strikers = [each.name or None for each in by[:MOST_BLOWS] if each in fight.speakers] or [None]
    victims: list[str | None] = [each.name for each in at[:MOST_BLOWS]] or [None]
    if len(strikers) == len(victims) > 1:
        return list(zip(strikers, victims, strict=True))
    pairs = [(by, at) for by in strikers for at in victims]
    return pairs * (_times(attack, fight) if len(pairs) == 1 and not _is_spelt_out(attack, fight) else 1)


def _is_spelt_out(attack: Attack, fight: Fight) -> bool:
    """Whether what follows lists the counted blows, as in "twice: head, then gut".

    In "two arrows at the orc and one at the guard" it adds to them.
    """
    further = (later for later in fight.following(attack[-1], 3) if later in fight.further)
    return any(not (fight.parties[attack[0]].others and fight.parties[later].others) for later in further)


def _times(attack: Attack, fight: Fight) -> int:
    """By "twice", "a double tap" or "three shots", which may trail the blow."""
    counts = [deed.times if (deed := fight.deeds.get(event)) else 1 for event in attack]
    counts += [repeats(event, launches=True) for event in attack if event.clause.has("number", "both")]
    counts += [2 for event in attack if event.clause.has("twofold")]
    trailing = takewhile(
        lambda later: not (later.clause.verb or later.clause.has("part", "name")), fight.following(attack[-1], 2)
    )
    for event in (event for event in (*attack, *trailing) if event.clause.verb is None):
        first, *rest = event.clause.tokens
        is_a_count = first.has("times") or any(token.has("times", "blow", "missile", "at", "to") for token in rest[:2])
        counts += [first.number] if first.number and is_a_count and not first.has("ordinal") else []
    counts = [count for count in counts if count <= _MOST_REPEATS]  # "fires his .38"
    return max(counts, default=1)
