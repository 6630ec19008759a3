"""The longest legal move toward a point. Compulsory moves, the screen and the AI all find their way so."""

import math
from collections.abc import Iterator

from game.engine.requests import Refusal
from game.rules.battle.moving import Change, allowance, flight_left, going, plan_advance, plan_go
from game.rules.battle.orders import Advance, Go
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.table.blocks import Block
from game.table.geometry import Point, heading, offset, on_grain

BACKING_STEP = 0.25
SHORTEST = 0.1
LEAST_WHEEL = 0.5  # degrees
SWERVES = (0, 20, -20, 40, -40, 65, -65, 90, -90)

Steered = tuple[Advance | Go, Change]


def toward(
    state: State, unit: Unit, point: Point, marching: bool = True, flying: bool = True
) -> Steered | None:
    """Straight for a point, as far as the rules allow. A block brings the middle of its front there."""
    if unit.turns_freely:
        orders: Iterator[Advance | Go] = _goes(state, unit, point, marching, flying)
    else:
        orders = _advances(state, unit, point, marching)
    for order in orders:
        try:
            plan = plan_go(state, unit, order) if isinstance(order, Go) else plan_advance(state, unit, order)
        except Refusal:
            continue
        return order, plan
    return None


def round_obstacles(state: State, unit: Unit, point: Point) -> Steered | None:
    """Of several courses at full speed, the one that ends nearest to a point. It may be off the table."""
    centre = unit.block.centre
    course, distance = heading(centre, point), math.dist(centre, point)
    moves = (toward(state, unit, offset(centre, course + swerve, distance)) for swerve in SWERVES)
    return min(
        filter(None, moves), key=lambda move: round(math.dist(move[1].ends.centre, point), 2), default=None
    )


def _goes(state: State, unit: Unit, point: Point, marching: bool, flying: bool) -> Iterator[Go]:
    block = unit.block
    course, distance = heading(block.centre, point), math.dist(block.centre, point)
    on_foot = _run(
        state, unit, block.centred(block.centre, course), block.centre, distance, allowance(unit, marching)
    )
    flown = min(distance, flight_left(state, unit)) if flying else 0.0
    for length in shorter_and_shorter(max(on_foot, flown)):
        yield Go(unit.id, on_grain(offset(block.centre, course, length)))


def _advances(state: State, unit: Unit, point: Point, marching: bool) -> Iterator[Advance]:
    block, left = unit.block, allowance(unit, marching)
    most = min(180.0, math.degrees(left / block.width))
    wanted = block.wheel_toward(point)
    wheel = 0.0 if abs(wanted) < LEAST_WHEEL else math.trunc(max(-most, min(most, wanted)) * 10) / 10
    for share in (1.0, 0.5, 0.0) if wheel else (1.0,):
        if not state.table.bars_wheel(block, wheel * share, (unit.id,)):
            wheeled, budget = block.wheeled(wheel * share), left - block.wheel_cost(wheel * share)
            run = _run(state, unit, wheeled, wheeled.at, wheeled.local(point)[0], budget)
            yield from (Advance(unit.id, length, wheel * share) for length in shorter_and_shorter(run))
            if wheel * share:
                yield Advance(unit.id, 0.0, wheel * share)


def _run(state: State, unit: Unit, block: Block, start: Point, distance: float, budget: float) -> float:
    """How much of a distance straight ahead is clear, and can be paid for."""
    if min(distance, budget) < SHORTEST:
        return 0.0
    clear, _ = state.table.run_ahead(block, min(distance, budget), (unit.id,))
    return math.dist(start, going(state, start, offset(start, block.facing, clear)).cut(budget).end)


def shorter_and_shorter(length: float) -> Iterator[float]:
    while length >= SHORTEST:
        yield math.floor(length * 1000 + 1e-6) / 1000
        length -= BACKING_STEP
