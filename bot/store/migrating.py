"""Bringing a database up to this release's tables."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, NullPool
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.database import Database


class BrokenReferences(Exception):
    pass


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    return config


async def migrate(database: Database) -> None:
    # An engine of its own, with foreign keys off: with them on, SQLite's way of altering a table deletes its children.
    engine = create_async_engine(database.url, poolclass=NullPool)
    async with engine.begin() as connection:
        if database.is_sqlite:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
        if database.is_sqlite and (await connection.exec_driver_sql("PRAGMA foreign_key_check")).first():
            raise BrokenReferences
