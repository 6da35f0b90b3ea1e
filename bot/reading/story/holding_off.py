"""A verb that is not done because of the words it hangs on: "resists the urge to kick", «боится бить»."""

from collections.abc import Sequence
from itertools import pairwise

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.words import Token
from bot.reading.story.event import Mood, StoryEvent


def hold_off(event: StoryEvent) -> None:
    """Mark the event as given up, if the words it hangs on say so.

    Two denials cancel: "is not afraid to kick", "won't stop kicking". "Barely resists" is no denial.
    """
    if governor := _holding_clause(event.clause):
        if Mood.NEGATED in event.moods and not governor.has("barely"):
            event.moods -= {Mood.NEGATED, Mood.GIVEN_UP}
        else:
            event.moods.add(Mood.GIVEN_UP)


def _holding_clause(clause: Clause) -> Clause | None:
    """The one with the words that hold the verb off: its own, as in "is afraid to kick", or the one before."""
    if clause.helpers and clause.verb:
        before = clause.tokens[: clause.tokens.index(clause.verb)]
        if any(helper.has("omits") for helper in clause.helpers) or _holds_off(before):
            return clause
    if clause.previous and clause.opens("attached", "purpose") and clause.form in (Form.INFINITIVE, Form.GERUND):
        return clause.previous if clause.tokens[0].has("averts") or _holds_off(clause.previous.tokens) else None
    return None


def _holds_off(tokens: Sequence[Token]) -> bool:
    """As in "is afraid" and "is too hurt". What stands before the last verb does not count."""
    verbs = [at for at, token in enumerate(tokens) if token.has("verb") and not (at and tokens[at - 1].has("too"))]
    last = tokens[max(verbs, default=0) :]
    is_too_much = any(one.has("too") and other.has("adjective", "past", "unlisted") for one, other in pairwise(last))
    return is_too_much or any(token.has("holds_off") for token in last)
