"""A small picture of the table on which each saved game is played."""

from contextlib import suppress
from pathlib import Path

from pygame import Surface

from game.files.errors import BadInput
from game.scenarios.records import read_record
from game.table.tiled import TableMap
from game.ui.screens.thumbnails import Size, Thumbnails


class Tables:
    """A record is slow to read, so one stands for all of its scenario, and only one is read in a frame."""

    def __init__(self) -> None:
        self._maps: dict[str, TableMap] = {}
        self._unread: dict[Path, str] = {}
        self._tried: set[Path] = set()
        self._pictures = Thumbnails()

    def of(self, title: str, record: Path, size: Size) -> Surface | None:
        """None until `poll` has made it."""
        if title in self._maps:
            return self._pictures.of(title, self._maps[title], size)
        if record not in self._tried:
            self._unread[record] = title
        return None

    def poll(self) -> bool:
        """True when there may be more to show."""
        if not self._unread:
            return self._pictures.poll()
        record, title = self._unread.popitem()
        self._tried.add(record)
        if title not in self._maps:
            with suppress(BadInput):  # it is told when the game is opened
                self._maps[title] = read_record(record).match.table_map
        return True
