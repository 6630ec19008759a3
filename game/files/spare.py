"""A place among the system's temporary files, for what the data folder refuses."""

import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.files.errors import BadInput


def spare_copy(name: str, write: Callable[[Path], object]) -> Path | None:
    """In place of this run's last of that name. None if it cannot be written there either."""
    try:
        write(path := _own_folder(tempfile.gettempdir()) / name)
    except (BadInput, OSError):
        return None
    return path


def whereabouts(copy: Path | None) -> str:
    """To follow the cause of a failed save."""
    return f"\n\nA spare copy is in a temporary folder, which does not last:\n{copy}" if copy else ""


@cache
def _own_folder(within: str) -> Path:
    return Path(tempfile.mkdtemp(prefix="hoofbeat-", dir=within))
