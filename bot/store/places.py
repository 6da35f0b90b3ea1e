"""Finding records by their channel, across campaigns."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import campaigns, records


async def channels_with(connection: AsyncConnection, kind: str) -> list[tuple[str, str]]:
    """The channels that records of this kind are tagged with, each with its campaign's server."""
    query = (
        select(records.c.channel, campaigns.c.server)
        .join(campaigns, campaigns.c.id == records.c.campaign)
        .where(records.c.channel.is_not(None), records.c.kind == kind)
    )
    return [(row.channel, row.server) for row in await connection.execute(query)]


async def campaigns_in(connection: AsyncConnection, kind: str, server: str, channel: str) -> list[int]:
    """The server's campaigns that have a record of this kind in the channel."""
    tagged = select(records.c.campaign).where(records.c.channel == channel, records.c.kind == kind)
    query = select(campaigns.c.id).where(campaigns.c.server == server, campaigns.c.id.in_(tagged))
    return list(await connection.scalars(query))
