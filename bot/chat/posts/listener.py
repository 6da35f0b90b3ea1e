"""Following the channels that have a scene: posts as they come, edits, deletions, and what was missed while down."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

import discord
from discord.ext import tasks

from bot.chat.client import Client
from bot.chat.places import Place, lineage_of, own_permissions, place_of
from bot.chat.posts.finding import (
    author_of,
    found_in,
    is_post,
    may_be_proxied,
    messages_around,
    posts_of,
    replied_to,
    runs_of,
)
from bot.core.caller import Caller
from bot.core.session import CampaignSession
from bot.core.session_factory import CampaignGone, NoCampaign
from bot.data.transfer.channel_map import stand_ins
from bot.game.scenes import listening, running
from bot.game.scenes.authors import Attribution, attribution_of
from bot.game.scenes.listening import IncomingPost, digest_of
from bot.game.scenes.records import Scene, post_at, posts_in, scene_in
from bot.game.scenes.rounds import update_scene
from bot.reading import is_in_character
from bot.store import places

log = logging.getLogger(__name__)

MOST_MISSED = 1000
PROXY_WAIT = timedelta(seconds=3)


@dataclass
class ListenedChannel:
    server: str
    behind: bool = True
    """Whether messages may have been missed there."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Keeps the channel's events in their order."""
    originals: dict[int, datetime] = field(default_factory=dict)
    """The messages that a proxy bot may yet replace, and until when. Meanwhile nobody is pinged."""


class SceneGone(Exception):
    pass


class Listener:
    def __init__(self, bot: Client) -> None:
        self.bot = bot
        self._scenes = bot.sessions.registry.kind_of(Scene).name
        self.channels: dict[int, ListenedChannel] = {}
        """In memory, so that a message anywhere else costs no query."""
        self.back_since = discord.utils.utcnow()
        """When the bot was last started, or got a new session."""
        self.held_pings = tasks.loop(seconds=1)(self._send_held_pings)

    def listen_to(self, channel: int, server: str) -> None:
        self.channels.setdefault(channel, ListenedChannel(server, behind=False))

    def fall_behind(self) -> None:
        self.back_since = discord.utils.utcnow()
        for listened in self.channels.values():
            listened.behind = True

    def is_behind(self, channel: int) -> bool:
        listened = self.channels.get(channel)
        return listened is not None and (listened.behind or listened.lock.locked())

    async def find_scenes(self) -> None:
        """Learn where the scenes are, as after a restart or an import, and catch up wherever that is needed."""
        before = dict(self.channels)
        async with self.bot.sessions.database.read() as connection:
            found = await places.channels_with(connection, self._scenes)
        served = {int(channel): server for channel, server in found if self._may_hold(server, int(channel))}
        for channel in before.keys() - served.keys():
            if self.channels.get(channel) is before[channel]:
                del self.channels[channel]
        for channel, server in served.items():
            if self.channels.setdefault(channel, ListenedChannel(server)).behind:
                await self._follow(channel)

    async def wait_for(self, channel: int | None) -> None:
        """Until the scene there has taken in every message so far."""
        if channel and self.is_behind(channel):
            await self._follow(channel)

    async def posted(self, message: discord.Message) -> None:
        """For a new message and for an edited one."""
        if is_post(message):
            await self._follow(message.channel.id, lambda place: self._posted(place, message))

    async def deleted(self, channel: int, messages: Collection[int]) -> None:
        await self._follow(channel, lambda place: self._deleted(place, messages))

    async def channel_deleted(self, channel: int) -> None:
        if listened := self.channels.pop(channel, None):
            await self._close(channel, listened.server)

    def _may_hold(self, server: str, channel: int) -> bool:
        """An imported scene may name a channel of another server."""
        cached = self.bot.get_channel(channel)
        return self.bot.sender.serves(server) and (not isinstance(cached, Place) or str(cached.guild.id) == server)

    async def _follow(self, channel: int, news: Callable[[Place], Awaitable[None]] | None = None) -> None:
        """Catch up if need be, then deal with the news. Whatever fails is made good by the next catching up."""
        listened = self.channels.get(channel)
        if listened is None:
            return
        async with listened.lock:
            behind, listened.behind = listened.behind, False
            try:
                place = await place_of(self.bot, channel)
                if place is None:
                    await self._close(channel, listened.server)
                elif str(place.guild.id) == listened.server:
                    if behind:
                        await self._catch_up(place)
                    if news:
                        await news(place)
            except (discord.Forbidden, SceneGone, NoCampaign, CampaignGone):
                return
            except Exception:
                listened.behind = True
                log.exception("The scene in channel %s has fallen behind", channel)

    async def _catch_up(self, place: Place) -> None:
        """Read again all that may still change, which finds edits and deletions as well as new posts."""
        allowed = own_permissions(place)
        if not (allowed.view_channel and allowed.read_message_history):
            return
        session, scene = await self._snapshot(caller_in(place))
        known = [int(part) for each in posts_in(session, scene) if not each.rulings for part in each.messages]
        start = min([int(scene.since or scene.heard), *(each - 1 for each in known)])
        history = place.history(limit=MOST_MISSED, after=discord.Object(start), oldest_first=False)
        messages = {each.id: each async for each in history}
        start = min(messages) if len(messages) == MOST_MISSED else start
        examined = [*messages, *(each for each in known if each > start)]
        await self._take_in(place, runs_of(list(messages.values())), examined)

    async def _posted(self, place: Place, message: discord.Message) -> None:
        around = await messages_around(self.bot, place, message.id)
        if not message.edited_at and may_be_proxied(message, around.values()):
            self.channels[place.id].originals[message.id] = discord.utils.utcnow() + PROXY_WAIT
            if not self.held_pings.is_running():
                self.held_pings.start()
        # A copy displaces its original from the run before, and an edit may join or part the runs on either side.
        beside = bool(message.edited_at or author_of(message).proxy)
        runs, examined = _runs_at({message.id: message} | around, message.id, beside=beside)
        await self._take_in(place, runs, examined, by=message.author if author_of(message).user else None)

    async def _deleted(self, place: Place, messages: Collection[int]) -> None:
        held = self.channels[place.id].originals
        was_held = [each for each in messages if held.pop(each, None)]
        session, _ = await self._snapshot(caller_in(place))
        known = [each for each in messages if post_at(session, str(each))]
        if len(known) > 1:  # a purge, which may leave parts of posts anywhere
            self.channels[place.id].behind = True
        if known or was_held:
            around = await messages_around(self.bot, place, known[0]) if known else {}
            left = {id: each for id, each in around.items() if id not in messages}
            runs, examined = _runs_at(left, known[0], beside=True) if known else ([], [])
            await self._take_in(place, runs, [*examined, *messages], ping=bool(was_held))

    async def _take_in(
        self,
        place: Place,
        runs: list[list[discord.Message]],
        examined: Collection[int],
        *,
        by: discord.abc.User | None = None,
        ping: bool = True,
    ) -> None:
        """Have the scene's posts among the examined messages be those that these runs make, and no others."""
        caller = caller_in(place, by)
        session, scene = await self._snapshot(caller)
        posts = [post for run in runs if is_post(run[0]) for post in await self._posts_in(session, run)]
        incoming = [found for post in posts if (found := await self._incoming(session, scene, post))]
        ids = {str(each) for each in examined}
        if incoming or post_at(session, *ids) or scene.last_called is not None:
            async with self._transaction(caller) as (session, scene):
                hold = bool(self.channels[place.id].originals)
                update_scene(session, listening.take_in(session, scene, incoming, ids), ping=ping, hold=hold)

    async def _posts_in(self, session: CampaignSession, run: list[discord.Message]) -> list[list[discord.Message]]:
        return await posts_of(session, run) if self.bot.intents.message_content else [[each] for each in run]

    async def _incoming(
        self, session: CampaignSession, scene: Scene, parts: list[discord.Message]
    ) -> IncomingPost | None:
        """What the scene knows already, or has no use for, is not read."""
        known = post_at(session, *(str(each.id) for each in parts))
        if known is None and listening.is_too_old(scene, str(parts[-1].id)):
            return None
        found, legible, author = await found_in(parts), self.bot.intents.message_content, author_of(parts[0])
        if legible and not is_in_character(found.text):
            return None
        incoming = IncomingPost(found.parts, parts[-1].created_at, author, digest_of(found.text), Attribution())
        if known and (known.messages, known.digest) == (incoming.messages, incoming.digest):
            return incoming
        whose = await asyncio.to_thread(attribution_of, session, scene, author, found.text if legible else None)
        return replace(incoming, attribution=whose, replies_to=await replied_to(session, parts[0]))

    async def _send_held_pings(self) -> None:
        now = discord.utils.utcnow()
        for channel, listened in list(self.channels.items()):
            if listened.originals and max(listened.originals.values()) <= now:
                listened.originals.clear()
                await self._follow(channel, lambda place: self._take_in(place, [], []))
        if not any(each.originals for each in self.channels.values()):
            self.held_pings.stop()

    async def _close(self, channel: int, server: str) -> None:
        """End the scene of a channel that is gone. What it lay in is unknown, so each campaign is asked."""
        caller = Caller(now=discord.utils.utcnow(), interaction=f"gone:{channel}", server=server)
        async with self.bot.sessions.database.read() as connection:
            holders = await places.campaigns_in(connection, self._scenes, server, str(channel))
        for campaign in holders:
            async with self.bot.sessions.transaction(replace(caller, campaign=campaign)) as session:
                scene = scene_in(session, str(channel))
                if scene and scene.channel not in await stand_ins(session):  # an imported one may yet be resumed
                    await running.close(session, scene, announce=False)

    async def _snapshot(self, caller: Caller) -> tuple[CampaignSession, Scene]:
        async with self.bot.sessions.read(caller) as session:
            return session, _scene_of(session)

    @asynccontextmanager
    async def _transaction(self, caller: Caller) -> AsyncIterator[tuple[CampaignSession, Scene]]:
        async with self.bot.sessions.transaction(caller) as session:
            yield session, _scene_of(session)
        if session.has_cards:
            await self.bot.sender.deliver(session.campaign_id)


def _runs_at(
    messages: dict[int, discord.Message], at: int, *, beside: bool
) -> tuple[list[list[discord.Message]], list[int]]:
    """The run at a message, with those on either side if asked; and every message from the run before to the next."""
    runs = runs_of(list(messages.values()))
    first = sum(run[-1].id < at for run in runs)
    start, end = max(first - beside, 0), first + 1 + beside
    low = runs[start - 1][-1].id if start else 0
    high = runs[end - 1][-1].id if end <= len(runs) else max(messages, default=0)
    return runs[start:end], [each for each in messages if low < each <= high]


def caller_in(place: Place, author: discord.abc.User | None = None) -> Caller:
    return Caller(
        now=discord.utils.utcnow(),
        interaction="",
        user=str(author.id) if author else None,
        roles=frozenset(str(role.id) for role in author.roles) if isinstance(author, discord.Member) else frozenset(),
        server=str(place.guild.id),
        lineage=lineage_of(place),
    )


def _scene_of(session: CampaignSession) -> Scene:
    scene = scene_in(session, session.caller.channel)
    if scene is None:
        raise SceneGone
    return scene
