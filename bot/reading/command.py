"""What `kubik read` prints."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import typer
from pydantic import BaseModel, JsonValue, ValidationError

from bot.reading.explanation import explanation
from bot.reading.model import Blow, Context, Member, Reading
from bot.reading.reader import read


class _Member(BaseModel):
    name: str
    aliases: tuple[str, ...] | None = None
    side: str | int | None = None


class _Line(BaseModel):
    id: JsonValue
    text: str
    author: tuple[str, ...] | str | None = None
    cast: tuple[_Member, ...] | None = None

    @property
    def context(self) -> Context:
        cast = (
            Member(each.name, each.aliases or (), "" if each.side is None else str(each.side))
            for each in self.cast or ()
        )
        return Context(cast=tuple(cast), speakers=(self.author,) if isinstance(self.author, str) else self.author or ())


def answers(path: Path) -> Iterator[str]:
    """A line of JSON for each of the file's. A bad line is refused before any is answered."""
    for line in list(_lines_in(path)):
        found = read(line.text, line.context)
        blows = [{"by": blow.by, "at": blow.at, "zone": blow.zone, "kind": blow.kind} for blow in found.blows]
        released = {"id": line.id, "zone": found.zone, "actions": found.actions, "special": found.stance}
        yield json.dumps(released | {"turn": found.turn, "sure": found.sure, "blows": blows})


def _lines_in(path: Path) -> Iterator[_Line]:
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            if line.strip():
                yield _Line.model_validate(json.loads(line))
        except ValidationError as error:
            fault = error.errors()[0]
            where = f'"{fault["loc"][0]}": {fault["msg"].lower()}' if fault["loc"] else "not a JSON object"
            raise typer.BadParameter(f"line {number}: {where}") from None
        except (ValueError, RecursionError):
            raise typer.BadParameter(f'line {number} is not a UTF-8 JSON object with an "id" and a "text"') from None


def shown(text: str, authors: Sequence[str], foes: Sequence[str], explain: bool) -> Iterator[str]:
    cast = (*(Member(name, side="own") for name in authors), *(Member(name, side="other") for name in foes))
    context = Context(cast=cast, speakers=tuple(authors))
    yield from _summary(read(text, context))
    yield from explanation(text, context) if explain else ()


def _summary(found: Reading) -> Iterator[str]:
    doubt = f"{found.zone_doubt or ''} {', '.join(found.zones_named)}".replace("_", " ").strip()
    yield f"zone:    {found.zone or f'none ({doubt})'}{_quoted(found.zone_words)}"
    yield f"actions: {found.actions}{_quoted(*found.deeds)}"
    if found.doubtful_deeds:
        yield f"doubtful, not counted:{_quoted(*found.doubtful_deeds)}"
    yield f"stance:  {found.stance or 'none'}"
    yield f"turn:    {'yes' if found.turn else 'no'}"
    yield from map(_blow, found.blows)
    yield f"doubts:  {', '.join(found.doubts).replace('_', ' ') or 'none'}"


def _blow(blow: Blow) -> str:
    return f"blow:    {blow.by or '?'} at {blow.at or '?'}, {blow.zone or 'no zone'}, {blow.kind}{_quoted(blow.words)}"


def _quoted(*phrases: str) -> str:
    return "".join(f'  "{phrase}"' for phrase in phrases if phrase)
