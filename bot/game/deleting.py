"""Deleting a campaign, with everything that was ever stored for it."""

from bot.game.caller import Caller
from bot.game.desk import Desk
from bot.game.office import CampaignGone, Office
from bot.store import campaigns, traces
from rules.refusal import Refusal


class AppointYourselfFirst(Refusal):
    campaign: str


def require_deleter(desk: Desk) -> None:
    """A manager's way, when the GMs have left, is to become one, which the table sees."""
    if desk.caller.manages_server and not desk.is_gm:
        raise AppointYourselfFirst(desk.campaign.name)
    desk.require_gm()


async def delete(office: Office, caller: Caller) -> str:
    """Returns the name that it had."""
    async with office.database.write() as connection:
        seat = await campaigns.locked(connection, await office.seat(connection, caller))
        if seat is None:
            raise CampaignGone
        desk = await office.desk(connection, seat, caller)
        require_deleter(desk)
        await campaigns.remove(connection, seat.id)
    await traces.flush(office.database)
    return desk.campaign.name
