"""How a masterless monster finds its own way on foot, round troops and scenery."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.engine.requests import Refusal
from game.rules.battle.evidence import March
from game.rules.battle.moving import allowance, check_room
from game.rules.battle.state import State
from game.rules.battle.steering import shorter_and_shorter
from game.rules.battle.units import Unit
from game.rules.common.ground import COSTS
from game.table.bases import Base
from game.table.block_space import BLOCK_CLEARS
from game.table.evidence import Manner
from game.table.geometry import Point, heading, offset
from game.table.paths import Route, find_route
from game.table.surfaces import Ground, Mover
from game.table.veering import nearest_edge

LONGEST_WAY = 80.0
EXITS = (0, 2, -2, 4, -4, 7, -7, 11, -11)  # inches along an edge, from the point of it that is nearest


class Dash(NamedTuple):
    cost: float
    evidence: tuple[object, ...]


def way_to(state: State, unit: Unit, goals: Iterable[Point], through: tuple[int, ...] = ()) -> Route | None:
    """The cheapest to any of the goals. The units that it may go `through` do not turn it aside."""
    base = Base(unit.block.centre, unit.block.width / 2, unit.lead.kit.height)
    ground = Ground(state.table, Mover(base, BLOCK_CLEARS, COSTS, (unit.id, *through), indoors=False))
    best = None
    for goal in goals:
        route = find_route(ground, goal, best.cost if best else LONGEST_WAY)
        if route and (best is None or route.cost < best.cost):
            best = route
    return best


def way_off(state: State, unit: Unit) -> Route | None:
    """To the nearest edge."""
    course, distance = nearest_edge(state.table, unit.block.centre)
    nearest = offset(unit.block.centre, course, distance)
    return way_to(state, unit, (offset(nearest, course + 90, aside) for aside in EXITS))


def along(unit: Unit, route: Route) -> March:
    """It turns on the spot at each corner."""
    legs = ((start, end) for start, end in pairwise(route.points) if start != end)
    poses = (unit.block.centred(at, heading(*leg)).on_grain() for leg in legs for at in leg)
    return March(unit.id, tuple(dict.fromkeys((unit.block, *poses))), Manner.BOLT)


def at_full_speed(state: State, unit: Unit, route: Route) -> Dash | None:
    """As far along as it can go and find room to stop."""
    for cost in shorter_and_shorter(min(allowance(unit), route.cost)):
        march = along(unit, route.cut(cost))
        try:
            check_room(state, unit, march.poses[-1])
        except Refusal:
            continue
        return Dash(cost, (march, *unit.moved(march.poses[-1], cost=cost)))
    return None
