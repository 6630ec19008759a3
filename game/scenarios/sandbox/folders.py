"""Where the user's own lessons and scenarios are kept."""

import re
from pathlib import Path, PureWindowsPath

from game.files.errors import BadInput
from game.files.locating import is_toml
from game.files.names import slug
from game.files.places import data_folder

LESSONS, SCENARIOS = "lessons", "scenarios"
LONGEST_TITLE = 48


def user_lessons() -> list[Path]:
    return _files_in(LESSONS)


def user_scenarios() -> list[Path]:
    return _files_in(SCENARIOS)


def path_for(folder: str, title: str) -> Path:
    """Whatever is typed, it is a file in that folder."""
    stem = "-".join(re.findall(r"\w+", slug(title).replace("'", "")))[:LONGEST_TITLE]
    if not stem:
        raise BadInput("The name needs a letter or a digit.")
    return data_folder() / folder / f"{stem}{'-1' * PureWindowsPath(stem).is_reserved()}.toml"


def _files_in(folder: str) -> list[Path]:
    try:
        return sorted(path for path in (data_folder() / folder).glob("*") if is_toml(path) and path.is_file())
    except OSError:
        return []
