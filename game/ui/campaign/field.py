"""A campaign's battles: the record of the one in hand, and those that nobody watches."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from game.campaign.fixtures import Fixture
from game.campaign.folder import record_path
from game.campaign.running import Campaign
from game.engine.game import Game
from game.files.errors import BadInput
from game.scenarios.records import Record, read_record
from game.ui.play.minds import thinking_process

SPOILT = ".damaged"


class Stakes(NamedTuple):
    """Of a battle that counts: it is saved at `path`, its dice stand, and its end is handed `onward`."""

    path: Path
    onward: Callable[[Game[Any]], None]


def path_of(campaign: Campaign, round: int) -> Path:
    assert campaign.path is not None
    return record_path(campaign.path, round)


def recorded_rounds(campaign: Campaign) -> frozenset[int]:
    return frozenset(
        each for each in range(1, campaign.season.round + 1) if path_of(campaign, each).is_file()
    )


def begun(campaign: Campaign) -> Record | None:
    """The player's battle, if it has begun. Raises `BadInput` if the file holds anything else."""
    if not (path := path_of(campaign, campaign.season.round)).is_file():
        return None
    record, fixture = read_record(path), campaign.fixture
    is_edited = record.match.sandbox or any(action.edit for action in record.actions)
    names = tuple(each.name for each in fixture.warbands)
    if is_edited or (record.match.seed, tuple(record.summary.sides)) != (fixture.seed, names):
        raise BadInput(f"{path}: not the record of this battle")
    return record


def set_aside(path: Path) -> None:
    """Under a name that nothing has."""
    aside = path
    while aside.exists():
        aside = aside.with_name(aside.name + SPOILT)
    try:
        path.rename(aside)
    except OSError as error:
        raise BadInput(f"{path}: cannot be moved: {error.strerror}") from None


class Courier:
    """Has a battle fought in another process, so that the window stays live, and brings back its record."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._errand: tuple[Future[Record], Fixture, Record | None] | None = None

    @property
    def is_away(self) -> bool:
        return self._errand is not None

    def send(self, fixture: Fixture, begun: Record | None = None) -> None:
        self._pool = self._pool or thinking_process()
        try:
            awaited = self._pool.submit(fixture.settled, begun)
        except BrokenExecutor as error:
            awaited = Future()
            awaited.set_exception(error)
        self._errand = awaited, fixture, begun

    def news(self) -> Record | None:
        """Never waits, unless the process has died: then the battle is fought here."""
        if self._errand is None or not self._errand[0].done():
            return None
        (awaited, fixture, begun), self._errand = self._errand, None
        try:
            return awaited.result()
        except BrokenExecutor:
            self.close()
            return fixture.settled(begun)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._errand = None
