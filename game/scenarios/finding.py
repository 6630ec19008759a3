"""Finds a file by its path, or by its name among those that are shipped and the user's own."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from game.files.errors import BadInput
from game.files.locating import is_file, is_toml, located, nearest_file, plain_name
from game.files.names import look_up, slug
from game.files.places import data_folder
from game.files.reading import read_table
from game.rules.common.words import listed, plural

T = TypeVar("T")

SCENARIO = "scenario"
IN_A_FOLDER = "scenario.toml"  # as `new` writes it
TILED_SUFFIXES = (".tmx", ".tmj")


def shipped_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.rglob("*.toml"))}


def name_for(path: Path) -> str:
    """A file's stem, but a `scenario.toml` goes by the name of its folder."""
    if plain_name(path).name == IN_A_FOLDER and (folder := path.resolve().parent) != _own(SCENARIO).resolve():
        return slug(folder.name)
    return slug(plain_name(path).stem)


def users_files(what: str) -> list[Path]:
    """Those in the data folder, such as in its `scenarios`, at any depth."""
    try:
        files = sorted(path for path in _own(what).rglob("*") if is_toml(path) and is_file(path))
    except OSError:
        return []
    return [path for path in files if what != SCENARIO or not _is_a_warband(path)]


def users_own(what: str) -> dict[str, Path]:
    return {name_for(path): path for path in users_files(what)}


def with_those_beside(
    shipped: dict[str, T], names: Iterable[str], beside: Path, load: Callable[[str], T]
) -> dict[str, T]:
    """Those of the names that are files in a folder join the shipped ones, under their paths."""
    paths = (beside / name for name in names if name not in shipped)
    return shipped | {str(path): load(str(path)) for path in paths if path.is_file()}


def find(name: str, folder: Path, what: str, beside: Path = Path()) -> Path:
    """Anything that looks like a file's name is one, relative to `beside`."""
    path = find_among(name, {what: folder}, beside)
    if plain_name(path).suffix in TILED_SUFFIXES:
        meant = located(IN_A_FOLDER, path.parent)
        hint = f". Did you mean {str(meant)!r}?" if what == SCENARIO and is_file(meant) else ""
        raise BadInput(f"{path}: this is a map, and a {what} is a TOML file{hint}")
    return path


def find_among(name: str, shipped: Mapping[str, Path], beside: Path = Path()) -> Path:
    """`shipped` gives the folder of each kind of file that will do. A scenario's own folder will do too."""
    if is_file(path := located(name, beside)):
        return path
    inner = located(IN_A_FOLDER, path)
    if is_toml(path) or len(Path(name).parts) > 1:
        if SCENARIO in shipped and is_file(inner):
            return inner
        raise _missing(path, SCENARIO in shipped)
    ours = {stem: each for folder in shipped.values() for stem, each in shipped_in(folder).items()}
    if slug(name) in ours:
        return ours[slug(name)]
    own = [each for what in shipped for each in users_files(what)]
    if namesakes := [each for each in own if name_for(each) == slug(name)]:
        if len(namesakes) > 1:
            raise BadInput(
                f"{name!r} is both {namesakes[0]} and {namesakes[1]}. Rename one, or give its path."
            )
        return namesakes[0]
    if is_file(with_suffix := located(f"{name}.toml", beside)):
        return with_suffix
    if SCENARIO in shipped and name.strip() and is_file(inner):
        return inner
    return look_up(name, {name_for(each): each for each in own} | ours, listed(list(shipped), "or"))


def _own(what: str) -> Path:
    return data_folder() / plural(what)


def _is_a_warband(path: Path) -> bool:
    """A scenario may keep its warbands beside it. A file that cannot be read is listed, to say why."""
    try:
        return "list" in map(slug, read_table(path))
    except BadInput:
        return False


def _missing(path: Path, may_be_a_folder: bool) -> BadInput:
    if may_be_a_folder and os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        return BadInput(f"{path}: this folder holds no {IN_A_FOLDER}. Name the file.")
    return BadInput(f"{path}: no such file{nearest_file(path)}")
