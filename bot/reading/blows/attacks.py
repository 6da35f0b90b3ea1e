"""The cues to whether an event is a speaker's blow."""

from collections import Counter
from collections.abc import Iterator

from bot.reading.blows.aims import may_be_struck, part_cue, throws_away, victim_cue
from bot.reading.blows.candidates import goes_off, is_a_candidate, may_be_a_speakers
from bot.reading.blows.fight import Fight
from bot.reading.blows.parties import Known
from bot.reading.blows.shorthand import PROSE, manner_of, shorthand_cues
from bot.reading.blows.threats import threat_cues
from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.words import GENDERS
from bot.reading.story.acts import acting_subject, is_a_thing, is_means
from bot.reading.story.event import BLOWS, Act, Actor, Mood, StoryEvent
from bot.reading.story.landmarks import fixture_struck, one_thrown
from bot.reading.story.sides import is_not_by_me
from bot.reading.word_cues import headings_of, kind_of, nearness, sort_of

_SORTS_OF_VERB = frozenset(
    {"shot", "derived", "react", "harmless", "assault", "thrown", "afar", "tending", "bodily", "mishap"}
    | {"gesture", "state", "send", "fly", "close"}
)


def cues_in(fight: Fight) -> dict[StoryEvent, set[str]]:
    events = [event for event in fight.story.events if may_be_a_speakers(event, fight)]
    victims = {event: victim_cue(event, fight) for event in events}
    parts = {event: part_cue(event, fight) for event in events}
    plain = {event for event in events if _is_plain(event, victims[event], parts[event])}
    plain_by = Counter(member for event in plain for member in fight.parties[event].doer.party)
    deeds = (event for event in events if event.actor == Actor.AUTHOR and event.act not in (Act.FREE, Act.NOTHING))
    entrance = next((event.clause.start for event in deeds), -1)
    found: dict[StoryEvent, set[str]] = {}
    for event, victim in victims.items():
        part = parts[event]
        if not is_a_candidate(event, victim, part, fight):
            continue
        rivalled = any(plain_by[member] > (event in plain) for member in fight.parties[event].doer.party)
        cues = found[event] = {*_own_cues(event, fight), *_doer_cues(event, fight), *_object_cues(event, victim, part)}
        cues.update(_victim_cues(event, victim, fight), _word_cues(event, victim), _place_cues(event, fight))
        cues.update(threat_cues(event, fight))
        cues.update(shorthand_cues(event, victim, fight) if event in fight.shorthand else ())
        if _leads_up(event, fight):
            cues.add(f"before a blow in the sentence: {victim}, {kind_of(event)}")
        if rivalled and _only_aims(event, fight):
            cues.add("only aims, after a blow")
        rivalry = f"{'beside a' if rivalled else 'with no other'} plain blow: {victim}, {kind_of(event)}"
        cues.add(rivalry)
        if (manner := manner_of(event, fight)) != PROSE:
            cues.add(f"{manner}, {rivalry}")
        cues.update(f"mood: {mood}, beside a plain blow" for mood in event.moods if rivalled)
        cues.update(f"mood: {mood}, by the GM" for mood in event.moods if not fight.is_lone)
        if event.actor != Actor.AUTHOR and victim != "foe" and fight.is_lone:
            cues.add(f"{event.actor}, {'before' if event.clause.start < entrance else 'after'} the speaker acts")
    return found


def _word_cues(event: StoryEvent, victim: str) -> Iterator[str]:
    clause = event.clause
    yield from headings_of(clause)
    if clause.verb:
        yield f"the verb {clause.verb.lemma}, at {victim}"
    if (subject := acting_subject(clause)) and not subject.has("name"):
        yield f"by {subject.head.lemma}"
    for group in clause.objects:
        what = "a foe" if group.has("opponent") else "a person" if group.is_person else sort_of(group)
        yield f"{group.preposition.lemma if group.preposition else 'directly'} {what}, {kind_of(event)}"


def _place_cues(event: StoryEvent, fight: Fight) -> Iterator[str]:
    """Where it stands in the post, and who is named around it."""
    sentence, kind = event.clause.sentence, kind_of(event)
    before, after = fight.named_around(event, 3)
    if fight.is_lone:
        yield f"{min(fight.story.events[-1].clause.sentence - sentence, 3)} sentences follow, {kind}"
        yield f"{min(sentence, 3)} sentences precede, {kind}"
        if event is fight.story.events[-1] and event.is_plain_deed and not event.clause.objects:
            yield f"ends the post, with no object: {'to come' if event.clause.inflected('future') else event.act}"
    for side, named in (("before", before), ("after", after)):
        foe = next((each for each in named if fight.is_a_foe(each.who, event)), None)
        distance = "nowhere" if foe is None else nearness(foe.event, [event])
        yield f"a foe is named {side}, {distance}, {kind}{'' if fight.is_lone else ', by the GM'}"
    for side, near in (("after", fight.preceding(event, 1)), ("before", fight.following(event, 1))):
        for other in near:
            where = "in" if other.clause.sentence == sentence else "past"
            yield f"{side} {other.act} {where} the sentence, {kind}"
            yield from [f"{side} the verb {other.clause.verb.lemma}"] if other.clause.verb else ()


def _is_plain(event: StoryEvent, victim: str, part: str) -> bool:
    return (
        event.act in BLOWS
        and event.clause.is_main
        and (victim == "foe" or (part == "likely" and event.actor == Actor.AUTHOR))
    )


def _leads_up(event: StoryEvent, fight: Fight) -> bool:
    later = (each for each in fight.following(event, 4) if each.clause.sentence == event.clause.sentence)
    doer = fight.parties[event].doer
    return any(
        each.act in (Act.STRIKE, Act.SEND) and each.is_real and fight.parties[each].doer == doer for each in later
    )


def _only_aims(event: StoryEvent, fight: Fight) -> bool:
    """As in "levels the gun at Vex" with no shot after it, but not "aims a kick" or "…, aiming for the knee"."""
    if event.act != Act.AIM or not event.clause.is_main or event.clause.has("blow"):
        return False
    return not any(each.act in BLOWS for each in fight.following(event, 8))


def _victim_cues(event: StoryEvent, victim: str, fight: Fight) -> Iterator[str]:
    """How the clause comes to name a victim, and whether there is a weapon about."""
    kind = kind_of(event)
    for group in (group for group, who in fight.struck(event) if fight.is_a_foe(who, event)):
        whose = "a foe" if group.is_person else "a foe's part" if group.has("part") else "a foe's thing"
        case = "dative" if group.has("dat") and not group.has("acc") else "direct"
        yield f"{whose}, {kind}"
        yield f"a foe after {group.preposition.lemma}, {kind}" if group.preposition else f"{whose}, {case}, {kind}"
        if group.after("at") and any(not other.is_person for other in event.clause.direct_objects):
            yield f"something at a foe, {kind}"
        if group.preposition and not event.clause.direct_objects and fight.parties[event].known == Known.NAMED:
            yield f"goes to a foe: {event.act}"
    for group in filter(may_be_struck, event.clause.objects) if victim == "somebody" else ():
        yield f"{'a pronoun' if group.has('pronoun') else 'an enemy' if group.has('foe') else 'a stranger'}, {kind}"
    may_help = event.clause.does("harmless", "thrown")  # "tosses her a knife"
    if victim == "ally" and event.is_plain_deed and event.act == Act.STRIKE and not may_help:
        for group, _ in fight.struck(event):
            yield f"strikes {group.preposition.lemma} an ally" if group.preposition else "plainly strikes an ally"
    parties = fight.parties[event]
    if victim in ("somebody", "nobody"):
        last = next((who for who in parties.recent if who.possible[0] not in parties.doer.possible), None)
        side = "nobody" if last is None else "a foe" if fight.is_a_foe(last, event) else "an ally"
        yield f"{side} named last, {kind}"
    if victim in ("foe", "somebody") and event.act not in BLOWS:
        yield f"no blow, {victim}, {'armed' if fight.is_armed(event) else 'unarmed'}"


def _own_cues(event: StoryEvent, fight: Fight) -> Iterator[str]:
    clause = event.clause
    yield from ("any", f"act: {event.act}", f"form: {clause.form}")
    yield from (f"mood: {mood}" for mood in event.moods)
    yield from _verb_cues(clause)
    if clause.previous and clause.opens("attached") and clause.form in (Form.GERUND, Form.INFINITIVE):
        yield f"hangs on {clause.previous.tokens[-1].lemma}"  # "the thought | of cutting"
        yield from (f"{clause.form} after {each.lemma}" for each in clause.tokens[:1] if each.has("preposition"))
    sentence = [
        each
        for each in (*fight.preceding(event, 3), *fight.following(event, 3))
        if each.clause.sentence == clause.sentence
    ]
    if any(group.head.word.can_be("skill") for group in clause.direct_objects):
        yield "uses a skill"
    if clause.has("tending"):
        yield "a word of healing"
    elif any(each.clause.has("tending") for each in sentence):
        yield "healing in the sentence"
    if fight.chosen in fight.mentions.get(event, ()):
        yield "holds the post's zone"
    if deed := fight.deeds.get(event):
        yield "a likely deed" if deed.chance > 0.5 else "an unlikely deed"
    if goes_off(event) and clause.subject:
        yield f"a {'missile' if clause.subject.has('missile') else 'gun'} goes off, {kind_of(event)}"
    if any(one_thrown(later.clause) for later in sentence if later.clause.start > clause.start):
        yield f"before a foe is thrown, {'a blow' if event.act == Act.STRIKE else 'no blow'}"
    if any(_is_a_parry(later.clause) for later in fight.following(event, 1)) and not fight.struck(event):
        yield "in order to parry"
    if event.previous and Mood.GIVEN_UP in event.previous.moods and event.is_attack and clause.opens("attached"):
        yield "in place of what is given up"  # "stops running | to stab him"
    if throws_away(event):
        yield "throws something away"
    if _is_summed_up(event, fight):
        yield "a crowd's, before a member's own"
    if event.retells:
        yield "retells a blow"
    if event.copies:
        yield f"copies {'a speaker' if fight.is_a_speakers(event.copies) else 'another'}, {clause.form}"
    if fight.reading.stance and fight.is_lone:
        yield "in a stance"
    if event in fight.further:
        yield from ("further", f"further, after {'a blow' if event.host and event.host.act in BLOWS else 'no blow'}")
        yield from ["further, with a participle"] * clause.has("participle")


def _is_a_parry(clause: Clause) -> bool:
    """Whether the clause makes a parry of the swing before it: "swings his sword | to block"."""
    return clause.previous is not None and clause.form in (Form.INFINITIVE, Form.GERUND) and clause.does("guard")


def _is_summed_up(event: StoryEvent, fight: Fight) -> bool:
    """As in "The guards attack. Guard 1 stabs Akira", where the first only announces the second."""
    crowd = fight.parties[event].doer
    following = fight.following(event, 4) if len(crowd.party) > 1 else []
    blows = (each for each in following if (each.act in BLOWS or each in fight.further) and each.is_real)
    return any(fight.parties[each].doer.is_part_of(crowd) for each in blows)


def _verb_cues(clause: Clause) -> Iterator[str]:
    if clause.verb is None:
        return
    yield f"the verb {clause.verb.lemma}"
    yield from (f"verb: {sort}" for sort in clause.verb.tags & _SORTS_OF_VERB)
    if clause.does("past") and not clause.groups and not clause.does(*GENDERS) and not clause.opens("and", "then"):
        yield "may be a participle"  # "Hit, he falls"
    if clause.form == Form.PASSIVE and clause.subject and clause.subject.is_person:
        yield "done to the subject"
    if clause.inflected("will", "future"):
        yield "in the future"


def _doer_cues(event: StoryEvent, fight: Fight) -> Iterator[str]:
    known = fight.parties[event].known
    if event.victim and fight.is_lone:
        yield f"done to: {event.victim}, by {event.actor}"
    yield f"doer: {known}" if fight.is_a_speakers(event) else "doer: no speaker"
    if fight.is_lone and is_not_by_me(event, fight.story.people):
        yield "not by me"
    if known in (Known.CARRIED, Known.GUESSED):
        yield f"actor: {event.actor}" + ("" if fight.is_lone else ", of several")
        if fight.is_lone and event.actor == Actor.OTHER:
            yield f"actor: other, {event.actor_source}"
    subject = acting_subject(event.clause)
    if subject and not subject.is_person and not subject.has("weapon", "blow", "limb"):
        yield "by some thing"
    if (
        subject
        and subject.is_person
        and event.clause.verb
        and subject.start > event.clause.verb.start
        and event.act == Act.UNLISTED
    ):
        yield "may be a tag of speech"
    if subject and subject.has("ranged", "spell") and not subject.is_person:
        yield "by a missile"


def _object_cues(event: StoryEvent, victim: str, part: str) -> Iterator[str]:
    clause = event.clause
    kind = kind_of(event)
    yield from (f"victim: {victim}, {kind}", f"{part} part, {kind}")
    if victim in ("foe", "somebody") and part != "no":
        yield f"somebody's part, {kind}"
    if event.is_plain_deed and event.act == Act.STRIKE and not any(is_a_thing(each, clause) for each in clause.objects):
        yield f"plainly strikes, at {victim}"
    if clause.does("assault") and any(map(may_be_struck, clause.objects)):
        yield f"an assault, at {victim}"
    if any(group.has("blow", "weapon") and group.owned_by("opponent", "foe") for group in clause.objects):
        yield f"meets a foe's blow or weapon, {kind}"
    if fixture_struck(clause):
        yield f"at a fixture, {victim}"
    if one_thrown(clause) and any(group.is_person and group.after("at", "on") for group in clause.objects):
        yield "throws a foe"
    if victim == "foe" and kind == "no blow":
        yield from _deed_cues(event)
    weapons = (group for group in clause.objects if is_means(group) and not group.has("part"))
    if any(not group.owned_by("opponent", "foe") for group in weapons) and not clause.does("harmless"):
        yield f"with a weapon, {kind}"
    if victim == "nobody" and part in ("no", "unlikely"):
        yield f"{event.act}, at nothing"
        things = [group for group in clause.objects if is_a_thing(group, clause)]
        if any(not group.preposition and not group.is_instrumental for group in things):
            yield "done to a thing"
        elif any(group.after("at", "on", "from") for group in things):
            yield "at a thing"
        if clause.does("suffer"):
            yield "takes a blow"
        if clause.does("send", "thrown"):
            yield f"sends {'a' if clause.has('weapon', 'blow') else 'no'} weapon, at nothing"


def _deed_cues(event: StoryEvent) -> Iterator[str]:
    """Any verb may be a blow if it goes at a foe: "swarms her", «обдаёт его кипятком»."""
    clause = event.clause
    if any(group.is_person for group in clause.direct_objects):
        yield f"{event.act}, done to a foe"
    if any(group.after("at") and group.is_person for group in clause.objects):
        yield f"{event.act}, at a foe"
    if clause.has("ranged", "spell", "blow"):
        yield "a missile or a blow, and a foe"
    if clause.has("power"):
        yield "a power, and a foe"
    if any(group.is_instrumental or group.after("with") for group in clause.objects):
        yield "with something, and a foe"
