"""The `kubik` command. Each subcommand imports what it needs, so that the others stay quick and light."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.hosting import commands as hosting

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    help="A Discord bot for play-by-post game masters.",
)
app.add_typer(hosting.app)


@app.command()
def demo(
    once: Annotated[bool, typer.Option("--once", help="Exit after printing the sample game.")] = False,
    language: Annotated[Literal["en", "ru"], typer.Option(help="The game's language.")] = "en",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The page's port on 127.0.0.1; by default, a free one.")
    ] = 0,
) -> None:
    """Print a sample game played through the real bot, with no token; then open a fight of your own in the browser."""
    if not find_spec("simcord"):
        typer.echo('The demo needs the "demo" extra. In the checkout, run: pip install ".[demo]"', err=True)
        raise typer.Exit(1)
    from bot.demo import play

    play(language, port=None if once else port)


@app.command()
def read(
    text: Annotated[str | None, typer.Argument(help="A post.")] = None,
    jsonl: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help='A file of {"id", "text"} lines, to read in bulk. A line may add "author" and "cast".',
        ),
    ] = None,
    author: Annotated[list[str] | None, typer.Option(help="A character whom the writer speaks for.")] = None,
    foe: Annotated[list[str] | None, typer.Option(help="A character on the other side.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the cues behind the reading.")] = False,
) -> None:
    """Show how a post is read."""
    from bot.reading import command

    if (text is None) == (jsonl is None):
        raise typer.BadParameter("give either a post's text or --jsonl FILE")
    if jsonl and (author or foe or explain):
        raise typer.BadParameter("--author, --foe and --explain go with a post's text, not with --jsonl")
    for line in command.answers(jsonl) if jsonl else command.shown(text or "", author or [], foe or [], explain):
        typer.echo(line)
