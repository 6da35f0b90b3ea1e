"""Copying every row from one database to another of the same revision, whichever kind each is."""

from sqlalchemy import MetaData, Table, delete, insert, select, text, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database

BATCH = 2000


async def move(source: Database, target: Database) -> None:
    """The target's rows are replaced in one transaction, by the source's as they are at one moment."""
    async with source.snapshot() as old, target.write() as new:
        old_tables, new_tables = await _tables(old), await _tables(new)
        wanted = [table for name, table in new_tables.items() if name in old_tables]
        for table in reversed(wanted):
            await new.execute(delete(table))
        for table in wanted:
            await _copy(old, old_tables[table.name], new, table)
        await _count_campaigns_from(new, max(await _last_campaign(old), await _last_campaign(new)))


async def _tables(connection: AsyncConnection) -> dict[str, Table]:
    """As the database has them, which may be an older release's; parents first."""
    found = MetaData()
    await connection.run_sync(found.reflect)
    return {table.name: table for table in found.sorted_tables if _is_kubiks(table)}


def _is_kubiks(table: Table) -> bool:
    return table.name in {"campaigns", "facts"} or any(
        key.column.table.name == "campaigns" for key in table.foreign_keys
    )


async def _copy(old: AsyncConnection, source: Table, new: AsyncConnection, target: Table) -> None:
    key = list(source.primary_key)
    query = page = select(source).order_by(*key).limit(BATCH)
    while rows := [dict(row) for row in (await old.execute(page)).mappings()]:
        await new.execute(insert(target), rows)
        page = query.where(tuple_(*key) > tuple_(*(rows[-1][column.name] for column in key)))


async def _last_campaign(connection: AsyncConnection) -> int:
    """The highest id ever given out. Old buttons carry ids, so a deleted campaign's must not be used again."""
    if connection.dialect.name == "sqlite":
        return await connection.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'")) or 0
    return await connection.scalar(text("SELECT last_value FROM campaigns_id_seq WHERE is_called")) or 0


async def _count_campaigns_from(connection: AsyncConnection, last: int) -> None:
    if connection.dialect.name == "sqlite":
        await connection.execute(text("DELETE FROM sqlite_sequence WHERE name = 'campaigns'"))
        await connection.execute(text("INSERT INTO sqlite_sequence VALUES ('campaigns', :last)"), {"last": last})
    elif last:
        await connection.execute(text("SELECT setval('campaigns_id_seq', :last)"), {"last": last})
