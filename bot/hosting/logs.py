"""The process's log. It holds no token, no password and nobody's secret."""

import logging
import re
import traceback
from collections.abc import Iterable
from typing import Any

import discord
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

IMPERSONAL = (AttributeError, NameError, ImportError, OSError, ZeroDivisionError, IndexError, discord.HTTPException)
"""Errors whose text comes from the code or the system. Any other's may quote the value that caused it."""
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [each for each in secrets if each]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another formatter may have left its own
        text = _INTERACTION_TOKEN.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(
            f"{''.join(traceback.format_tb(each.__traceback__))}{type(each).__qualname__}: {_gist(each)}"
            for each in reversed(chain)
        )


def start_logging(*secrets: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Never DEBUG: at that level discord.py logs every message whole.
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for chatty in ("alembic", "pymorphy3"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Kubik has no voice


def _gist(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        return f"{error.title}, {sorted({each['type'] for each in error.errors()})}"
    if isinstance(error, DBAPIError):
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
        return f"{code} in {error.statement}"
    return str(error) if isinstance(error, IMPERSONAL) else "(its text is withheld)"
