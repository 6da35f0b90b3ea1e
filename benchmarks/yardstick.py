"""The yardstick: a bare discord.py command that commits a SELECT, an UPDATE and an INSERT through the async ORM.

It has Kubik's durability, and makes the same calls to Discord: defer, post, delete. benchmarks/wire.py starts it.
"""

import asyncio
import os
import sys
from typing import Any

import discord
from sqlalchemy import event, select
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from tests.wire.launch import aim_at


class Base(DeclarativeBase):
    pass


class Tally(Base):
    __tablename__ = "tally"
    id: Mapped[int] = mapped_column(primary_key=True)
    count: Mapped[int]


class Note(Base):
    __tablename__ = "notes"
    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


def durable_engine() -> AsyncEngine:
    engine = create_async_engine("sqlite+aiosqlite:///yardstick.db", pool_size=1, max_overflow=0)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")

    event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


async def main() -> None:
    engine = durable_engine()
    async with AsyncSession(engine) as session, session.begin():
        await (await session.connection()).run_sync(Base.metadata.create_all)
        session.add(Tally(id=1, count=0))
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def attack(interaction: discord.Interaction, attacker: str, target: str, post: str) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        async with AsyncSession(engine) as session, session.begin():
            tally = (await session.scalars(select(Tally).where(Tally.id == 1))).one()
            tally.count += 1
            session.add(Note(text=post))
        assert isinstance(interaction.channel, discord.TextChannel)
        await interaction.channel.send(f"{attacker} strikes {target}.")
        await interaction.delete_original_response()

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    aim_at(int(sys.argv[1]))
    asyncio.run(main())
