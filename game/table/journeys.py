"""Whether a piece can get from one part of the bare table to another, by the paths that it would take."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from msgspec.structs import replace

from game.table.bases import CONTACT
from game.table.geometry import (
    Point,
    Polygon,
    between,
    distance_to_polygon,
    edges,
    nearest_on_segment,
    offset,
)
from game.table.paths import find_route
from game.table.space import Layer, table_with
from game.table.spoilers import FINEST_PITCH, samples
from game.table.surfaces import Ground, Leg, Mover
from game.table.terrain import Battlefield, Terrain
from game.table.things import Thing

MOST_LEGS = 30_000  # tried in one search. A maze that needs more gets the benefit of the doubt.
MOST_SEARCHES = 12
NEIGHBOURS_TRIED = 4


class _GaveUp(Exception):
    pass


class Traveller(Ground):
    """A mover with the table to itself, who also gets over whatever it `scales`."""

    def __init__(
        self, field: Battlefield, mover: Mover, scales: Callable[[Terrain], bool] = lambda piece: False
    ) -> None:
        super().__init__(table_with(field, ()), replace(mover, base=replace(mover.base, spine=0.0)))
        self.obstacles &= ~Layer.MODELS  # the table is shared, and may have some by now
        self._scales = scales
        self._legs_left = math.inf

    def stops(self, thing: Thing) -> bool:
        return super().stops(thing) and not (thing.terrain and self._scales(thing.terrain))

    def try_leg(self, start: Point, end: Point) -> Leg:
        self._legs_left -= 1
        if self._legs_left < 0:
            raise _GaveUp
        return super().try_leg(start, end)

    def with_room(self, points: Iterable[Point]) -> list[Point]:
        """Those at which it can stand on the ground."""
        return [point for point in points if self.fits(replace(self.mover.base, at=point))]

    def inside(self, outline: Polygon) -> list[Point]:
        return self.with_room(samples(outline) or outline)

    def touching(self, outline: Polygon, margin: float = 0.0) -> list[Point]:
        """Places to stand on it, or with the base within `margin` of it."""
        reach = self.mover.base.radius + margin + CONTACT / 2
        rim = {point for side in edges(outline) for point in _along(*side, pitch=2.0)}
        round_it = (offset(point, turn, reach) for point in sorted(rim) for turn in range(0, 360, 45))
        return self.with_room((*samples(outline), *round_it))

    def at_the_edge(self, outline: Polygon) -> list[Point]:
        """Places from which to leave the table where the outline meets its edge."""
        radius = self.mover.base.radius
        return self.with_room(
            self.table.clamped(each, radius) for each in brink(self.table.battlefield, outline)
        )

    def distance(self, starts: Sequence[Point], goals: Sequence[Point]) -> float:
        """The movement that it takes from the best of the starts to the best of the goals; else infinite."""
        pairs = [
            _nearest(here, there) for here, there in product(self._patches(starts), self._patches(goals))
        ]
        pairs.sort(key=lambda pair: math.dist(*pair))
        for start, goal in pairs[:MOST_SEARCHES]:
            if (found := self.way(start, goal)) is not None:
                cost, line = found
                better = _nearest(starts, line[1:2])[0], _nearest(goals, line[-2:-1])[0]
                shorter = self.way(*better, cost) if len(line) > 2 and better != (start, goal) else None
                return shorter[0] if shorter else cost
        return math.dist(*pairs[0]) if len(pairs) > MOST_SEARCHES else math.inf

    def way(self, start: Point, goal: Point, limit: float = math.inf) -> tuple[float, Sequence[Point]] | None:
        """A cost and a line. Either end may be the one that is shut in, and a search from there ends soon."""
        if start == goal:
            return 0.0, (start, goal)
        for here, there, order in ((goal, start, -1), (start, goal, 1)):
            self.mover, self._legs_left = (
                replace(self.mover, base=replace(self.mover.base, at=here)),
                MOST_LEGS,
            )
            try:
                route = find_route(self, there, limit)
            except _GaveUp:
                continue
            finally:
                self._legs_left = math.inf
            return (route.cost, route.points[::order]) if route else None
        return math.dist(start, goal), (start, goal)

    def barrier(self, starts: Sequence[Point], goals: Sequence[Point]) -> tuple[Terrain, Point] | None:
        """What stands in the straight way nearest to the goals, and where."""
        start, goal = _nearest(starts, goals)
        hit, _ = self.try_leg(goal, start)
        if hit is None or hit.thing.terrain is None:
            return None
        met = between(goal, start, hit.share)
        rim = (nearest_on_segment(met, *side) for side in edges(hit.thing.core))
        return hit.thing.terrain, min(rim, key=lambda point: math.dist(point, met))

    def _patches(self, points: Sequence[Point]) -> list[list[Point]]:
        """In groups with no barrier across them."""
        patches: list[list[Point]] = []
        for point in points:
            for patch in patches:
                nearest = sorted(patch, key=lambda other: math.dist(point, other))[:NEIGHBOURS_TRIED]
                if any(other == point or not self.try_leg(point, other)[0] for other in nearest):
                    patch.append(point)
                    break
            else:
                patches.append([point])
        return patches


def brink(field: Battlefield, outline: Polygon) -> list[Point]:
    """Points of the table's edge that lie in the outline."""
    width, depth = field.size
    sides = edges(((0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)))
    found = []
    for side in sides:
        shadow = [nearest_on_segment(corner, *side) for corner in outline]
        along = _along(min(shadow), max(shadow), 2 * FINEST_PITCH)
        found += [point for point in along if distance_to_polygon(point, outline) <= CONTACT]
    return found


def _along(start: Point, end: Point, pitch: float) -> list[Point]:
    steps = max(1, math.ceil(math.dist(start, end) / pitch))
    return [between(start, end, step / steps) for step in range(steps + 1)]


def _nearest(some: Sequence[Point], others: Sequence[Point]) -> tuple[Point, Point]:
    return min(product(some, others), key=lambda pair: math.dist(*pair))
