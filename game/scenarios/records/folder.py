"""The user's saves. Those that he names lie in one folder, and each game's autosave in `auto` below it."""

import re
import secrets
import time
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.reading import read_bytes
from game.files.writing import clear_drafts, delete
from game.scenarios.match import PERSON
from game.scenarios.records.envelope import MOST_BYTES, SUFFIX, read_summary, unsealed
from game.scenarios.records.summary import Summary

AUTOSAVES_KEPT = 50
DAYS_KEPT = 90
DAY = 24 * 60 * 60
MOST_NAME_BYTES = 255
# What some system forbids in a file's name, or makes something else of.
UNSAFE = re.compile(
    r'[\x00-\x1f\x7f%/\\:*?"<>|]|^\.|\.$|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$)).', re.IGNORECASE
)


class Listed(NamedTuple):
    """A file among the saves. With no `summary` it has a `fault`."""

    path: Path
    written: float
    summary: Summary | None
    fault: str = ""

    @property
    def is_autosave(self) -> bool:
        return is_autosave(self.path)

    @property
    def name(self) -> str:
        return self.summary.title if self.summary and self.is_autosave else unquote(self.path.stem)

    def spoilt_by(self, error: BadInput) -> "Listed":
        return self._replace(summary=None, fault=str(error).removeprefix(f"{self.path}: "))


class Unfinished(NamedTuple):
    path: Path
    description: str


def saves_folder() -> Path:
    return data_folder() / "saves"


def autosaves_folder() -> Path:
    return saves_folder() / "auto"


def is_autosave(path: Path) -> bool:
    return path.parent == autosaves_folder()


def new_autosave() -> Path:
    return autosaves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}{SUFFIX}"


def path_for(name: str) -> Path:
    """The name is the file's, with `%2F` for a slash and so on, so that no two names share a file."""
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    if not tidy:
        raise BadInput("A save needs a name.")
    file_name = UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", tidy) + SUFFIX
    if len(file_name.encode(errors="replace")) > MOST_NAME_BYTES:
        raise BadInput("That name is too long.")
    return saves_folder() / file_name


def listing() -> list[Listed]:
    """The newest first."""
    found = [each for folder in (saves_folder(), autosaves_folder()) for each in _listed_in(folder)]
    return sorted(found, key=lambda each: (each.written, each.path), reverse=True)


def latest_unfinished() -> Unfinished | None:
    """A game that was only watched comes after any that was played. None has since been played out."""
    ended, unfinished = set(), []
    for path, _, summary, _ in listing():
        if summary is None:
            continue
        game = summary.title, summary.seed, summary.sides, summary.players, summary.sandbox
        if summary.result:
            ended.add(game)
        elif is_autosave(path) or game not in ended:
            unfinished.append((path, summary))
    for path, summary in sorted(unfinished, key=lambda each: PERSON not in each[1].players):
        with suppress(BadInput):
            unsealed(read_bytes(path, MOST_BYTES))  # the listing has read only its head
            title = f"{summary.title} (sandbox)" if summary.sandbox else summary.title
            return Unfinished(path, f"{title}, {summary.standing.lower()}: {' against '.join(summary.sides)}")
    return None


def tidy_up() -> None:
    """An autosave goes once it is both old and not among the newest. One that cannot be read stays."""
    for folder in (saves_folder(), autosaves_folder()):
        clear_drafts(folder)
    autosaves = [each for each in listing() if each.is_autosave and each.summary]
    for each in autosaves[AUTOSAVES_KEPT:]:
        if time.time() - each.written > DAYS_KEPT * DAY:
            with suppress(BadInput):
                delete(each.path)


def _listed_in(folder: Path) -> list[Listed]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # another window may have just deleted it
                if path.suffix.lower() == SUFFIX and path.is_file():
                    found.append(_listed(path, path.stat().st_mtime))
    return found


def _listed(path: Path, written: float) -> Listed:
    try:
        return Listed(path, written, read_summary(path))
    except BadInput as error:
        return Listed(path, written, None).spoilt_by(error)
