"""Where one piece can go and stand: over the ground, or along wall tops and roofs.

A piece travels as a circle and pivots freely. Only where it stops must its whole base fit.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.table.bases import Base
from game.table.geometry import GRAIN_DIGITS, Point, between, centroid, edges, heading, offset, on_grain
from game.table.polygons import tangents
from game.table.space import Layer, Table
from game.table.terrain import Going
from game.table.things import NOBODY, SLACK, Crossing, Hit, Thing

PIVOTS = (*(sign * turn for turn in range(15, 90, 15) for sign in (1, -1)), 90)
STRIDE_ALOFT = 0.2  # how often a way along the tops is tested for footing
TOEHOLD = 0.05  # how far beyond a top a base's centre may be


class Mover(Struct, frozen=True):
    """What a ruleset lets a piece do. It passes freely a barrier, or a step aloft, up to `clears` high."""

    base: Base
    clears: float
    costs: Mapping[Going, float]
    ignoring: tuple[int, ...] = ()  # itself, and whatever else is not in its way
    indoors: bool = True


# A straight line, tried: the first thing that stops it, and the bad going up to there.
Leg = tuple[Hit | None, list[Thing]]


class Ground:
    aloft = False

    def __init__(self, table: Table, mover: Mover) -> None:
        self.table, self.mover = table, mover
        self.obstacles = Layer.MODELS | Layer.SOLIDS | (0 if mover.indoors else Layer.INDOORS)
        self._itself = mover.ignoring[0] if mover.ignoring else NOBODY

    def stops(self, thing: Thing) -> bool:
        terrain = thing.terrain
        if terrain is None:
            return thing.piece not in self.mover.ignoring
        if terrain.solid:
            return terrain.height > self.mover.clears or terrain.going is Going.IMPASSABLE
        return terrain.indoors and not self.mover.indoors

    def try_leg(self, start: Point, end: Point) -> Leg:
        bad_going: list[Thing] = []
        radius, layers = self.mover.base.radius - SLACK, self.obstacles | Layer.BAD_GOING
        for hit in self.table.sweep(start, end, radius, layers, self._itself):
            if self.stops(hit.thing):
                return hit, bad_going
            if hit.thing.terrain and not hit.thing.terrain.solid:
                bad_going.append(hit.thing)
        return None, bad_going

    def ways_round(self, thing: Thing, start: Point) -> Iterable[Point]:
        radius = self.mover.base.radius
        return _ways_round(self.table, thing, start, radius if self.stops(thing) else 0, radius)

    def stretches(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The shares of a line at which the going changes, each with the cost per inch up to there."""
        crossed = [
            (enters, leaves, self.mover.costs.get(thing.terrain.going, 1.0))
            for enters, leaves, thing in _bad_going(self.table, start, end)
            if thing.terrain
        ]
        if not crossed:
            return [(1.0, 1.0)]
        changes = sorted({0.0, 1.0, *(share for *shares, _ in crossed for share in shares)})
        return [
            (
                to,
                max(
                    (cost for enters, leaves, cost in crossed if enters <= since and to <= leaves),
                    default=1.0,
                ),
            )
            for since, to in pairwise(changes)
        ]

    def posed(self, point: Point, facing: float) -> Base:
        """The mover's base put down here, whether or not it fits."""
        at, facing = on_grain(point), _on_grain(facing)
        return replace(self.mover.base, at=at, facing=facing, level=self.level(at), aloft=self.aloft)

    def level(self, point: Point) -> float:
        return self.table.ground_level(point)

    def in_the_way(self, base: Base) -> Thing | None:
        """What keeps a base from standing so. Even a barrier that it could cross does."""
        ignoring = self.mover.ignoring
        for thing in self.table.under(base, self.obstacles):
            if thing.piece not in ignoring:
                return thing
        return None

    def overlap_at(self, point: Point) -> float:
        """The least distance from a point at which the mover's centre might have room."""
        thing = self.in_the_way(replace(self.posed(point, 0), spine=0.0))
        return self.mover.base.radius - thing.distance_to(point) - 2 * SLACK if thing else 0.0

    def fits(self, base: Base) -> bool:
        for end in base.ends if base.spine else (base.at,):
            if not self.table.holds(end, base.radius - SLACK):
                return False
        return not self.in_the_way(base)

    def stands(self, point: Point, facing: float) -> Iterator[Base]:
        """The ways to stand at a point, nearest to `facing` first."""
        base = self.posed(point, facing)
        if self.fits(base):
            yield base
        if base.spine and self.fits(replace(base, spine=0.0)):
            turned = (replace(base, facing=_on_grain(facing + pivot)) for pivot in PIVOTS)
            yield from filter(self.fits, turned)


class Tops(Ground):
    """Wall tops and roofs. The base's centre stays over one, and its rim may overhang."""

    aloft = True

    def top_at(self, point: Point) -> Thing | None:
        return _top_at(self.table, point)

    def level(self, point: Point) -> float:
        top = self.top_at(point)
        return top.top if top else self.table.ground_level(point)

    def try_leg(self, start: Point, end: Point) -> Leg:
        models = self.table.sweep(start, end, self.mover.base.radius - SLACK, Layer.MODELS)
        hits = [hit for hit in models if self.stops(hit.thing) and self.table.bases[hit.thing.piece].aloft]
        if brink := _brink(self.table, start, end, self.mover.clears):
            hits.append(brink)
        return min(hits, key=lambda hit: hit.share, default=None), []

    def ways_round(self, thing: Thing, start: Point) -> Iterable[Point]:
        if thing.terrain is None:
            return super().ways_round(thing, start)
        return _ways_off(self.table, thing, start)

    def stretches(self, start: Point, end: Point) -> list[tuple[float, float]]:
        return [(1.0, 1.0)]

    def in_the_way(self, base: Base) -> Thing | None:
        for thing in self.table.under(base, Layer.MODELS | Layer.SOLIDS):
            if self.stops(thing) if thing.terrain is None else thing.top > base.level + self.mover.clears:
                return thing
        return None

    def overlap_at(self, point: Point) -> float:
        """What is in the way at one level may not be at the next."""
        return 0.0

    def fits(self, base: Base) -> bool:
        return self.top_at(base.at) is not None and super().fits(base)


def surface_for(table: Table, mover: Mover) -> Ground:
    return Tops(table, mover) if mover.base.aloft else Ground(table, mover)


@lru_cache(maxsize=1024)
def _ways_round(
    table: Table, thing: Thing, start: Point, clearance: float, radius: float
) -> tuple[Point, ...]:
    """A piece that moves is a new thing."""
    return tuple(
        [corner for corner in tangents(thing.corners(clearance), start) if table.holds(corner, radius)]
    )


@lru_cache(maxsize=256)
def _bad_going(table: Table, start: Point, end: Point) -> tuple[Crossing, ...]:
    """A leg is costed when it is found, and again when the route is measured."""
    return tuple(table.crossings(start, end, Layer.BAD_GOING))


def _top_at(table: Table, point: Point) -> Thing | None:
    highest = max(table.near(point, TOEHOLD, Layer.SOLIDS), key=lambda thing: thing.top, default=None)
    return highest if highest and highest.terrain and highest.terrain.has_footing else None


@lru_cache(maxsize=4096)
def _brink(table: Table, start: Point, end: Point, clears: float) -> Hit | None:
    """Where a line walks off the tops, or meets too high a step. Most ways aloft use the same few lines."""
    strides = math.ceil(math.dist(start, end) / STRIDE_ALOFT)
    underfoot = _top_at(table, start) or table.near(start, math.inf, Layer.SOLIDS)[0]
    for stride in range(strides):
        ahead = _top_at(table, between(start, end, (stride + 1) / strides))
        if ahead is None or abs(ahead.top - underfoot.top) > clears:
            return Hit(stride / strides, underfoot, (0.0, 0.0))
        underfoot = ahead
    return None


@lru_cache(maxsize=512)
def _ways_off(table: Table, top: Thing, start: Point) -> tuple[Point, ...]:
    """The footholds on a top, and on those round about it."""
    extent = max(math.dist(start, corner) for corner in top.core)
    return tuple(point for other in table.near(start, extent, Layer.SOLIDS) for point in _footholds(other))


def _on_grain(facing: float) -> float:
    return round(facing % 360, GRAIN_DIGITS)


@lru_cache(maxsize=256)
def _footholds(top: Thing) -> list[Point]:
    """A point just inside the middle of each side."""
    middles = (between(start, end, 0.5) for start, end in edges(top.core))
    centre = centroid(top.core)
    return [offset(mid, heading(mid, centre), min(STRIDE_ALOFT, math.dist(mid, centre))) for mid in middles]
