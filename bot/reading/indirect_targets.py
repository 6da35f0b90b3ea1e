"""The cues for a part that its own clause does not aim at: one that a later blow points to, or that shows the harm."""

from collections.abc import Sequence

from bot.reading.grammar.words import CASES, GENDERS, NO_TAGS, Token
from bot.reading.mentions import Mention
from bot.reading.roles import Role
from bot.reading.story.acts import points_back
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.parse import Story
from bot.reading.story.sides import Owner

LAST_ATTACKS = 3
"""How many of a post's attacks are looked at."""
_RESULT_REACH = 2
"""In sentences."""


def point_back(mentions: Sequence[Mention], attacks: Sequence[StoryEvent], story: Story) -> None:
    """In "A bare patch on its belly. She shoots there", what the mention's own clause says no longer matters."""
    aimed = {mention.event for mention in mentions if mention.is_aimed}
    explained = {event.previous for event in story.events if Mood.WHERE in event.moods and event.act not in BLOWS}
    for attack in attacks[-LAST_ATTACKS:]:
        if attack in aimed or attack in explained or attack.clause.has("anywhere"):
            continue
        before = (mention for mention in reversed(mentions) if mention.token.start < attack.clause.start)
        mention = next(filter(_may_be_pointed_at, before), None)
        if mention and not mention.is_plain and (cue := _pointer(attack, mention)):
            apart = attack.clause.sentence - mention.home.clause.sentence
            mention.cues = {"any", cue, f"{cue}, {mention.owner}", f"{cue}, {apart} apart", f"{cue}, {mention.role}"}


def read_results(mentions: Sequence[Mention], attacks: Sequence[StoryEvent], story: Story) -> None:
    """In "He fires. The bandit clutches his bleeding knee", only the harm done says where the blow went."""
    harmed = {event.clause.sentence for event in story.events if _shows_harm(event)}
    for mention in mentions:
        home = mention.home
        if home.clause.sentence not in harmed or not _may_show_harm(mention):
            continue
        earlier = [attack for attack in attacks[-LAST_ATTACKS:] if attack.clause.start < home.clause.start]
        apart = home.clause.sentence - earlier[-1].clause.sentence if earlier else None
        is_anothers = mention.owner == Owner.FOE or home.actor == Actor.OTHER
        if apart is not None and apart <= _RESULT_REACH:
            link = f"{apart} apart"
        elif not attacks and is_anothers and _shows_harm(home):
            link = "with no attack"
        else:
            continue
        closeness = "beside the harm" if _shows_harm(home) else "near the harm"
        kinds = (Owner.FOE if is_anothers else mention.owner, mention.role, closeness, link)
        mention.cues = {"any", "a result", *(f"a result, {kind}" for kind in kinds)}
        if is_anothers and mention.role == Role.SUBJECT and home.clause.does("harm") and not mention.token.has("gaze"):
            mention.cues.add("a result, in the part's own verb")  # "the orc's head rolls"


def _shows_harm(event: StoryEvent) -> bool:
    """By blood or a wound, or as in "falls with an arrow in his eye"."""
    return event.clause.has("harm", "wound") or (event.clause.does("react") and event.clause.has("missile"))


def _may_show_harm(mention: Mention) -> bool:
    home = mention.home
    is_authors_own = mention.owner == Owner.AUTHOR or (home.actor == Actor.AUTHOR and mention.owner != Owner.FOE)
    only_holds = mention.role == Role.SUBJECT and home.act == Act.HOLD  # "his hands clutch the shaft"
    return mention.is_possible and not only_holds and not is_authors_own and not mention.token.has("loose")


def _may_be_pointed_at(mention: Mention) -> bool:
    surely_own = mention.owner == Owner.AUTHOR and mention.event.clause.has("first", "self")
    likely_own = mention.is_an_idle_limb and mention.event.actor != Actor.OTHER
    return mention.role != Role.WITH and not (mention.denied or surely_own or likely_own)


def _pointer(attack: StoryEvent, mention: Mention) -> str | None:
    clause = attack.clause
    distance = clause.sentence - mention.home.clause.sentence
    cleft = attack.previous is mention.home and clause.opens("attached") and mention.home.clause.does("be")
    if cleft or (distance <= 2 and points_back(clause)):
        return "pointed at"
    for group in clause.objects if distance <= 1 else ():
        if group.preposition and group.head.tags >= {"pronoun", "neut"}:
            return "perhaps pointed at"
        if group.has("pronoun") and _may_stand_for(group.head, mention.token):
            if group.after("at"):
                return "a pronoun may be for it" + (", after по" if group.after("along") else "")
            if not group.preposition and attack.previous is mention.home:
                return "the object may be for it"  # «хватает за руку и ломает её»
    return None


def _may_stand_for(pronoun: Token, part: Token) -> bool:
    """As in «Он протянул руку, и я рубанул по ней». «Нему» serves for a neuter too."""
    genders = part.tags & GENDERS | ({"masc"} if part.has("neut") else NO_TAGS)
    return part.has(*CASES) and pronoun.has(*genders) and not pronoun.has("first", "second")
