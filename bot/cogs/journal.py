"""/log and /undo, and the Correct and Undo buttons."""

from dataclasses import replace

from discord import app_commands

from bot.cards.evidence import CorrectPress, SumPress
from bot.cards.log import LogPress, ReaimPress, RecountPress, correction_card, entangled_card, entry_cards, log_card
from bot.cards.telling import UndoPress, entry_card
from bot.chat.call import Call
from bot.chat.client import Cog
from bot.chat.gate import command, on_press
from bot.chat.options import AnyName
from bot.game import corrections, journal, undoing
from bot.game.cast import past_or_present
from bot.game.corrections import Reaim, Recount


class Journal(Cog):
    @command()
    @app_commands.guild_only()
    async def log(self, call: Call, character: AnyName | None = None, entry: int | None = None) -> None:
        if entry is None:
            async with call.look() as desk:
                subject = (await past_or_present(desk, character)).id if character else None
            await log_pressed(call, LogPress(desk.seat.id, subject, None))
            return
        async with call.look() as desk:
            telling = await journal.log_entry(desk, call.sees, entry)
        await call.say(*entry_cards(telling, call.stage(desk)))

    @command()
    @app_commands.guild_only()
    async def undo(self, call: Call, entry: int | None = None) -> None:
        await _undo(call, entry, through=0)


@on_press(LogPress)
async def log_pressed(call: Call, press: LogPress) -> None:
    async with call.look() as desk:
        page = await journal.log_page(desk, call.sees, press.character, press.before)
    await call.say(log_card(page, press, call.stage(desk)))


@on_press(UndoPress)
async def undo_pressed(call: Call, press: UndoPress) -> None:
    await _undo(call, press.entry, press.through)


async def _undo(call: Call, entry: int | None, through: int) -> None:
    async with call.act(answer=False) as desk:
        entangled = await undoing.undo(desk, entry, through)
    if entangled:
        agree = UndoPress(desk.seat.id, entangled.entry.number, entangled.later[-1].number)
        await call.say(entangled_card(entangled, agree, call.words))
    else:
        await call.say(*call.receipt(desk))


@on_press(SumPress)
async def sum_pressed(call: Call, press: SumPress) -> None:
    async with call.look() as desk:
        desk.require_gm()
        telling = await journal.log_entry(desk, call.sees, press.entry)
    await call.say(entry_card(telling, call.stage(desk)))


@on_press(CorrectPress)
async def correct_pressed(call: Call, press: CorrectPress) -> None:
    async with call.look() as desk:
        entry, report = await corrections.correctable(desk, press.entry)
    await call.say(correction_card(entry.for_gm(), report, call.stage(desk)))


@on_press(ReaimPress)
async def reaim_pressed(call: Call, press: ReaimPress) -> None:
    await _correct(call, press, Reaim(press.zone))


@on_press(RecountPress)
async def recount_pressed(call: Call, press: RecountPress) -> None:
    actions = int(call.chosen) if press.actions is None else press.actions
    await _correct(call, replace(press, actions=actions), Recount(actions))


async def _correct(call: Call, press: ReaimPress | RecountPress, correction: Reaim | Recount) -> None:
    async with call.act(answer=False) as desk:
        entangled = await corrections.correct(desk, press.entry, correction, press.through)
    if entangled:
        await call.say(entangled_card(entangled, replace(press, through=entangled.later[-1].number), call.words))
    else:
        await call.say(*call.receipt(desk))
