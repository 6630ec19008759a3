"""A state as the keys of a lesson or a scenario."""

from collections.abc import Mapping
from typing import Any

from game.files.errors import BadInput
from game.rules.ruleset import SIDES
from game.rules.titan.orders import Shoot
from game.rules.titan.state import ROUNDS, State
from game.rules.titan.units import Unit
from game.scenarios.sandbox.shipped import table_in_lesson
from game.scenarios.sandbox.workshop import Table
from game.scenarios.sandbox.writing import (
    check_not_over,
    in_earnest,
    order_by_names,
    outcome_expected,
    rules_and_position,
)
from game.scenarios.titan.lesson import Expected
from game.scenarios.titan.position import position_of
from game.scenarios.titan.stated import weapon_names
from game.scenarios.titan.system import NAMING_KEYS
from game.scenarios.titan.workshop.mending import set_up
from game.scenarios.titan.workshop.muster import counting
from game.table.geometry import on_grain

SUMMARY = "A position that was made in the sandbox."


def names_in(state: State) -> dict[int, str]:
    return {unit.id: unit.name for unit in counting(state)}


def written_order(state: State, order: Any, names: Mapping[int, str]) -> Table:
    written = order_by_names(order, names, NAMING_KEYS)
    if isinstance(order, Shoot) and order.weapons:
        written["weapons"] = [state.units[order.unit].sheet.arms[each].name for each in order.weapons]
    return written


def as_lesson(state: State, map_name: str) -> Table:
    return (
        table_in_lesson(state.setting.battlefield, map_name)
        | in_earnest(state.setting.practice)
        | _position(state)
    )


def as_scenario(state: State, map_name: str) -> Table:
    check_not_over(state.outcome)
    if not all(map(state.army, SIDES)):
        raise BadInput("A scenario needs a unit of each side.")
    return {"summary": f"{SUMMARY} {_aim(state)}", "map": map_name} | _position(state)


def expected(start: State, end: State) -> Table:
    before, after = ({unit.name: _result(unit) for unit in state.units} for state in (start, end))
    return outcome_expected(before, after, None if end.setting.practice else end.outcome)


def _aim(state: State) -> str:
    if state.setting.runner is not None:
        return f"{state.units[state.setting.runner].name} must get across, or be brought down."
    return "Hold the objectives." if state.setting.objectives else "Destroy the enemy."


def _result(unit: Unit) -> Expected:
    if not unit.is_in_play:
        return Expected(unit.where)
    penalties = tuple(unit.sheet.arms[each.weapon].name for each in unit.shocks if each.weapon is not None)
    return Expected(
        count=unit.count if len(unit.models) > 1 else None,
        wounds=unit.wounds,
        at=on_grain(unit.centre),
        movement=unit.movement if unit.movement < unit.sheet.movement else None,
        lost_weapons=weapon_names(unit, unit.lost_weapons) or None,
        penalties=penalties or None,
    )


def _position(state: State) -> Table:
    state = set_up(state)
    return rules_and_position(state.setting, ROUNDS, position_of(state, names_in(state)))
