"""Writes a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from game.files.errors import BadInput


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process dies, the path holds either all of what it held or all of the content."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}.part")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft:
            with suppress(OSError):
                draft.unlink()
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
