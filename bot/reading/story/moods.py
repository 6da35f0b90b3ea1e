"""Whether an event really happens now, or is denied, remembered, supposed, reported or feigned.

A mood comes from the clause's own words, or is passed down from the clause before. later_moods.py adds those that
come from later words.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.reading.grammar.clause import SUBORDINATE, Clause, Form
from bot.reading.grammar.words import Token
from bot.reading.story.acts import is_means
from bot.reading.story.event import BLOWS, DEEDS, Act, Mood, StoryEvent

_BY_MARK = {
    "futile": Mood.FUTILE,
    "earlier": Mood.REMEMBERED,
    "imagined": Mood.IMAGINED,
    "habit": Mood.HABIT,
    "later": Mood.LATER,
    "perhaps": Mood.PERHAPS,
    "question": Mood.QUESTION,
    "table_talk": Mood.CHAT,
    "would": Mood.WOULD,
}
_BY_OPENER = {str(mood): mood for mood in (Mood.IF, Mood.AS_IF, Mood.WHILE, Mood.WHICH, Mood.WHERE, Mood.PURPOSE)}
_MARKS, _OPENERS = frozenset(_BY_MARK), frozenset(_BY_OPENER)
_SPREADING = {Mood.REMEMBERED, Mood.IMAGINED, Mood.HABIT, Mood.REPORTED, Mood.LATER, Mood.CHAT}
"""These hold until the sentence turns."""
_OF_HELPERS = {
    *(Mood.COULD, Mood.WOULD, Mood.CAN, Mood.TRIES, Mood.WISHES, Mood.WISHED),
    *(Mood.GIVEN_UP, Mood.PLUPERFECT, Mood.PERFECT, Mood.ONGOING),
}
"""These pass to the other verbs under the same helper."""
_SUPPOSED = {Mood.FEIGNED, Mood.IF, Mood.AS_IF}
_DENIED = {Mood.NEGATED, Mood.FUTILE}


def set_moods(events: Sequence[StoryEvent]) -> None:
    for event in events:
        clause = event.clause
        event.moods.update(_own_moods(event))
        if clause.helpers:
            event.moods.update(_helper_moods(event))
        if event.previous:
            event.moods.update(_inherited_moods(event, _resumed_from(event, event.previous)))
        if (
            Mood.REMEMBERED in event.moods
            and clause.inflected("present")
            and not clause.inflected("past")
            and clause.form == Form.FINITE
            and not clause.opens("that")
        ):
            event.moods.discard(Mood.REMEMBERED)


def _resumed_from(event: StoryEvent, previous: StoryEvent) -> StoryEvent:
    """After "…, who thinks that all is lost,", the sentence goes on from where it was."""
    resumes = event.clause.is_main and event.clause.opens("comma")
    return next((each for each in event.earlier() if not each.clause.is_aside), previous) if resumes else previous


def _own_moods(event: StoryEvent) -> Iterator[Mood]:
    clause = event.clause
    yield from map(_BY_MARK.__getitem__, clause.tags & _MARKS)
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
    if _sends_a_look_or_word(clause):
        yield Mood.FIGURATIVE


def _sends_a_look_or_word(clause: Clause) -> bool:
    """Whether all that is shot or thrown is a look or a word: "shoots him a glare", «швыряет оскорбление»."""
    if not clause.has("look_or_word") or not clause.does("shot", "thrown", "send", "spell"):
        return False
    sent = (each for group in clause.direct_objects for each in (group, group.inner) if each)
    is_a_blow = any(is_means(each) or each.marked("spell") or each.after("from") for each in clause.objects)
    return not is_a_blow and any(group.has("look_or_word") for group in sent)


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
        if token.has("not") and token.start <= last_verb and not before_a_group:
            return True
        if token is clause.verb and following.has("no"):
            return True
    return clause.does("be", "do", "modal")


def _is_feigned(event: StoryEvent) -> bool:
    clause = event.clause
    if any(helper.has("feign") and not helper.tags >= {"shown", "gerund"} for helper in clause.helpers):
        return True
    if clause.has("earnest", "not") or (
        clause.verb and event.act not in BLOWS and not clause.does("be", "state", "wish", "feint", "light")
    ):
        return False
    # In "after the feint she cuts", the cut is no feint.
    beside = any(
        group.preposition and not group.after("with", "on", "feint") for group in clause.groups if group.marked("feint")
    )
    return not beside and any(token.has("feint") and not token.has("say", "state") for token in clause.tokens)


def _helper_moods(event: StoryEvent) -> Iterator[Mood]:
    for helper in event.clause.helpers:
        mood = _helper_mood(helper, event.clause)
        # "The bolt should take him in the chest" is how a careful player declares a blow.
        careful = event.act == Act.FLIGHT and (helper.has("should") or mood in (Mood.WISHED, Mood.CAN))
        careful = careful or (event.clause.opens("which") and helper.has("should"))
        if mood and not careful and not (mood == Mood.COULD and event.clause.opens("purpose")):
            yield mood


def _helper_mood(helper: Token, clause: Clause) -> Mood | None:
    past = clause.inflected("past") or any(other.tags >= {"be", "past"} for other in clause.helpers)  # «готов был»
    would = clause.has("would")
    was = would or any(other.has("be") for other in clause.helpers)
    could = helper.has("can") and past and was and not helper.has("modal")  # «можно было бы», «надо было»
    if could or helper.has("could") or (past and helper.tags >= {"can", "ongoing"}):
        return Mood.COULD
    if helper.has("have") and clause.has("past") and not clause.has("infinitive_mark"):
        return Mood.PLUPERFECT if past else Mood.COULD if would else Mood.PERFECT
    if helper.has("refrain"):
        return Mood.GIVEN_UP
    if helper.has("wish"):
        is_idle = (past and not helper.has("purposeful")) or would or helper.has("idly")
        return Mood.WISHED if is_idle else Mood.WISHES
    if helper.has("be") and past and clause.has("gerund"):
        return Mood.ONGOING
    return Mood.CAN if helper.has("can") else Mood.TRIES if helper.has("try") else None


def _inherited_moods(event: StoryEvent, previous: StoryEvent) -> Iterator[Mood]:
    clause = event.clause
    has_something_to_pass = previous.moods or previous.act == Act.FREE or previous.clause.does("remember")
    if not has_something_to_pass or _turns(clause, previous):
        return
    if not (
        previous.clause.form == Form.GERUND and clause.has_own_subject and clause.is_main and previous.act not in DEEDS
    ):
        yield from previous.moods & _SPREADING  # but not from «мысленно прощаясь с жизнью» to what he then does
    if previous.clause.does("remember") and _is_recalled(clause, previous.clause):
        yield Mood.IMAGINED
    if previous.act == Act.FREE and _is_reported(clause, previous.clause):
        yield Mood.REPORTED
    if not clause.opens("comma"):
        yield from previous.moods & ({Mood.IF, Mood.ORDER} if clause.opens("and") else {Mood.ORDER})
    resumes = previous.clause.is_aside and clause.form == Form.GERUND and clause.opens("comma")
    if previous.moods and not resumes and _depends_on(clause, previous.clause):
        yield from previous.moods & _passed_down(event)


def _turns(clause: Clause, previous: StoryEvent) -> bool:
    """Whether the sentence comes back to the here and now."""
    if clause.opens("but", "semicolon", "so") or (clause.has("now", "earnest") and not clause.is_aside):
        return True
    if previous.moods >= {Mood.NEGATED, Mood.TRIES} and clause.has_own_subject and clause.inflected("past"):
        return True  # «не успел он оглянуться, как…»
    if not (clause.is_main and clause.opens("comma")):
        return False
    resumes = clause.subject is not None and not clause.has_own_subject
    moves_on = clause.has_own_subject and (clause.opens("and") or Mood.LATER in previous.moods)
    speaks = (
        clause.is_first_person
        and not clause.inflected("past")
        and not (previous.clause.is_first_person and not clause.subject)
    )
    return resumes or speaks or (moves_on and Mood.REMEMBERED not in previous.moods)


def _is_recalled(clause: Clause, recalling: Clause) -> bool:
    shifts_to_the_past = clause.inflected("past") and not recalling.inflected("past")
    return recalling.form != Form.GERUND and (shifts_to_the_past or clause.opens(*SUBORDINATE, "colon"))


def _is_reported(clause: Clause, reporting: Clause) -> bool:
    if not reporting.does("say", "mind", "seem") or reporting.does("sense", "wish"):
        return False
    if clause.opens("that"):
        return True
    if clause.form in (Form.GERUND, Form.INFINITIVE):  # "thinks about shooting", "tells her to shoot"
        return clause.opens("attached") and reporting.does("mind" if clause.form == Form.GERUND else "say")
    if clause.opens("attached"):
        return clause.has_own_subject or (reporting.does("say") and clause.does("base"))
    hearsay = (
        reporting.inflection >= {"plural", "third"} and not reporting.subject and not clause.opens("joint")
    )  # «говорят, …»
    return reporting.does("say") and clause.verb is not None and (clause.opens("colon") or hearsay)


def _depends_on(clause: Clause, previous: Clause) -> bool:
    """Whether the clause hangs on the one before, or is one more item in its list."""
    if clause.form in (Form.VERBLESS, Form.INFINITIVE, Form.GERUND) or clause.opens(*SUBORDINATE, "or"):
        return True
    if clause.has_own_subject or clause.helpers or clause.opens("then") or clause.inflected("singular", "plural"):
        return False
    same_form = any(clause.does(form) and previous.does(form) for form in ("base", "past"))
    under_a_helper = previous.form != Form.FINITE or bool(previous.helpers) or previous.subject is None
    return same_form and under_a_helper and not previous.opens("which", "while") and not previous.inflected("do")


def _passed_down(event: StoryEvent) -> set[Mood]:
    clause = event.clause
    if clause.opens(*SUBORDINATE, "or"):
        return _OF_HELPERS | _SUPPOSED | _DENIED
    if event.act == Act.NOTHING and not clause.opens("then", "dash"):
        return _OF_HELPERS | _SUPPOSED | (_DENIED if clause.opens("and") else set())
    return _OF_HELPERS if clause.verb else set()
