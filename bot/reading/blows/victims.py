"""The cues to whom an attack goes at: a foe that it names, or one of those that it may mean."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.reading.blows.aims import may_be_struck
from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import FALLEN, Named
from bot.reading.blows.ruling_out import possible_victims
from bot.reading.blows.shorthand import manner_of
from bot.reading.blows.telling import Attack
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import NO_TAGS, Tags, Token
from bot.reading.model import Member
from bot.reading.story.event import BLOWS, StoryEvent
from bot.reading.word_cues import kind_of, nearness

_IN_THE_POST = ("told", "named", "in a tag", "spoken of", "a word of its name", "the only")
"""A victim with no cue that begins so is a guess, however likely."""
_REACH = 8
"""In names."""
_MOST_UNNAMED = 8


def victim_cues(attack: Attack, fight: Fight) -> dict[Party, set[str]]:
    """For each who may be the one, and for nobody. An ally is only ever a victim by name."""
    foes, told = fight.foes(attack[0]), _told(attack, fight)
    found: dict[Party, set[str]] = defaultdict(set)
    for party, cue in _named_in_it(attack, fight):
        found[party].add(cue)
    if len(foes) <= 1 and all(party[0] in foes for party in found if party):
        return {foes: {"the only foe"} if foes else set()}
    if not any(found) and any(map(_leaves_it_open, told)):
        return {(): set(), **{who.party: {"in a tag"} for who in fight.tagged if who.possible[0] in foes}}
    pointers = {token: group for event in told for group in event.clause.objects if (token := _pointer(group))}
    pointer = min(pointers, key=lambda token: not token.has("noun"), default=None)
    word = _sort_of_pointer(pointer)
    told_as = "a name" if any(found) else "a crowd" if found else word if fight.is_lone else f"{word}, by the GM"
    for party, cue in _ties(attack, fight, is_told=any(found)):
        found[party].update([cue, f"{cue}, {told_as}"])
    named = [party for party in found if party]
    found[()].update(["nobody", f"nobody, {told_as}", f"nobody, {min(len(named), 2)} named"])
    if told_as != "a name":
        _add_the_unnamed(found, foes, pointers[pointer] if pointer else None, told_as, fight)
        _add_the_fit(found, foes, pointer, pointers[pointer].tags if pointer else NO_TAGS, told_as, fight)
        for party in named if len(named) == 1 else ():
            found[party].add("alone in being named")
        return _keep_only(set(possible_victims(attack, fight)), found, fight)
    return found


def _sort_of_pointer(pointer: Token | None) -> str:
    if pointer is None:
        return "no word"
    return "an epithet" if pointer.has("noun") else "you" if pointer.has("second") else "a pronoun"


def _keep_only(possible: set[Member], found: dict[Party, set[str]], fight: Fight) -> dict[Party, set[str]]:
    """Drops the other options. If one of a crowd is left, it becomes an option."""
    for crowd in fight.cast.crowds:
        rest = tuple(member for member in crowd if member in possible)
        if len(rest) == 1 < len(crowd):
            found[rest].add("the other of a crowd")
    return {party: cues for party, cues in found.items() if not party or not possible.isdisjoint(party)}


def _add_the_fit(
    found: dict[Party, set[str]], foes: Party, pointer: Token | None, epithet: Tags, told_as: str, fight: Fight
) -> None:
    """How well each suits the word that stands for the victim."""
    fitting = fight.cast.fitting(pointer, foes) if pointer else foes
    alike = fight.cast.alike(epithet | pointer.tags, foes) if pointer else ()
    for party in filter(None, found):
        crowd = "of a crowd" if party[0] in fight.cast.numbers else "of no crowd"
        signs = {
            "of another gender": party[0] not in fitting,
            "alone in fitting": [foe for foe in fitting if foe not in fight.cast.numbers] == [*party] and pointer,
            "like the epithet": party[0] in alike,
            "the only one like it": alike == party,
            "unlike the epithet": alike and party[0] not in alike,
            f"several, {_number_of(pointer)}": party[1:],
            f"{crowd}, {told_as}": True,
            f"{crowd}, {pointer and pointer.lemma}": pointer,
        }
        found[party].update(sign for sign in signs if signs[sign])
        if pointer and pointer.has("noun") and party[0] in fight.cast.own_words:
            found[party].update(f"{pointer.lemma} for {each}" for each in fight.cast.sorts[party[0]])


def is_a_guess(cues: Iterable[str]) -> bool:
    return not any(cue.startswith(_IN_THE_POST) for cue in cues)


def _number_of(pointer: Token | None) -> str:
    return "with no word" if pointer is None else "as told" if pointer.has("plural") else "not as told"


def _add_the_unnamed(
    found: dict[Party, set[str]], foes: Party, pointer: Group | None, told_as: str, fight: Fight
) -> None:
    loners = [foe for foe in foes if foe not in fight.cast.numbers]
    alike = fight.cast.alike(pointer.tags, foes) if pointer else ()
    partly_named = [each for each in fight.partly_named if each in foes]
    for foe in (*loners[:_MOST_UNNAMED], *alike[:_MOST_UNNAMED], *partly_named[:_MOST_UNNAMED]):
        found[foe,] = found[foe,] or {
            "a word of its name" if foe in partly_named else "never named",
            f"unnamed, {told_as}",
        }


def _named_in_it(attack: Attack, fight: Fight) -> Iterator[tuple[Party, str]]:
    """A crowd named with no number speaks for nobody."""
    first, doer = attack[0], fight.parties[attack[0]].doer
    pairs = [(event, group, who) for event in attack for group, who in fight.struck(event) if who.party != doer.party]
    for at, (event, group, who) in enumerate(pairs):
        if not fight.is_a_foe(who, first):
            yield from [(who.party, "an ally")] * bool(who.party and _is_plainly_struck(group))
            continue
        what = "a person" if group.is_person else "a part" if group.has("part") else "a thing"
        cues = [
            "told" if who.party else "a crowd is told",
            f"told in {kind_of(event)}",
            f"told as {what}, {group.preposition.lemma if group.preposition else 'directly'}",
            *(["told last"] if at and at == len(pairs) - 1 else []),
            *([] if who.sure else ["told loosely", f"told loosely, {'several' if who.party[1:] else 'one'}"]),
        ]
        yield from ((who.party, cue) for cue in cues[: None if who.party else 1])
    if any(each.clause.opens("or") and fight.parties[each].others for each in _told(attack, fight)[1:]):
        yield (), "one of a choice"


def _ties(attack: Attack, fight: Fight, is_told: bool) -> Iterator[tuple[Party, str]]:
    """What else ties each foe to the attack."""
    first = attack[0]
    before, after = fight.named_around(attack[-1], _REACH)
    for side, names in (("before", before), ("after", after)):
        nearest: dict[Party, tuple[Named, bool]] = {}
        is_cut_off = False
        for named in names:
            if fight.is_a_foe(named.who, first):
                nearest.setdefault(named.who.party, (named, is_cut_off))
            elif not fight.is_lone and named.who.party != fight.parties[first].doer.party:
                is_cut_off = is_cut_off or fight.is_a_speaker(named.who)
        for rank, (party, (named, is_cut_off)) in enumerate(nearest.items()):
            if party or not is_told:
                yield from ((party, cue) for cue in _naming_cues(named, side, rank, is_cut_off, attack, fight))
    if is_told:
        return
    foes = fight.foes(first)
    addressed = next(filter(_is_addressed, before), None)
    if addressed and addressed.who.party and addressed.who.party[0] in foes:
        yield addressed.who.party, "named to be addressed"
    yield from ((who.party, "in a tag") for who in fight.tagged if who.possible[0] in foes)
    yield from (((foe,), "known to fight") for foe in fight.opponents if foe in foes)
    start, end = first.clause.start, attack[-1].clause.end
    for party, (token, *_) in fight.stray_ordinals.items():
        if party[0] in foes:
            place = "before" if token.end < start else "in" if token.start < end else "after"
            yield party, f"its number is {place} the blow"
    if fight.is_lone:
        yield from ((who.party, "spoken of") for who in fight.spoken_of if who.possible[0] in foes)


def _is_addressed(named: Named) -> bool:
    """As in "Akira, the orc swings at you"."""
    clause = named.event.clause
    return clause.previous is None and clause.tokens == [named.token]


def _naming_cues(named: Named, side: str, rank: int, is_cut_off: bool, attack: Attack, fight: Fight) -> Iterator[str]:
    event = named.event
    if not named.who.party:
        yield f"a crowd named {side}, {'further' if rank else 'nearest'}"
        return
    if named.role == FALLEN:
        yield "said to be down"
        return
    if event.clause.has("leaves_alone") and event not in attack:
        yield "said to be left alone"
        return
    yield f"named {side}, {'further' if rank else 'nearest'}"
    yield f"named {side}, {'past another striker' if is_cut_off else nearness(event, attack)}"
    yield f"named as {named.role}"
    yield from ["named to be addressed later"] * (side == "after" and _is_addressed(named))
    yield f"named {side}, in {manner_of(event, fight)}"
    if event not in attack and fight.is_a_speakers(event) and not is_cut_off:
        yield f"named in the striker's {'blow' if event.act in BLOWS else event.act}"


def _told(attack: Attack, fight: Fight) -> list[StoryEvent]:
    return [each for event in attack for each in (event, *fight.fragments.get(event, ()))]


def _is_plainly_struck(group: Group) -> bool:
    return group.has("part") or (group.is_person and (not group.preposition or group.after("at")))


def _leaves_it_open(event: StoryEvent) -> bool:
    """As in "the nearest", "whoever made it" and "a shape in the smoke"."""
    indefinite = any(group.is_person and group.marked("indefinite") for group in event.clause.objects)
    return indefinite or any(token.word.can_be("anybody") for token in event.clause.tokens)


def _pointer(group: Group) -> Token | None:
    """The word that stands for the victim: "him", «её», "the brute"."""
    if may_be_struck(group):
        return group.head
    is_their_part = group.has("part") and group.owner and (group.preposition or not group.has("limb"))
    return group.owner if is_their_part and not group.after("with") and not group.owned_by("first", "self") else None
