"""Files that people attach to a command."""

import aiohttp
import discord

from rules.refusal import Refusal


class UploadTooLarge(Refusal):
    name: str
    most_kilobytes: int


class UploadLost(Refusal):
    name: str


async def uploaded(attachment: discord.Attachment, most_bytes: int) -> bytes:
    """The file's bytes. One that is declared too large is never downloaded. Call it outside any transaction."""
    if attachment.size > most_bytes:
        raise UploadTooLarge(attachment.filename, most_bytes // 1024)
    try:
        return await attachment.read()
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
        raise UploadLost(attachment.filename) from None
