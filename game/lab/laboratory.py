"""Runs an experiment, and keeps its records."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.writing import write_atomically
from game.lab.comparing import contenders
from game.lab.experiment import Experiment
from game.lab.playing import Failure, Job, Played
from game.lab.study import Study, study_of
from game.lab.tally import Tally
from game.lab.venues import Here, Venue, VenueLost
from game.scenarios.records import SUFFIX

HEATS = 4  # in a search for balance, clearly unfair values are dropped after each
MOST_FAILURES_SAVED = 100


class Progress(NamedTuple):
    """`total` shrinks when a search for balance drops a value."""

    done: int
    total: int
    seconds_left: float | None

    @property
    def time_left(self) -> str:
        if not self.seconds_left:
            return ""
        minutes, seconds = divmod(math.ceil(self.seconds_left), 60)
        hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
        return f"{hours}:{seconds:02} left"


class Laboratory:
    """One thread may `run` it while another looks at its `progress` and `study`, or stops it.

    With `keep`, every game's record is written there. `notices` tell what else was saved, or could not be.
    `loss` says why the venue failed, if it did.
    """

    def __init__(self, experiment: Experiment, venue: Venue, keep: Path | None = None) -> None:
        self.notices: list[str] = []
        self.loss = ""
        self._experiment, self._venue, self._keep = experiment, venue, keep
        self._tallies = [Tally(batch) for batch in experiment.batches]
        self._running = list(range(len(self._tallies)))
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._started = self._latest = time.perf_counter()
        self._first_came: float | None = None
        self._records: dict[Job, bytes] = {}

    @property
    def progress(self) -> Progress:
        done = sum(tally.games for tally in self._tallies)
        left = sum(self._tallies[place].batch.games - self._tallies[place].games for place in self._running)
        if self._first_came is None or done < 2:
            return Progress(done, done + left, None)
        return Progress(done, done + left, left * (self._latest - self._first_came) / (done - 1))

    def run(self, on_game: Callable[[Progress], None] = lambda progress: None) -> Study:
        self._started = time.perf_counter()
        for numbers in self._heats():
            jobs = (Job(place, number, bool(self._keep)) for number in numbers for place in self._running)
            for played in self._played(jobs):
                self._take(played)
                on_game(self.progress)
            if self._stopping.is_set():
                break
            if self._experiment.balance and numbers.stop <= self._experiment.request.games:
                self._running = sorted(contenders(self._tallies, self._running))
        return self.study()

    def stop(self) -> None:
        """What has finished is kept."""
        self._stopping.set()

    def study(self) -> Study:
        with self._lock:
            stopped = self._stopping.is_set() and self.progress.done < self.progress.total
            return study_of(
                self._experiment, self._tallies, self._running, stopped, self._latest - self._started
            )

    def records(self, trial: int, games: Iterable[int]) -> dict[int, bytes]:
        """Plays those games again, each only once. A further `stop` leaves the rest out."""
        self._stopping.clear()
        jobs = [Job(trial, number, wants_record=True) for number in games]
        for played in self._played([job for job in jobs if job not in self._records]):
            if played.record:
                self._records[played.job] = played.record
        return {job.number: self._records[job] for job in jobs if job in self._records}

    def with_records(self, study: Study, folder: Path) -> Study:
        """Saves its notable games there."""
        batch, files = study.leading.tally.batch, {}
        for number, record in self.records(study.featured, (each.game for each in study.notable)).items():
            if self._saved(path := folder / f"{batch.name_of(number)}{SUFFIX}", record):
                files[number] = str(path)
        return replace(
            study, notable=[replace(each, record=files.get(each.game, "")) for each in study.notable]
        )

    def _played(self, jobs: Iterable[Job]) -> Iterator[Played]:
        """The loss of the venue is a stop. Any records that are wanted afterwards are made here."""
        try:
            yield from self._venue.play(jobs, self._stopping.is_set)
        except VenueLost as cause:
            self.loss, self._venue = str(cause), Here(self._experiment.batches)
            self.stop()

    def _heats(self) -> Iterator[range]:
        games = self._experiment.request.games
        size = math.ceil(games / HEATS) if self._experiment.balance else games
        return (range(first, min(first + size, games + 1)) for first in range(1, games + 1, size))

    def _take(self, played: Played) -> None:
        tally = self._tallies[played.job.batch]
        with self._lock:
            tally.add(played)
            self._latest = time.perf_counter()
            self._first_came = self._first_came or self._latest
        if isinstance(played.ending, Failure):
            self._save_failure(tally, played, played.ending)
        elif self._keep:
            name = tally.batch.name_of(played.job.number)
            self._saved(self._keep / f"{name}{SUFFIX}", played.record)

    def _save_failure(self, tally: Tally, played: Played, failure: Failure) -> None:
        if len(tally.failures) > MOST_FAILURES_SAVED:
            return
        number, folder = played.job.number, self._keep or data_folder() / "lab" / "errors"
        name = tally.batch.name_of(number)
        heading = " ".join(
            filter(None, (f"Game {number}", tally.batch.label, f"(seed {tally.batch.seed_of(number)})"))
        )
        account = f"{self._experiment.request.command}\n{heading}: {failure.error}\n\n{failure.traceback}"
        if self._saved(folder / f"{name}.txt", account.encode(errors="replace")):
            self._notice(f"The games that raised an error are saved in {folder}")
        if played.record:
            self._saved(folder / f"{name}{SUFFIX}", played.record)

    def _saved(self, path: Path, content: bytes) -> bool:
        """A full disk does not sink the batch."""
        try:
            write_atomically(path, content)
        except BadInput as error:
            self._notice(f"Not all records were saved: {str(error).replace(str(path), str(path.parent))}")
            return False
        return True

    def _notice(self, words: str) -> None:
        if words not in self.notices:
            self.notices.append(words)
