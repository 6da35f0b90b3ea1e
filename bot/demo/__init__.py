"""The demo: the real bot and a throwaway database, in a simulated Discord."""

import asyncio
import webbrowser
from contextlib import suppress
from tempfile import TemporaryDirectory

import typer

from bot.demo.story import tell_story
from bot.demo.table import open_table
from bot.locales import words_in


def play(language: str, port: int | None) -> None:
    """Print the sample game; then, given a port, serve its table until interrupted."""
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_play(f"sqlite:///{folder}/demo.db", language, port))


async def _play(database_url: str, language: str, port: int | None) -> None:
    words = words_in(language)
    async with open_table(database_url, words) as table:
        await tell_story(table, words)
        if port is None:
            return
        async with table.page(port) as page:
            typer.secho("\n" + words.plain("demo-serving", url=page.url), bold=True)
            webbrowser.open(page.url)
            while True:
                await asyncio.sleep(1)
                table.wait(1)
