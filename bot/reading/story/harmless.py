"""A verb of attack that sends no blow: "shoots him a glare", "throws him a coin", «засыпает вопросами»."""

from collections.abc import Iterator

from bot.reading.grammar.clause import Clause
from bot.reading.grammar.groups import Group
from bot.reading.story.acts import is_means
from bot.reading.story.event import Mood

_SENDING = ("shot", "thrown", "send", "spell")


def harmless_moods(clause: Clause) -> Iterator[Mood]:
    if not (clause.verb and clause.objects and (clause.has("look_or_word", "trifle") or clause.does("thrown"))):
        return
    if any(is_means(group) or group.marked("spell") or group.after("from") for group in clause.objects):
        return
    used = list(_things_used(clause))
    if clause.does(*_SENDING, "strike") and any(group.has("look_or_word") for group in used):
        yield Mood.FIGURATIVE
    elif any(group.has("trifle") for group in used) or _hands_something_over(clause):
        yield Mood.HARMLESS


def _things_used(clause: Clause) -> Iterator[Group]:
    """What the verb is done to or with. "A cup of tea" gives both the cup and the tea.

    In "stabs him with a grin" and "kicks his knee with a glare", the last noun only tells how; in "shoots the guard
    with the keys", whom.
    """
    for at, group in enumerate(clause.objects):
        tells_how = group.has("manner") or any(each.has("part") for each in clause.objects[:at])
        tells_which = group.marked("determiner") and not group.marked("indefinite")
        if not group.preposition or (group.after("with") and not tells_how and not tells_which):
            yield from filter(None, (group, group.inner))


def _hands_something_over(clause: Clause) -> bool:
    """As in "throws the orc a sausage" and «кидает орку бахилы», where no part of him is named."""
    objects = clause.direct_objects
    if not clause.does("thrown") or len(objects) != 2 or len(clause.objects) != 2 or clause.has("part"):
        return False
    taker, thing = reversed(objects) if objects[1].is_person and objects[1].has("dat") else objects
    return taker.is_person and not thing.is_person and (taker.has("dat") or not thing.cases)
