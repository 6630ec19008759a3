"""The file of a scenario of giants."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.typed import Name, Title, Written, convert
from game.rules.ruleset import SIDES
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Build, Datasheet
from game.rules.titan.deploying import lined_up
from game.rules.titan.ruleset import opening
from game.rules.titan.state import ROUNDS, Options, Setting, State
from game.rules.titan.units import Unit
from game.scenarios.finding import with_those_beside
from game.scenarios.maps import load_inch_map
from game.scenarios.offers import Offer, defaults_of, rule_offers, with_options
from game.scenarios.scenario import Force, Scenario, Setup, told_apart
from game.scenarios.titan.forces import Detachment, giants_named, load_force, shipped_forces
from game.scenarios.titan.position import MOST_OBJECTIVES
from game.scenarios.titan.spoilers import spoilers_in
from game.table.geometry import centroid, heading, on_grain
from game.table.spoilers import Spoiler

MOST_ROUNDS = 100


class TitanScenarioFile(Written, frozen=True, kw_only=True):
    """Each of the `forces` sets up in the zone given in its place.

    It is fought for `objectives`, at the middles of those zones. Or else the side that is the `runner` must
    get its one gargantuan creature across.
    """

    name: Title
    summary: str = ""
    ruleset: Literal["titan"]
    map: str
    forces: tuple[str, str]
    zones: tuple[Name, Name]
    objectives: Annotated[tuple[Name, ...], Meta(max_length=MOST_OBJECTIVES)] = ()
    runner: Literal[0, 1] | None = None
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUNDS
    options: Options = Options()

    def __post_init__(self) -> None:
        if bool(self.objectives) == (self.runner is not None):
            raise ValueError("a scenario has either objectives or a runner")


class TitanSetup(Setup, frozen=True):
    ruleset: ClassVar[str] = "titan"

    name: str
    detachments: tuple[Detachment, Detachment]
    start: State

    @property
    def title(self) -> str:
        return self.name

    @property
    def forces(self) -> tuple[Detachment, Detachment]:
        return self.detachments

    def option_values(self) -> dict[str, str]:
        return defaults_of(offers_in(self.start.setting))

    def opening(self) -> State:
        return self.start

    def spoilers(self) -> list[Spoiler]:
        return spoilers_in(self.start)


class TitanScenario(Scenario, frozen=True):
    """`setting` is still without its forces' names, and its runner."""

    ruleset: ClassVar[str] = "titan"

    file: TitanScenarioFile
    setting: Setting

    def rule_offers(self) -> list[Offer]:
        return offers_in(self.setting)

    def other_forces(self) -> Sequence[Force]:
        return list(shipped_forces().values())

    def forces_for(self, side: int) -> Sequence[Force]:
        return [
            force
            for force in shipped_forces().values()
            if side != self.file.runner or [each.build for each in force.giants].count(Build.GARGANTUAN) == 1
        ]

    def named_forces(self) -> Mapping[str, Force]:
        return with_those_beside(shipped_forces(), self.file.forces, self.path.parent, load_force)

    def own_force(self, side: int) -> Detachment:
        with within(self.path):
            return load_force(self.file.forces[side], self.path.parent)

    def giants_for(self, side: int) -> list[Datasheet]:
        """Those that may stand in for that side's own."""
        return [
            each for each in catalogue.giants() if side != self.file.runner or each.build is Build.GARGANTUAN
        ]

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> TitanSetup:
        """A force may be given as its giants, "stompa+gorkanaut". The side keeps its lesser units."""
        one, other = (self._force(side, forces[side] if side < len(forces) else None) for side in SIDES)
        with within(self.path):
            units = other.mustered(1, one.mustered(0))
            setting = replace(
                self.setting,
                armies=told_apart(one, other),
                options=with_options(self.setting.options, options or {}),
                runner=None if self.file.runner is None else runner_among(units, self.file.runner),
            )
            state = opening(setting, units)
            for side in SIDES:
                state = lined_up(state, side)
        return TitanSetup(self.file.name, (one, other), state)

    def _force(self, side: int, given: str | Force | None) -> Detachment:
        if given is None or isinstance(given, Detachment):
            return given or self.own_force(side)
        giants = giants_named(str(given))
        return self.own_force(side).with_giants(giants) if giants else load_force(str(given))


def offers_in(setting: Setting) -> list[Offer]:
    """The one option is about objectives."""
    return rule_offers(setting.options) if setting.objectives else []


def runner_among(units: Sequence[Unit], side: int) -> int:
    creatures = [unit.id for unit in units if unit.side == side and unit.sheet.build is Build.GARGANTUAN]
    if len(creatures) != 1:
        raise BadInput(f"runner: its side needs exactly one gargantuan creature, and has {len(creatures)}")
    return creatures[0]


def read_scenario(path: Path, table: dict[str, Any]) -> Scenario:
    file = convert(table, TitanScenarioFile)
    table_map = load_inch_map(file.map, path.parent, "titan")
    field = table_map.battlefield
    with within("zones"):
        one, other = (field.zone(name) for name in file.zones)
        if one == other:
            raise BadInput("each force needs a zone of its own")
    with within("objectives"):
        objectives = tuple(on_grain(centroid(field.zone(name).outline)) for name in file.objectives)
    course = round(heading(centroid(one.outline), centroid(other.outline)) / 90) * 90.0 % 360
    setting = Setting(field, ("", ""), file.options, file.zones, file.rounds, objectives, course=course)
    return TitanScenario(path, file.name, file.summary, table_map, file, setting)
