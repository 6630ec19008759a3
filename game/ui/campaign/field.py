"""The records of the player's battles in a campaign."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from game.campaign.folder import record_path
from game.campaign.running import Campaign
from game.engine.game import Game
from game.files.errors import BadInput
from game.files.locating import is_file
from game.scenarios.records import Record, read_record


class Stakes(NamedTuple):
    """Of a battle that counts: it is saved at `path`, its dice stand, and its end is handed `onward`."""

    path: Path
    onward: Callable[[Game[Any]], None]


def path_of(campaign: Campaign, round: int) -> Path:
    assert campaign.path is not None
    return record_path(campaign.path, round)


def recorded_rounds(campaign: Campaign) -> frozenset[int]:
    return frozenset(each for each in range(1, campaign.season.round + 1) if is_file(path_of(campaign, each)))


def begun(campaign: Campaign) -> Record | None:
    """The player's battle, if it has begun. Raises `BadInput` if the file holds anything else."""
    if not is_file(path := path_of(campaign, campaign.season.round)):
        return None
    record, fixture = read_record(path), campaign.fixture
    is_edited = record.match.sandbox or any(action.edit for action in record.actions)
    names = tuple(each.name for each in fixture.warbands)
    if is_edited or (record.match.seed, tuple(record.summary.sides)) != (fixture.seed, names):
        raise BadInput(f"{path}: not the record of this battle")
    return record
