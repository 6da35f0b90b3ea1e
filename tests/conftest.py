import logging

import discord
import pytest
import simcord
import yarl
from hypothesis import settings

from tests.table import open_table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_discord(monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:9/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL("ws://127.0.0.1:9/"))
    # With a background loop running, each simulated action would idle for a 50 ms poll.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot logs what it cannot handle, so a logged error fails the test, unless it is marked `logs_errors`."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert request.node.get_closest_marker("logs_errors") or not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def bare_table(database_url):
    """A server with no campaign yet."""
    async with open_table(database_url) as table:
        yield table


@pytest.fixture
async def table(bare_table):
    """An English campaign with Yukimura (Ann's) and Masamune (Bob's), both without bonuses."""
    await bare_table.do("campaign create", name="Sengoku")
    await bare_table.do("character create", name="Yukimura", player=bare_table.ann, skills="Fencing 6, Archery 5")
    await bare_table.do("character create", name="Masamune", player=bare_table.bob, skills="Fencing 5")
    return bare_table


pytest_plugins = ["tests.databases"]
