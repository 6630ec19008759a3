"""A state as the keys of a lesson or a scenario."""

from collections.abc import Mapping
from typing import Any

from game.files.errors import BadInput
from game.rules.battle.pieces import Piece
from game.rules.battle.state import ROUNDS, State
from game.rules.battle.victory import holds_the_field
from game.rules.ruleset import SIDES
from game.scenarios.battle.lesson import Expected
from game.scenarios.battle.position import position_of
from game.scenarios.battle.system import NAMING_KEYS
from game.scenarios.battle.workshop.mending import set_up
from game.scenarios.battle.workshop.muster import counting
from game.scenarios.sandbox.shipped import table_in_lesson
from game.scenarios.sandbox.workshop import Table
from game.scenarios.sandbox.writing import (
    check_not_over,
    in_earnest,
    order_by_names,
    outcome_expected,
    rules_and_position,
)

SUMMARY = "A position that was made in the sandbox. Score the most victory points, or sweep the enemy away."


def names_in(state: State) -> dict[int, str]:
    return {piece.id: piece.name for piece in counting(state)}


def written_order(state: State, order: Any, names: Mapping[int, str]) -> Table:
    return order_by_names(order, names, NAMING_KEYS)


def as_lesson(state: State, map_name: str) -> Table:
    return (
        table_in_lesson(state.setting.battlefield, map_name)
        | in_earnest(state.setting.practice)
        | _position(state)
    )


def as_scenario(state: State, map_name: str) -> Table:
    check_not_over(state.outcome)
    if not all(holds_the_field(state, side) for side in SIDES):
        raise BadInput("A scenario needs a unit of each side that takes orders.")
    return {"summary": SUMMARY, "map": map_name} | _position(state)


def expected(start: State, end: State) -> Table:
    before, after = ({piece.name: _result(piece) for piece in state.pieces} for state in (start, end))
    return outcome_expected(before, after, None if end.setting.practice else end.outcome)


def _result(piece: Piece) -> Expected:
    if not piece.is_in_play:
        return Expected(piece.where)
    return Expected(
        count=piece.count if piece.mustered > 1 else None,
        wounds=piece.wounds,
        at=piece.stance.at if piece.stance else None,
        reaction=piece.reaction,
    )


def _position(state: State) -> Table:
    setting, state = state.setting, set_up(state)
    return rules_and_position(setting, ROUNDS, position_of(state, names_in(state)))
