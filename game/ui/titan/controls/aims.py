"""From a gesture on the ground to the order that it means."""

import math
from contextlib import suppress

from game.engine.requests import Choose, Refusal
from game.rules.titan import moving, shooting
from game.rules.titan.moving import MovePlan
from game.rules.titan.orders import Move, Place
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.geometry import Point, cut, heading, offset, on_grain
from game.ui.table.pointer import Gesture
from game.ui.titan.controls.tools import guns_of

HAIR = 0.1  # inches short of a limit
WORTH_GUNS = 0.6  # inches of a move that are given up to keep them


def has_facing(unit: Unit) -> bool:
    """Whether it matters to the rules which way it faces."""
    return unit.sheet.is_vehicle or bool(unit.sheet.spine)


def facing_in(gesture: Gesture) -> float | None:
    return None if gesture.dragged_to is None else round(heading(gesture.at, gesture.dragged_to)) % 360.0


def carry(unit: Unit, start: Point, end: Point) -> Place:
    """It keeps its place under the hand."""
    (x, y), (dx, dy) = unit.centre, (end[0] - start[0], end[1] - start[1])
    return Place(unit.id, on_grain((x + dx, y + dy)))


def toward(state: State, unit: Unit, at: Point, facing: float | None) -> Move:
    """To the place, or as far toward it as its move goes."""
    inches = min(math.dist(unit.centre, at), moving.allowance(state, unit))
    return Move(unit.id, on_grain(offset(unit.centre, heading(unit.centre, at), inches)), facing)


def keeping_guns(state: State, choose: Choose, order: Move) -> Move:
    """A move that is only just too long for some of a vehicle's guns stops just short."""
    unit = state.units[order.unit]
    with suppress(Refusal):
        plan: MovePlan = choose.plan(order).plan
        over = plan.inches - shooting.FIRES_ALL_UNDER + HAIR
        if unit.sheet.is_vehicle and 0 < over <= WORTH_GUNS:
            way = plan.ways[0]
            shorter = Move(unit.id, on_grain(cut(way.points, way.inches - over)[-1]), order.facing)
            if guns_left(state, choose.plan(shorter).plan) > guns_left(state, plan):
                return shorter
    return order


def guns_left(state: State, plan: MovePlan) -> int:
    """How many it could fire after this move."""
    unit = state.units[plan.unit]
    return min(len(guns_of(unit)), shooting.weapons_allowed(unit, plan.activation(state)))
