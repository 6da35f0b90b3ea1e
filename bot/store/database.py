"""The engines, and the transactions that everything else runs in."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from sqlalchemy import URL, Connection, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgres": "postgresql+asyncpg", "postgresql": "postgresql+asyncpg"}
QUEUE_SECONDS = 600


def async_url(text: str) -> URL:
    url = make_url(text)
    return url.set(drivername=DRIVERS.get(url.drivername, url.drivername))


class Database:
    def __init__(self, url: str) -> None:
        self.url = async_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            # One writer that takes the lock as it begins; with anything less, simultaneous updates are lost.
            self.writer = _sqlite_engine(self.url, connections=1, begin="BEGIN IMMEDIATE")
            self.reader = _sqlite_engine(self.url, connections=4, begin=None)
        else:
            self.writer = _engine(self.url, connections=8)
            self.reader = _engine(self.url, connections=4, isolation_level="AUTOCOMMIT")

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction. Pass its connection down: a second one would wait for the first for ever."""
        return self.writer.begin()

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A connection that never waits for a writer."""
        return self.reader.connect()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Like `read`, but every statement sees the same moment."""
        async with self.reader.connect() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN")
            else:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def close(self) -> None:
        await self.writer.dispose()
        await self.reader.dispose()


def upsert(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _engine(url: URL, connections: int, **options: Any) -> AsyncEngine:
    # hide_parameters keeps secrets out of error messages, and so out of the log.
    return create_async_engine(
        url, pool_size=connections, max_overflow=0, pool_timeout=QUEUE_SECONDS, hide_parameters=True, **options
    )


def _sqlite_engine(url: URL, connections: int, begin: str | None) -> AsyncEngine:
    engine = _engine(url, connections)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if begin:

        @event.listens_for(engine.sync_engine, "begin")
        def lock(connection: Connection) -> None:
            connection.exec_driver_sql(begin)

    return engine
