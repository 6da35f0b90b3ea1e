"""The ways a database fails through no fault of the code, told apart so that each can be explained."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as QueueTimeout

from rules.refusal import Refusal

log = logging.getLogger(__name__)


class Fault(StrEnum):
    FULL = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    DAMAGED = auto()
    UNREACHABLE = auto()


class StorageFault(Refusal):
    fault: Fault


_SQLITE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR: Fault.FULL,  # a quota or a full disk also shows as a failed write
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}
_POSTGRES = {
    "53100": Fault.FULL,
    "55P03": Fault.LOCKED,
    "40P01": Fault.LOCKED,
    "25006": Fault.READ_ONLY,
    "42501": Fault.READ_ONLY,
    "XX001": Fault.DAMAGED,
    "XX002": Fault.DAMAGED,
    **dict.fromkeys(("08", "28", "3D", "53300", "57P"), Fault.UNREACHABLE),
}
"""By the start of the SQLSTATE."""


def fault_of(error: BaseException, *, connecting: bool = False) -> Fault | None:
    """Once connected, a network error may be Discord's, so only while connecting is it the database's."""
    if isinstance(error, QueueTimeout):
        return Fault.LOCKED
    if isinstance(error, DBAPIError) and error.orig is not None:
        return Fault.UNREACHABLE if error.connection_invalidated else fault_of(error.orig)
    if isinstance(error, sqlite3.Error):
        return _SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if state := getattr(error, "sqlstate", None):
        return next((fault for start, fault in _POSTGRES.items() if state.startswith(start)), None)
    return Fault.UNREACHABLE if connecting and isinstance(error, OSError) else None


@contextmanager
def faults_named(*, connecting: bool = False) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (fault := fault_of(error, connecting=connecting)):
            raise
        log.warning("The database failed (%s): %s", fault, getattr(error, "orig", error))
        raise StorageFault(fault) from error
