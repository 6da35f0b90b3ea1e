"""Making posts of Discord's messages: which belong together, whose they are, and what their text is."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import zip_longest

import discord

from bot.cards.press import press_of
from bot.cards.scenes.tracker import NextPress
from bot.chat.call import Call
from bot.chat.places import Place, can_read, lineage_of, own_permissions, place_of, require
from bot.core.entry import Post
from bot.core.session import CampaignSession
from bot.game.scenes.authors import Attribution, Author, attribution_of, stands_undeclined, written_by
from bot.game.scenes.records import MOST_MEMBERS, ScenePost, post_at, scene_in
from bot.game.scenes.replay import LONGEST_PAUSE
from bot.reading import Context, Reading, ZoneDoubt, is_in_character, read
from rules.refusal import Refusal

RECENT = 100
MOST_PARTS = 10
PROXY_DELAY = timedelta(seconds=10)
PLURALKIT_REPLY = "↩"
TUPPERBOX_REPLY = re.compile(
    r"\A> \[Reply to\]\(<?https://\S+/channels/[0-9]+/[0-9]+/(?P<message>[0-9]{1,19})>?\).*(?:\n> .*)*\n?"
)
PROXY_TAG = re.compile(r"[^\s:;>]{1,20}[:;>]|[\[{<~=+#$%&^/\\]|(?s:.*)\s-\w{1,12}\Z")
"""Such as `n: text`, `[text]` or `text -n`."""
LONG_TEXT, LARGEST_TEXT = "message.txt", 500_000


class PostOutOfReach(Refusal):
    pass


class PostGone(Refusal):
    pass


class EmptyPost(Refusal):
    pass


class NoContentIntent(Refusal):
    pass


@dataclass(frozen=True)
class Found:
    """A post's text, before it is read."""

    text: str
    channel: str
    author: Author | None = None
    parts: tuple[str, ...] = ()
    """Its messages. Pasted text has none."""
    pointed_at: str | None = None
    """The text of the one message that the GM chose, when the post took several."""
    edited_at: datetime | None = None
    edited_since_ruling: bool = False
    pasted_for: int = 0
    replies_to: tuple[int, ...] = ()
    attribution: Attribution | None = None
    """If it was read to learn whose it is. That reading is not made again."""

    def read_as(self, reading: Reading) -> Post:
        return Post(
            text=self.text,
            reading=reading,
            channel=self.channel,
            message=next(iter(self.parts), None),
            author=self.author.user if self.author else None,
            edited=self.edited_since_ruling,
            pasted_for=self.pasted_for,
        )


async def reading_of(found: Found, context: Context) -> Post:
    if found.attribution and found.attribution.reading and found.attribution.context == context:
        return found.read_as(found.attribution.reading)
    return found.read_as(await asyncio.to_thread(_read, found, context))


async def whole_post(client: discord.Client, session: CampaignSession, message: discord.Message) -> Found:
    """The message with those that its author sent in a row around it, where the bot can read them."""
    text = await full_text(message)
    if not text.strip():
        raise EmptyPost
    around = await messages_around(client, message.channel, message.id) | {message.id: message}
    run = next((run for run in runs_of(list(around.values())) if message in run), [message])
    parts = next((post for post in await posts_of(session, run) if message in post), [message])
    return replace(await found_in(parts), pointed_at=text if len(parts) > 1 else None)


async def messages_around(client: discord.Client, place: object, message: int) -> dict[int, discord.Message]:
    """Enough for its own run and the two beside it; none where the bot may not read them."""
    if not (
        client.intents.message_content and isinstance(place, Place) and own_permissions(place).read_message_history
    ):
        return {}
    return {each.id: each async for each in place.history(around=discord.Object(message), limit=4 * MOST_PARTS + 1)}


async def messages_of(call: Call, place: Place, post: ScenePost) -> list[discord.Message]:
    """With one request."""
    if len(post.messages) == 1:
        return [await message_at(call, place, int(post.messages[0]))]
    around = await messages_around(call.interaction.client, place, int(post.messages[0]))
    return [around.get(int(each)) or await message_at(call, place, int(each)) for each in post.messages]


async def message_at(call: Call, place: Place, message: int) -> discord.Message:
    if not call.interaction.client.intents.message_content:
        raise NoContentIntent
    require(own_permissions(place), "view_channel", "read_message_history")
    try:
        return await place.fetch_message(message)
    except discord.NotFound:
        raise PostGone from None


async def readable_place(call: Call, session: CampaignSession, channel: int) -> Place:
    """The channel, if it lies within the campaign and the caller can read it."""
    here, member = call.interaction.channel, call.interaction.user
    if isinstance(here, Place) and here.id == channel:
        return here
    try:
        place = await place_of(call.interaction.client, channel)
    except discord.Forbidden:
        raise PostOutOfReach from None
    if not (
        place
        and str(place.guild.id) == session.server
        and isinstance(member, discord.Member)
        and await can_read(member, place)
    ):
        raise PostOutOfReach
    if not await call.sessions.covers(session.row, lineage_of(place)):
        raise PostOutOfReach
    return place


def author_of(message: discord.Message) -> Author:
    if message.webhook_id and not message.interaction_metadata:
        return Author(proxy=message.author.name)
    return Author(user=str(message.author.id))


def text_of(message: discord.Message) -> str:
    """RPG Sage may put the author's text in an embed. What a proxy's reply quotes is somebody else's."""
    if author_of(message).proxy is None:
        return message.content
    if message.content:
        return TUPPERBOX_REPLY.sub("", message.content)
    return "\n".join(each.description for each in message.embeds if each.description and not _quotes_another(each))


async def full_text(message: discord.Message) -> str:
    """With the file that Discord makes of a text too long for a message."""
    files = [each for each in message.attachments if each.filename == LONG_TEXT and each.size <= LARGEST_TEXT]
    attached = [(await each.read()).decode("utf-8-sig", "replace").replace("\0", "") for each in files[:1]]
    return "\n".join(filter(None, [text_of(message), *attached]))


def may_be_proxied(message: discord.Message, around: Iterable[discord.Message]) -> bool:
    """Whether a proxy bot may be about to replace it: it looks tagged, or others near it were proxied."""
    if author_of(message).proxy is not None:
        return False
    return PROXY_TAG.match(message.content) is not None or any(author_of(each).proxy for each in around)


def is_post(message: discord.Message) -> bool:
    """Whether a person wrote it, directly or through a proxy."""
    return not message.is_system() and (author_of(message).proxy is not None or not message.author.bot)


def runs_of(messages: Sequence[discord.Message]) -> list[list[discord.Message]]:
    """The messages, oldest first, grouped into runs: an author's messages in a row are one."""
    runs: list[list[discord.Message]] = []
    ordered = sorted((each for each in messages if not _is_tracker(each)), key=lambda each: each.id)
    for message, following in zip_longest(ordered, ordered[1:]):
        if following and _is_copy(following, message):
            continue
        if runs and len(runs[-1]) < MOST_PARTS and _continues(runs[-1][-1], message):
            runs[-1].append(message)
        else:
            runs.append([message])
    return runs


async def posts_of(session: CampaignSession, run: list[discord.Message]) -> list[list[discord.Message]]:
    """A run, less its table talk, is one post until its author turns to another character or the GM deals with it."""
    if len(run) == 1:
        return [run]
    scene, author = scene_in(session, str(run[0].channel.id)), author_of(run[0])
    posts: list[list[discord.Message]] = []
    writers: set[int] = set()
    last_closed = None
    for message in run:
        text, known = await full_text(message), post_at(session, str(message.id))
        found = await asyncio.to_thread(attribution_of, session, scene, author, text)
        if not is_in_character(text) or (found.reading and not found.reading.turn):
            continue
        subjects = {each.id for each in found.writers if stands_undeclined(text, each)}
        closed = known.id if known and known.is_closed else None
        if not posts or closed != last_closed or (subjects and writers and not subjects & writers):
            posts.append([])
        posts[-1].append(message)
        writers, last_closed = subjects or writers, closed
    return posts


async def found_in(parts: Sequence[discord.Message]) -> Found:
    text = "\n".join([await full_text(each) for each in parts])
    ids, edited_at = (
        tuple(str(each.id) for each in parts),
        max(filter(None, (each.edited_at for each in parts)), default=None),
    )
    return Found(text, str(parts[0].channel.id), author_of(parts[0]), ids, edited_at=edited_at)


async def replied_to(session: CampaignSession, message: discord.Message) -> tuple[int, ...]:
    """The characters whose post the message answers."""
    other = await _answered(message)
    return (
        tuple(each.id for each in await asyncio.to_thread(written_by, session, *other))[:MOST_MEMBERS] if other else ()
    )


async def _answered(message: discord.Message) -> tuple[Author, str] | None:
    """The author and text of the post that this one replies to."""
    for embed in message.embeds:
        if _quotes_another(embed):
            return Author(proxy=(embed.author.name or "").partition(PLURALKIT_REPLY)[0]), ""
    linked = TUPPERBOX_REPLY.match(message.content) if author_of(message).proxy else None
    replied_to = int(linked["message"]) if linked else message.reference and message.reference.message_id
    if not replied_to:
        return None
    other = message.reference.resolved if message.reference else None
    if other is None:
        try:
            other = await message.channel.fetch_message(replied_to)
        except discord.HTTPException:
            return None
    return (author_of(other), text_of(other)) if isinstance(other, discord.Message) else None


def _read(found: Found, context: Context) -> Reading:
    reading = read(found.text, context)
    if found.pointed_at and reading.zone_doubt is ZoneDoubt.SEVERAL:
        # Blows at different zones in different messages: the GM has said which one is meant.
        return read(found.pointed_at, context)
    return reading


def _quotes_another(embed: discord.Embed) -> bool:
    return PLURALKIT_REPLY in (embed.author.name or "")


def _is_tracker(message: discord.Message) -> bool:
    """A scene's tracker moves to the foot of the channel by itself, and may land between the parts of a post."""
    rows = getattr(message, "components", ())  # discord.py leaves it unset when Discord leaves it out
    buttons = (each for row in rows if isinstance(row, discord.ActionRow) for each in row.children)
    return any(isinstance(press_of(each.custom_id or ""), NextPress) for each in buttons)


def _is_copy(message: discord.Message, original: discord.Message) -> bool:
    """Whether a proxy bot has reposted the original without its tags, and is about to delete it."""
    return (
        author_of(message).proxy is not None
        and author_of(original).proxy is None
        and message.created_at - original.created_at <= PROXY_DELAY
        and bool(text_of(message))
        and text_of(message) in original.content
    )


def _continues(last: discord.Message, message: discord.Message) -> bool:
    return (
        author_of(last) == author_of(message)
        and message.reference is None
        and not TUPPERBOX_REPLY.match(message.content)
        and not any(map(_quotes_another, message.embeds))
        and message.created_at - last.created_at <= LONGEST_PAUSE
    )
