"""/item, /purse, /pay and /houses."""

from discord import app_commands
from discord.app_commands import Transform

from bot.cards.belongings import houses_cards
from bot.chat.call import Call
from bot.chat.client import Cog, GroupCog
from bot.chat.gate import command
from bot.chat.options import AnyName, GmsName, OneOf, OwnName
from bot.cogs.book3.suggesting import OwnItem
from bot.game import belongings
from bot.game.houses import standings
from rules.belongings import ItemKind


@app_commands.guild_only()
class Items(GroupCog, group_name="item"):
    @command()
    async def give(
        self,
        call: Call,
        character: GmsName,
        name: str,
        kind: Transform[ItemKind, OneOf(*ItemKind)] = ItemKind.THING,
        points: int = 0,
        value: int = 0,
    ) -> None:
        async with call.act() as desk:
            await belongings.give_item(desk, character, name, kind, points, value)
            if points and kind not in {ItemKind.WEAPON, ItemKind.ARMOUR}:
                call.notes.append(call.words("item-points-idle"))

    @command()
    async def take(self, call: Call, character: GmsName, item: OwnItem) -> None:
        async with call.act() as desk:
            await belongings.take_item(desk, character, item)

    @command()
    async def transfer(self, call: Call, character: OwnName, item: OwnItem, to: AnyName) -> None:
        async with call.act() as desk:
            await belongings.transfer_item(desk, character, item, to)


class Wealth(Cog):
    @command()
    @app_commands.guild_only()
    async def purse(self, call: Call, character: GmsName, amount: int) -> None:
        async with call.act() as desk:
            await belongings.change_purse(desk, character, amount)

    @command()
    @app_commands.guild_only()
    async def pay(self, call: Call, character: OwnName, to: AnyName, amount: int) -> None:
        async with call.act() as desk:
            await belongings.pay(desk, character, to, amount)

    @command()
    @app_commands.guild_only()
    async def houses(self, call: Call) -> None:
        async with call.look() as desk:
            found = await standings(desk)
        await call.say(*houses_cards(found, call.stage(desk)))
