"""Finds a file from its name as people type it, and as Windows and Notepad have saved it."""

import difflib
import os
from pathlib import Path

from game.files.names import slug
from game.files.watching import note

ADDED_BY_NOTEPAD = ".txt"
# In TOML, the "\t" of "maps\town.tmx" is a tab.
SEPARATORS = str.maketrans({"\\": "/", "\t": "/t", "\n": "/n", "\r": "/r", "\b": "/b", "\f": "/f"})


def located(name: str | Path, beside: Path = Path()) -> Path:
    """The file that is meant, in any letter case and with either slash; if there is none, the path given."""
    path = beside / name
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return path
    found = beside
    for part in Path(str(name).strip(" ").translate(SEPARATORS)).parts:
        found = _entry(found, part)
    note(found)
    return found if os.path.exists(found) else path  # noqa: PTH110


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (as above)


def plain_name(path: Path) -> Path:
    """Its name in lower case, less any suffix that Notepad added."""
    name = Path(path.name.lower())
    return name.with_suffix("") if len(name.suffixes) > 1 and name.suffix == ADDED_BY_NOTEPAD else name


def is_toml(path: Path) -> bool:
    return plain_name(path).suffix == ".toml"


def nearest_file(missing: Path) -> str:
    """A sentence to add to a message, if its folder holds a file of much the same name."""
    alike = [each.name for each in _entries(missing.parent) if each.suffix.lower() == missing.suffix.lower()]
    nearest = difflib.get_close_matches(missing.name, alike, n=1, cutoff=0.75)
    return f". Did you mean {nearest[0]!r}?" if nearest else ""


def _entry(folder: Path, name: str) -> Path:
    if os.path.exists(folder / name):  # noqa: PTH110
        return folder / name
    alike = [
        each for each in _entries(folder) if slug(name) in (slug(each.name), slug(plain_name(each).name))
    ]
    return alike[0] if len(alike) == 1 else folder / name


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
