"""An experiment that is played off the window's thread, and what the window may read of it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

from game.files.errors import BadInput
from game.lab.experiment import Experiment
from game.lab.heat import Heat
from game.lab.laboratory import Laboratory, Progress
from game.lab.notable import Notable, notable_games
from game.lab.study import Study
from game.lab.venues import GLANCE, Pool, Venue, all_cores
from game.scenarios.records import Record
from game.scenarios.records.file import decode

T = TypeVar("T")

REST = 20  # times as long as a reading took, before the next: a large one must not slow the games


@dataclass(frozen=True, eq=False)
class Reading:
    """A study, with what it would take from each trial's tally, which changes as the games come in."""

    study: Study
    heats: list[Heat]
    notables: list[list[Notable]]

    @classmethod
    def of(cls, study: Study) -> "Reading":
        heats = [Heat() for _ in study.trials]
        for heat, trial in zip(heats, study.trials, strict=True):
            heat.add(trial.tally.heat)
        return cls(
            study, heats, [notable_games(each.tally, each.findings.length.unit) for each in study.trials]
        )


def all_cores_for(experiment: Experiment) -> Venue:
    return Pool(experiment.batches, all_cores())


class Run:
    """It starts at once. It does one chore at a time, and has workers only while it does."""

    def __init__(self, experiment: Experiment, venue: Venue) -> None:
        self.experiment, self._venue = experiment, venue
        self.laboratory = Laboratory(experiment, venue)
        self.reading = Reading.of(self.laboratory.study())
        self._next_reading = 0.0
        self._chore: Future[Any]
        self.games = self.begin(self._play)

    def begin(self, chore: Callable[[], T]) -> Future[T]:
        def with_workers() -> T:
            try:
                with closing(self._venue):
                    return chore()
            except OSError as error:
                raise BadInput(f"the lab cannot go on: {error}") from None

        thread = ThreadPoolExecutor(1)
        self._chore = begun = thread.submit(with_workers)
        thread.shutdown(wait=False)
        return begun

    def halt(self) -> None:
        """Stops the chore, and waits for it. It asks until then, since one that is just beginning forgets."""
        while not self._chore.done():
            self.laboratory.stop()
            wait([self._chore], GLANCE)

    def record_of(self, trial: int, game: int) -> Record | None:
        """A chore, since the game may have to be played again. None if it was stopped."""
        content = self.laboratory.records(trial, [game]).get(game)
        return decode(content) if content else None

    def _play(self) -> None:
        """The notable games are fetched while the workers are still there, so that Watch need not wait."""
        try:
            study = self.laboratory.run(self._take_reading)
        finally:
            self.reading = Reading.of(self.laboratory.study())
        if not study.stopped:
            self.laboratory.records(study.featured, (each.game for each in study.notable))

    def _take_reading(self, _: Progress) -> None:
        """On the thread that adds the games up, so that none is added meanwhile."""
        if (started := time.perf_counter()) >= self._next_reading:
            self.reading = Reading.of(self.laboratory.study())
            self._next_reading = started + REST * (time.perf_counter() - started)
