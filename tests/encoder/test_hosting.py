"""The encoder in the real bot."""

import threading

import pytest

from bot.reading import warm_up
from bot.reading.encoder.network import Network
from tests.e2e.rounds.steps import ambush, lines_on, sheet
from tests.table import open_table
from tests.test_cli import kubik
from tests.wire.fake import FakeDiscord
from tests.wire.host import Host


@pytest.fixture
def threads(monkeypatch):
    """The one that each pass of the network ran on."""
    found, forward = [], Network.forward

    def noted(network, texts):
        found.append(threading.current_thread())
        return forward(network, texts)

    monkeypatch.setattr(Network, "forward", noted)
    return found


@pytest.fixture
async def bare_table(database_url):
    warm_up(encoder=False)
    async with open_table(database_url, reader_encoder=True) as table:
        yield table


async def test_a_post_is_read_once_on_a_thread_that_nothing_else_needs(table, threads):
    await ambush(table)
    await table.post(table.ann, "I stab Guard 1 in the leg. [[1d6]]")
    assert lines_on(await sheet(table)) == ["⚔️ Yukimura → Guard 1 · legs"]
    assert (await table.press(await sheet(table), "Roll all")).public
    assert [each.name.partition("_")[0] for each in threads] == ["reading"]


async def test_a_post_that_names_no_part_of_the_body_does_not_wait_for_it(table, threads):
    await ambush(table)
    await table.post(table.ann, "I stab Guard 1.")
    assert lines_on(await sheet(table)) == ["⚔️ Yukimura → Guard 1 · the die decides"] and not threads


def test_a_shell_shows_its_part_in_the_zone():
    explained = kubik("read", "Бью его мечом по колену.", "--encoder", "--explain").stdout
    [zone] = (line for line in explained.splitlines() if "at the legs?" in line)
    assert explained.startswith("zone:    legs") and "the encoder" in zone
    assert "the encoder" not in kubik("read", "Бью его мечом по колену.", "--explain").stdout


async def test_a_model_that_cannot_be_fetched_stops_the_bot_with_advice(tmp_path, database_url):
    async with FakeDiscord(servers=1) as discord, Host(discord, tmp_path, database_url) as host:
        offline = {"HF_HOME": str(tmp_path / "models"), "HF_HUB_OFFLINE": "1"}
        code, output = await host.kubik("run", READER_ENCODER="true", **offline)
    assert code == 1 and "check the network and that folder" in output and "Traceback" not in output
