"""Finds a file by its shipped name or by its path."""

from pathlib import Path

from game.files.errors import BadInput
from game.files.names import look_up


def shipped_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.rglob("*.toml"))}


def find(name: str, folder: Path, what: str, beside: Path = Path()) -> Path:
    """Anything that looks like a file's name is one, relative to `beside`."""
    path = beside / name
    if path.is_file():
        return path
    if Path(name).suffix.lower() == ".toml" or len(Path(name).parts) > 1:
        raise BadInput(f"{path}: no such file")
    return look_up(name, shipped_in(folder), what)
