"""How many rolls an attack is: one for each striker and victim, or for each time."""

from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile

from bot.reading.blows.aims import part_cue
from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.telling import Attack
from bot.reading.deeds import repeats
from bot.reading.grammar.clause import Clause
from bot.reading.story.event import Act

MOST_BLOWS = 40
_MOST_REPEATS = 10


def pairs_of(attack: Attack, by: Party, at: Party, fight: Fight) -> list[tuple[str | None, str | None]]:
    """A striker's name and a victim's for each blow."""
    strikers = [each.name or None for each in by[:MOST_BLOWS] if each in fight.speakers] or [None]
    victims: list[str | None] = [each.name for each in at[:MOST_BLOWS]] or [None]
    if len(strikers) == len(victims) > 1:
        return list(zip(strikers, victims, strict=True))
    pairs = [(by, at) for by in strikers for at in victims]
    if len(pairs) > 1:
        return pairs
    counts = _first_share(attack, fight) if _is_spelt_out(attack, fight) else _counts(attack, fight)
    return pairs * max((count for count in counts if count <= _MOST_REPEATS), default=1)  # "fires his .38"


def _first_share(attack: Attack, fight: Fight) -> Iterator[int]:
    """The 2 of "three arrows, two at the orc and one at Vex"."""
    told = (each.clause for each in (*attack[1:], *fight.fragments.get(attack[-1], ())))
    for clause in islice((each for each in told if each.verb is None and each.has("part", "member", "pronoun")), 1):
        yield from _bare_count(clause, is_a_blow=True)


def _is_spelt_out(attack: Attack, fight: Fight) -> bool:
    """Whether what follows lists the counted blows, as in "twice: head, then gut".

    In "two arrows at the orc and one at the guard" and "twice in the chest, then in the head" it adds to them.
    """
    first, last = attack[0], attack[-1]
    if first.clause.has("part") and part_cue(first, fight) == "likely":
        return False
    for later in fight.following(last, 3):
        is_listed = later.previous is last and later.act == last.act == Act.NAMED_BLOW and last is not first
        if is_listed or (later in fight.further and not (fight.parties[first].others and fight.parties[later].others)):
            return True
    return False


def _counts(attack: Attack, fight: Fight) -> list[int]:
    """By "twice", "a double tap" or "three shots", which may trail the blow."""
    counts = [deed.times if (deed := fight.deeds.get(event)) else 1 for event in attack]
    counts += [repeats(event, launches=True) for event in attack if event.clause.has("number", "both")]
    counts += [2 for event in attack if event.clause.has("twofold")]
    counts += [repeats(each, launches=False) for each in fight.fragments.get(attack[0], ())[:1]]  # "Action: bow x2"
    trailing = takewhile(
        lambda later: not (later.clause.verb or later.clause.has("part", "name")), fight.following(attack[-1], 2)
    )
    near = (each for each in trailing if each.previous or each.clause.has("times", "blow", "ranged"))
    for event in (event for event in (*attack, *near) if event.clause.verb is None):
        counts += _bare_count(event.clause, event in fight.further)
    return counts


def _bare_count(clause: Clause, is_a_blow: bool) -> Iterator[int]:
    """As in "three times", "two arrows" and, after another blow, "the other two at the orc"."""
    words = list(
        dropwhile(lambda token: token.has("determiner", "again", "another") and not token.number, clause.tokens)
    )
    for first in (token for token in words[:1] if not token.has("ordinal")):
        is_shared_out = clause.has("member", "pronoun", "part") and any(token.has("at", "to") for token in words[1:3])
        is_a_count = is_shared_out or any(token.has("times", "blow", "missile") for token in words[:3])
        if first.number and (is_a_count or (is_a_blow and first.word.form.isalpha())):
            yield first.number
