"""The cues to which of several speakers makes an attack."""

from collections import defaultdict
from collections.abc import Iterator

from bot.reading.blows.cast import Party
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Known, Named, gender_shown
from bot.reading.blows.telling import Attack
from bot.reading.story.acts import acting_subject
from bot.reading.story.event import StoryEvent

_REACH = 10
"""In names."""
_MOST_UNNAMED = 4
_SORTS = ("member", "pronoun", "number", "another", "person", "weapon", "blow")


def striker_cues(attack: Attack, fight: Fight) -> dict[Party, set[str]]:
    """For each who may be the one, and for nobody."""
    if fight.is_lone:
        return {fight.speakers: set()}
    event = attack[0]
    parties, subject = fight.parties[event], acting_subject(event.clause)
    told_as = "no subject" if subject is None else _sort(subject.head.tags)
    found: dict[Party, set[str]] = defaultdict(set, {(): {"nobody", f"nobody, {told_as}"}})
    if fight.is_a_speakers(event) and (parties.doer.party or parties.known == Known.NAMED):
        found[parties.doer.party].update([f"the doer, {parties.known}", f"the doer, {told_as}"])
        found[parties.doer.party].update([] if parties.doer.sure else [f"the doer, {parties.known}, loosely"])
    for party, cue in _ties(event, fight):
        found[party].update([cue, f"{cue}, {told_as}"])
    loners = [each for each in fight.speakers if each not in fight.cast.numbers]
    if parties.known == Known.NAMED and not parties.doer.party:  # "a guard" is no orc
        loners = [each for each in loners if each in parties.doer.among]
    for loner in loners[:_MOST_UNNAMED]:
        found[loner,].update([f"of no crowd, {told_as}", *([] if found[loner,] else ["not named yet"])])
    for party in _beside_the_subject(event, fight):
        found.pop(party, None)
    alike = fight.cast.alike(subject.tags, fight.speakers) if subject else ()
    gender = gender_shown(event)
    number = next((each for each in ("singular", "third", "plural") if event.clause.inflected(each)), "any number")
    for party in filter(None, found):
        signs = {
            "of another gender": gender and fight.cast.genders[party[0]] not in (gender, None),
            "like the epithet": party[0] in alike,
            "unlike the epithet": alike and party[0] not in alike,
            f"several, {number}": party[1:],
        }
        found[party].update(sign for sign in signs if signs[sign])
    return found


def _beside_the_subject(event: StoryEvent, fight: Fight) -> Iterator[Party]:
    """In "He ducks under Orc's elbow and stabs", the one who stabs is not Orc."""
    subject = acting_subject(event.clause)
    for each in (event, *event.earlier()) if subject and subject.is_person else ():
        parties = fight.parties[each]
        if acting_subject(each.clause) is subject and each.clause.verb:
            yield from (who.party for _, who in parties.others if who.party and who.party != parties.doer.party)


def _sort(subject: frozenset[str]) -> str:
    return next((sort for sort in _SORTS if sort in subject), "a thing")


def _ties(event: StoryEvent, fight: Fight) -> Iterator[tuple[Party, str]]:
    before, after = fight.named_around(event, _REACH)
    nearest: dict[Party, Named] = {}
    for named in before:
        if named.who.party and fight.is_a_speaker(named.who):
            nearest.setdefault(named.who.party, named)
    for rank, (party, named) in enumerate(nearest.items()):
        distance = event.clause.sentence - named.event.clause.sentence
        where = "in the clause" if named.event is event else "in the sentence" if not distance else "earlier"
        order = ("last", "before the last", "long ago")[min(rank, 2)]
        yield from ((party, f"named {cue}") for cue in (order, f"{order}, {where}", f"{order}, as {named.role}"))
        if named.event.paragraph != event.paragraph:
            yield party, "in another paragraph"
    for named in after[:2]:
        if named.who.party and fight.is_a_speaker(named.who) and named.who.party not in nearest:
            is_near = named.event.clause.sentence == event.clause.sentence
            yield named.who.party, f"named after, {'in' if is_near else 'past'} the sentence"
