"""What the bot itself remembers between runs, as JSON under a name."""

import json
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.schema import facts


async def recall(connection: AsyncConnection, name: str, *, hold: bool = False) -> Any:
    """None if it was never noted. With `hold`, other writers of this fact wait for the transaction's end."""
    query = select(facts.c.value).where(facts.c.name == name)
    if hold:
        await connection.execute(
            upsert(connection.dialect.name, facts).values(name=name, value="null").on_conflict_do_nothing()
        )
        query = query.with_for_update()
    return json.loads(await connection.scalar(query) or "null")


async def recall_all(connection: AsyncConnection, prefix: str) -> dict[str, Any]:
    rows = await connection.execute(select(facts).where(facts.c.name.startswith(prefix)))
    return {name.removeprefix(prefix): json.loads(value) for name, value in rows}


async def note(connection: AsyncConnection, name: str, value: object) -> None:
    statement = upsert(connection.dialect.name, facts).values(name=name, value=json.dumps(value))
    await connection.execute(
        statement.on_conflict_do_update(index_elements=facts.primary_key, set_={"value": statement.excluded.value})
    )


async def forget(connection: AsyncConnection, prefix: str) -> None:
    await connection.execute(delete(facts).where(facts.c.name.startswith(prefix)))
