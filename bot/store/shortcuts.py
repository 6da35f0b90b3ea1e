"""Sparing aiosqlite's thread the calls that touch no file.

A trip to that thread and back costs more than most statements, and SQLAlchemy makes four for each: open a cursor,
execute, fetch, close. The first and last are made on the spot instead, as is a rollback with nothing to roll back.
"""

import sqlite3
from typing import Any

import aiosqlite


def take_shortcuts(connection: aiosqlite.Connection) -> None:
    in_thread: Any = getattr(connection, "_execute", None)  # not public: without it, the calls are only slower

    async def execute(call: Any, *arguments: Any, **options: Any) -> Any:
        if _is_instant(call):
            return call(*arguments, **options)
        return await in_thread(call, *arguments, **options)

    vars(connection)["_execute"] = execute


def _is_instant(call: Any) -> bool:
    match getattr(call, "__self__", None), getattr(call, "__name__", None):
        case (sqlite3.Connection(), "cursor") | (sqlite3.Cursor(), "close"):
            return True
        case sqlite3.Connection(in_transaction=False), "rollback":
            return True
    return False
