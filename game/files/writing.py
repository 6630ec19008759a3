"""Writes a file whole or not at all, and deletes or sets aside one that is not wanted."""

import os
import secrets
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from game.files.errors import BadInput

DRAFT = ".hoofbeat-{}.part"
ABANDONED_AFTER = 60  # seconds; no write takes so long


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process dies, the path holds either all of what it held or all of the content."""
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        if target.exists() and not target.is_file():
            raise BadInput(f"{path}: cannot be written: it is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, content)
    except (FileExistsError, NotADirectoryError):
        raise BadInput(f"{path}: cannot be written: a file stands where its folder should be") from None
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} cannot be the name of a file") from None


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be deleted: {error.strerror}") from None


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that nothing is written over it. Returns its new path."""
    try:
        return path.rename(unused(path.with_stem(f"{path.stem}-damaged")))
    except OSError as error:
        raise BadInput(f"{path}: cannot be renamed: {error.strerror}") from None


def unused(path: Path) -> Path:
    """The path; or if something is there, the first with a number at which nothing is."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def clear_drafts(folder: Path) -> None:
    """Remove what was left by processes that died as they wrote."""
    with suppress(OSError):
        for draft in folder.glob(DRAFT.format("*")):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                    draft.unlink()


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(DRAFT.format(secrets.token_hex(8)))
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
