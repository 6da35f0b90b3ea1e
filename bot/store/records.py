"""Record rows <-> values."""

from collections.abc import Collection
from datetime import datetime
from functools import cache, lru_cache
from typing import Any, cast

from sqlalchemy import ColumnElement, Executable, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.kinds import KINDS, R, Record, kind_of
from bot.store.schema import campaigns, records

_VALUES = select(records.c.kind, records.c.body).where(records.c.campaign == bindparam("campaign"))
_IN_PLAY = _VALUES.where(records.c.in_play == True)  # noqa: E712 - SQLite uses the index only for a comparison
_BY_IDS = _VALUES.where(records.c.id.in_(bindparam("ids", expanding=True)))
_CACHED_BODY = 2000


async def in_play(connection: AsyncConnection, campaign: int) -> list[Record]:
    return [_value(*row) for row in await connection.execute(_IN_PLAY, {"campaign": campaign})]


async def by_ids(connection: AsyncConnection, campaign: int, ids: Collection[int]) -> list[Record]:
    return [_value(*row) for row in await connection.execute(_BY_IDS, {"campaign": campaign, "ids": list(ids)})]


async def of_kind(connection: AsyncConnection, campaign: int, record_type: type[R]) -> list[R]:
    """In play or not, oldest first."""
    query = _VALUES.where(records.c.kind == kind_of(record_type).name).order_by(records.c.id)
    return [cast(R, _value(*row)) for row in await connection.execute(query, {"campaign": campaign})]


async def campaigns_of(connection: AsyncConnection, person: str) -> list[tuple[int, str]]:
    """The campaigns, with their servers, that have a record tagged with this person."""
    return await _campaigns(connection, records.c.person == person)


async def campaigns_due(connection: AsyncConnection, now: datetime) -> list[tuple[int, str]]:
    return await _campaigns(connection, records.c.due <= int(now.timestamp()))


async def save(connection: AsyncConnection, campaign: int, values: Collection[Record]) -> None:
    await connection.execute(_saving(connection.dialect.name), [_row(campaign, value) for value in values])


@cache
def _saving(dialect: str) -> Executable:
    statement = upsert(dialect, records)
    replaced = {column.name: statement.excluded[column.name] for column in records.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=records.primary_key, set_=replaced)


async def remove(connection: AsyncConnection, campaign: int, ids: Collection[int]) -> None:
    await connection.execute(delete(records).where(records.c.campaign == campaign, records.c.id.in_(ids)))


async def _campaigns(connection: AsyncConnection, condition: ColumnElement[bool]) -> list[tuple[int, str]]:
    query = select(campaigns.c.id, campaigns.c.server).where(
        campaigns.c.id.in_(select(records.c.campaign).where(condition))
    )
    return [(row.id, row.server) for row in await connection.execute(query.order_by(campaigns.c.id))]


def _row(campaign: int, value: Record) -> dict[str, Any]:
    kind = kind_of(type(value))
    tags = kind.tags(value)
    return {
        "campaign": campaign,
        "id": value.id,
        "kind": kind.name,
        "in_play": tags.in_play,
        "person": tags.person,
        "channel": tags.channel,
        "due": int(tags.due.timestamp()) if tags.due else None,
        "body": kind.adapter.dump_json(value).decode(),
    }


def _value(kind: str, body: str) -> Record:
    # Values are immutable and most rows are the same from one command to the next, so their text can be the cache key.
    return _parse(kind, body) if len(body) <= _CACHED_BODY else _parse.__wrapped__(kind, body)


@lru_cache(maxsize=2048)
def _parse(kind: str, body: str) -> Record:
    value: Record = KINDS[kind].adapter.validate_json(body)
    return value
