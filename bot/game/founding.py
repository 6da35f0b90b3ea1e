"""Starting a campaign, and giving it channels. These span a server's campaigns, so they open their own desks."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.caller import Caller
from bot.game.desk import Desk
from bot.game.names import new_name, pick
from bot.game.office import NoCampaign, Office, ServerOnly, seat_for
from bot.game.records import Campaign, Language, Master
from bot.game.report import Report
from bot.game.sheets import require_room
from bot.store import campaigns
from rules.house import PRESETS, Preset
from rules.refusal import Refusal

MOST_CAMPAIGNS = 50
MOST_BINDINGS = 500


class ManagersOnly(Refusal):
    pass


class BoundElsewhere(Refusal):
    campaign: str


class NotBound(Refusal):
    campaign: str


class Founded(Report, type="founded", undoable=False):
    name: str
    whole_server: bool


class Bound(Report, type="bound", undoable=False):
    name: str
    channel: str | None
    """None for the whole server."""
    released: bool


async def desks_on_server(office: Office, connection: AsyncConnection, caller: Caller) -> list[Desk]:
    if caller.server is None:
        raise ServerOnly
    return [
        await office.desk(connection, seat, caller) for seat in await campaigns.on_server(connection, caller.server)
    ]


@asynccontextmanager
async def new_campaign(office: Office, caller: Caller, name: str) -> AsyncIterator[Desk]:
    """An empty desk, for a campaign whose name is free on the server. The server's first covers all of it."""
    if caller.server is None:
        raise ServerOnly
    if not caller.manages_server:
        raise ManagersOnly
    async with office.database.write() as connection:
        await campaigns.lock_server(connection, caller.server)
        others = await desks_on_server(office, connection, caller)
        require_room("campaigns", len(others) + 1, MOST_CAMPAIGNS)
        new_name(name, (other.campaign.name for other in others))
        seat = await campaigns.create(connection, caller.server, whole_server=not others)
        desk = await office.desk(connection, seat, caller)
        yield desk
        await desk.save()


async def found(desk: Desk, name: str, language: Language, preset: Preset) -> None:
    campaign = Campaign(name=new_name(name, ()), language=language, house=PRESETS[preset])
    desk.put(campaign, Master(id=desk.new_id(), user=desk.caller.user))
    await desk.record(Founded(name=campaign.name, whole_server=desk.seat.whole_server))


async def campaigns_to_run(office: Office, caller: Caller) -> list[Desk]:
    """The server's campaigns that the caller may administer."""
    async with office.database.read() as connection:
        desks = await desks_on_server(office, connection, caller)
    return [desk for desk in desks if desk.is_gm or caller.manages_server]


async def campaign_named(office: Office, caller: Caller, name: str | None) -> int | None:
    """The id for a `campaign` option; without one, the channel decides."""
    if name is None:
        return None
    return pick("campaign", name, await campaigns_to_run(office, caller), lambda desk: [desk.campaign.name]).seat.id


async def campaign_to_bind(office: Office, caller: Caller) -> int:
    """The caller's newest campaign that is played nowhere yet; else this channel's, else their only one."""
    async with office.database.read() as connection:
        desks = await desks_on_server(office, connection, caller)
    mine = [desk.seat for desk in desks if desk.is_gm]
    here = seat_for([desk.seat for desk in desks], caller.lineage)
    homeless = [seat for seat in mine if not seat.channels and not seat.whole_server]
    if homeless:
        return homeless[-1].id
    if here not in mine and len(mine) == 1:
        return mine[0].id
    if here is None:
        raise NoCampaign
    return here.id


async def bind(office: Office, desk: Desk, lineage: Sequence[str]) -> None:
    """Give the campaign the first channel of `lineage`, or with none, every channel that is bound to no other."""
    desk.require_gm()
    await campaigns.lock_server(desk.connection, desk.seat.server)
    desks = await desks_on_server(office, desk.connection, desk.caller)
    holding = seat_for([each.seat for each in desks], lineage)
    holder = next((each for each in desks if each.seat == holding and each.seat.id != desk.seat.id), None)
    if holder and (not lineage or set(lineage) & set(holder.seat.channels)):
        if not (holder.is_gm or desk.caller.manages_server):
            raise BoundElsewhere(holder.campaign.name)
        await campaigns.bind(desk.connection, _without(holder.seat, lineage))
    seat = _without(desk.seat, lineage)
    seat = replace(seat, channels=[*seat.channels, lineage[0]]) if lineage else replace(seat, whole_server=True)
    require_room("bindings", len(seat.channels), MOST_BINDINGS)
    await campaigns.bind(desk.connection, seat)
    await desk.record(Bound(name=desk.campaign.name, channel=next(iter(lineage), None), released=False))


async def release(desk: Desk, lineage: Sequence[str]) -> None:
    desk.require_gm()
    seat = _without(desk.seat, lineage)
    if seat == desk.seat:
        raise NotBound(desk.campaign.name)
    await campaigns.bind(desk.connection, seat)
    await desk.record(Bound(name=desk.campaign.name, channel=next(iter(lineage), None), released=True))


def _without(seat: campaigns.Seat, lineage: Sequence[str]) -> campaigns.Seat:
    if not lineage:
        return replace(seat, whole_server=False)
    return replace(seat, channels=[channel for channel in seat.channels if channel != lineage[0]])
