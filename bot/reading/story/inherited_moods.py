"""Moods that pass from one clause to the next: in "remembers how he stabbed and slashed", neither blow is struck."""

from collections.abc import Iterator

from bot.reading.grammar.clause import SUBORDINATE, Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.story.event import DEEDS, Act, Mood, StoryEvent

_SPREADING = {Mood.REMEMBERED, Mood.IMAGINED, Mood.HABIT, Mood.REPORTED, Mood.LATER, Mood.CHAT}
"""These hold until the sentence turns."""
_OF_HELPERS = {
    *(Mood.COULD, Mood.WOULD, Mood.CAN, Mood.TRIES, Mood.WISHES, Mood.WISHED),
    *(Mood.GIVEN_UP, Mood.PLUPERFECT, Mood.PERFECT, Mood.ONGOING),
}
"""These pass to the other verbs under the same helper."""
_SUPPOSED = {Mood.FEIGNED, Mood.IF, Mood.AS_IF}
_DENIED = {Mood.NEGATED, Mood.FUTILE}


def inherit_moods(event: StoryEvent, previous: StoryEvent) -> None:
    clause = event.clause
    if clause.subject and (lead := _clause_of_its_subject(event, clause.subject)):
        event.moods |= lead.moods & (_SPREADING | _SUPPOSED)
        return
    event.moods.update(_inherited_moods(event, _resumed_from(event, previous)))
    if _forestalls(previous):
        event.moods -= {Mood.COULD, Mood.PLUPERFECT}


def _clause_of_its_subject(event: StoryEvent, subject: Group) -> StoryEvent | None:
    """The earlier one in which its subject stands with no verb, as in "they say that Ann, drunk, | broke his nose"."""
    return next((each for each in event.earlier() if each.clause.verb is None and subject in each.clause.groups), None)


def _forestalls(previous: StoryEvent) -> bool:
    """As in "before he could recover, I had run him through", which is done now."""
    return previous.clause.opens("before") and Mood.COULD in previous.moods


def _resumed_from(event: StoryEvent, previous: StoryEvent) -> StoryEvent:
    """After "…, who thinks that all is lost," or "shouts for her to run", the sentence goes on from where it was."""
    clause = event.clause
    is_past_an_infinitive = previous.clause.form == Form.INFINITIVE and clause.inflected("third", "singular", "plural")
    resumes = clause.is_main and (clause.opens("comma") or is_past_an_infinitive)
    return next((each for each in event.earlier() if not each.clause.is_aside), previous) if resumes else previous


def _inherited_moods(event: StoryEvent, previous: StoryEvent) -> Iterator[Mood]:
    clause = event.clause
    if previous.clause.has("awaits") and _is_awaited(clause):
        yield Mood.AWAITED
    if not (previous.moods or previous.act == Act.FREE) or _turns(clause, previous):
        return
    if not (
        previous.clause.form == Form.GERUND and clause.has_own_subject and clause.is_main and previous.act not in DEEDS
    ):
        yield from previous.moods & _SPREADING  # but not from «мысленно прощаясь с жизнью» to what he then does
    if previous.clause.does("remember") and _is_recalled(clause, previous.clause):
        yield Mood.IMAGINED
    if previous.clause.does("sense") and clause.opens("that") and clause.inflected("past") and not clause.subject:
        yield Mood.PLUPERFECT  # «увидев, что попал»
    if previous.act == Act.FREE and _is_reported(clause, previous.clause):
        yield Mood.REPORTED
    if not clause.opens("comma") and not (clause.is_first_person and Mood.ORDER in previous.moods):
        yield from previous.moods & ({Mood.IF, Mood.ORDER} if clause.opens("and") else {Mood.ORDER})
    resumes = previous.clause.is_aside and clause.form == Form.GERUND and clause.opens("comma")
    if previous.moods and not resumes and _depends_on(clause, previous.clause):
        yield from previous.moods & _passed_down(event)


def _is_awaited(clause: Clause) -> bool:
    """As in "waits for Ann | to shoot", «выжидает, | чтобы ударить» and «ждёт, | пока Лом ударит»."""
    return (clause.opens("attached", "purpose") and clause.form == Form.INFINITIVE) or clause.opens("until")


def _turns(clause: Clause, previous: StoryEvent) -> bool:
    """Whether the sentence comes back to the here and now."""
    if clause.opens("but", "semicolon", "so") or (clause.has("now", "earnest") and not clause.is_aside):
        return True
    if previous.moods >= {Mood.NEGATED, Mood.TRIES} and clause.has_own_subject and clause.inflected("past"):
        return True  # «не успел он оглянуться, как…»
    moves_on = clause.is_main and clause.has_own_subject and clause.opener >= {"comma", "and"}
    return moves_on and Mood.REMEMBERED not in previous.moods


def _is_recalled(clause: Clause, recalling: Clause) -> bool:
    shifts_to_the_past = clause.inflected("past") and not recalling.inflected("past")
    return recalling.form != Form.GERUND and (shifts_to_the_past or clause.opens(*SUBORDINATE, "colon"))


def _is_reported(clause: Clause, reporting: Clause) -> bool:
    if not reporting.does("say", "mind", "seem") or reporting.does("sense", "wish"):
        return False
    if clause.is_first_person and reporting.is_first_person and not clause.inflected("past") and not reporting.objects:
        return False  # "I guess I'll kick him"
    if clause.opens("that") or (clause.opens("purpose") and clause.form == Form.FINITE and reporting.objects):
        return True  # the second is «кричит ей, чтобы стреляла»
    if clause.form in (Form.GERUND, Form.INFINITIVE):  # "thinks about shooting", "tells her to shoot"
        return clause.opens("attached") and reporting.does("mind" if clause.form == Form.GERUND else "say")
    is_told = clause.has_own_subject or (reporting.does("say") and clause.does("base"))
    return is_told and clause.opens("attached") and not any(each.preposition for each in reporting.objects)


def _depends_on(clause: Clause, previous: Clause) -> bool:
    """Whether the clause hangs on the one before, or is one more item in its list."""
    if clause.form in (Form.VERBLESS, Form.INFINITIVE, Form.GERUND) or clause.opens(*SUBORDINATE, "or"):
        return True
    if clause.has_own_subject or clause.helpers or clause.opens("then") or clause.inflected("singular", "plural"):
        return False
    same_form = any(clause.does(form) and previous.does(form) for form in ("base", "past"))
    return same_form and (bool(previous.helpers) or previous.subject is None) and not previous.inflected("do")


def _passed_down(event: StoryEvent) -> set[Mood]:
    clause = event.clause
    if clause.tokens[0].has("infinitive_mark", "to") and clause.previous and clause.previous.does("gerund"):
        return (_SUPPOSED | _DENIED | _OF_HELPERS) - {Mood.GIVEN_UP}  # "stops running to stab him"
    if clause.opener >= {"which", "comma"}:
        return _SUPPOSED  # "nothing holds Vex, who stabs him"
    if clause.opens(*SUBORDINATE, "or"):
        return _SUPPOSED | _DENIED | (set() if clause.has_own_subject else _OF_HELPERS)
    if event.act == Act.NOTHING and not clause.opens("then", "dash"):
        return _OF_HELPERS | _SUPPOSED | (_DENIED if clause.opens("and") else set())
    return _OF_HELPERS if clause.verb else set()
