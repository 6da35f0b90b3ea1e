"""The host's subcommands of `kubik`."""

import typer

app = typer.Typer()


@app.command()
def run() -> None:
    """Migrate the database and connect to Discord."""
    from bot.app import create_bot
    from bot.settings import Settings

    token = Settings().discord_token
    if token is None:
        typer.echo("DISCORD_TOKEN is not set. Put the bot's token in .env.", err=True)
        raise typer.Exit(1)
    create_bot().run(token.get_secret_value())
