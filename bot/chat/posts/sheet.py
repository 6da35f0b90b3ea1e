"""The text of the posts on a round sheet, which is not stored until they are ruled on."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.chat.call import Call
from bot.chat.places import Place, own_permissions
from bot.chat.posts.finding import RECENT, Found, found_in
from bot.game.scenes.authors import attribution_of
from bot.game.scenes.listening import digest_of, read_again
from bot.game.scenes.records import Scene, ScenePost


async def current_texts(call: Call, place: Place, scene: Scene, posts: Collection[ScenePost]) -> dict[int, str]:
    """By post. One that has changed is read again. One that is out of reach, as after an import, is empty."""
    texts = {each.id: "" for each in posts}
    wanted = [each for each in posts if not each.is_erased]
    if not (wanted and call.interaction.client.intents.message_content and own_permissions(place).read_message_history):
        return texts
    messages = await _messages(place, {int(part) for each in wanted for part in each.messages})
    for post in wanted:
        if parts := [messages[int(each)] for each in post.messages if int(each) in messages]:
            found = await found_in(parts)
            texts[post.id] = found.text
            if post.stale or post.digest not in {"", digest_of(found.text)}:
                await _read_again(call, scene, post, found)
    return texts


async def _messages(place: Place, wanted: set[int]) -> dict[int, discord.Message]:
    found = {each.id: each async for each in place.history(limit=RECENT, after=discord.Object(min(wanted) - 1))}
    for each in wanted - found.keys():
        with suppress(discord.NotFound):
            found[each] = await place.fetch_message(each)
    return found


async def _read_again(call: Call, scene: Scene, post: ScenePost, found: Found) -> None:
    assert found.author
    whose = await asyncio.to_thread(attribution_of, await call.snapshot(), scene, found.author, found.text)
    async with call.transaction(answer=False) as session:
        read_again(session, post.id, digest_of(found.text), whose.reading)
