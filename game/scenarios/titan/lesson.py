"""The file of a lesson on the giants' rules, its staging, and the check of what it expects."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import within
from game.files.typed import Written
from game.rules.titan.ruleset import opening
from game.rules.titan.state import ROUNDS, Do, Holding, Options, Phase, Setting, State, task
from game.rules.titan.units import Unit, Where
from game.scenarios.lessons.scenery import Length, Scenery, battlefield_of
from game.scenarios.lessons.script import Script, compare
from game.scenarios.lessons.stagers import (
    SIDE_NAMES,
    Side,
    check_each,
    check_one_of_each,
    check_winner,
    compare_names,
    compare_places,
)
from game.scenarios.titan.position import Position, taken_up
from game.scenarios.titan.roster import MOST_MODELS, named, weapon_named
from game.scenarios.titan.staging import Placed, laid_out
from game.table.geometry import Point


class Expected(Written, frozen=True, omit_defaults=True):
    """What must be true of one unit at the end. `movement` is its M as it then is."""

    where: Where | None = None
    count: int | None = None
    wounds: int | None = None
    at: Point | None = None
    movement: float | None = None
    acted: bool | None = None
    fighting: tuple[str, ...] | None = None
    lost_weapons: tuple[str, ...] | None = None
    penalties: tuple[str, ...] | None = None


class Ending(Written, frozen=True):
    winner: Side | None = None


class TitanLesson(Script, frozen=True, kw_only=True):
    """It starts in a `phase` of that `round`. In the activations, that `side` is to pick a unit.

    The first side's end of the table is the west. `held` names the objectives of each side by number.
    A `position` says all that for itself, and stands in place of `units`.
    """

    units: Annotated[tuple[Placed, ...], Meta(max_length=MOST_MODELS)] = ()
    position: Position | None = None
    in_earnest: bool = False  # losses can end the game, as they can with an `ending`
    map: str = ""
    size: tuple[Length, Length] = (40.0, 24.0)
    terrain: tuple[Scenery, ...] = ()
    sides: tuple[str, str] = SIDE_NAMES
    zones: tuple[str, str] = ("", "")
    objectives: tuple[Point, ...] = ()
    held: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    runner: str = ""
    options: Options = Options()
    rounds: Annotated[int, Meta(ge=1)] = ROUNDS
    round: Annotated[int, Meta(ge=1)] = 1
    side: Side = 0
    phase: Literal["deployment", "initiative", "activations"] = "activations"
    expect: dict[str, Expected] = {}  # noqa: RUF012 (msgspec copies it)
    ending: Ending | None = None

    def __post_init__(self) -> None:
        check_one_of_each(self.map, self.terrain, self.units, self.position)
        moment = self.sides, self.objectives, self.runner, self.round, self.side, self.phase
        if self.position and moment != (SIDE_NAMES, (), "", 1, 0, "activations"):
            raise ValueError("sides, objectives, runner, round, side and phase go inside the position")
        if not all(1 <= number <= len(self.objectives) for numbers in self.held for number in numbers):
            raise ValueError(f"held: the objectives are numbered from 1 to {len(self.objectives)}")


def staged(lesson: TitanLesson, beside: Path) -> State:
    field = battlefield_of(lesson.map, lesson.size, lesson.terrain, beside)
    practice = not (lesson.ending or lesson.in_earnest)
    setting = Setting(
        field, lesson.sides, lesson.options, lesson.zones, lesson.rounds, lesson.objectives, practice=practice
    )
    with within("zones"):
        for name in lesson.zones:
            field.zone_or_all(name)
    if lesson.position:
        return taken_up(lesson.position, setting)
    state = laid_out(setting, lesson.units)
    if lesson.runner:
        with within("runner"):
            state = replace(state, setting=replace(setting, runner=named(state.units, lesson.runner).id))
    holders = {number: side for side, numbers in enumerate(lesson.held) for number in numbers}
    state = replace(
        state, holding=Holding(tuple(holders.get(at + 1) for at in range(len(lesson.objectives))))
    )
    if lesson.phase == "deployment":
        return replace(state, agenda=opening(setting, ()).agenda)
    if lesson.phase == "initiative":
        return replace(state, agenda=(task(Do.BEGIN_ROUND),), round=lesson.round - 1, phase=Phase.INITIATIVE)
    agenda = task(Do.RESUME), task(Do.HAND_TO, lesson.side)
    return replace(state, agenda=agenda, round=lesson.round, active=lesson.side, phase=Phase.ACTIVATIONS)


def check_expectations(lesson: TitanLesson, state: State) -> None:
    check_each(lesson.expect, lambda name, expected: _check_unit(state, named(state.units, name), expected))
    if lesson.ending:
        with within("ending"):
            check_winner(lesson.ending.winner, state.outcome)


def _check_unit(state: State, unit: Unit, expected: Expected) -> None:
    def weapons(names: tuple[str, ...] | None) -> list[int] | None:
        return None if names is None else sorted(weapon_named(unit, name) for name in names)

    at = unit.centre if unit.is_in_play else None
    compare("where", expected.where, unit.where)
    compare("count", expected.count, unit.count)
    compare("wounds", expected.wounds, unit.wounds)
    compare_places(expected.at, at)
    compare("movement", expected.movement, unit.movement)
    compare("acted", expected.acted, unit.has_acted)
    compare_names("fighting", expected.fighting, (each.name for each in state.opponents(unit)))
    compare("lost-weapons", weapons(expected.lost_weapons), sorted(unit.lost_weapons))
    compare(
        "penalties",
        weapons(expected.penalties),
        sorted(each.weapon for each in unit.shocks if each.weapon is not None),
    )
