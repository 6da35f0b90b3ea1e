"""The fake's gateway: sessions on shards, which can be dropped and resumed with a replay of what they missed."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from aiohttp import web

from tests.wire.world import APPLICATION, user

IDENTIFY, RESUME = 2, 6
CONTENT = discord.Intents(message_content=True).value


@dataclass
class Session:
    socket: web.WebSocketResponse
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=1000))

    async def dispatch(self, event, data):
        self.sequence += 1
        self.sent.append({"op": 0, "t": event, "s": self.sequence, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(self.sent[-1])


class Gateway:
    def __init__(self, servers):
        self.servers = servers
        self.sessions = {}
        self.shard_count = 1
        self.identified = []
        """Each IDENTIFY's payload."""
        self.resumes = 0
        self.content_approved = True
        self.up = True

    async def dispatch(self, event, data, shard=None):
        """By default to the server's shard. What is on no server goes to shard 0."""
        own = (int(data.get("guild_id", 0)) >> 22) % self.shard_count
        await self.sessions[own if shard is None else shard].dispatch(event, data)

    async def drop(self, code=4000):
        for session in self.sessions.values():
            await session.socket.close(code=code)

    async def serve(self, request):
        if not self.up:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, json.loads(frame.data), str(request.url.with_query(None)))
        return socket

    async def _answer(self, socket, frame, url):
        if frame["op"] == IDENTIFY:
            await self._identify(socket, frame["d"], url)
        elif frame["op"] == RESUME:
            session = self.sessions[int(frame["d"]["session_id"])]
            session.socket = socket
            for missed in [each for each in session.sent if each["s"] > frame["d"]["seq"]]:
                await socket.send_json(missed)
            await session.dispatch("RESUMED", {})
            self.resumes += 1
        else:
            await socket.send_json({"op": 11})

    async def _identify(self, socket, identity, url):
        self.identified.append(identity)
        if identity["intents"] & CONTENT and not self.content_approved:
            await socket.close(code=4014)
            return
        shard, self.shard_count = identity.get("shard", (0, 1))
        servers = [each for each in self.servers if each.number % self.shard_count == shard]
        session = Session(socket)
        ready = {
            **{"v": 10, "user": user(APPLICATION), "session_id": str(shard), "resume_gateway_url": url},
            "application": {"id": APPLICATION, "flags": 0},
            "guilds": [{"id": each.id, "unavailable": True} for each in servers],
        }
        await session.dispatch("READY", ready | ({"shard": identity["shard"]} if "shard" in identity else {}))
        for each in servers:
            await session.dispatch("GUILD_CREATE", each.json())
        self.sessions[shard] = session
