"""Where games are played: in this process, or in a pool of others."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

MOST_JOBS = 61  # all that Windows allows a pool


class InProcess(Executor):
    """Does each piece of work when its result is asked for."""

    def map(self, fn: Callable[..., T], *iterables: Iterable[Any], **_: Any) -> Iterator[T]:
        return map(fn, *iterables)


def executor_for(jobs: int) -> Executor:
    """Workers are spawned, which is the one way that every system has, and is safe beside threads."""
    if jobs <= 1:
        return InProcess()
    return ProcessPoolExecutor(min(jobs, MOST_JOBS), multiprocessing.get_context("spawn"), _leave_interrupts)


def _leave_interrupts() -> None:
    """Ctrl-C is for the parent to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
