"""`kubik doctor`: checks of the set-up. It changes nothing, and opens no gateway session."""

import asyncio
import glob
import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from enum import StrEnum

import discord

from bot.chat.places import INVITE_PERMISSIONS, invite_link
from bot.hosting.running import discord_explained
from bot.hosting.trouble import NO_CONTENT_INTENT, PORTAL, Trouble, database_explained, load_settings, name_of, token_in
from bot.locales import words_in
from bot.settings import Settings
from bot.store import campaigns, facts, files
from bot.store.database import Database
from bot.store.faults import Fault, StorageFault
from bot.store.migrating import known_revisions, revision_of

LITTLE_ROOM = 100 * 2**20
BACKUP_DAYS = 30
FEW_SESSIONS = 100
SERVERS_PER_SHARD = 2500


class CheckStatus(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    verdict: CheckStatus
    text: str


async def examine() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except Trouble as trouble:
        yield Finding(CheckStatus.PROBLEM, str(trouble))
        return
    yield Finding(CheckStatus.OK, "The settings are valid.")
    bound: dict[str, list[str]] = {}
    for part in (_database(settings, bound), _discord(settings, bound)):
        try:
            async for finding in part:
                yield finding
        except Trouble as trouble:
            yield Finding(CheckStatus.PROBLEM, str(trouble))


async def _database(settings: Settings, bound: dict[str, list[str]]) -> AsyncIterator[Finding]:
    """Also fills `bound` with each server's channels that were given to a campaign."""
    async with Database(settings.database_url) as database:
        name = f"The database {name_of(database)}"
        with database_explained(database):
            if database.is_sqlite:
                for finding in _folder(database):
                    yield finding
            revision = await revision_of(database)
            if revision is None:
                yield Finding(CheckStatus.OK, f"{name} is new: `kubik run` will set it up.")
                return
            if database.is_sqlite:
                await asyncio.to_thread(files.check, database.file)
            if revision != known_revisions()[0]:
                yield Finding(CheckStatus.NOTE, f"{name} is an older release's: `kubik run` will migrate it.")
                return
            async with database.write() as connection:
                await facts.note(connection, "doctor", None)
                rows = await campaigns.everywhere(connection)
                await connection.rollback()
        for row in rows:
            bound.setdefault(row.server, []).extend(row.channels)
        yield Finding(CheckStatus.OK, f"{name} is current and writable. Campaigns: {len(rows)}.")


def _folder(database: Database) -> Iterator[Finding]:
    folder = database.file.absolute().parent
    if not folder.is_dir():
        raise StorageFault(Fault.UNREACHABLE)
    if not os.access(folder, os.W_OK):
        raise StorageFault(Fault.READ_ONLY)
    if (free := shutil.disk_usage(folder).free) < LITTLE_ROOM:
        yield Finding(CheckStatus.PROBLEM, f"Only {free >> 20} MB are free in {folder}. Free some space.")
    for copy in sorted(folder.glob(f"{glob.escape(database.file.name)}.before-*.bak")):
        if time.time() - copy.stat().st_mtime > BACKUP_DAYS * 86_400:
            yield Finding(
                CheckStatus.NOTE, f"{copy} is over {BACKUP_DAYS} days old and may hold erased data. Delete it."
            )


async def _discord(settings: Settings, bound: dict[str, list[str]]) -> AsyncIterator[Finding]:
    token = token_in(settings)
    with discord_explained():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            assert client.application
            yield Finding(CheckStatus.OK, f"Discord accepts the token, as {client.user}.")
            for finding in _portal(client.application, settings):
                yield finding
            servers = [each async for each in client.fetch_guilds(limit=None, with_counts=False)]
            if not servers:
                yield Finding(
                    CheckStatus.NOTE, f"The bot is on no server. Invite it: {invite_link(client.application.id)}"
                )
            for server_id in sorted(bound.keys() - {str(each.id) for each in servers}):
                advice = f"Invite it again, or delete them: kubik delete --server {server_id}"
                yield Finding(CheckStatus.NOTE, f"Server {server_id} has removed the bot, and has campaigns.\n{advice}")
            for server in servers:
                for finding in await _permissions(client, server.id, bound.get(str(server.id), [])):
                    yield finding
            for finding in await _gateway(client, settings, len(servers)):
                yield finding


def _portal(application: discord.AppInfo, settings: Settings) -> Iterator[Finding]:
    if not (application.flags.gateway_message_content or application.flags.gateway_message_content_limited):
        yield Finding(CheckStatus.PROBLEM if settings.message_content else CheckStatus.NOTE, NO_CONTENT_INTENT)
    elif settings.message_content:
        yield Finding(CheckStatus.OK, "The message content intent is on.")
    else:
        yield Finding(CheckStatus.NOTE, "The message content intent is allowed. Unset MESSAGE_CONTENT to use it.")
    if application.interactions_endpoint_url:
        yield Finding(
            CheckStatus.PROBLEM,
            f"Commands go to a web address, not to Kubik. At {PORTAL}, clear the Interactions Endpoint URL.",
        )
    if application.bot_require_code_grant:
        yield Finding(
            CheckStatus.PROBLEM,
            f"The invite link cannot work. At {PORTAL}, under Bot, turn off Requires OAuth2 Code Grant.",
        )


async def _permissions(client: discord.Client, server_id: int, bound: list[str]) -> list[Finding]:
    """On the server as a whole, and in the channels that were given to a campaign."""
    assert client.user
    server = await client.fetch_guild(server_id, with_counts=False)
    me = await server.fetch_member(client.user.id)
    channels = [each for each in await server.fetch_channels() if str(each.id) in bound] if bound else []
    findings = []
    if lacking := _lacking(me.guild_permissions):
        advice = f"Grant that to its role, or invite it again: {invite_link(client.application_id or client.user.id)}"
        findings.append(Finding(CheckStatus.PROBLEM, f"On {server.name}, the bot lacks {lacking}.\n{advice}"))
    for channel in channels:
        if missing := _lacking(channel.permissions_for(me)):
            text = (
                f"In #{channel.name} on {server.name}, the bot lacks {missing}. Allow that in the channel's settings."
            )
            findings.append(Finding(CheckStatus.PROBLEM, text))
    for unlisted in sorted(set(bound) - {str(each.id) for each in channels}):
        findings += await _unlisted(client, int(unlisted), server.name)
    return findings or [Finding(CheckStatus.OK, f"On {server.name}, the bot has the permissions that it needs.")]


async def _unlisted(client: discord.Client, channel: int, server: str) -> list[Finding]:
    """A server's list of channels leaves out threads, deleted channels, and those that are hidden from the bot."""
    try:
        await client.fetch_channel(channel)
    except discord.Forbidden:
        advice = "Allow it View Channel there, or add it to the thread."
        return [
            Finding(
                CheckStatus.PROBLEM, f"On {server}, a campaign's channel {channel} is hidden from the bot. {advice}"
            )
        ]
    except discord.NotFound:
        return [Finding(CheckStatus.NOTE, f"On {server}, a campaign's channel {channel} has been deleted.")]
    return []


def _lacking(allowed: discord.Permissions) -> str:
    names = {"read_messages": "view_channel"}  # discord.py lists it under its old name
    missing = (names.get(name, name) for name, needed in INVITE_PERMISSIONS & ~allowed if needed)
    return ", ".join(words_in("en").plain(f"permission-{name}") for name in missing)


async def _gateway(client: discord.Client, settings: Settings, servers: int) -> list[Finding]:
    advised, _, limit = await client.http.get_bot_gateway()
    findings = []
    if servers >= SERVERS_PER_SHARD * (settings.shard_count or 1):
        findings.append(Finding(CheckStatus.PROBLEM, f"{servers} servers need more shards. Set SHARD_COUNT={advised}."))
    left = f"Gateway sessions left today: {limit['remaining']} of {limit['total']}."
    if limit["remaining"] < FEW_SESSIONS:
        advice = "At none, Discord resets the token. Find out from the log why Kubik restarts."
        return [*findings, Finding(CheckStatus.PROBLEM, f"{left} {advice}")]
    return [*findings, Finding(CheckStatus.OK, left)]
