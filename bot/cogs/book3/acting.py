"""Acting on a duel or tournament, whose cards go to its own channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.call import Call
from bot.game.desk import Desk
from bot.locales import channel_mention


@asynccontextmanager
async def acting(call: Call) -> AsyncIterator[Desk]:
    """A board posted here is answer enough. If the cards went elsewhere, the caller is told where."""
    async with call.act(answer=False) as desk:
        yield desk
    channels = [order.channel for order in desk.orders.values()]
    if channels and call.caller.channel not in channels:
        call.notes.append(call.words("posted-in", channel=channel_mention(channels[0])))
    await call.say(*(call.receipt(desk) if not channels else []))
