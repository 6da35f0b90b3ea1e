"""The kinds of value that a campaign keeps. Declaring one gives it storage, undo and a place in the export."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter

Document = dict[str, Any]


class Record(Protocol):
    """A frozen dataclass whose id is unique in its campaign."""

    @property
    def id(self) -> int: ...


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Tags:
    """What a record can be found by."""

    in_play: bool = True
    """Every command loads the records in play. The others are fetched by id."""
    person: str | None = None
    channel: str | None = None
    due: datetime | None = None


@dataclass(frozen=True)
class Kind(Generic[R]):
    name: str
    """Its name in the database and the export, so it never changes."""
    type: type[R]
    tags: Callable[[R], Tags] = lambda _: Tags()
    incidental: frozenset[str] = frozenset()
    """Fields, such as whose turn it is, that never stand in the way of an undo."""
    has_board: bool = False
    """Whether a public message may show it, and must be kept current."""

    @cached_property
    def adapter(self) -> TypeAdapter[R]:
        return TypeAdapter(self.type)

    def document(self, record: R) -> Document:
        document: Document = self.adapter.dump_python(record, mode="json")
        return document


KINDS: dict[str, Kind[Any]] = {}
_BY_TYPE: dict[type, Kind[Any]] = {}


def declare(kind: Kind[R]) -> Kind[R]:
    KINDS[kind.name] = _BY_TYPE[kind.type] = kind
    return kind


def kind_of(record_type: type[R]) -> Kind[R]:
    return _BY_TYPE[record_type]
