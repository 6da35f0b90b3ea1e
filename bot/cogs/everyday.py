"""/roll, /help and /notify."""

from discord import app_commands

from bot.cards.card import Card, Field
from bot.cards.notices import roll_card
from bot.chat.call import Call
from bot.chat.client import Cog
from bot.chat.gate import command
from bot.chat.places import Place, require_posting
from bot.chat.sending import parts_of
from bot.game import rolls, settings
from bot.game.office import NoCampaign, ServerOnly
from rules.dice import DiceCup

HELP_TOPICS = ("players", "gm", "more")


class Everyday(Cog):
    @command()
    async def roll(self, call: Call, expression: str, hidden: bool = False) -> None:
        try:
            async with call.act() as desk:
                await rolls.roll(desk, expression, hidden)
        except (NoCampaign, ServerOnly):
            await _roll_outside_a_campaign(call, expression, hidden)

    @command()
    async def help(self, call: Call) -> None:
        words = call.words
        fields = [Field(words(f"help-{topic}.title"), words(f"help-{topic}")) for topic in HELP_TOPICS]
        await call.say(Card(title=words("help.title"), text=words("help"), fields=fields))

    @command()
    @app_commands.guild_only()
    async def notify(self, call: Call, mentions: bool | None = None, reminders: bool | None = None) -> None:
        async with call.act(answer=False) as desk:
            chosen = settings.prefer(desk, mentions, reminders)
        await call.say(call.words("preferences", campaign=desk.campaign.name, **vars(chosen)))


async def _roll_outside_a_campaign(call: Call, expression: str, hidden: bool) -> None:
    """There is no journal to keep it in, so it is simply shown."""
    interaction = call.interaction
    card = roll_card(rolls.free_roll(expression, DiceCup(call.office.random_face)), call.caller.user)
    if hidden or not isinstance(interaction.channel, Place):
        await call.say(card)
        return
    require_posting(interaction.channel, interaction.app_permissions)
    parts = await parts_of(card, interaction.app_permissions, call.words)
    await interaction.channel.send(parts.content, embeds=parts.embeds, files=parts.files)
    await call.say()
