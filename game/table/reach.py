"""The area that a piece's centre can reach, as overlapping fans from each corner on the way."""

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.table.geometry import Point, Polygon, between, heading, offset, turn_between
from game.table.paths import Route, leg_cost, measured
from game.table.space import Layer
from game.table.surfaces import Ground

RAY_STEP = 3  # degrees
CORNER_SPREAD = 60  # degrees either way that a cheapest path can turn at a corner


class Corner(NamedTuple):
    spent: float
    at: Point
    arriving: float
    spread: int


def reach(surface: Ground, budgets: Sequence[float]) -> list[list[Polygon]]:
    """For each budget, polygons whose union is the area that it reaches."""
    areas: list[list[Polygon]] = [[] for _ in budgets]
    farthest = max(budgets, default=0.0)
    for corner in _corners(surface, farthest):
        turns = range(-corner.spread, corner.spread + 1, RAY_STEP)
        rays = [_ray(surface, corner.at, corner.arriving + turn, farthest - corner.spent) for turn in turns]
        for fans, budget in zip(areas, budgets, strict=True):
            if corner.spent < budget:
                fans.append((corner.at, *(ray.cut(budget - corner.spent).end for ray in rays)))
    return areas


def _ray(surface: Ground, start: Point, direction: float, distance: float) -> Route:
    end = offset(start, direction, distance)
    end = between(start, end, surface.table.share_held(start, end, surface.mover.base.radius))
    blocked, bad_going = surface.try_leg(start, end)
    if blocked:
        end = between(start, end, blocked.share)
    return measured(surface, (start, end)) if bad_going else Route((start, end), (0.0, math.dist(start, end)))


def _corners(surface: Ground, budget: float) -> Iterator[Corner]:
    start = surface.mover.base.at
    nearby = surface.table.near(
        start, budget + surface.mover.base.radius, surface.obstacles | Layer.BAD_GOING
    )
    things = [
        thing for thing in nearby if surface.stops(thing) or (thing.terrain and not thing.terrain.solid)
    ]
    frontier = [Corner(0.0, start, 0.0, 180)]
    reached: set[Point] = set()
    while frontier:
        corner = heapq.heappop(frontier)
        if corner.at in reached:
            continue
        reached.add(corner.at)
        yield corner
        for aim in {aim for thing in things for aim in surface.ways_round(thing, corner.at)} - reached:
            direction = heading(corner.at, aim)
            if (
                corner.spent + math.dist(corner.at, aim) >= budget
                or turn_between(direction, corner.arriving) > corner.spread
            ):
                continue
            blocked, bad_going = surface.try_leg(corner.at, aim)
            if (
                not blocked
                and (spent := corner.spent + leg_cost(surface, corner.at, aim, bad_going)) < budget
            ):
                # A path may turn sharply aloft, and on its first step away from a base that it touches.
                sharp = surface.aloft or spent < surface.mover.base.radius
                heapq.heappush(frontier, Corner(spent, aim, direction, 180 if sharp else CORNER_SPREAD))
