"""/preview and the Preview right-click: how a post reads, and its author's word on it."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands

from bot.cards.card import Card, page_turned_to
from bot.cards.rounds.lines import settings_of
from bot.cards.rounds.preview import PreviewControl, PreviewPress, preview_card, reading_card
from bot.chat.call import Call
from bot.chat.client import Cog
from bot.chat.dispatch import command, message_menu, on_press
from bot.chat.posts.choosing import LINK, given_post, newest_own
from bot.chat.posts.finding import EmptyPost, Found, readable_place, replied_to, text_of, whole_post
from bot.chat.posts.proposed import read_now
from bot.chat.posts.sheet import current_texts
from bot.cogs.scenes.listening import caught_up
from bot.core.session import CampaignSession
from bot.core.session_factory import NoCampaign, ServerOnly
from bot.game.characters.lookup import cast
from bot.game.rounds import previews
from bot.game.rounds.proposals import nameless_proposals
from bot.game.rounds.records import Setting
from bot.game.scenes.authors import Author
from bot.game.scenes.records import ScenePost, post_at
from bot.reading import read
from rules.refusal import Refusal


class NothingToPreview(Refusal):
    pass


class Previews(Cog):
    async def cog_load(self) -> None:
        self.bot.tree.add_command(message_menu("Preview", preview_message, anywhere=True))

    @command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def preview(self, call: Call, post: str | None = None) -> None:
        session, typed = await _campaign_here(call), (post or "").strip()
        if session is None:
            if not typed or LINK.fullmatch(typed):
                raise NothingToPreview
            await call.say(await _bare_reading(call, typed))
        elif typed:
            await call.say(await _preview(call, session, await given_post(call, session, typed)))
        elif own := await _if_open(call, previews.latest_own(session)):
            await call.say(own)
        elif found := await newest_own(call, session):
            await call.say(await _preview(call, session, found))
        else:
            raise NothingToPreview


async def preview_message(call: Call, message: discord.Message) -> None:
    if session := await _campaign_here(call):
        found = await whole_post(call.interaction.client, session, message)
        await call.say(await _preview(call, session, replace(found, replies_to=await replied_to(session, message))))
    elif text_of(message).strip():
        await call.say(await _bare_reading(call, text_of(message)))
    else:
        raise EmptyPost


@on_press(PreviewPress)
async def preview_pressed(call: Call, press: PreviewPress) -> None:
    picked = press.settings or (call.chosen if page_turned_to(call.chosen) is None else "")
    if press.control is PreviewControl.LINE and picked:
        press = replace(press, key=int(picked))
    elif picked or press.control is PreviewControl.CONFIRM:
        await caught_up(call)
        async with call.transaction(answer=False) as session:
            _, post = await previews.own_post(session, press.post)
            if previews.version_of(post) != press.digest:
                call.notes.append(call.words("preview-changed"))
            elif press.control is PreviewControl.COUNT:
                await previews.ask_for_count(session, post.id, settings_of(picked)[Setting.ACTIONS])
            else:
                await previews.give_word(session, post.id, press.key if picked else None, settings_of(picked))
    await call.say(await _own_post(call, press))


async def _campaign_here(call: Call) -> CampaignSession | None:
    try:
        return await caught_up(call)
    except (NoCampaign, ServerOnly):
        return None


async def _preview(call: Call, session: CampaignSession, found: Found) -> Card:
    """Pasted text is read as the caller's."""
    if own := await _if_open(call, post_at(session, *found.parts)):
        return own
    proposed = await read_now(call, session, replace(found, author=found.author or Author(call.caller.user)))
    named = any(each.line.by or each.line.at for each in proposed.lines)
    characters = {each.id: each for each in cast(session)} if named else {}
    return reading_card(proposed.post.reading, proposed.lines, characters, call.words)


async def _if_open(call: Call, post: ScenePost | None) -> Card | None:
    async with call.read() as session:
        if post is None or not await previews.is_open_to_caller(session, post):
            return None
    return await _own_post(call, PreviewPress(session.campaign_id, post.id))


async def _own_post(call: Call, press: PreviewPress) -> Card:
    async with call.read() as session:
        scene, post = await previews.own_post(session, press.post)
    if post.stale:
        await current_texts(call, await readable_place(call, session, int(scene.channel)), scene, [post])
    async with call.read() as session:
        scene, post = await previews.own_post(session, press.post)
        sheet = await previews.authors_view(session, scene, post)
    return preview_card(sheet, post, press, page_turned_to(call.chosen), call.words)


async def _bare_reading(call: Call, text: str) -> Card:
    reading = await asyncio.to_thread(read, text)
    return reading_card(reading, nameless_proposals(reading), {}, call.words)
