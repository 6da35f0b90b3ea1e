"""Public messages, posted and still to post. A row names what it shows and holds no text of its own.

A row with a `due` time awaits delivery. Every change raises its version, so one made during a delivery is not lost.
"""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, and_, case, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.schema import campaigns, cards

ENTRY = "entry"
BOARD = "board"
AT_ONCE = 0
WHEN_ALLOWED = 2**62
"""The due time of a card that Discord forbade: it waits for the next card in its channel."""


@dataclass(frozen=True)
class Order:
    kind: str
    subject: int
    channel: str
    reply_to: str | None = None
    mentions: tuple[str, ...] = ()
    repost: bool = False


@dataclass(frozen=True)
class Parcel:
    campaign: int
    kind: str
    subject: int
    channel: str
    reply_to: str | None
    mentions: list[str]
    seed: str
    message: str | None
    repost: bool
    version: int
    tries: int
    due: int | None


async def order(connection: AsyncConnection, campaign: int, orders: Collection[Order]) -> None:
    statement = upsert(connection, cards)
    new = statement.excluded
    again = {
        "mentions": case((new.repost, new.mentions), else_=cards.c.mentions),
        "repost": or_(cards.c.repost, new.repost),
        "version": cards.c.version + 1,
        "due": AT_ONCE,
    }
    rows = [
        {**vars(each), "campaign": campaign, "seed": secrets.token_hex(8), "version": 1, "tries": 0, "due": AT_ONCE}
        for each in orders
    ]
    await connection.execute(statement.on_conflict_do_update(index_elements=cards.primary_key, set_=again), rows)


async def refresh(connection: AsyncConnection, campaign: int, kind: str, subjects: Collection[int]) -> None:
    """Have these shown afresh, where they are shown at all."""
    shown = and_(cards.c.campaign == campaign, cards.c.kind == kind, cards.c.subject.in_(subjects))
    await connection.execute(update(cards).where(shown).values(version=cards.c.version + 1, due=AT_ONCE))


async def waiting(connection: AsyncConnection, campaign: int) -> list[Parcel]:
    """Entries in order, then the boards that sum them up."""
    query = select(cards).where(cards.c.campaign == campaign, cards.c.due.is_not(None))
    parcels = [Parcel(*row) for row in await connection.execute(query)]
    return sorted(parcels, key=lambda parcel: (parcel.kind != ENTRY, parcel.subject))


async def find(connection: AsyncConnection, campaign: int, kind: str, subject: int) -> Parcel | None:
    query = select(cards).where(cards.c.campaign == campaign, cards.c.kind == kind, cards.c.subject == subject)
    row = (await connection.execute(query)).first()
    return Parcel(*row) if row else None


async def campaigns_due(connection: AsyncConnection, now: datetime) -> list[tuple[int, str]]:
    due = select(cards.c.campaign).where(cards.c.due <= int(now.timestamp()))
    query = select(campaigns.c.id, campaigns.c.server).where(campaigns.c.id.in_(due))
    return [(row.id, row.server) for row in await connection.execute(query)]


async def delivered(connection: AsyncConnection, parcel: Parcel, message: str) -> None:
    unchanged = cards.c.version == parcel.version
    await connection.execute(
        update(cards)
        .where(_is(parcel))
        .values(message=message, tries=0, repost=and_(cards.c.repost, ~unchanged), due=case((~unchanged, cards.c.due)))
    )


async def postpone(connection: AsyncConnection, parcel: Parcel, due: int) -> None:
    await connection.execute(update(cards).where(_is(parcel)).values(due=due, tries=cards.c.tries + 1))


async def abandon(connection: AsyncConnection, parcel: Parcel) -> None:
    await connection.execute(delete(cards).where(_is(parcel)))


def _is(parcel: Parcel) -> ColumnElement[bool]:
    return and_(cards.c.campaign == parcel.campaign, cards.c.kind == parcel.kind, cards.c.subject == parcel.subject)
