"""Whether an event really happens now, or is denied, remembered, supposed, reported or feigned.

These moods come from the clause's own words. inherited_moods.py adds those of the clause before, and later_moods.py
those that come from later words.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import Tags, Token
from bot.reading.story.acts import is_means
from bot.reading.story.event import BLOWS, DEEDS, Act, Mood, StoryEvent
from bot.reading.story.harmless import harmless_moods
from bot.reading.story.holding_off import hold_off
from bot.reading.story.inherited_moods import inherit_moods

_BY_MARK = {
    "futile": Mood.FUTILE,
    "earlier": Mood.REMEMBERED,
    "imagined": Mood.IMAGINED,
    "figurative": Mood.FIGURATIVE,
    "habit": Mood.HABIT,
    "later": Mood.LATER,
    "perhaps": Mood.PERHAPS,
    "question": Mood.QUESTION,
    "table_talk": Mood.CHAT,
    "whether": Mood.TOPIC,
    "would": Mood.WOULD,
}
_BY_OPENER = {str(mood): mood for mood in (Mood.IF, Mood.AS_IF, Mood.WHILE, Mood.WHICH, Mood.WHERE, Mood.PURPOSE)}
_MARKS, _OPENERS = frozenset(_BY_MARK), frozenset(_BY_OPENER)


def set_moods(events: Sequence[StoryEvent]) -> None:
    for event in events:
        clause = event.clause
        event.moods.update(_own_moods(event))
        if clause.helpers:
            event.moods.update(_helper_moods(event))
        if event.previous:
            inherit_moods(event, event.previous)
        hold_off(event)
        if (
            Mood.REMEMBERED in event.moods
            and clause.inflected("present")
            and not clause.inflected("past")
            and clause.form == Form.FINITE
            and not clause.opens("that")
        ):
            event.moods.discard(Mood.REMEMBERED)


def _own_moods(event: StoryEvent) -> Iterator[Mood]:
    clause = event.clause
    if not clause.tags.isdisjoint(_MARKS):
        yield from map(_BY_MARK.__getitem__, _marks_of(event))
    if _happened_after_all(clause):
        return
    yield from map(_BY_OPENER.__getitem__, clause.opener & _OPENERS)
    if clause.form == Form.INFINITIVE and not clause.opens("purpose"):
        before = clause.previous
        if clause.has("would") or (before and before.has("would") and before.does("can")):
            yield Mood.WISHED  # «сейчас бы выстрелить»
    if clause.opens("nor") or (clause.has("not") and _is_negated(clause)):
        yield Mood.NEGATED
    elif event.act == Act.FEIGN or (clause.has("feint", "feign") and _is_feigned(event)):
        yield Mood.FEIGNED
    if (clause.form == Form.IMPERATIVE and not clause.does("suffer")) or (
        clause.has("let") and not clause.is_first_person and not _somebody_lets(clause)
    ):
        yield Mood.ORDER
    if clause.inflected("future", "will") and any(group.marked("second") for group in clause.objects):
        yield Mood.THREAT
    if clause.form == Form.GERUND and clause.tokens[0].has("reason") and clause.previous and clause.previous.objects:
        yield Mood.PLUPERFECT  # "kicks the orc for hitting Ann"
    if clause.form == Form.INFINITIVE and clause.tokens[0].has("readied"):
        yield Mood.AWAITED  # "…, ready to strike", «готовый ударить»
    if clause.has("nearly") and _is_only_nearly_done(event):
        yield Mood.NEARLY
    yield from harmless_moods(clause)


def _marks_of(event: StoryEvent) -> Tags:
    """A word that only describes an object says nothing of the deed: "stabs the previously wounded orc".

    Nor is a deed futile that is plainly done: "stabs way too hard".
    """
    clause = event.clause
    things = (group for group in clause.objects if group.has("member", "foe") or group.after("with"))
    spans = [(group.start, group.head.start) for group in things]
    describing = {token for token in clause.tokens if any(start < token.start < end for start, end in spans)}
    marks = _MARKS & clause.tags.difference(*(token.tags for token in describing))
    is_done = clause.form == Form.FINITE and not clause.helpers and event.act in DEEDS
    return marks - {"futile"} if is_done else marks


def _happened_after_all(clause: Clause) -> bool:
    """As in «ушёл бы, если бы я не ударил» and «смеялся, пока нож не вошёл», where the "not" denies nothing."""
    if not (clause.has("not") and clause.previous and clause.inflection >= {"past", "singular"}):
        return False
    ends_a_wait = clause.opener >= {"until", "comma"} and clause.previous.inflection >= {"past", "ongoing"}
    return not clause.inflected("ongoing") and (ends_a_wait or (clause.opens("if") and clause.has("would")))


def _is_only_nearly_done(event: StoryEvent) -> bool:
    """As in "almost slaps him". An axe that "nearly takes his head off" has been swung."""
    pairs = pairwise(event.clause.tokens)
    return event.act != Act.FLIGHT and any(one.has("nearly") and other is event.clause.verb for one, other in pairs)


def _somebody_lets(clause: Clause) -> bool:
    """As in "lets him have it", and not "let him try"."""
    return any(token.has("let") and token.has("third") for token in clause.tokens)


def _is_negated(clause: Clause) -> bool:
    """A "not" denies the verb that follows it; after the verb it denies only its own noun group."""
    if clause.verb is None:
        return clause.tokens[0].has("not", "adverb")
    last_verb = max(verb.start for verb in (clause.verb, *clause.helpers))
    for token, following in pairwise(clause.tokens):
        before_a_group = (token.has("preposition") or following.has("preposition")) and not following.has("verb")
        is_anothers = before_a_group or following.has("participle") or _only_lessens(token, following, clause)
        if token.has("not") and token.start <= last_verb and not is_anothers:
            return True
        if token is clause.verb and following.has("no"):
            return True
    return clause.does("be", "do", "modal")


def _only_lessens(denial: Token, following: Token, clause: Clause) -> bool:
    """As in "barely grazes him", "barely manages to" and «не сильно бьёт»."""
    if denial.has("barely"):
        return following.has("strike", "outcome", "try") and not following.has("infinitive", "base")
    return (
        following.has("adverb")
        and not clause.helpers
        and clause.inflected("singular", "plural")
        and denial.word.form == "не"
    )


def _is_feigned(event: StoryEvent) -> bool:
    clause = event.clause
    if any(helper.has("feign") and not helper.tags >= {"shown", "gerund"} for helper in clause.helpers):
        return True
    if clause.has("earnest", "not") or (
        clause.verb and event.act not in BLOWS and not clause.does("be", "state", "wish", "feint", "light")
    ):
        return False
    if clause.does("light") and any(_is_anothers_feint(group) for group in clause.direct_objects):
        return False
    # In "after the feint she cuts", the cut is no feint.
    beside = any(
        group.preposition and not group.after("with", "on", "feint") for group in clause.groups if group.marked("feint")
    )
    return not beside and any(token.has("feint") and not token.has("say", "state") for token in clause.tokens)


def _is_anothers_feint(group: Group) -> bool:
    """As in "uses the distraction"."""
    return group.has("feint") and group.marked("determiner") and not group.marked("indefinite")


def _helper_moods(event: StoryEvent) -> Iterator[Mood]:
    for helper in event.clause.helpers:
        mood = _helper_mood(helper, event.clause)
        # "The bolt should take him in the chest" is how a careful player declares a blow.
        careful = event.act == Act.FLIGHT and (helper.has("should") or mood in (Mood.WISHED, Mood.CAN))
        careful = careful or (event.clause.opens("which") and helper.has("should"))
        careful = careful or (helper.has("menace") and _is_under_way(event))
        if mood and not careful and not (mood == Mood.COULD and event.clause.opens("purpose")):
            yield mood


def _is_under_way(event: StoryEvent) -> bool:
    """As in "the axe comes down, threatening to split his skull"."""
    before = event.previous if event.clause.form == Form.GERUND else None
    swings = before is not None and before.act == Act.STRIKE and all(map(is_means, before.clause.objects))
    return swings or (before or event).act == Act.FLIGHT


def _helper_mood(helper: Token, clause: Clause) -> Mood | None:
    past = clause.inflected("past") or any(other.tags >= {"be", "past"} for other in clause.helpers)  # «готов был»
    would = clause.has("would")
    was = would or any(other.has("be") for other in clause.helpers)
    could = helper.has("can") and past and was and not helper.has("modal")  # «можно было бы», «надо было»
    if could or helper.has("could"):
        return Mood.COULD
    if helper.has("have") and clause.has("past") and not clause.has("infinitive_mark"):
        return Mood.PLUPERFECT if past else Mood.COULD if would else Mood.PERFECT
    if helper.has("refrain", "awaits"):
        return Mood.GIVEN_UP if helper.has("refrain") else Mood.AWAITED
    if helper.has("wish"):
        is_idle = (past and not helper.has("purposeful")) or would or helper.has("idly")
        return Mood.WISHED if is_idle else Mood.WISHES
    if helper.has("be") and past and clause.has("gerund"):
        return Mood.ONGOING
    return Mood.CAN if helper.has("can") else Mood.TRIES if helper.has("try") else None
