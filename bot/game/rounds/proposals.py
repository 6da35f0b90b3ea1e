"""What a post proposes: a line for each blow, check or stance in it. The sheet, the inbox, the panels and a preview
all show these."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from bot.core.entry import Entry
from bot.core.session import CampaignSession
from bot.game.combat.attacks import Attack
from bot.game.combat.check_reports import Checked, StanceTaken
from bot.game.combat.proposals import propose_check
from bot.game.combat.skills import use_of
from bot.game.rounds.records import LASTING, Amendment, Line, Ruling, Setting
from bot.reading import Blow, Doubt, Reading
from rules.character import Character, Stance
from rules.stances import CheckKind

SETTLED_BY = {
    Doubt.STRIKER: {Setting.BY},
    Doubt.TARGET: {Setting.AT},
    Doubt.ZONE: {Setting.ZONE},
    Doubt.KIND: {Setting.KIND},
    Doubt.ACTIONS: {Setting.ACTIONS},
}
"""Any amendment settles the other doubts."""
_WORDINGS, _STRIKERS = 2**24, 2**20
_OF_NAMES = {Doubt.STRIKER, Doubt.TARGET}


@dataclass(frozen=True, kw_only=True)
class Proposal:
    key: int = 0
    """Tells it from the post's other lines: its character's id and its `wording`, as they first were."""
    line: Line
    wording: int = 0
    """A hash of its words."""
    words: str = ""
    doubts: tuple[Doubt, ...] = ()
    blow: Blow | None = None
    """What the reader made of the words, with its other readings."""
    by_author: Amendment | None = None
    by_gm: Amendment | None = None
    guessed: bool = False
    """Whether its target is only the last opponent."""
    skill_guessed: bool = False
    """Whether its words fit another skill about as well."""
    own_actions: int | None = None
    """In a post for several, its character's count of actions, in place of the post's."""
    target_gone: bool = False
    """Whether the post names somebody who has since been retired or renamed."""
    outdated: bool = False
    """Whether an edit has cost it an amendment."""

    def is_set(self, setting: Setting) -> bool:
        return any(each and setting in each.settings for each in (self.by_author, self.by_gm))


def proposals(session: CampaignSession, reading: Reading | None, writers: Sequence[Character]) -> list[Proposal]:
    """At least one: a post that calls for nothing has a line that says so."""
    writer = writers[0] if writers else None
    if reading is None:
        return _keyed([Proposal(line=Line(by=_id(writer)))])
    blows, _ = _blows(reading)
    found = [_blow(session, each, writers) for each in blows]
    strikers = {each.line.by for each in found}
    for each, stance in _stances(reading, writers):
        if _id(each) not in strikers:
            words = reading.deeds[0] if len(writers) < 2 and reading.deeds else ""
            found.append(Proposal(line=Line(ruling=Ruling.STANCE, by=_id(each), stance=stance), words=words))
    if len(writers) > 1:
        found += _checks_of_several(session, reading, writers)
    deeds = (*reading.deeds, *reading.doubtful_deeds) if len(writers) < 2 else ()
    nothing = Proposal(line=Line(by=_id(writer)), words=next(iter(reading.deeds), ""))
    first, *rest = found or [_check(session, writer, deeds) or nothing]
    placed = {doubt for each in found for doubt in each.doubts}
    unplaced = (each for each in reading.doubts if each not in placed)
    return _keyed([replace(first, doubts=(*first.doubts, *unplaced)), *rest])


def doubtful_blows(session: CampaignSession, reading: Reading | None, writers: Sequence[Character]) -> list[Proposal]:
    """Each becomes a line once somebody has amended it."""
    _, doubtful = _blows(reading) if reading else ((), ())
    return _keyed((_blow(session, each, writers) for each in doubtful), salt="?")


def nameless_proposals(reading: Reading) -> list[Proposal]:
    """For a text that belongs to no campaign."""
    other = Line(ruling=Ruling.STANCE, stance=reading.stance) if reading.stance else Line()
    found = [_blow_by(each, None, None) for each in reading.blows]
    found = found or [Proposal(line=other, words=next(iter(reading.deeds), ""), doubts=reading.doubts)]
    return _keyed(replace(each, doubts=tuple(one for one in each.doubts if one not in _OF_NAMES)) for each in found)


def with_old_keys(read: Sequence[Proposal], keys: Iterable[int]) -> list[Proposal]:
    """After an edit, a key that no line has passes to its character's line with the same words, or to their next."""
    found, known = list(read), list(dict.fromkeys(keys))
    for same_words in (True, False):
        for key in [key for key in known if all(each.key != key for each in found)]:
            striker, wording = divmod(key, _WORDINGS)
            for at, each in enumerate(found):
                fits = not (striker and each.line.by) or striker == each.line.by % _STRIKERS
                if fits and each.key not in known and (each.wording == wording or not same_words):
                    found[at] = replace(each, key=key)
                    break
    return found


def amended(read: Iterable[Proposal], amendments: Sequence[Amendment]) -> list[Proposal]:
    """With the author's word applied and then the GM's, and with the GM's own lines at the end."""
    found = {each.key: each for each in read}
    found |= {each.key: Proposal(key=each.key, line=Line()) for each in amendments if each.added}
    for each in sorted(amendments, key=lambda each: not each.by_author):
        if proposal := found.get(each.key):
            left = standing(each, proposal)
            proposal = replace(proposal, outdated=proposal.outdated or not left or left.settings != each.settings)
            found[each.key] = _apply(proposal, left) if left else proposal
    return list(found.values())


def overridden(proposal: Proposal, **values: Any) -> Proposal:
    """With a panel's choices on top of the GM's stored ones. A value that the line has already is no choice."""
    changed = [Setting(name) for name, value in values.items() if value != getattr(proposal.line, name)]
    earlier = proposal.by_gm.settings if proposal.by_gm else ()
    amendment = Amendment(key=proposal.key, settings=(*earlier, *changed), values=replace(proposal.line, **values))
    if not changed:
        return proposal
    return replace(_apply(proposal, amendment), guessed=proposal.guessed and Setting.AT not in changed)


def line_ruled_by(session: CampaignSession, entry: Entry, among: Iterable[Proposal]) -> Proposal | None:
    """The line of the ruling's character that is most like it. A stance or a peaceful skill answers no blow."""
    report = entry.report
    own = [each for each in among if each.line.by == entry.character and not each.line.struck]
    kinds = {report.declared.kind, use_of(session, report.declared.skill).kind} if isinstance(report, Checked) else None
    if isinstance(report, StanceTaken) or kinds == {CheckKind.OTHER}:
        own = [each for each in own if not each.line.is_aimed]
    aim = report.declared.aim if isinstance(report, Attack) else None
    return max(own, key=lambda each: (each.line.at in entry.subjects, each.line.zone is aim), default=None)


def standing(amendment: Amendment, proposal: Proposal) -> Amendment | None:
    """What is left of it, now that the line may have been reworded."""
    if amendment.wording == proposal.wording:
        return amendment
    lasting = tuple(each for each in amendment.settings if each in LASTING)
    return replace(amendment, settings=lasting, wording=proposal.wording) if lasting else None


def _apply(proposal: Proposal, amendment: Amendment) -> Proposal:
    settings = set(amendment.settings)
    line = replace(proposal.line, **{each: getattr(amendment.values, each) for each in settings})
    if amendment.by_author:
        return replace(
            proposal,
            line=line,
            by_author=amendment,
            doubts=tuple(each for each in proposal.doubts if each is Doubt.ACTIONS),
        )
    doubts = tuple(each for each in proposal.doubts if each in SETTLED_BY and not SETTLED_BY[each] & settings)
    return replace(proposal, line=line, by_gm=amendment, doubts=doubts)


def _keyed(found: Iterable[Proposal], salt: str = "") -> list[Proposal]:
    seen, keyed = Counter[tuple[int | None, str]](), []
    for each in found:
        by, said = each.line.by, f"{salt}{each.line.stance}:{each.words}"
        seen[by, said] += 1
        wording = crc32(f"{seen[by, said]}:{said}".encode()) % _WORDINGS
        keyed.append(replace(each, key=(by or 0) % _STRIKERS * _WORDINGS + wording, wording=wording))
    return keyed


def _blows(reading: Reading) -> tuple[Sequence[Blow], Sequence[Blow]]:
    """Those that get a line, and the doubtful rest.

    A zone with no blow and no stance is mostly of a missed blow, or of a reading stored before blows were listed.
    """
    if reading.blows or reading.stance or not reading.zone:
        return reading.blows, reading.doubtful_blows
    missed = next((each for each in reading.doubtful_blows if each.zone == reading.zone), Blow(zone=reading.zone))
    line = replace(missed, words=reading.zone_words, doubts=tuple(dict.fromkeys((Doubt.BLOW, *missed.doubts))))
    return [line], [each for each in reading.doubtful_blows if each is not missed]


def _blow(session: CampaignSession, blow: Blow, writers: Sequence[Character]) -> Proposal:
    is_theirs = writers and (blow.by is None or writers[0].player is not None)
    by, at = _named(session, blow.by) or (writers[0] if is_theirs else None), _named(session, blow.at)
    return replace(_blow_by(blow, by, at), target_gone=blow.at is not None and at is None)


def _blow_by(blow: Blow, by: Character | None, at: Character | None) -> Proposal:
    line = Line(ruling=Ruling.ATTACK, by=_id(by), at=_id(at), zone=blow.zone, kind=CheckKind(blow.kind))
    return Proposal(line=line, words=blow.words, doubts=blow.doubts, blow=blow)


def _stances(reading: Reading, writers: Sequence[Character]) -> list[tuple[Character | None, Stance]]:
    if len(writers) < 2:
        return [(next(iter(writers), None), reading.stance)] if reading.stance else []
    taken = {each.name: each.stance for each in reading.acting}
    return [(each, stance) for each in writers if (stance := taken.get(each.name))]


def _checks_of_several(session: CampaignSession, reading: Reading, writers: Sequence[Character]) -> list[Proposal]:
    done = {each.name: each.deeds for each in reading.acting}
    return [found for each in writers if (found := _check(session, each, done.get(each.name, ())))]


def _check(session: CampaignSession, writer: Character | None, deeds: Sequence[str]) -> Proposal | None:
    """If the deeds call for a skill on the writer's sheet."""
    check = propose_check(session, writer, "\n".join(deeds)) if writer and deeds else None
    if check is None or not check.words:
        return None
    line = Line(ruling=Ruling.CHECK, by=_id(writer), skill=check.skill, kind=check.kind, difficulty=check.difficulty)
    words = next((each for each in deeds if check.words in each), check.words)
    return Proposal(line=line, words=words, skill_guessed=not check.sure)


def _named(session: CampaignSession, name: str | None) -> Character | None:
    """The reader spells a name as the sheet did then. After a rename it may be nobody's."""
    return next((each for each in session.all(Character) if each.name == name), None) if name else None


def _id(character: Character | None) -> int | None:
    return character.id if character else None
