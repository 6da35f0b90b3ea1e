"""Whom a blow is proposed at when its post does not say. An ally never is."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.journal import Search, latest
from bot.core.session import CampaignSession
from bot.game.characters.lookup import cast
from bot.game.combat.attacks import Attack
from bot.game.rounds.proposals import Proposal
from bot.game.rounds.records import Ruling, Setting
from bot.game.scenes.records import Scene
from bot.game.scenes.sides import foes_of
from bot.reading import Doubt
from rules.character import Character, State


async def with_targets(
    session: CampaignSession, scene: Scene | None, found: Sequence[Proposal], replied_to: Sequence[int] = ()
) -> list[Proposal]:
    return [await _with_target(session, scene, each, replied_to) for each in found]


async def _with_target(
    session: CampaignSession, scene: Scene | None, proposal: Proposal, replied_to: Sequence[int]
) -> Proposal:
    """Of the foes whom its words leave possible: whoever was replied to, else the only one, else the last opponent."""
    line, actor = proposal.line, session.find(Character, proposal.line.by)
    if actor is None or line.at is not None or not line.is_aimed or line.struck or proposal.target_gone:
        return proposal
    if line.ruling is Ruling.CHECK and proposal.is_set(Setting.AT):  # to nobody
        return proposal
    others = foes_of(session, scene, actor) if scene and actor.id in scene.members else cast(session)
    among = set(proposal.blow.among if proposal.blow else ())
    possible = (each for each in others if not among or each.name in among)
    foes = [each.id for each in possible if each.id != actor.id and each.state is not State.DEAD]
    evident = [each for each in replied_to if each in foes] or foes
    guessed = len(evident) != 1
    target = await _last_opponent(session, scene, actor) if guessed else evident[0]
    if target not in foes:
        return proposal
    doubts = tuple(each for each in proposal.doubts if each is not Doubt.TARGET)
    return replace(proposal, line=replace(line, at=target), doubts=doubts, guessed=guessed)


async def _last_opponent(session: CampaignSession, scene: Scene | None, actor: Character) -> int | None:
    since = scene.first_entry if scene else None
    last = await latest(session, Search(after=since, subject=actor.id, types=[Attack.type], live=True))
    if last is None or not isinstance(last.report, Attack):
        return None
    return last.report.target.id if last.character == actor.id else last.character
