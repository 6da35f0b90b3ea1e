"""One card's calls to Discord: posting it, redrawing it, and finding it again after a try that left no trace."""

from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

import discord

from bot.chat.letters import Letter
from bot.chat.places import Place, own_permissions
from bot.chat.sending import Parts
from bot.store import outbox

UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083
LOOK_BACK = 500
CLOCK_SLACK = timedelta(minutes=10)


async def post(letter: Letter, parts: Parts, place: Place) -> str | None:
    """Returns the message; none if an earlier try made one and somebody has deleted it."""
    parcel, reference = letter.parcel, None
    if parcel.reply_to and own_permissions(place).read_message_history:
        reference = discord.MessageReference(
            message_id=int(parcel.reply_to), channel_id=place.id, fail_if_not_exists=False
        )
    mentioned = [discord.Object(user) for user in parcel.mentions]
    try:
        message = await place.send(
            parts.content,
            embeds=parts.embeds,
            files=parts.files,
            view=parts.view,
            reference=reference,  # type: ignore[arg-type]
            # The same on every try at this message, so that Discord drops a repeat.
            nonce=sha256(f"{parcel.seed}:{parcel.message}".encode()).hexdigest()[:25],
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=mentioned),
        )
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        return None
    return str(message.id)


async def redraw(message: str, parts: Parts, place: Place) -> None:
    await place.get_partial_message(int(message)).edit(
        content=parts.content, embeds=parts.embeds, attachments=parts.files, view=parts.view
    )


async def take_down(message: str, place: Place) -> None:
    with suppress(discord.HTTPException):
        await place.get_partial_message(int(message)).delete()


async def lookalikes(letter: Letter, parts: Parts, place: Place) -> list[str]:
    """The bot's recent messages that may be this card, newest first. A nonce lasts minutes, and history has none."""
    if not own_permissions(place).read_message_history:
        return []
    after = int(letter.parcel.message or 0)
    if letter.written:
        after = max(after, discord.utils.time_snowflake(letter.written - CLOCK_SLACK))
    wanted, found = _mark(letter, parts.content, parts.embeds), []
    with suppress(discord.Forbidden):
        async for message in place.history(limit=LOOK_BACK):
            if message.id <= after:
                break
            ours = message.author.id == place.guild.me.id and not message.webhook_id
            if ours and _mark(letter, message.content, message.embeds) == wanted:
                found.append(str(message.id))
    return found


def _mark(letter: Letter, content: str | None, embeds: list[discord.Embed]) -> object:
    """What stays the same when a card is redrawn: an entry's number, or a board's heading."""
    if not embeds:
        return (content or "").strip()
    title, text, footer = embeds[0].title, embeds[0].description, embeds[0].footer.text
    if letter.parcel.kind == outbox.ENTRY and footer:
        return footer.split()[0]
    return (title or text or "").strip()
