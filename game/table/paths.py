"""Cheapest paths round obstacles.

The search is A* over a visibility graph that is found as it is needed: the straight line is tried first,
and whatever blocks a line offers the corners by which to pass it.
"""

import heapq
import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.table.bases import Base
from game.table.geometry import Point, between, last_heading
from game.table.surfaces import Ground
from game.table.things import Thing

LEEWAY = 0.005  # by which a path may pass its limit, for the rounding of positions
BACKING_STEP = 0.1


class Route(Struct, frozen=True):
    """A path, with the movement spent on reaching each of its points."""

    points: tuple[Point, ...]
    costs: tuple[float, ...]

    @property
    def cost(self) -> float:
        return self.costs[-1]

    @property
    def end(self) -> Point:
        return self.points[-1]

    def cut(self, budget: float) -> "Route":
        """As much of it as the budget pays for."""
        if budget >= self.cost:
            return self
        if (after := bisect_left(self.costs, budget)) == 0:
            return Route(self.points[:1], self.costs[:1])
        share = (budget - self.costs[after - 1]) / (self.costs[after] - self.costs[after - 1])
        end = between(self.points[after - 1], self.points[after], share)
        return Route((*self.points[:after], end), (*self.costs[:after], budget))


class Arrival(Struct, frozen=True):
    """A route, and how the base stands at its end."""

    route: Route
    base: Base


def measured(surface: Ground, line: Sequence[Point]) -> Route:
    """A line as a route, with a point wherever the going changes."""
    points, costs = [line[0]], [0.0]
    for start, end in pairwise(line):
        for share, cost_per_inch in surface.stretches(start, end):
            point = end if share == 1 else between(start, end, share)
            costs.append(costs[-1] + math.dist(points[-1], point) * cost_per_inch)
            points.append(point)
    return Route(tuple(points), tuple(costs))


def find_route(
    surface: Ground, goal: Point, limit: float = math.inf, via: Sequence[Point] = ()
) -> Route | None:
    """The cheapest route to a point through some waypoints, if one costs no more than `limit`."""
    line = [surface.mover.base.at]
    left = limit + LEEWAY
    for stop in (*via, goal):
        if (found := _search(surface, line[-1], stop, left)) is None:
            return None
        corners, cost = found
        line += corners
        left -= cost
    return measured(surface, line)


def simple_way(surface: Ground, goal: Point, limit: float, corners_tried: int) -> list[Point] | None:
    """The turning points of a way to a point, ends included, if a short search finds one within `limit`."""
    start = surface.mover.base.at
    found = _search(surface, start, goal, limit, corners_tried)
    return None if found is None else [start, *found[0]]


def go_along(surface: Ground, route: Route, budget: float, accept: Callable[[Base], bool]) -> Arrival:
    """Follow a route as far as the budget goes, stopping short if need be for an accepted place to stand."""
    start = surface.mover.base
    distance = min(budget, route.cost)
    while distance > 0:
        part = route.cut(distance)
        if base := next(
            filter(accept, surface.stands(part.end, last_heading(part.points, start.facing))), None
        ):
            return Arrival(part, base)
        distance -= BACKING_STEP
    return Arrival(route.cut(0), start)


def leg_cost(surface: Ground, start: Point, end: Point, bad_going: Sequence[Thing]) -> float:
    return measured(surface, (start, end)).cost if bad_going else math.dist(start, end)


def _search(
    surface: Ground, start: Point, goal: Point, limit: float, corners_tried: float = math.inf
) -> tuple[list[Point], float] | None:
    frontier = [(0.0, 0.0, start)]
    cheapest = {start: 0.0}
    came_from: dict[Point, Point] = {}
    while frontier and corners_tried:
        _, spent, here = heapq.heappop(frontier)
        if here == goal:
            break
        if spent > cheapest[here]:
            continue
        corners_tried -= 1
        for there, cost in _legs_toward(surface, here, goal, limit - spent):
            total = spent + cost
            estimate = total + math.dist(there, goal)
            if estimate <= limit and total < cheapest.get(there, math.inf):
                cheapest[there], came_from[there] = total, here
                heapq.heappush(frontier, (estimate, total, there))
    return (_trace_back(came_from, goal), cheapest[goal]) if goal in cheapest else None


def _legs_toward(surface: Ground, here: Point, goal: Point, limit: float) -> Iterator[tuple[Point, float]]:
    """The points in plain view that lead to the goal, or round what lies in the way."""
    aims = [goal]
    met: set[Thing] = set()
    for aim in aims:
        if math.dist(here, aim) + math.dist(aim, goal) > limit:
            continue
        blocked, bad_going = surface.try_leg(here, aim)
        if not blocked:
            yield aim, leg_cost(surface, here, aim, bad_going)
        for thing in [blocked.thing, *bad_going] if blocked else bad_going:
            if thing not in met:
                met.add(thing)
                aims += surface.ways_round(thing, here)


def _trace_back(came_from: dict[Point, Point], point: Point) -> list[Point]:
    corners = []
    while point in came_from:
        corners.append(point)
        point = came_from[point]
    return corners[::-1]
