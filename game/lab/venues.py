"""Where games are played: in this process, in a pool of others, or on a cluster."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import Protocol

from game.lab.batch import Batch
from game.lab.playing import Failure, Job, Played, play

MOST_JOBS = 61  # all that Windows allows a pool
OBJECTS_BETWEEN_COLLECTIONS = 50_000
JOBS_IN_HAND = 2  # for each worker, so that none waits for work
GLANCE = 0.1  # seconds between looks at whether to stop
DIED = Failure("The process that played it died")

Stop = Callable[[], bool]


class VenueLost(Exception):
    """No more games can be played there. Its message says why."""


class Venue(Protocol):
    """It is made with an experiment's batches, which it sends to each worker once."""

    def play(self, jobs: Iterable[Job], should_stop: Stop) -> Iterator[Played]:
        """As they finish. On a stop, those still being played are given up. May raise `VenueLost`."""

    def close(self) -> None: ...


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Here:
    """The table serves one thread, so the window cannot use this."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self._batches = batches
        collect_seldom()

    def play(self, jobs: Iterable[Job], should_stop: Stop) -> Iterator[Played]:
        for job in jobs:
            if should_stop():
                return
            yield play(self._batches[job.batch], job)

    def close(self) -> None:
        pass


class Pool:
    """Workers are spawned, which is the one way that every system has, and is safe beside threads."""

    def __init__(self, batches: Sequence[Batch], workers: int) -> None:
        self._batches, self._workers = batches, min(workers, MOST_JOBS)
        self._executor: ProcessPoolExecutor | None = None

    def play(self, jobs: Iterable[Job], should_stop: Stop) -> Iterator[Played]:
        """A worker that dies takes the pool with it, so the games then in hand are tried again one by one."""
        waiting = iter(jobs)
        while suspects := (yield from self._until_broken(waiting, self._workers * JOBS_IN_HAND, should_stop)):
            for job in suspects:
                if (yield from self._until_broken(iter([job]), 1, should_stop)):
                    yield Played(job, DIED)

    def close(self) -> None:
        if executor := self._executor:
            self._executor = None
            for process in list(executor._processes.values()):  # Python has no public way before 3.14
                process.terminate()
            executor.shutdown(cancel_futures=True)

    def _until_broken(
        self, waiting: Iterator[Job], most: int, should_stop: Stop
    ) -> Generator[Played, None, list[Job]]:
        """Returns the jobs that were lost."""
        in_hand: dict[Future[Played], Job] = {}
        while not should_stop():
            in_hand |= {self._submit(job): job for job in islice(waiting, most - len(in_hand))}
            if not in_hand:
                return []
            for future in wait(in_hand, GLANCE, FIRST_COMPLETED).done:
                if future.exception():
                    self.close()
                    return [] if should_stop() else list(in_hand.values())
                del in_hand[future]
                yield future.result()
        self.close()
        return []

    def _submit(self, job: Job) -> Future[Played]:
        if self._executor is None:
            spawning = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, spawning, _start_worker, (self._batches,))
        try:
            with _interrupts_held():
                return self._executor.submit(_play_in_worker, job)
        except BrokenProcessPool as error:
            lost: Future[Played] = Future()
            lost.set_exception(error)
            return lost


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that is spawned meanwhile inherits this, so Ctrl-C cannot reach it while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def collect_seldom() -> None:
    """A game makes a great many small objects, and hardly any cycles."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


_workers_batches: list[Batch] = []


def _start_worker(batches: Sequence[Batch]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    collect_seldom()
    _workers_batches.extend(batches)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(job: Job) -> Played:
    return play(_workers_batches[job.batch], job)
