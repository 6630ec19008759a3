"""The file of a battle scenario."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from game.files.errors import BadInput, within
from game.files.typed import Name, Title, Written, convert
from game.rules.battle.deploying import lined_up
from game.rules.battle.ruleset import opening
from game.rules.battle.state import ROUNDS, Options, Setting, State
from game.rules.ruleset import SIDES
from game.scenarios.battle.armies import Army, load_army, shipped_armies
from game.scenarios.battle.position import Position, taken_up
from game.scenarios.battle.position_scenario import BattlePosition
from game.scenarios.battle.roster import Roster
from game.scenarios.battle.spoilers import spoilers_in
from game.scenarios.finding import with_those_beside
from game.scenarios.maps import load_inch_map
from game.scenarios.offers import Offer, defaults_of, rule_offers, with_options
from game.scenarios.scenario import Force, Scenario, Setup, told_apart
from game.table.spoilers import Spoiler

MOST_ROUNDS = 100


class BattleScenarioFile(Written, frozen=True, kw_only=True):
    """Each of the `armies` sets up in the zone given in its place. `first` is the side that begins.

    A `position` stands in place of those three.
    """

    name: Title
    summary: str = ""
    ruleset: Literal["battle"]
    map: str
    armies: tuple[str, str] = ("", "")
    zones: tuple[Name, Name] = ("", "")
    position: Position | None = None
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUNDS
    first: Literal[0, 1] | None = None
    options: Options = Options()

    def __post_init__(self) -> None:
        if self.position and (any(self.armies) or any(self.zones) or self.first is not None):
            raise ValueError("a scenario with a position has no armies, zones or first")
        if not self.position and not all((*self.armies, *self.zones)):
            raise ValueError("a scenario needs armies and zones, or else a position")


class BattleSetup(Setup, frozen=True):
    ruleset: ClassVar[str] = "battle"

    name: str
    armies: tuple[Army, Army]
    setting: Setting

    @property
    def title(self) -> str:
        return self.name

    @property
    def forces(self) -> tuple[Army, Army]:
        return self.armies

    @property
    def sides(self) -> tuple[str, str]:
        return self.setting.armies

    def option_values(self) -> dict[str, str]:
        return defaults_of(rule_offers(self.setting.options))

    def opening(self) -> State:
        roster = Roster()
        for side, army in enumerate(self.armies):
            army.enlist_in(roster, side)
        state = opening(self.setting, roster.mustered())
        for side in SIDES:
            state = lined_up(state, side, [unit.id for unit in state.army(side)])
        return state

    def spoilers(self) -> list[Spoiler]:
        return spoilers_in(self.opening())


class BattleScenario(Scenario, frozen=True):
    ruleset: ClassVar[str] = "battle"

    file: BattleScenarioFile

    def rule_offers(self) -> list[Offer]:
        return rule_offers(self.file.options)

    def other_forces(self) -> Sequence[Force]:
        return list(shipped_armies().values())

    def named_forces(self) -> Mapping[str, Force]:
        return with_those_beside(shipped_armies(), self.file.armies, self.path.parent, load_army)

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> BattleSetup:
        file = self.file
        with within(self.path):
            own = [load_army(name, self.path.parent) for name in file.armies[len(forces) :]]
        one, other = (*(each if isinstance(each, Army) else load_army(str(each)) for each in forces), *own)
        names = told_apart(one, other)
        switches = with_options(file.options, options or {})
        lists = one.army_list, other.army_list
        setting = Setting(
            self.table_map.battlefield, names, lists, switches, file.zones, file.rounds, file.first
        )
        setup = BattleSetup(file.name, (one, other), setting)
        with within(self.path):
            setup.opening()
        return setup


def read_scenario(path: Path, table: dict[str, Any]) -> Scenario:
    file = convert(table, BattleScenarioFile)
    table_map = load_inch_map(file.map, path.parent, "battle")
    if file.position:
        setting = Setting(
            table_map.battlefield, file.position.sides, options=file.options, rounds=file.rounds
        )
        return BattlePosition(path, file.name, file.summary, table_map, taken_up(file.position, setting))
    with within("zones"):
        if len({table_map.battlefield.zone(name) for name in file.zones}) < len(SIDES):
            raise BadInput("each army needs a zone of its own")
    return BattleScenario(path, file.name, file.summary, table_map, file)
