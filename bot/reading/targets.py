"""The cues, or named features, for whether a mention is the target. weights.toml says what each is worth."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.reading.descriptions import borne_by
from bot.reading.grammar.clause import Form
from bot.reading.grammar.groups import Group
from bot.reading.indirect_targets import LAST_ATTACKS, point_back, read_results
from bot.reading.mentions import Mention
from bot.reading.roles import Role
from bot.reading.story.acts import acting_subject, is_means
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.parse import Story
from bot.reading.story.sides import Owner
from bot.reading.story.sources import Source
from bot.reading.surroundings import surrounding_cues
from bot.reading.whose_blow import doer_cues, is_a_named_foes, start_of_first_deed
from bot.reading.word_cues import kind_of, sort_of

_TENTATIVE = frozenset({Mood.WOULD, Mood.CAN, Mood.CONDITIONAL, Mood.ONGOING, Mood.QUESTION, Mood.WHILE, Mood.WHICH})
_SHORT_POST = 3
"""In sentences."""


def candidates(mentions: Sequence[Mention], story: Story) -> list[Mention]:
    """The mentions that may be the target, with their cues."""
    attacks = [event for event in story.events if event.is_attack]
    first_deed = start_of_first_deed(story)
    explained = {mention.home for mention in mentions if mention.is_plain}
    unrivalled = not explained
    for mention in mentions:
        if mention.is_possible:
            mention.cues = {*_frame_cues(mention), *_story_cues(mention, attacks, unrivalled)}
            mention.cues.update(doer_cues(mention, story, first_deed))
            if len(mentions) == 1 and len(story.sentences) <= _SHORT_POST:
                armed = any(event.clause.has("weapon", "blow") or event.is_attack for event in story.events)
                mention.cues.add(f"the only part of a short post: {mention.role}, {'armed' if armed else 'unarmed'}")
            if mention.home in explained and not mention.is_aimed:
                mention.cues.add("beside its clause's target")
            mention.cues.update(_group_cues(mention))
    point_back(mentions, attacks, story)
    if not any(
        mention.is_aimed and mention.event.act in BLOWS and mention.event.actor != Actor.OTHER for mention in mentions
    ):
        read_results(mentions, attacks, story)
    for at, mention in enumerate(mentions):
        if mention.cues:
            mention.surroundings = surrounding_cues(at, mentions, story)
    return [mention for mention in mentions if mention.cues]


def _frame_cues(mention: Mention) -> Iterator[str]:
    event, role = mention.event, mention.role
    yield from ("any", f"role: {role}", f"act: {event.act}", f"{role}, {event.act}", f"form: {event.clause.form}")
    yield from (f"owner: {mention.owner}", f"{role}, {mention.owner}")
    yield f"actor: {event.actor}"
    yield f"{event.actor} at {mention.owner}"
    if event.actor != Actor.AUTHOR or event.actor_source != Source.KNOWN_NAME:
        yield f"actor: {event.actor}, {event.actor_source}"
    kind = "flight" if event.act == Act.FLIGHT else kind_of(event)
    yield f"{role}, {mention.owner}, {kind}"
    if event.clause.form == Form.GERUND and event.clause.subject and event.clause.subject.has("unlisted"):
        yield "by some thing, in passing"  # "…, her braid whipping round her neck"
    if role == Role.SUBJECT:
        yield f"subject, by {event.actor}"
        yield from ("lands on something" for group in event.clause.objects if group.has("surface"))
    if role == Role.OBJECT and event.act == Act.STRIKE and not event.clause.does("send"):
        yield f"struck outright, {mention.owner}"
    if role == Role.BARE:
        yield from (f"bare after {joint}" for joint in mention.home.clause.opener - {"pause", "joint"})
    if event.act not in BLOWS and mention.owner == Owner.FOE:
        armed = any(near.clause.has("weapon", "blow") for near in (event, *islice(event.earlier(), 2)))
        yield "the doer's own" if event.actor == Actor.OTHER else f"a foe's, no blow, {'armed' if armed else 'unarmed'}"
    if _is_a_figure_of_speech(event):
        yield "by something bodiless"
    if (event.clause.does("react", "harmless") or event.clause.has("fondly")) and event.actor != Actor.WEAPON:
        yield "a fall or a cry" if event.clause.does("react") else "a friendly touch"
    yield from (f"mood: {mood}" for mood in mention.moods)
    if mention.is_plain and event.act == Act.STRIKE and event.actor == Actor.AUTHOR and role in (Role.AT, Role.ON):
        yield "the plainest"
    if mention.is_plain:
        yield from ("plain", f"plain, {event.act}, {role}, {mention.owner}")
    if event.clause.has("earnest", "now"):
        yield "in earnest"
    if event.victim == Actor.OTHER:
        yield "with a victim"
    if is_a_named_foes(mention):
        yield from ("a named foe's", f"a named foe's, {'aimed' if mention.is_aimed else 'not aimed'}, {kind}")
    elif (
        mention.owner != Owner.FOE
        and event.victim is None
        and event.clause.does("suffer", "guard", "hold")
        and not event.clause.has("bites")
    ):
        yield f"may be where a blow is taken: {event.actor}"
    host = event.host if event.act not in BLOWS else None
    if host and host.is_attack:
        yield f"after an attack: {event.clause.form}"
    if host and Mood.WHERE in event.moods and _goes_somewhere(host):
        yield f"where an attack goes: {role if role in (Role.SUBJECT, Role.OBJECT) else 'other'}"


def _is_a_figure_of_speech(event: StoryEvent) -> bool:
    """As in "dread stabs him in the heart" and «впилась глазами в лицо»."""
    subject = acting_subject(event.clause)
    means = [subject] if subject and subject.has("weapon") else [subject, *event.clause.direct_objects]
    return any(group.has("bodiless") or (group.has("gaze") and group.is_instrumental) for group in means if group)


def _goes_somewhere(event: StoryEvent) -> bool:
    moves = event.act in BLOWS or event.act == Act.MOVE
    return moves and event.is_authors and event.is_real and not event.clause.has("part")


def _group_cues(mention: Mention) -> Iterator[str]:
    token, group, event = mention.token, mention.group, mention.home
    if group is None or mention.role == Role.IMPLIED:
        yield "implied by a verb" if token.has("verb") else "implied by a noun"
        return
    if token.has("limb") and mention.owner != Owner.FOE:
        yield f"a limb, {mention.owner}"
    if group.preposition:
        yield f"after {group.preposition.lemma}"
    if token.has("loose"):
        yield from ("loose word", f"loose word, {mention.owner}, {kind_of(event)}")
    if token in group.modifiers and not group.has("region", "blow"):
        yield "modifies a noun"
    if group.inner and group.inner.has("thing"):
        yield "part of a thing"
    if any(other.is_person and not other.has("dat", "ins") for other in event.clause.direct_objects):
        yield f"somebody is the object: {event.act}, {mention.role}"
    if _is_where_one_stands(mention, group):
        yield "where a body rests or moves"
    if _is_about_something_else(group, event):
        yield "in a phrase about something else"
    if thing := borne_by(group, event.clause):
        yield from (f"may bear {sort_of(thing)}", f"may bear {sort_of(thing)}, {token.lemma}")
        yield f"may bear the {thing.head.lemma}"
    if mention.role == Role.OBJECT and token.has("limb") and mention.owner != Owner.FOE and event.clause.does("send"):
        yield "moves a limb"  # "hooks a foot under the rail"
    if mention.is_an_idle_limb:
        yield f"a limb of nobody's, {'flight' if event.act == Act.FLIGHT else 'no blow'}"
    if group.preposition:
        yield from _preposition_cues(group, event)


def _is_where_one_stands(mention: Mention, part: Group) -> bool:
    """As in "rises on its hind legs" and «стоя по колено в воде»: no weapon, no victim, and no verb of attack."""
    clause = mention.home.clause
    is_armed = any(is_means(group) for group in clause.groups if group is not part) or mention.home.act in BLOWS
    return clause.verb is not None and not is_armed and mention.home.victim is None and not part.owned_by("noun")


def _is_about_something_else(part: Group, home: StoryEvent) -> bool:
    """As in "strikes, a smile on his face"."""
    topic = home.clause.groups[0]
    is_loose = home.act != Act.STRIKE and home.clause.form in (Form.VERBLESS, Form.GERUND) and home.previous is not None
    is_a_topic = topic is not part and not topic.preposition and topic.has("noun") and topic.start <= home.clause.start
    return (
        is_loose
        and is_a_topic
        and not topic.has("weapon", "blow", "person", "wound", "region", "number", "ins", "limb")
    )


def _preposition_cues(group: Group, event: StoryEvent) -> Iterator[str]:
    clause = event.clause
    before = clause.groups[: clause.groups.index(group)]
    on_a_thing = before and before[-1].has("thing", "surface", "person") and not before[-1].has("pronoun", "name")
    if on_a_thing and event.act in BLOWS and before[-1].after("at") and group.owned_by("noun"):
        yield "places what is struck"  # "into the dirt between his feet"
    if (event.act in BLOWS or event.act in (Act.UNLISTED, Act.VAGUE)) and any(
        is_means(other) for other in clause.groups if other is not group
    ):
        yield "with a weapon"
    if group.after("at"):
        return
    things = (other for other in before if other in clause.objects and _is_a_thing(other, group))
    if event.act in (Act.STRIKE, Act.FLIGHT) and any(things):
        yield "the verb is done to a thing"  # "cuts the rope around her wrists"
    means = (
        [acting_subject(clause)] if event.act == Act.FLIGHT else clause.direct_objects if event.act == Act.SEND else []
    )
    if any(limb and limb.has("gentle") for limb in means) and not clause.does("strike", "contact"):
        yield "by a limb, gently"  # "puts a hand on his shoulder"


def _is_a_thing(group: Group, part: Group) -> bool:
    if group.preposition or group.is_person or group.has("part", "blow", "wound", "adjective", "ins"):
        return False
    return not part.after("on") if group.has("weapon") else group.has("thing") or bool(group.cases)


def _story_cues(mention: Mention, attacks: Sequence[StoryEvent], unrivalled: bool) -> Iterator[str]:
    event, aimed = mention.event, mention.is_aimed
    if aimed and attacks and event.actor != Actor.OTHER and event.act not in BLOWS and mention.owner != Owner.AUTHOR:
        gap = min(abs(event.clause.sentence - attack.clause.sentence) for attack in attacks[-LAST_ATTACKS:])
        yield f"no blow, {min(gap, 2)} from an attack, {'with no' if unrivalled else 'with a'} rival"
    if aimed and unrivalled and all(attack is event for attack in attacks):
        yield "aimed, with no rival" + (" and no verb" if event.act == Act.NOTHING else "")
    last = attacks[-1] if attacks else None
    if last and last.clause.start > mention.token.start and last.actor == Actor.AUTHOR and not last.retells:
        kind = "plain" if mention.is_plain and mention.moods.isdisjoint(_TENTATIVE) else "aimed" if aimed else "stray"
        far = last.clause.sentence > event.clause.sentence + 1
        kind += ", one at a part" if last.clause.has("part") else ", an attack"
        if far or not mention.is_plain:
            yield f"{kind} {'long after' if far else 'follows'}"
