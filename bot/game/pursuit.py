"""The ban on pursuing a fighter who has just fled a duel."""

from bot.game.desk import Desk
from rules.character import Character


def require_no_ban(desk: Desk, pursuer: Character, runner: Character) -> None:
    return None
