"""What a right-click proposes: the choices that a GM would most likely make for a post."""

from dataclasses import dataclass

from bot.game.checks import Checked
from bot.game.desk import Desk
from bot.game.journal import Search, latest
from bot.game.names import fold
from rules.character import Character
from rules.stances import CheckKind

AVERAGE = 5


@dataclass(frozen=True)
class UsualCheck:
    skill: str | None
    difficulty: int
    kind: CheckKind


async def usual_check(desk: Desk, actor: Character | None) -> UsualCheck:
    """The caller's last difficulty, and their last skill if the sheet has it; else the character's own last one."""
    skills = {fold(name): name for name in (actor.skills if actor else ())}
    searches = [Search(types=[Checked.type], actor=desk.caller.user)]
    if actor:
        searches.append(Search(types=[Checked.type], actor=desk.caller.user, subject=actor.id))
    found = [await latest(desk, search) for search in searches]
    checks = [entry.report for entry in found if entry and isinstance(entry.report, Checked)]
    difficulty = checks[0].check.difficulty.base if checks else AVERAGE
    for check in checks:
        if skill := skills.get(fold(check.declared.skill)):
            return UsualCheck(skill, difficulty, check.declared.kind)
    return UsualCheck(next(iter(skills.values()), None), difficulty, CheckKind.OTHER)
