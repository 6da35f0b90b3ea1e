"""The names of items, tournaments and towns, completed as they are typed."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from discord.app_commands import Transform

from bot.chat.call import Call
from bot.chat.options import Suggested, characters
from bot.cogs.book3.acting import require_sight
from bot.game import items
from bot.game.cast import character, own_characters
from bot.game.names import split_names, suggest
from bot.game.tournaments import finding
from bot.game.tournaments.prizes import treasuries
from bot.game.tournaments.records import Tourney, Treasury, cast_of, require_host
from rules.belongings import Item, ItemKind


def belongings(owners: str, kind: ItemKind | None = None) -> Suggested:
    """The items of the characters in the option `owners`, or else of the caller's own."""

    async def source(call: Call, typed: str) -> list[str]:
        desk = await call.glance()
        named = [character(desk, name) for name in split_names(_filled(call, owners) or "")] or own_characters(desk)
        held = [item for each in named if desk.is_gm or desk.owns(each) for item in each.items]
        return _completed(typed, items.labelled([each for each in held if kind in {None, each.kind}]))

    return Suggested(source)


def tournaments(*, past: bool) -> Suggested:
    async def source(call: Call, typed: str) -> list[str]:
        async with call.look() as desk:
            return _completed(typed, finding.labelled(await finding.every_tourney(desk) if past else desk.all(Tourney)))

    return Suggested(source)


async def _entrants(call: Call, typed: str) -> list[str]:
    async with call.look() as desk:
        tourney = await finding.tourney_meant(desk, _filled(call, "tournament"))
        cast = await cast_of(desk, tourney)
    await require_sight(call, desk, tourney.channel)
    return _completed(typed, (cast[each.id].name for each in tourney.entrants))


async def _fund(call: Call, typed: str) -> list[str]:
    async with call.look() as desk:
        tourney = await finding.tourney_meant(desk, _filled(call, "tournament"))
        require_host(desk, tourney, await cast_of(desk, tourney))
    return _completed(typed, items.labelled(tourney.fund.items))


async def _towns(call: Call, typed: str) -> list[str]:
    desk = await call.glance()
    towns = [each.town for each in desk.all(Treasury)] + [each.town for each in desk.all(Tourney)]
    return _completed(typed, dict.fromkeys(filter(None, towns)))


async def _treasures(call: Call, typed: str) -> list[str]:
    desk = await call.glance()
    desk.require_gm()
    held: Sequence[Item] = [item for each in treasuries(desk, _filled(call, "town")) for item in each.goods.items]
    return _completed(typed, items.labelled(held))


def _filled(call: Call, option: str) -> str | None:
    return getattr(call.interaction.namespace, option, None)


def _completed(typed: str, names: Iterable[str]) -> list[str]:
    """After a comma it completes the last name, for the options that take several."""
    before, comma, last = typed.rpartition(",")
    return [f"{before}, {name}" if comma else name for name in suggest(last, names, lambda name: [name])]


OwnItem: TypeAlias = Transform[str, belongings("character")]
FighterName: TypeAlias = Transform[str, characters(lambda desk, each: each.duel is not None)]
TourneyName: TypeAlias = Transform[str, tournaments(past=False)]
AnyTourneyName: TypeAlias = Transform[str, tournaments(past=True)]
EntrantName: TypeAlias = Transform[str, Suggested(_entrants)]
FundItems: TypeAlias = Transform[str, Suggested(_fund)]
TownName: TypeAlias = Transform[str, Suggested(_towns)]
Treasure: TypeAlias = Transform[str, Suggested(_treasures)]
