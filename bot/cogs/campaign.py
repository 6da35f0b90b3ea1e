"""/campaign: starting one, giving it channels and GMs, and its settings."""

import json
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.cards.campaigns import settings_card, words_cards
from bot.cards.card import Card, Upload
from bot.chat.call import Call, language_of
from bot.chat.client import GroupCog
from bot.chat.gate import command
from bot.chat.options import AnyZone, CampaignName, OneOf
from bot.chat.places import lineage_of
from bot.game import exporting, founding, settings
from bot.game.records import Language, Master
from rules.house import Preset

AnyLanguage: TypeAlias = Transform[Language, OneOf(*Language)]
Bindable = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.CategoryChannel | discord.Thread


async def call_for(call: Call, campaign: str | None) -> Call:
    """A call about the named campaign, or else this channel's."""
    return Call(call.interaction, await founding.campaign_named(call.office, call.caller, campaign))


@app_commands.guild_only()
class Campaigns(GroupCog, group_name="campaign"):
    @command()
    async def create(
        self,
        call: Call,
        name: str,
        language: AnyLanguage | None = None,
        preset: Transform[Preset, OneOf(*Preset)] = Preset.ALL,
    ) -> None:
        async with call.act(founding.new_campaign(call.office, call.caller, name)) as desk:
            await founding.found(desk, name, language or language_of(call.interaction), preset)

    @command()
    async def bind(
        self,
        call: Call,
        channel: Bindable | None = None,
        campaign: CampaignName | None = None,
        whole_server: bool = False,
        release: bool = False,
    ) -> None:
        call = await call_for(call, campaign)
        if campaign is None and not release:
            call = Call(call.interaction, await founding.campaign_to_bind(call.office, call.caller))
        lineage = () if whole_server else lineage_of(channel or call.interaction.channel)
        async with call.act() as desk:
            await (founding.release(desk, lineage) if release else founding.bind(call.office, desk, lineage))

    @command()
    async def gm(
        self,
        call: Call,
        member: discord.User | None = None,
        role: discord.Role | None = None,
        dismiss: bool = False,
        campaign: CampaignName | None = None,
    ) -> None:
        call = await call_for(call, campaign)
        async with call.act() as desk:
            await settings.appoint(
                desk, str(member.id) if member else None, str(role.id) if role else None, dismiss=dismiss
            )

    @command(name="settings")
    async def change_settings(
        self,
        call: Call,
        name: str | None = None,
        language: AnyLanguage | None = None,
        campaign: CampaignName | None = None,
    ) -> None:
        call = await call_for(call, campaign)
        async with call.act(answer=False) as desk:
            await settings.change(call.office, desk, name, language)
        await call.say(settings_card(desk.campaign, desk.seat, desk.all(Master), call.words))

    @command()
    async def word(
        self, call: Call, word: str | None = None, zone: AnyZone | None = None, forget: bool = False
    ) -> None:
        async with call.act(answer=False) as desk:
            await settings.teach(desk, word, zone, forget=forget)
        await call.say(*(call.receipt(desk) or words_cards(desk.campaign, call.words)))

    @command()
    async def export(self, call: Call, campaign: CampaignName | None = None) -> None:
        call = await call_for(call, campaign)
        document = await exporting.export(call.office, call.caller)
        upload = Upload("campaign.json", lambda: json.dumps(document, ensure_ascii=False, indent=1).encode())
        await call.say(Card(content=call.words("export-ready"), uploads=[upload]))
