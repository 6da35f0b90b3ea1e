"""A whole campaign as one JSON document."""

from typing import Any

from bot.game.caller import Caller
from bot.game.entry import ENTRY_ADAPTER, FORMAT
from bot.game.journal import Search, walk
from bot.game.office import Office
from bot.store import records
from bot.store.kinds import KINDS


async def export(office: Office, caller: Caller) -> dict[str, Any]:
    async with office.database.snapshot() as connection:
        desk = await office.desk(connection, await office.seat(connection, caller), caller)
        desk.require_gm()
        document: dict[str, Any] = {"format": FORMAT}
        for name, kind in sorted(KINDS.items()):
            document[name] = [
                kind.document(each) for each in await records.of_kind(connection, desk.seat.id, kind.type)
            ]
        document["campaign"] = document["campaign"][0]
        journal = walk(desk, Search(oldest_first=True))
        document["journal"] = [ENTRY_ADAPTER.dump_python(entry, mode="json") async for entry in journal]
    return document
