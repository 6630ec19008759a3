"""Where the user's own lessons and scenarios are kept."""

import re
from pathlib import Path, PureWindowsPath

from game.files.errors import BadInput
from game.files.names import slug
from game.files.places import data_folder
from game.scenarios.finding import users_files

LESSONS, SCENARIOS = "lessons", "scenarios"
LONGEST_TITLE = 48


def user_lessons() -> list[Path]:
    return users_files("lesson")


def user_scenarios() -> list[Path]:
    return users_files("scenario")


def path_for(folder: str, title: str) -> Path:
    """Whatever is typed, it is a file in that folder."""
    stem = "-".join(re.findall(r"\w+", slug(title).replace("'", "")))[:LONGEST_TITLE]
    if not stem:
        raise BadInput("The name needs a letter or a digit.")
    return data_folder() / folder / f"{stem}{'-1' * PureWindowsPath(stem).is_reserved()}.toml"
