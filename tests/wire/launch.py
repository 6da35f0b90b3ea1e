"""`kubik ...` as a real process whose Discord is the fake at PORT:  python -m tests.wire.launch PORT run"""

import sys

HOST = "127.0.0.1"


def aim_at(port):
    """Point discord.py at the fake, and refuse any address that is not on this machine."""

    def loopback_only(event, arguments):
        if event == "socket.connect" and isinstance(arguments[1], tuple) and arguments[1][0] != HOST:
            raise RuntimeError(f"refused a connection to {arguments[1]}")
        if event == "socket.getaddrinfo" and arguments[0] != HOST:
            raise RuntimeError(f"refused to look up {arguments[0]}")

    sys.addaudithook(loopback_only)

    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"


if __name__ == "__main__":
    aim_at(int(sys.argv[1]))

    from bot.cli import app

    app(sys.argv[2:])
