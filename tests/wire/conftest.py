import pytest

from tests.wire.fake import FakeDiscord
from tests.wire.host import Host


@pytest.fixture
async def discord():
    async with FakeDiscord(servers=2) as fake:
        yield fake


@pytest.fixture
async def host(discord, tmp_path, database_url):
    async with Host(discord, tmp_path, database_url) as host:
        yield host


@pytest.fixture
async def bot(host):
    """A running bot, with a campaign and two characters on the first server."""
    process = await host.start(ready=False)
    await host.seat_players()
    yield process
    assert " ERROR " not in process.output.replace(" ERROR discord.client: Attempting a reconnect", ""), process.output


@pytest.fixture
def on_sqlite(database_url):
    if not database_url.startswith("sqlite"):
        pytest.skip("particular to SQLite")
