"""Posting what the outbox holds. A result that could not be announced is posted later, never rolled again."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.cards.card import Card
from bot.cards.telling import Stage, board_card, entry_card
from bot.chat.places import Place, own_permissions, place_of
from bot.chat.sending import parts_of
from bot.game.boards import board_of
from bot.game.caller import Caller
from bot.game.desk import Desk
from bot.game.journal import entry_numbered
from bot.game.office import CampaignGone, Office
from bot.locales import joined, lines, mention, words_in
from bot.store import outbox
from bot.store.outbox import Parcel

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10003, 10008, 50083
FIRST_WAIT, LONGEST_WAIT = 5, 900
BATCH = 50


@dataclass(frozen=True)
class Letter:
    parcel: Parcel
    card: Card | None
    """None when there is nothing to show any more."""
    stage: Stage


def stage_of(desk: Desk, language: str | None = None) -> Stage:
    """By default in the campaign's language, as for a public card."""
    return Stage(desk.seat.id, desk.campaign.name, desk.seat.server, words_in(language or desk.campaign.language))


class Courier:
    def __init__(self, client: discord.Client, office: Office) -> None:
        self.client = client
        self.office = office
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def serves(self, server: str) -> bool:
        """Whether the server is on one of this process's shards."""
        return self.client.get_guild(int(server)) is not None

    async def deliver_due(self) -> None:
        async with self.office.database.read() as connection:
            due = await outbox.campaigns_due(connection, discord.utils.utcnow())
        for campaign, server in due:
            if self.serves(server):
                await self.deliver(campaign)

    async def deliver(self, campaign: int) -> set[str]:
        """Post the campaign's waiting cards, in order. Returns the channels that would not take theirs."""
        stuck: set[str] = set()
        async with self._locks.setdefault(campaign, asyncio.Lock()):
            while letters := await self._letters(campaign, stuck):
                for letter in letters:
                    if letter.parcel.channel not in stuck and not await self._hand_over(letter):
                        stuck.add(letter.parcel.channel)
                if len(letters) < BATCH:
                    break
        return stuck

    async def _letters(self, campaign: int, stuck: set[str]) -> list[Letter]:
        """A channel's waiting cards all go out when any one of them is due, so that they keep their order."""
        now = discord.utils.utcnow()
        async with self.office.database.read() as connection:
            waiting = await outbox.waiting(connection, campaign)
            ready = {each.channel for each in waiting if (each.due or 0) <= now.timestamp()} - stuck
            if not ready:
                return []
            caller = Caller(now=now, interaction="", campaign=campaign)
            try:
                desk = await self.office.desk(connection, await self.office.seat(connection, caller), caller)
            except CampaignGone:
                return []
            return [await _letter(desk, each) for each in [each for each in waiting if each.channel in ready][:BATCH]]

    async def _hand_over(self, letter: Letter) -> bool:
        parcel = letter.parcel
        try:
            place = await place_of(self.client, int(parcel.channel))
            message = await self._show(letter, place) if place else None
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            if getattr(error, "code", None) != UNKNOWN_CHANNEL:
                await self._postpone(parcel, error)
                return False
            message = None
        async with self.office.database.write() as connection:
            await (outbox.delivered(connection, parcel, message) if message else outbox.abandon(connection, parcel))
        return True

    async def _postpone(self, parcel: Parcel, error: Exception) -> None:
        """Only a passing fault is tried again by the clock: retrying a 403 gets a bot blocked."""
        log.warning("A card for channel %s must wait: %s", parcel.channel, error)
        refused = isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        wait = min(FIRST_WAIT << min(parcel.tries, 10), LONGEST_WAIT)
        due = outbox.WHEN_ALLOWED if refused else int(discord.utils.utcnow().timestamp()) + wait
        async with self.office.database.write() as connection:
            await outbox.postpone(connection, parcel, due)

    async def _show(self, letter: Letter, place: Place) -> str | None:
        """Returns the message that now shows the card, if any does."""
        parcel = letter.parcel
        old = place.get_partial_message(int(parcel.message)) if parcel.message else None
        if old and letter.card and not parcel.repost:
            try:
                parts = await parts_of(letter.card, own_permissions(place), letter.stage.words)
                await old.edit(content=parts.content, embeds=parts.embeds, attachments=parts.files, view=parts.view)
                return parcel.message
            except discord.HTTPException as error:
                # A board that cannot be edited is posted anew. An entry's deleted card stays deleted.
                if error.code == UNKNOWN_MESSAGE and parcel.kind == outbox.ENTRY:
                    return None
                if error.code not in {UNKNOWN_MESSAGE, THREAD_ARCHIVED}:
                    raise
        new = await _post(letter, letter.card, place) if letter.card else None
        if old:
            with suppress(discord.HTTPException):
                await old.delete()
        return new


async def _letter(desk: Desk, parcel: Parcel) -> Letter:
    stage = stage_of(desk)
    if parcel.kind == outbox.ENTRY:
        telling = (await entry_numbered(desk, parcel.subject)).for_table(parcel.channel)
        card = entry_card(telling, stage) if telling else None
    else:
        record = (await desk.fetch_all([parcel.subject])).get(parcel.subject)
        board = await board_of(record, desk) if record else None
        card = board_card(board, stage) if board else None
    if card and (parcel.kind == outbox.ENTRY or parcel.repost or not parcel.message):
        card = replace(card, content=lines(joined(" ", map(mention, parcel.mentions)), card.content))
    return Letter(parcel, card, stage)


async def _post(letter: Letter, card: Card, place: Place) -> str:
    parcel, allowed = letter.parcel, own_permissions(place)
    parts = await parts_of(card, allowed, letter.stage.words)
    reference = None
    if parcel.reply_to and allowed.read_message_history:
        reference = discord.MessageReference(
            message_id=int(parcel.reply_to), channel_id=place.id, fail_if_not_exists=False
        )
    message = await place.send(
        parts.content,
        embeds=parts.embeds,
        files=parts.files,
        view=parts.view,
        reference=reference,  # type: ignore[arg-type]
        # The same on every try at this message, so that Discord drops a repeat.
        nonce=sha256(f"{parcel.seed}:{parcel.message}".encode()).hexdigest()[:25],
        allowed_mentions=discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in parcel.mentions]
        ),
    )
    return str(message.id)
