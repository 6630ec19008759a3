"""Finds a file by its path, or by its name among those that are shipped and the user's own."""

from pathlib import Path

from game.files.errors import BadInput
from game.files.names import look_up, slug
from game.files.places import data_folder


def shipped_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.rglob("*.toml"))}


def users_own(what: str) -> dict[str, Path]:
    """Those in the data folder, such as in its `scenarios`."""
    return {slug(name): path for name, path in shipped_in(data_folder() / f"{what}s").items()}


def find(name: str, folder: Path, what: str, beside: Path = Path()) -> Path:
    """Anything that looks like a file's name is one, relative to `beside`."""
    path = beside / name
    if path.is_file():
        return path
    if Path(name).suffix.lower() == ".toml" or len(Path(name).parts) > 1:
        raise BadInput(f"{path}: no such file")
    return look_up(name, users_own(what) | shipped_in(folder), what)
