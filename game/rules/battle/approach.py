"""The way by which a charge reaches its target."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.battle.contact import flush
from game.rules.battle.moving import LEEWAY, flight_left, going
from game.rules.battle.state import State
from game.rules.battle.units import FLIGHT, Unit
from game.table.blocks import Block, Face, within
from game.table.geometry import Point, heading

WIDEST_WHEEL = 90.0
LEADS = (0.0, 0.25, 0.5)  # the shares of its charge that a block may go before it wheels
PART_WHEELS = (0.25, 0.5, 0.75, 1.0)
BITE = 0.5  # how far inside the end of a face a charge may aim


class Approach(NamedTuple):
    """From where it starts to flush against the target. Closing flush costs nothing."""

    poses: tuple[Block, ...]
    cost: float
    flown: bool = False


def charge_range(state: State, unit: Unit) -> float:
    return max(2.0 * unit.movement, flight_left(state, unit))


def face_met(unit: Unit, target: Unit) -> Face:
    """That of the quarter that the charger starts in."""
    return target.block.face_toward(unit.block.centre if unit.turns_freely else unit.block.at)


def way_in(state: State, unit: Unit, target: Unit, face: Face, shared: bool = False) -> Approach | None:
    """The cheapest, if there is one within range and with room at its end."""
    if not within(unit.block, target.block, charge_range(state, unit) + LEEWAY):
        return None
    if flight_left(state, unit):
        end = flush(state, unit, target, face, unit.block, shared)
        distance = math.dist(unit.block.centre, end.centre) if end else math.inf
        if end and distance <= FLIGHT + LEEWAY and not state.table.in_wood(end):
            return Approach((unit.block, end), distance, flown=True)
    for lead in LEADS[: 1 if unit.turns_freely else None]:
        runs = _runs(state, unit, target, face, lead * 2 * unit.movement)
        if best := min(runs, key=lambda run: round(run.cost, 2), default=None):
            end = flush(state, unit, target, face, unit.block if shared else best.poses[-1], shared)
            poses = (pose.on_grain() for pose in best.poses)
            return Approach(tuple(dict.fromkeys((*poses, end))), best.cost) if end else None
    return None


def _runs(state: State, unit: Unit, target: Unit, face: Face, lead: float) -> Iterator[Approach]:
    table, budget = state.table, 2 * unit.movement + LEEWAY
    if lead and table.run_ahead(unit.block, lead, (unit.id,))[1]:
        return
    start = unit.block.advanced(lead)
    paid = going(state, unit.block.at, start.at).cost if lead else 0.0
    for turned, wheel in _turns(unit, start, _aims(start, target.block.fronting(face))):
        spent = paid + start.wheel_cost(wheel)
        run = turned.free_run(target.block.corners, BITE / 10)
        if spent + run > budget or table.run_ahead(turned, run, (unit.id, target.id))[1]:
            continue
        end = turned.advanced(run)
        cost = spent + going(state, turned.at, end.at).cost
        if cost <= budget and not table.bars_wheel(start, wheel, (unit.id, target.id)):
            yield Approach((unit.block, start, turned, end), cost)


def _aims(start: Block, front: Block) -> list[Point]:
    """Points on a face: the nearest, its middle and its ends."""
    end = front.width / 2 - BITE
    nearest = max(-end, min(end, front.local(start.at)[1]))
    return [front.point(0, right) for right in dict.fromkeys((nearest, 0.0, -end, end))]


def _turns(unit: Unit, start: Block, aims: list[Point]) -> Iterator[tuple[Block, float]]:
    """Each way to face before the run, with the wheel that it takes."""
    if unit.turns_freely:
        yield from ((start.centred(start.centre, heading(start.centre, aim)), 0.0) for aim in aims)
        return
    nearest, *others = (max(-WIDEST_WHEEL, min(WIDEST_WHEEL, start.wheel_toward(aim))) for aim in aims)
    for wheel in dict.fromkeys((0.0, *(nearest * part for part in PART_WHEELS), *others)):
        yield start.wheeled(wheel), wheel
