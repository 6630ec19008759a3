"""Plays games on a Dask cluster. It needs the extra `cluster`."""

import hashlib
import logging
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import uuid4

import distributed

import game
from game.files.errors import BadInput
from game.files.places import ASSETS
from game.lab.batch import Batch
from game.lab.playing import Failure, Job, Played, play
from game.lab.venues import GLANCE, JOBS_IN_HAND, Stop, VenueLost, collect_seldom

PATIENCE = 15  # seconds, for the scheduler and then for its first worker
INSTALL = "Install this version of Hoofbeat on every worker"

_one_game_at_a_time = threading.Lock()  # the table serves one thread, and a Dask worker may have several


class Cluster:
    """A batch holds the user's map, scenario and warbands by value, so the workers need none of his files."""

    def __init__(self, batches: Sequence[Batch], address: str) -> None:
        try:
            self._client: Any = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BadInput(f"no Dask scheduler answers there ({error})") from None
        _hush_dask()
        try:
            self._check_workers()
            self._check_scheduler()
        except BadInput:
            self.close()
            raise
        # As tasks rather than scattered data, so that they can be made again if a worker is lost.
        self._batches = [self._client.submit(_same, batch, key=f"batch-{uuid4()}") for batch in batches]

    def play(self, jobs: Iterable[Job], should_stop: Stop) -> Iterator[Played]:
        try:
            yield from self._play(iter(jobs), should_stop)
        except Exception:
            if self._is_connected():
                raise
            raise VenueLost("the Dask scheduler stopped answering") from None

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=PATIENCE)

    def _is_connected(self) -> bool:
        try:
            return self._client.status == "running" and self._client.nthreads() is not None
        except Exception:
            return False

    def _play(self, waiting: Iterator[Job], should_stop: Stop) -> Iterator[Played]:
        in_hand: dict[Any, Job] = {}
        while not should_stop():
            if self._client.status != "running":
                raise ConnectionError
            room = JOBS_IN_HAND * max(1, sum(self._client.nthreads().values())) - len(in_hand)
            in_hand |= {self._submit(job): job for job in islice(waiting, max(0, room))}
            if not in_hand:
                return
            with self._client.as_current(), suppress(TimeoutError):
                distributed.wait(list(in_hand), GLANCE, "FIRST_COMPLETED")
            for future in [future for future in in_hand if future.done()]:
                yield self._outcome(future, in_hand.pop(future))
        self._client.cancel(list(in_hand))

    def _outcome(self, future: Any, job: Job) -> Played:
        """A game that was lost with the scheduler has not failed."""
        try:
            played: Played = future.result()
        except Exception as error:
            if not self._is_connected():
                raise
            return Played(job, Failure(f"The cluster lost it: {error!r}"))
        return played

    def _submit(self, job: Job) -> Any:
        return self._client.submit(_play_in_worker, self._batches[job.batch], job, key=f"game-{uuid4()}")

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, PATIENCE)
        except TimeoutError:
            raise BadInput("the scheduler has no workers") from None
        try:
            editions = self._client.run(edition)
        except Exception as error:
            raise BadInput(f"a worker cannot run the game ({error}). {INSTALL}") from None
        if others := [worker for worker, theirs in editions.items() if theirs != edition()]:
            raise BadInput(f"the worker {others[0]} has other rules or another AI. {INSTALL}")

    def _check_scheduler(self) -> None:
        """It unpacks each task, so it needs the game too."""
        try:
            self._client.run_on_scheduler(edition)
        except Exception as error:
            raise BadInput(f"the scheduler cannot load the game ({error}). Install it there too") from None


@cache
def edition() -> str:
    """A digest of the code and data that decide a game."""
    code = Path(game.__file__).parent
    sources = [
        path
        for floor in ("engine", "table", "rules", "scenarios", "ai", "lab")
        for path in (code / floor).rglob("*.py")
    ]
    digests = (
        hashlib.sha256(path.read_bytes().replace(b"\r", b"")).digest()
        for path in (*sources, *ASSETS.rglob("*.toml"))
    )
    return hashlib.sha256(b"".join(sorted(digests))).hexdigest()


def _hush_dask() -> None:
    """It logs a lost scheduler as tracebacks, even after its client is closed."""
    for handler in logging.getLogger("distributed").handlers:  # all its loggers share these
        handler.setLevel(logging.CRITICAL)


def _same(batch: Batch) -> Batch:
    return batch


def _play_in_worker(batch: Batch, job: Job) -> Played:
    with _one_game_at_a_time:
        collect_seldom()
        return play(batch, job)
