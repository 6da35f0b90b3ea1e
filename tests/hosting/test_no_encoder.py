"""A host who has not installed the encoder."""

import subprocess
import sys

import pytest

from bot.hosting.doctor import CheckStatus, examine
from tests.test_cli import kubik

ADVICE = 'pip install ".[encoder]"'


@pytest.fixture(autouse=True)
def without_torch(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setenv("READER_ENCODER", "true")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)


def test_reading_from_a_shell_says_how_to_get_it():
    refused = kubik("read", "I stab him.")
    assert (refused.exit_code, refused.stdout) == (1, "") and ADVICE in refused.stderr
    assert kubik("read", "I stab him.", "--no-encoder").exit_code == 0


async def test_the_doctor_says_so_too():
    assert [each.verdict async for each in examine() if ADVICE in each.text] == [CheckStatus.PROBLEM]


def test_the_bot_imports_none_of_it_unasked():
    script = "import sys, bot.app, bot.cli; print(sorted({'torch', 'transformers'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
