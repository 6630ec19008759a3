"""Runs a soak's numbered pieces. Each has a seed and a folder of its own, so it can be repeated alone."""

import multiprocessing
import os
import random
import signal
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

IDLE_SHARE = 20  # a wait that uses no processor may last so many times as long, since a machine may be busy
REPORTS = 50  # of progress, in a run


class Hang(BaseException):
    """No `except Exception` of the game's can swallow it."""


class Piece:
    """`covered` counts what it has been through, by heading. `about` and `faults` say what went wrong."""

    def __init__(self, number, seed, folder):
        self.number, self.seed, self.folder = number, seed, folder
        self.luck = random.Random(f"{seed}:{number}")
        self.covered = Counter()
        self.about, self.faults, self.seconds = "", [], 0.0

    def count(self, heading, name="", times=1):
        self.covered[heading, name] += times

    @contextmanager
    def going_on(self):
        """After a fault, which is noted."""
        try:
            yield
        except (Exception, Hang):
            self.faults.append(f"{self.about}\n{traceback.format_exc()}")


class Soak(NamedTuple):
    """A piece is `each` of the `unit`. `wanted` is all that a run of the `usual` count must cover."""

    name: str
    unit: str
    usual: int
    each: int
    play: Callable[[Piece], None]
    wanted: Callable[[], set[tuple[str, str]]]

    def command(self, piece):
        return f"python -m tests.soak {self.name} --seed {piece.seed} --piece {piece.number}"


@contextmanager
def watchdog(seconds):
    """Raises a `Hang` after so much processor time. Windows has no such timer."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def bark(*_):
        raise Hang(f"no end after {seconds} s")

    timers = {signal.SIGPROF: (signal.ITIMER_PROF, 1), signal.SIGALRM: (signal.ITIMER_REAL, IDLE_SHARE)}
    handlers = {number: signal.signal(number, bark) for number in timers}
    for timer, share in timers.values():
        signal.setitimer(timer, seconds * share, 1)  # again and again, since pymunk's callbacks swallow it
    try:
        yield
    finally:
        for number, (timer, _) in timers.items():
            signal.setitimer(timer, 0)
            signal.signal(number, handlers[number])


def play_piece(soak, seed, number):
    started = time.process_time()
    with (
        tempfile.TemporaryDirectory(prefix="soak-") as folder,
        chdir(folder),
        patch.dict(os.environ, HOOFBEAT_DATA=str(Path.cwd() / "data")),
    ):
        piece = Piece(number, seed, Path.cwd())
        random.seed(piece.luck.random())  # from which the window draws a seed that is left empty
        with piece.going_on():
            soak.play(piece)
    piece.seconds = time.process_time() - started
    return piece


def run(soak, numbers, seed, jobs=1):
    """Prints as it goes, and what it has covered even if it is interrupted. Returns the exit status."""
    covered, faults, seconds, done = Counter(), 0, 0.0, 0
    with suppress(KeyboardInterrupt):
        for done, piece in enumerate(_played(partial(play_piece, soak, seed), numbers, jobs), 1):
            covered += piece.covered
            faults, seconds = faults + len(piece.faults), seconds + piece.seconds
            for fault in piece.faults:
                print(f"FAULT: {fault}To repeat it: {soak.command(piece)}\n", flush=True)
            if done % max(1, len(numbers) // REPORTS) == 0:
                print(f"{done} of {len(numbers)} pieces, {faults} faults, {seconds:.0f} CPU-s", flush=True)
    _print_covered(covered)
    missed = sorted(soak.wanted() - set(covered)) if done * soak.each >= soak.usual else []
    for heading, name in missed:
        print(f"MISSED: {heading}: {name}")
    print(f"{covered[soak.unit, '']:,} {soak.unit}, seed {seed}, {seconds:.0f} CPU-s: {faults} faults")
    return 1 if faults or missed or done < len(numbers) else 0


def _played(play, numbers, jobs):
    if jobs == 1:
        yield from map(play, numbers)
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(play, numbers)


def _print_covered(covered):
    headings = defaultdict(list)
    for (heading, name), times in sorted(covered.items()):
        headings[heading].append(f"{name} {times:,}".strip())
    for heading, counts in headings.items():
        print(f"{heading}: {', '.join(counts)}")
