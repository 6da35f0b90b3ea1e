"""What book 3 makes of a death, a knockout or a retirement, whatever caused it."""

from bot.game.desk import Desk
from bot.game.entry import Entry
from bot.game.report import Report


async def settle_fates(desk: Desk, entry: Entry) -> list[Report]:
    return []
