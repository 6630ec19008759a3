"""Notices when the files from which something was loaded are saved again."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

LOOK_EVERY = 0.25  # seconds

Stamp = tuple[int, int, int] | None  # None for a file that is not there
Stamps = dict[Path, Stamp]

_listeners: ContextVar[tuple[Stamps, ...]] = ContextVar("listeners", default=())


def note(path: Path) -> None:
    """Call it before a file is read or looked for, so that a save during the reading is not missed."""
    for stamps in _listeners.get():
        stamps.setdefault(path.absolute(), stamp_of(path))


@contextmanager
def noting() -> Iterator[Stamps]:
    """Gathers every file that is read or looked for inside."""
    stamps: Stamps = {}
    token = _listeners.set((*_listeners.get(), stamps))
    try:
        yield stamps
    finally:
        _listeners.reset(token)


class Watch:
    """It keeps watch on the files of a load that failed as well, since the next save may mend it."""

    def __init__(self) -> None:
        self._known: Stamps = {}
        self._last_look: Stamps = {}
        self._waited = 0.0

    @contextmanager
    def noting(self) -> Iterator[None]:
        with noting() as stamps:
            try:
                yield
            finally:
                self._known |= stamps

    def changed(self, seconds: float = LOOK_EVERY) -> bool:
        """Ask in each frame. True once for a save, when two looks in a row find the files at rest."""
        self._waited += seconds
        if self._waited < LOOK_EVERY:
            return False
        before, self._last_look, self._waited = (
            self._last_look,
            {each: stamp_of(each) for each in self._known},
            0,
        )
        if self._last_look == self._known or self._last_look != before:
            return False
        self._known = dict(self._last_look)
        return True


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
