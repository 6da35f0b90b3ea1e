"""Keeping scenes and reminders in step with whatever else happens."""

from bot.game.desk import Desk
from bot.game.entry import Entry
from bot.game.report import Report


async def keep_up(desk: Desk, entry: Entry) -> list[Report]:
    return []
