"""Where exports go."""

import re
import tempfile
from pathlib import Path

from game.files.errors import BadInput
from game.files.names import slug
from game.files.places import data_folder
from game.files.writing import unused, write_atomically

LONGEST_NAME = 50


def exports_folder() -> Path:
    return data_folder() / "exports"


def keep(name: str, suffix: str, content: bytes) -> Path:
    """In the folder of exports, under a name that nothing there has."""
    folder = exports_folder()
    stem = (
        "-".join(re.findall(r"[^\W_]+", slug(name).replace("'", "")))[:LONGEST_NAME].rstrip("-") or "ruling"
    )
    path = unused(folder / f"{stem}{suffix}")
    write_atomically(path, content)
    return path


def check_writable(path: Path, is_folder: bool = False) -> None:
    """Finds out before the work is done, and leaves nothing behind."""
    try:
        if path.is_dir() and not is_folder:
            raise BadInput(f"{path}: cannot be written: it is a folder")
        folder = path.absolute() if is_folder else path.absolute().parent
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
