"""Where games are played: in this process, or in a pool of others."""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

MOST_JOBS = 61  # all that Windows allows a pool
OBJECTS_BETWEEN_COLLECTIONS = 50_000


class InProcess(Executor):
    """Does each piece of work when its result is asked for."""

    def map(self, fn: Callable[..., T], *iterables: Iterable[Any], **_: Any) -> Iterator[T]:
        return map(fn, *iterables)


def executor_for(jobs: int) -> Executor:
    """Workers are spawned, which is the one way that every system has, and is safe beside threads."""
    if jobs <= 1:
        _collect_seldom()
        return InProcess()
    return ProcessPoolExecutor(min(jobs, MOST_JOBS), multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    _collect_seldom()


def _collect_seldom() -> None:
    """A game makes a great many small objects, and hardly any cycles."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
