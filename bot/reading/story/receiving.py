"""Finds a blow that is told of the one who takes it: "takes it on the chin", "ducks, but the kick lands"."""

from collections.abc import Sequence

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import ZONE_TAGS, Token
from bot.reading.story.acts import acting_subject, is_means, is_struck_by_somebody
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.people import People
from bot.reading.story.sides import named_victim
from bot.reading.story.sources import Source

_UNOWNED = (Source.UNOWNED_THING, Source.THING_AFTER_ANOTHERS_DEED)
_OPENING = 6
"""In clauses."""


def suffers(event: StoryEvent) -> bool:
    """Whether the subject is on the receiving end: "takes an arrow in the knee", "is hit", «получает по рёбрам»."""
    clause = event.clause
    if clause.does("runs_onto"):  # «напоролся животом на меч», «наткнулся на мой нож»
        return any(
            each.has("part" if each.is_instrumental else "weapon") and (each.is_instrumental or each.owner)
            for each in clause.objects
        )
    if clause.does("in_a_blast") or _is_caught(clause):  # «попали под взрыв»
        return True
    parts = [group for group in clause.objects if group.marked("part") and group.preposition]
    if clause.form == Form.PASSIVE:
        subject = acting_subject(clause)
        is_a_body = subject is not None and (subject.is_person or is_struck_by_somebody(subject, clause))
        return is_a_body and event.act == Act.STRIKE and bool(parts or agent_of(clause))
    if not clause.does("suffer") or clause.form == Form.IMPERATIVE:
        return False
    if not parts:  # "eats an uppercut", but one who "gets an uppercut in" has landed it
        blows = [each for each in clause.direct_objects if each.has("blow", "points")]
        is_landed = clause.does("outcome") and not clause.inflected("transitive")
        return bool(blows) and (agent_of(clause) is not None or (blows[0].has(*ZONE_TAGS) and not is_landed))
    if parts[0].cases:
        return parts[0].has("dat", "acc", "ins")
    return any(_is_taken(group, parts[0], clause) for group in clause.direct_objects)


def _is_caught(clause: Clause) -> bool:
    """As in "are engulfed" and "are caught in the blast", but not "is caught by surprise"."""
    in_it = all(each.marked("blow", "spell", "conjured", "neut") for each in clause.objects)
    return clause.does("caught") and clause.form == Form.PASSIVE and in_it


def _is_taken(blow: Group, part: Group, clause: Clause) -> bool:
    """As in "takes the blow on his arm" and "gets it in the face", but not "takes a swing at his head"."""
    if part.owned_by("noun") or not (part.after("on", "struck_across") or agent_of(clause)):
        return False
    if blow.has("pronoun"):
        return blow.has("neut") and not any(is_means(each) for each in clause.objects if each is not part)
    named = blow.inner or blow  # "the full force of the blow"
    is_wielded = blow.owned_by("owner") and not blow.owned_by("first")
    return named.has("weapon", "blow", "limb", "1", "another") and not is_wielded


def agent_of(clause: Clause) -> Token | None:
    """Who deals a blow that is suffered: "is hit by the orc", "takes the orc's axe", «получил от кузнеца»."""
    for group in clause.objects:
        if group.is_person and (group.after("by", "from") or (group.is_instrumental and group.has("noun"))):
            return group.head
        if (
            group.owned_by("noun")
            and group.owned_by("person")
            and not group.after("at", "on")
            and group.has("weapon", "blow", "limb")
        ):
            return group.owner
    return None


def only_suffers(event: StoryEvent, people: People) -> bool:
    """Whether the post's unnamed hero is hit in this passive clause, and strikes nowhere else."""
    hero = people.hero
    if hero is None or hero.named or hero.mine or event.clause.form != Form.PASSIVE:
        return False
    return not any(doer is hero and other is not event and other.act in BLOWS for other, doer in people.doers.items())


def is_unowned(blow: StoryEvent) -> bool:
    """Whether nothing says whose it is: "the blade bites", «удар по затылку»."""
    return blow.actor_source in _UNOWNED or (blow.act == Act.NAMED_BLOW and blow.actor_source == Source.IMPLIED)


def comes_at_the_author(blow: StoryEvent, earlier: Sequence[StoryEvent], people: People) -> bool:
    """Whether a weapon that nobody is said to wield goes at the author's character, who has only dodged or winced."""
    if not is_unowned(blow) or named_victim(blow, people):
        return False
    if earlier and _is_anothers_shot(blow, earlier[-1]):
        return True
    own = [event for event in earlier if event.actor in (Actor.AUTHOR, Actor.WEAPON)]
    if not own or any(map(_may_attack, own)):
        return False
    struck = (
        group for group in blow.clause.objects if not group.after("from", "with") and not _is_held_in(group, blow)
    )
    words = (group.owner or group.head for group in struck)
    pronouns = [token for token in words if token.has("pronoun", "owner") and not token.has("first")]
    if not all(_may_be_the_hero(token, people) for token in pronouns) or not (pronouns or people.first_person):
        return False
    is_alone = all(
        people.doers.get(each, people.hero) is people.hero and not people.in_objects(each) for each in earlier
    )
    if pronouns and is_alone and len(earlier) <= _OPENING and any(not event.is_real for event in own):
        return True  # "Ivo is too slow. The blade bites into his thigh"
    return own[-1].clause.sentence == blow.clause.sentence and _answers(own[-1], blow)


def foils_a_dodge(blow: StoryEvent) -> bool:
    """Whether it is the blow that the author fails to dodge: "Tam tries to dodge, but he kicks him"."""
    dodge, clause = blow.previous, blow.clause
    if dodge is None or dodge.actor != Actor.AUTHOR or dodge.act not in (Act.GUARD, Act.MOVE):
        return False
    people = (group.owner or group.head for group in clause.objects)
    are_pronouns = blow.actor_source == Source.HEROS_PRONOUN and any(each.has("pronoun", "owner") for each in people)
    return Mood.TRIES in dodge.moods and clause.opens("but") and clause.has_own_subject and are_pronouns


def _is_held_in(group: Group, blow: StoryEvent) -> bool:
    """As in "the spear in his hand flies"."""
    return group.has("limb") and blow.clause.verb is not None and group.start < blow.clause.verb.start


def _is_anothers_shot(blow: StoryEvent, last: StoryEvent) -> bool:
    """As in "Vex fires at Ivo. The bullet hits his arm"."""
    missile = acting_subject(blow.clause)
    shoots = last.actor == Actor.OTHER and last.is_real and last.clause.is_main and last.clause.does("shot", "thrown")
    return (
        shoots
        and missile is not None
        and missile.has("missile")
        and missile.has("ranged")
        and not blow.clause.opens("but")
    )


def _may_be_the_hero(pronoun: Token, people: People) -> bool:
    hero = people.hero
    return hero is not None and not hero.nameless and pronoun.has(*([hero.gender] if hero.gender else ["masc", "fem"]))


def _may_attack(event: StoryEvent) -> bool:
    if event.act in BLOWS or event.act == Act.FEIGN:
        return event.actor_source != Source.SUFFERED
    weapons = (
        group for group in event.clause.groups if group.has("weapon", "spell") and not group.owned_by("opponent")
    )
    return event.act != Act.GUARD and not event.clause.does("react") and any(weapons)


def _answers(event: StoryEvent, blow: StoryEvent) -> bool:
    """As in "tries to block, but the punch…", "cannot dodge, and the punch…", "hisses as the blade…"."""
    if blow.clause.opens("but") or (blow.clause.opens("and") and not event.is_real):
        return event.act in (Act.GUARD, Act.MOVE) and blow.clause.has_own_subject
    if blow.clause.opens("while"):
        return event.clause.does("react", "pained", "mishap")
    return event.clause.does("feels")
