"""Where campaigns are kept."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.campaign.file import SUFFIX
from game.files import writing
from game.files.names import file_stem
from game.files.places import data_folder
from game.scenarios import records


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


def kept_campaigns() -> list[Path]:
    """The last played first."""
    with suppress(OSError):
        return sorted(campaigns_folder().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
    return []


def new_path(warband: str) -> Path:
    """One that no campaign has had."""
    stem = file_stem(warband) or "warband"
    paths = (campaigns_folder() / f"{stem}-{number}{SUFFIX}" for number in count(1))
    return next(
        path for path in paths if not (os.path.lexists(path) or os.path.lexists(path.with_suffix("")))
    )


def record_path(campaign: Path, round: int) -> Path:
    """Of the player's battle in that round, in a folder beside the campaign."""
    return campaign.with_suffix("") / f"round-{round}{records.SUFFIX}"


def delete(campaign: Path) -> None:
    """With the records of its battles. Anything else in their folder stays."""
    battles = campaign.with_suffix("")
    for path in (campaign, *battles.glob(f"round-*{records.SUFFIX}")):
        writing.delete(path)
    with suppress(OSError):
        battles.rmdir()
