"""`kubik run`: the bot's process, from its settings to a signal to stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import aiohttp
import discord

from bot.app import Kubik, create_bot
from bot.chat import gateway
from bot.chat.places import invite_link
from bot.hosting.garbage import Collector
from bot.hosting.heartbeat import Heartbeat
from bot.hosting.logs import start_logging
from bot.hosting.trouble import NO_CONTENT_INTENT, NO_DISCORD, REJECTED_TOKEN, Trouble, database_explained, name_of
from bot.settings import Settings
from bot.store import files
from bot.store.database import Database, async_url

log = logging.getLogger(__name__)

GRACE = 25
"""Seconds given to the commands in hand after a signal. The compose file waits longer."""
TIDYING = 3
THREAD_SWITCH = 0.0005
"""How long the event loop waits for a computing thread, after each read or write. The default is 0.005."""
TOO_FEW_SHARDS = "Discord does not accept this number of shards. Set SHARD_COUNT to what `kubik doctor` advises."
CLOSE_CODES = {4004: REJECTED_TOKEN, 4010: TOO_FEW_SHARDS, 4011: TOO_FEW_SHARDS}


def run(settings: Settings, token: str) -> int:
    """Returns the exit code."""
    start_logging(token, async_url(settings.database_url).password)
    sys.setswitchinterval(THREAD_SWITCH)
    with asyncio.Runner() as runner:
        try:
            runner.run(_run(settings, token))
            code = 0
        except Trouble as trouble:
            print(trouble, file=sys.stderr, flush=True)
            code = 1
        # All is saved by now. But a task that was cancelled in the middle of a query can wait for ever on its driver.
        _exit_within(TIDYING, code)
    return code


async def _run(settings: Settings, token: str) -> None:
    stop = _stop_signal()
    try:
        try:
            await _serve(settings, token, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning(NO_CONTENT_INTENT)
            await _serve(settings.model_copy(update={"message_content": False}), token, stop)
    except Trouble:
        raise
    except Exception:
        log.exception("Kubik stopped on an error")  # through the log, which withholds secrets
        raise Trouble("Kubik stopped on an unforeseen error. The lines above say where.") from None


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Trouble(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise Trouble(CLOSE_CODES.get(error.code, f"Discord closed the gateway with code {error.code}.")) from None
    except discord.HTTPException as error:
        raise Trouble(f"Discord refused a request ({error}). Try again later, or run: kubik doctor") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Trouble(NO_DISCORD.format(cause=type(error).__name__)) from None
    except AttributeError as error:
        # When the first connection to the gateway fails, discord.py trips over the session that it never had.
        if error.name != "sequence" or error.__context__ is None:
            raise
        raise Trouble(NO_DISCORD.format(cause=type(error.__context__).__name__)) from None


async def _serve(settings: Settings, token: str, stop: asyncio.Event) -> None:
    bot = create_bot(settings)
    database = bot.sessions.database
    heartbeat = Heartbeat(database, settings.shards)
    with database_explained(database), discord_explained(), _sole_use(database, settings.shards):
        async with bot:
            running = asyncio.create_task(_connect(bot, token, heartbeat))
            stopping = asyncio.create_task(stop.wait())
            try:
                await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
                if running.done():
                    return running.result()
                _exit_within(GRACE + 4 * TIDYING, 1)
                log.info("Stopping, once the commands in hand are finished")
                if left := await bot.in_flight.close(GRACE):
                    log.warning("%s commands were cut off. Each is saved whole or not at all", left)
            finally:
                stopping.cancel()
                while running.cancel():  # a connection that fails at the same moment can swallow a cancellation
                    await asyncio.wait([running], timeout=TIDYING)
                await database.close()


@contextmanager
def _sole_use(database: Database, shards: list[int]) -> Iterator[None]:
    """Refuse to start if another process runs one of these shards on the same SQLite file."""
    with ExitStack() as locks:
        for shard in shards if database.is_sqlite else ():
            if not locks.enter_context(files.lock(database.file.with_name(f".{database.file.name}.{shard}.lock"))):
                raise Trouble(f"Kubik is already running on {name_of(database)}. Stop that process first.")
        yield


async def _connect(bot: Kubik, token: str, heartbeat: Heartbeat) -> None:
    await bot.login(token)
    assert bot.application_id
    log.info("Logged in as %s, with the database %s", bot.user, name_of(heartbeat.database))
    log.info("Invite the bot to a server: %s", invite_link(bot.application_id))
    # Waiting here, and not with the socket open, keeps a long pause from timing the connection out.
    await gateway.wait_for_turn(heartbeat.database, take=False)
    scope = "on_shard" if isinstance(bot, discord.AutoShardedClient) else "on"
    bot.add_listener(heartbeat.connected, f"{scope}_connect")
    bot.add_listener(heartbeat.connected, f"{scope}_resumed")
    bot.add_listener(heartbeat.disconnected, f"{scope}_disconnect")
    beating = asyncio.create_task(heartbeat.beat())
    collecting = asyncio.create_task(Collector().run(bot.in_flight.is_idle))
    try:
        await bot.connect()
    finally:
        collecting.cancel()
        heartbeat.stop()
        await beating


def _exit_within(seconds: float, code: int) -> None:
    last_resort = threading.Timer(seconds, os._exit, [code])
    last_resort.daemon = True
    last_resort.start()


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for each in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(each, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
