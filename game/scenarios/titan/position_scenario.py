"""A scenario of giants that starts from a position."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from game.files.typed import Title, Written, convert
from game.rules.titan.state import ROUNDS, Options, Setting
from game.rules.titan.units import Unit
from game.scenarios.maps import load_inch_map
from game.scenarios.offers import Offer
from game.scenarios.position_scenario import PositionScenario, PositionSetup
from game.scenarios.scenario import Scenario
from game.scenarios.titan import scenario
from game.scenarios.titan.position import Position, taken_up


class PositionFile(Written, frozen=True, kw_only=True):
    name: Title
    summary: str = ""
    ruleset: Literal["titan"]
    map: str
    position: Position
    rounds: Annotated[int, Meta(ge=1, le=scenario.MOST_ROUNDS)] = ROUNDS
    options: Options = Options()


class TitanPositionSetup(PositionSetup, frozen=True):
    ruleset: ClassVar[str] = "titan"

    def left_of(self, side: int) -> tuple[Unit, ...]:
        return tuple(self.start.army(side))

    def offers(self) -> list[Offer]:
        return scenario.offers_in(self.setting)


class TitanPosition(PositionScenario, frozen=True):
    ruleset: ClassVar[str] = "titan"
    set_up_as: ClassVar[type[PositionSetup]] = TitanPositionSetup


def read_scenario(path: Path, table: dict[str, Any]) -> Scenario:
    """One with no position has forces to deploy."""
    if "position" not in table:
        return scenario.read_scenario(path, table)
    file = convert(table, PositionFile)
    table_map = load_inch_map(file.map, path.parent, "titan")
    setting = Setting(table_map.battlefield, file.position.sides, file.options, rounds=file.rounds)
    return TitanPosition(path, file.name, file.summary, table_map, taken_up(file.position, setting))
