"""Finds the file that a command was given, where that may be a campaign."""

from collections.abc import Mapping
from pathlib import Path

from game.campaign.file import FORMAT, SUFFIX
from game.campaign.folder import kept_campaigns
from game.files.errors import BadInput
from game.files.locating import located
from game.files.names import slug
from game.files.reading import read_text
from game.scenarios.finding import find_among

LABEL_WITHIN = 60  # characters of the start of its file


def found_among(name: str, shipped: Mapping[str, Path]) -> Path:
    """A campaign in the data folder goes by its file's name, unless something else has that."""
    try:
        return find_among(name, shipped)
    except BadInput:
        if kept := [path for path in kept_campaigns() if slug(name) in (path.stem, path.name)]:
            return kept[0]
        if name.lower().endswith(SUFFIX):
            return located(name)  # so that its reader says why it cannot be read
        raise


def is_a_campaign(path: Path) -> bool:
    """By its suffix, or if it has been renamed by how it begins."""
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        start = read_text(path).lstrip()[:LABEL_WITHIN]
    except BadInput:
        return False
    return start.startswith("{") and f'"{FORMAT}"' in start
