"""Putting the bot together."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot import cards, cogs, reading
from bot.chat import gateway
from bot.chat.client import Client, Cog
from bot.chat.dispatch import Tree, route_press
from bot.chat.syncing import sync_commands
from bot.chat.translation import Translator, describe_commands
from bot.core.session_factory import SessionFactory
from bot.discovery import import_all, subclasses_in
from bot.settings import Settings
from bot.store.database import Database
from bot.store.faults import StorageFault
from bot.store.migrating import migrate, newest_revision
from bot.wiring import REGISTRY


class Kubik(Client):
    def __init__(self, office: SessionFactory, **options: Any) -> None:
        super().__init__(office, **options)
        self.office = office
        """The released name of `sessions`."""

    async def setup_hook(self) -> None:
        await migrate(self.sessions.database, newest_revision())
        await self.sender.take_over()
        await asyncio.to_thread(reading.warm_up)
        await self.load_commands()
        await sync_commands(self)

    async def load_commands(self) -> None:
        import_all(cards)  # importing them registers their cards
        for cog in subclasses_in(Cog, cogs):
            await self.add_cog(cog(self))
        describe_commands(self.tree)
        await self.tree.set_translator(Translator())
        self.add_listener(route_press, "on_interaction")

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        least = 0 if initial and not self.shard_count else gateway.BETWEEN_SHARDS
        try:
            await gateway.wait_for_turn(self.sessions.database, least, take=True)
        except StorageFault:
            await asyncio.sleep(gateway.BETWEEN_SHARDS)  # connected, the bot can at least say what is wrong

    async def close(self) -> None:
        await super().close()
        await self.sessions.database.close()


class ShardedKubik(Kubik, discord.AutoShardedClient):
    pass


def create_bot(settings: Settings | None = None) -> Kubik:
    """The unstarted bot. It needs no token: its `setup_hook` migrates, loads the cogs and syncs the commands."""
    settings = settings or Settings()
    intents = discord.Intents(guilds=True, messages=True, message_content=settings.message_content)
    shards = {"shard_count": settings.shard_count, "shard_ids": settings.shards} if settings.shard_count else {}
    return (ShardedKubik if shards else Kubik)(
        SessionFactory(Database(settings.database_url), REGISTRY),
        delete_removed_after_days=settings.delete_removed_after_days,
        intents=intents,
        tree_cls=Tree,
        max_messages=None,
        allowed_installs=app_commands.AppInstallationType(guild=True),
        **shards,
    )
