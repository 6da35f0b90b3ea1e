"""The gender of a name that does not show it, by the pronouns that go on about it or own its weapon."""

from collections import defaultdict
from collections.abc import Sequence

from bot.reading.grammar.words import Token
from bot.reading.story.acts import is_means
from bot.reading.story.event import BLOWS, StoryEvent


def gender_of(token: Token) -> str | None:
    masculine = "masc" in token.tags
    return None if masculine == ("fem" in token.tags) else "masc" if masculine else "fem"


def genders_in(events: Sequence[StoryEvent]) -> dict[str, str]:
    """By the name's form. The first pronoun alone would mislead: "Ivo ducks as her axe falls. He lunges"."""
    votes: dict[str, dict[str, int]] = defaultdict(lambda: {"masc": 0, "fem": 0})
    name = last_name = None
    for event in events:
        clause, subject = event.clause, event.clause.subject
        if subject and (clause.is_aside or clause.opens("before")):
            continue
        if subject and subject.owned_by("owner") and event.act in BLOWS:
            name = None  # in "Ivo ducks. Her axe hits him", either pronoun may be Ivo's
        elif subject and subject.is_person:
            gender = gender_of(subject.head)
            if last_name and gender and subject.has("pronoun") and event.act in BLOWS:
                votes[last_name][gender] += 1
            if name and gender and subject.has("pronoun") and not clause.does("react"):
                votes[name][gender] += 1
            is_a_name = subject.has("name") and not subject.cases and not subject.marked("determiner")
            name = subject.head.word.form if is_a_name and not gender else None
            last_name = last_name if subject.has("pronoun") else name
        if name and clause.has("pronoun", "owner") and (subject is None or subject.is_person):
            for group in clause.objects:
                gender = gender_of(group.owner) if group.owner and group.owned_by("owner") else None
                if gender and is_means(group) and (not group.has("part") or group.after("with")):
                    votes[name][gender] += 1
    best = {name: max(tally, key=tally.__getitem__) for name, tally in votes.items()}
    return {name: gender for name, gender in best.items() if votes[name][gender] > min(votes[name].values())}
