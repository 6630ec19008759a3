"""Finds a file by its path, or by its name among those that are shipped and the user's own."""

from pathlib import Path

from game.files.errors import BadInput
from game.files.locating import is_file, is_toml, located, nearest_file, plain_name
from game.files.names import look_up, slug
from game.files.places import data_folder


def shipped_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.rglob("*.toml"))}


def users_own(what: str) -> dict[str, Path]:
    """Those in the data folder, such as in its `scenarios`."""
    files = sorted(filter(is_toml, (data_folder() / f"{what}s").rglob("*")))
    return {slug(plain_name(path).stem): path for path in files}


def find(name: str, folder: Path, what: str, beside: Path = Path()) -> Path:
    """Anything that looks like a file's name is one, relative to `beside`."""
    if is_file(path := located(name, beside)):
        return path
    if is_toml(path) or len(Path(name).parts) > 1:
        raise BadInput(f"{path}: no such file{nearest_file(path)}")
    known = users_own(what) | shipped_in(folder)
    if slug(name) not in known and is_file(path := located(f"{name}.toml", beside)):
        return path
    return look_up(name, known, what)
