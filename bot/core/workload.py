"""Heavy work waits its turn, and runs off the event loop.

A server has one heavy job under way at a time. A job does its computing in short steps on two shared threads, so the
servers' steps alternate, and no server can occupy both.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from rules.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_QUEUED = 20
"""Of one server's jobs, with the one under way."""
BULK_AT_ONCE = 2
STEP_SECONDS = 0.05
HOLD_SECONDS = 0.01
FEW = 25
USUAL_TEXT = 4000
"""Characters of JSON. A record or an entry that is longer counts as several."""

_THREADS = ThreadPoolExecutor(2, "heavy")
"""More would finish no sooner, and each competes with the event loop for the interpreter."""


class QueueFull(Refusal):
    most: int


@dataclass
class Job:
    started: bool = False
    done: float | None = None
    """From 0 to 1, if the job can tell."""


_JOB: ContextVar[Job | None] = ContextVar("job", default=None)


class Workload:
    def __init__(self) -> None:
        self._queued: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._bulk = asyncio.Semaphore(BULK_AT_ONCE)

    @asynccontextmanager
    async def turn(self, server: str, job: Job, *, bulk: bool = False) -> AsyncIterator[None]:
        """A `bulk` job holds a database connection or much memory throughout, so only a few run in the process."""
        if self._queued[server] >= MOST_QUEUED:
            raise QueueFull(MOST_QUEUED)
        self._queued[server] += 1
        token = _JOB.set(job)
        try:
            async with self._turns.setdefault(server, asyncio.Lock()), self._bulk if bulk else nullcontext():
                job.started = True
                yield
        finally:
            _JOB.reset(token)
            self._queued -= Counter([server])


def report_progress(done: float) -> None:
    """Tell whoever waits for the current job what part of it is done."""
    if job := _JOB.get():
        job.done = done


async def off_loop(step: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Compute in a thread. Other servers' steps may be waiting, so split work of several seconds."""
    return await asyncio.get_running_loop().run_in_executor(_THREADS, step, *arguments)


async def off_loop_if_many(count: int, step: Callable[[], T]) -> T:
    """For work on `count` records or entries. For the usual few, going to a thread would cost more than the work.

    The caller may hold the write lock, so this does not wait behind heavy jobs.
    """
    return await asyncio.to_thread(step) if count > FEW else step()


class Pacer:
    """For work that must stay on the event loop. Awaiting a call lets others in, if the work has run for a while."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    async def __call__(self) -> None:
        if time.monotonic() - self._since > HOLD_SECONDS:
            await asyncio.sleep(0)
            self._since = time.monotonic()


async def in_steps(work: Iterator[float]) -> None:
    """Run a generator off the loop, a step at a time. It yields often, each time the part of the job that is done."""

    def step() -> float | None:
        until = time.monotonic() + STEP_SECONDS
        return next((done for done in work if time.monotonic() > until), None)

    while (done := await off_loop(step)) is not None:
        report_progress(done)
