"""The host's side: real `kubik` processes, in a folder of their own, against the fake."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from sqlalchemy import text

from bot.settings import Settings
from bot.store.database import Database
from tests.wire.fake import PATIENCE, until
from tests.wire.world import ANN, BOB, TOKEN

ROOT = Path(__file__).parents[2]


class Process:
    def __init__(self, child):
        self.child, self.output = child, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.child.stdout:
            self.output += line.decode()

    async def logs(self, words):
        await until(lambda: words in self.output or self._reading.done())
        assert words in self.output, self.output

    async def exit_code(self):
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return await self.child.wait()

    async def stop(self):
        self.child.terminate()
        assert await self.exit_code() == 0, self.output

    async def kill(self):
        with suppress(ProcessLookupError):
            self.child.kill()
        await self.exit_code()


class Host:
    def __init__(self, discord, folder, database_url):
        self.discord, self.folder, self.database_url = discord, folder, database_url
        self.processes = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()

    async def spawn(self, *arguments, module="tests.wire.launch", **settings):
        inherited = {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling the libraries afresh would be most of each start
        own = {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "DATABASE_URL": self.database_url}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(self.discord.port), *arguments),
            env=inherited | own | settings,
            cwd=self.folder,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Process(child))
        return self.processes[-1]

    async def kubik(self, *arguments, **settings):
        """A subcommand's exit code and output."""
        process = await self.spawn(*arguments, **settings)
        return await process.exit_code(), process.output

    async def start(self, *, ready=True, **settings):
        """`kubik run`. Unless `ready`, it has only just connected, and has not yet made its first round."""
        sessions = self.discord.gateway.sessions
        before = sessions.get(0)
        process = await self.spawn("run", **settings)
        if ready:
            await process.logs("Ready, on")
        else:
            await until(lambda: sessions.get(0) is not before or process.child.returncode is not None)
            assert process.child.returncode is None, process.output
        return process

    async def seat_players(self, server=0, **details):
        """A campaign with Yukimura (Ann's) and Masamune (Bob's), in entries 1 to 3."""
        await self.discord.do("campaign create", server=server, name=f"Sengoku {server}")
        for name, player in (("Yukimura", ANN), ("Masamune", BOB)):
            answer = await self.discord.do("character create", server=server, name=name, player=player, **details)
            assert name in answer.said, answer.said

    async def rows(self, query):
        async with Database(self.database_url) as database, database.read() as connection:
            return (await connection.execute(text(query))).all()

    async def execute(self, statement, **values):
        async with Database(self.database_url) as database, database.write() as connection:
            await connection.execute(text(statement), values)
