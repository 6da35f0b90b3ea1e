"""Every clause that may be an action of the author's character, with the cues to whether it is one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.reading.grammar.clause import Form
from bot.reading.grammar.words import NO_TAGS, ZONE_TAGS, Token
from bot.reading.scorer import likelihood, score
from bot.reading.story.event import BLOWS, DEEDS, UNREAL, Act, Actor, Mood, StoryEvent
from bot.reading.story.parse import Story

_MOST_REPEATS = 10
_VERB_KINDS = frozenset(
    {"shot", "send", "aim", "guard", "windup", "gesture", "state", "light", "fly", "derived", "stance"}
)
_NEVER = frozenset(
    {Mood.NEGATED, Mood.FUTILE, Mood.IMAGINED, Mood.PLUPERFECT, Mood.GIVEN_UP, Mood.TOPIC, Mood.AS_IF, Mood.FIGURATIVE}
)
_OPENERS = frozenset({"and", "then", "so", "but", "or", "before", "while", "comma", "colon", "dash", "attached"})
_OBJECT_KINDS = ("blow", "weapon", "part", "person", "pronoun")


@dataclass(slots=True, eq=False)
class Deed:
    event: StoryEvent
    times: int
    cues: set[str]
    chance: float


@dataclass(frozen=True)
class _PlainDeeds:
    """Where the post's plain deeds are. A round's deeds tend to stand together."""

    sentences: set[int]
    last: int
    paragraph: int
    """The one with the most."""
    any_blow: bool


def deeds_in(story: Story) -> list[Deed]:
    plain = _plain_deeds(story.events)
    deeds, struck = [], NO_TAGS
    for at, event in enumerate(story.events):
        if _is_a_candidate(event):
            following = [
                later for later in story.events[at + 1 : at + 4] if later.clause.sentence == event.clause.sentence
            ]
            cues = {
                *_own_cues(event),
                *_object_cues(event),
                *_neighbour_cues(event, following),
                *_story_cues(event, plain),
            }
            if event.is_attack and (zones := event.clause.tags & ZONE_TAGS):
                if struck:
                    cues.add(f"at {'another' if struck.isdisjoint(zones) else 'the same'} zone, by {event.actor}")
                struck = zones
            deeds.append(Deed(event, _times(event, following), cues, likelihood(score("deed", cues))))
    return deeds


def _plain_deeds(events: Sequence[StoryEvent]) -> _PlainDeeds | None:
    plain = [event for event in events if event.is_plain_deed]
    if not plain:
        return None
    paragraphs = Counter(event.paragraph for event in reversed(plain) for _ in range(2 if event.act in BLOWS else 1))
    sentences = {event.clause.sentence for event in plain}
    return _PlainDeeds(
        sentences, max(sentences), paragraphs.most_common(1)[0][0], any(event.act in BLOWS for event in plain)
    )


def _is_a_candidate(event: StoryEvent) -> bool:
    if (
        event.act == Act.FREE
        or (event.actor == Actor.SCENERY and not event.opens_an_item)
        or not event.moods.isdisjoint(_NEVER)
    ):
        return False
    if event.retells and event.retells.is_plain_deed and event.clause.has("outcome") and not event.opens_an_item:
        return False
    if event.act != Act.NOTHING or event.opens_an_item:
        return True
    # "Shoots the left one, then the right one", "and once more".
    host = (
        event.host
        if event.clause.has("again", "part", "person", "number", "either_hand") and not _only_counts(event)
        else None
    )
    return host is not None and (host.act in BLOWS or host.act in DEEDS)


def _times(event: StoryEvent, following: Sequence[StoryEvent]) -> int:
    launches = event.act in BLOWS or event.act in (Act.VAGUE, Act.UNLISTED) or event.clause.does("send")
    times = repeats(event, launches) if event.clause.has("number") else 1
    counts = [later.clause for later in takewhile(_only_counts, following)]
    if any(each.has("times") for each in (event.clause, *counts)):  # unlike a roll, "(4th)", or "…and the second"
        words = (token for each in counts if each.has("times", "ordinal") for token in each.tokens)
        times = max([times, *(token.number or 1 for token in words)])
    return min(times, _MOST_REPEATS)


def _only_counts(event: StoryEvent) -> bool:
    """As in "…once, twice, a third time"."""
    clause = event.clause
    return clause.has("number", "times") and all(token.has("number", "times", "determiner") for token in clause.tokens)


def repeats(event: StoryEvent, launches: bool) -> int:
    """By "twice" or "three times"; where the event launches something, also by "two shots"."""
    tokens = [token for token in event.clause.tokens if not token.has("ordinal")]
    counts = (2 if token.has("both") else token.number for token in tokens)
    numbers = [(at, number) for at, number in enumerate(counts) if number]
    for at, number in numbers:
        first = at if tokens[at].word.form.isdigit() else max(0, at - 1)  # «раза два», but «ещё раз, 14» is a roll
        if any(near.has("times") for near in tokens[first : at + 3]):
            return number
    for at, number in numbers if launches else ():
        if number == 1 and any(near.has("of") for near in tokens[at + 1 : at + 2]):  # "one of her two bolts"
            break
        following = (near for near in tokens[at + 1 : at + 5] if not (near.has("of") and number > 1))  # "a pair of"
        counted = next((near for near in following if near.has("noun", "preposition", "verb")), None)
        if counted and _each_is_a_blow(tokens[at], counted, tokens[at - 1] if at else None):
            return number
    return 1


def _each_is_a_blow(number: Token, counted: Token, before: Token | None) -> bool:
    if counted.has("blow"):
        return True
    if number.has("both") and not counted.has("ranged"):  # both blades may make one cut
        return False
    return counted.has("missile") and not counted.has("ins") and not (before and before.has("from"))


def _own_cues(event: StoryEvent) -> Iterator[str]:
    clause, act = event.clause, event.act
    yield from ("any", f"act: {act}", f"form: {clause.form}", f"{act}, {clause.form}")
    yield from (f"actor: {event.actor}", f"actor: {event.actor}, {event.actor_source}")
    yield from (f"mood: {mood}" for mood in event.moods)
    yield from (f"verb: {kind}" for kind in (clause.verb.tags & _VERB_KINDS if clause.verb else ()))
    yield from (f"{clause.form} after {joint}" for joint in clause.opener & _OPENERS or ["nothing"])
    if clause.verb and act == Act.UNLISTED:
        yield from _unlisted_cues(event, clause.verb)
    elif clause.verb:
        yield f"the verb {clause.verb.lemma}"
    if not event.is_real and event.moods & UNREAL != {Mood.FEIGNED}:
        yield "not real"
    if event.opens_an_item:
        yield "opens an item of a list"
    if event.retells:
        yield from ("retells a blow", f"retells a blow, {clause.form} by {event.actor}")
    if event.is_plain_deed:
        yield "plain"
    if clause.verb is None and clause.has("again", "times"):
        yield "again, no verb" if clause.has("again") else "repeated, no verb"


def _unlisted_cues(event: StoryEvent, verb: Token) -> Iterator[str]:
    """What can be told of a verb that no list has."""
    clause = event.clause
    if clause.is_main and event.actor == Actor.AUTHOR and not event.moods:
        yield from ("unlisted, plainly the author's", f"unlisted, plainly by {event.actor_source}")
    yield from (f"unlisted, {tag}" for tag in verb.tags & {"transitive", "ongoing"})


def _object_cues(event: StoryEvent) -> Iterator[str]:
    objects, act = event.clause.objects, event.act
    direct = next(iter(event.clause.direct_objects), None)
    kind = (
        next((tag for tag in _OBJECT_KINDS if direct.has(tag)), "thing") if direct else "a place" if objects else "none"
    )
    yield f"{act}, object: {kind}"
    if event.victim:
        yield f"victim: {event.victim}"


def _neighbour_cues(event: StoryEvent, following: Sequence[StoryEvent]) -> Iterator[str]:
    form = event.clause.form
    if host := event.host:
        done = host.is_plain_deed or (host.clause.form != Form.FINITE and host.act in DEEDS and host.is_real)
        yield f"{form} after {'a deed' if done else 'no deed'}"
        if done and host.act in BLOWS and event.act in BLOWS:
            yield f"a blow after a blow: {form}"
    after = next((later for later in following if later.clause.verb), None)
    if after and after.act in DEEDS and after.is_real:
        yield f"{event.act} before {'a blow' if after.act in BLOWS else 'a deed'}"
        if after.clause.form == form == Form.INFINITIVE:
            yield "heads a list of infinitives"


def _story_cues(event: StoryEvent, plain: _PlainDeeds | None) -> Iterator[str]:
    kind = f"{event.clause.form} by {event.actor}"
    sentence = event.clause.sentence
    if plain is None:
        yield from (f"{kind}, no plain deed anywhere", f"{event.act}, no plain deed anywhere")
        return
    if event.paragraph != plain.paragraph:
        yield f"{'plain' if event.is_plain_deed else 'not plain'}, away from the other deeds"
    if event.is_plain_deed:
        if plain.last - sentence > 2:
            yield "plain, long before the last"
        return
    where = "beside" if sentence in plain.sentences else "after" if sentence > plain.last else "before"
    yield f"{kind}, {where} plain deeds"
    if event.act in BLOWS:
        yield f"{event.act}, {'beside a' if plain.any_blow else 'with no'} plain blow"
