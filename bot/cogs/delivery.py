"""The rounds that post whatever could not be announced at once, after an outage or a restart."""

import logging

from discord.ext import tasks

from bot.chat.client import Cog

log = logging.getLogger(__name__)


class Delivery(Cog):
    async def cog_load(self) -> None:
        self.rounds.start()

    async def cog_unload(self) -> None:
        self.rounds.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        await self.rounds()

    @tasks.loop(seconds=30)
    async def rounds(self) -> None:
        try:
            if self.bot.is_ready():
                await self.bot.courier.deliver_due()
        except Exception:
            log.exception("A round of deliveries failed")  # an exception would end the loop for good
