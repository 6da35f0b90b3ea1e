"""A Discord message, for a terminal."""

import re
from datetime import UTC, datetime

import discord

from bot.locales import Words

_MARKDOWN = re.compile(r"\\(.)|\*\*|`+|~~|^-# |\u200b", re.MULTILINE)
_TIME = re.compile(r"<t:([0-9]+)(?::\w)?>")


def printed(message: discord.Message, words: Words) -> str:
    parts: list[str | None] = [words.plain("demo-private") if message.flags.ephemeral else None, message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [f"{field.name} | {', '.join((field.value or '').splitlines())}" for field in embed.fields]
        parts.append(embed.footer.text)
    parts += [f"({each.filename})" for each in message.attachments]
    parts += [" ".join(map(_control, row.children)) for row in message.components if isinstance(row, discord.ActionRow)]
    text = _MARKDOWN.sub(r"\1", "\n".join(part for part in parts if part))
    text = _TIME.sub(lambda time: f"{datetime.fromtimestamp(int(time[1]), UTC):%Y-%m-%d %H:%M}", text)
    return "\n".join(f"  │ {line}" for line in text.splitlines())


def _control(control: object) -> str:
    if isinstance(control, discord.SelectMenu):
        return f"[{next((each.label for each in control.options if each.default), control.placeholder)} ▾]"
    return f"[{getattr(control, 'label', '')}]"
