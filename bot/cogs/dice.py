"""/dice stats."""

import asyncio

from discord import app_commands

from bot.cards.dice_stats import dice_stats_card
from bot.chat.call import Call
from bot.chat.client import GroupCog
from bot.chat.gate import command
from bot.chat.options import AnyName
from bot.game.dice_stats import dice_stats


@app_commands.guild_only()
class Dice(GroupCog, group_name="dice"):
    @command()
    async def stats(self, call: Call, character: AnyName | None = None) -> None:
        stats = await dice_stats(call.office, call.caller, call.sees, character)
        await call.say(await asyncio.to_thread(dice_stats_card, stats, call.words))
