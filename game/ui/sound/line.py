"""The line from the window to the speaker.

The speaker has a process of its own, because SDL holds Python's lock while it opens a device, and a bad
driver may hang or crash.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Full, Queue
from threading import Thread

import msgspec

from game.ui.settings import kept
from game.ui.sound.requests import Request, Sound, dice

SPEAKER = (sys.executable, "-P", "-m", "game.ui.sound.speaker")
MOST_WAITING = 16


class Line:
    """A thread carries the requests, so that a speaker which has stopped reading holds nobody up."""

    def __init__(self) -> None:
        self._waiting: Queue[Request | None] = Queue(MOST_WAITING)
        self._carrier = Thread(target=self._carry, name="sound", daemon=True)
        self._speaker: subprocess.Popen[bytes] | None = None

    def send(self, request: Request) -> None:
        """The first that could be heard starts the speaker."""
        if self._carrier.ident is None:
            if not request.volume:
                return
            self._carrier.start()
        with suppress(Full):
            self._waiting.put_nowait(request)

    def close(self) -> None:
        with suppress(Full):
            self._waiting.put_nowait(None)
        if self._speaker:
            self._speaker.kill()
            self._speaker.wait()

    def _carry(self) -> None:
        """It ends when the speaker does. What is sent after that is dropped."""
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        nowhere = subprocess.DEVNULL
        with (
            suppress(OSError),
            subprocess.Popen(
                SPEAKER, bufsize=0, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, env=environment
            ) as self._speaker,
        ):
            assert self._speaker.stdin
            while request := self._waiting.get():
                self._speaker.stdin.write(msgspec.json.encode(request) + b"\n")


_line: Line | None = None


@contextmanager
def switched_on() -> Iterator[None]:
    """Outside this, all is silent and no device is opened."""
    global _line
    _line = Line()
    hush()  # so that the speaker is ready for the first sound
    try:
        yield
    finally:
        _line.close()
        _line = None


def play(*sounds: Sound, rate: float = 1.0) -> None:
    if sounds:
        _send(sounds, rate)


def hush() -> None:
    _send(hushes=True)


def sample() -> None:
    """Let the volume that is now in force be heard, in place of all else."""
    _send((dice(2),), hushes=True)


def _send(sounds: tuple[Sound, ...] = (), rate: float = 1.0, hushes: bool = False) -> None:
    if _line:
        _line.send(Request(time.time(), kept.current().volume, sounds, rate, hushes))
