"""The table's pymunk space. It is an index that is only queried, never stepped."""

import atexit
import gc
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import cycle
from operator import attrgetter
from typing import Any, Protocol, TypeVar
from weakref import WeakSet

import pymunk

from game.table.bases import AT_BARRIER, WIDEST_REACH, Base
from game.table.geometry import Point, bounds, centroid, offset
from game.table.memo import Layout, Memo, Scope
from game.table.polygons import convex_parts
from game.table.terrain import Battlefield, Going, Kind, Terrain
from game.table.things import NOBODY, SLACK, Crossing, Hit, Thing

T = TypeVar("T")

SLIVER = 1e-6
AS_MET = attrgetter("share", "thing.core")
LEVELS_REMEMBERED = 1024
SWEEPS_REMEMBERED = 2048  # until a base moves: the searches for several goals try many of the same legs


class Layer:
    """Bits that select what a query sees."""

    MODELS = 1
    SOLIDS = 2
    BAD_GOING = 4
    INDOORS = 8
    HILLS = 16
    WOODS = 32
    CONTOURS = tuple(64 << n for n in range(24))  # besides HILLS, those of each height have one of these


class Piece(Protocol):
    """Whatever a ruleset puts on the table. Its id is its place in the sequence of pieces."""

    @property
    def base(self) -> Base | None: ...


class Table:
    """A battlefield with pieces on it. Take one from `table_with` for each query: games share them."""

    def __init__(self, battlefield: Battlefield) -> None:
        self.battlefield = battlefield
        self.bases: dict[int, Base] = {}
        self.memo: dict[Hashable, Any] = {}  # for answers that hold until a base moves
        self.sweep = lru_cache(SWEEPS_REMEMBERED)(self._sweep)
        self._hilltop = lru_cache(LEVELS_REMEMBERED)(self._top_of_hills)
        self._local_memo = Memo()
        self._layout: Layout | None = None
        self._neighbours: dict[int, list[int]] = {}
        self._space = pymunk.Space()
        self._things: dict[pymunk.Shape, Thing] = {}
        self._shapes: dict[int, tuple[pymunk.Circle, pymunk.Poly]] = {}
        self._pieces: Sequence[Piece] = ()
        self._hill_bounds = [bounds(each.outline) for each in battlefield.terrain if each.kind is Kind.HILL]
        heights = sorted({each.height for each in battlefield.terrain if _layers_of(each) & Layer.HILLS})
        self.contours = dict(zip(heights, cycle(Layer.CONTOURS)))
        _tables.add(self)
        # Other terrain stands on the hills, so they go in first.
        for terrain in sorted(battlefield.terrain, key=lambda terrain: terrain.kind is not Kind.HILL):
            self._add_terrain(terrain)

    def sync(self, pieces: Sequence[Piece]) -> None:
        if pieces is self._pieces:
            return
        for id in range(len(pieces), len(self._pieces)):
            self._place(id, None)
        shown = self.bases.get
        for id, piece in enumerate(pieces):
            if piece.base is not shown(id):
                self._place(id, piece.base)
        self._pieces = pieces

    def recall(self, key: Hashable, scope: Scope, measure: Callable[[], T]) -> T:
        """A measurement, made afresh only if a base within its scope has moved since it was last made."""
        if self._layout is None:
            self._layout = self.bases.copy()
        return self._local_memo.recall(key, scope, self._layout, measure)

    def neighbours(self, piece: int, base: Base) -> list[int]:
        """In order, the other pieces that might be in contact with one, were this its base."""
        if base is self.bases.get(piece):
            return self._neighbours[piece]
        near = self.near(base.at, base.extent + AT_BARRIER + SLACK, Layer.MODELS | Layer.SOLIDS, piece)
        if near and any(thing.terrain for thing in near):  # contact may be across a barrier
            near = self.near(base.at, base.extent + WIDEST_REACH + SLACK, Layer.MODELS, piece)
        return sorted([thing.piece for thing in near])

    def holds(self, point: Point, margin: float = 0.0) -> bool:
        """Whether a point is on the table, at least `margin` from every edge."""
        width, depth = self.battlefield.size
        return margin <= point[0] <= width - margin and margin <= point[1] <= depth - margin

    def clamped(self, point: Point, margin: float) -> Point:
        """The nearest point that is on the table, at least `margin` from every edge."""
        width, depth = self.battlefield.size
        return min(max(point[0], margin), width - margin), min(max(point[1], margin), depth - margin)

    def share_held(self, start: Point, end: Point, margin: float = 0.0) -> float:
        """How much of a line lies on the table before it first comes within `margin` of an edge."""
        axes = zip(start, end, self.clamped(end, margin), strict=True)
        shares = ((limit - since) / (to - since) for since, to, limit in axes if limit != to != since)
        return max(0.0, min(shares, default=1.0))

    def ground_level(self, point: Point) -> float:
        x, y = point
        for left, top, right, bottom in self._hill_bounds:
            if left <= x <= right and top <= y <= bottom:
                return self._hilltop(point)
        return 0.0

    def _top_of_hills(self, point: Point) -> float:
        return max([hill.top for hill in self.near(point, 0, Layer.HILLS)], default=0.0)

    def near(self, point: Point, distance: float, layers: int, but: int = NOBODY) -> list[Thing]:
        """Things within `distance` of a point, nearest first."""
        found = self._space.point_query(point, distance, only_layers(layers, but))
        if not found:
            return []
        if len(found) > 1:
            found.sort(key=lambda info: (info.distance, self._things[info.shape].core))
        return [self._things[info.shape] for info in found]

    def room_at(self, point: Point, most: float, layers: int) -> float:
        """How far it is to the nearest thing, if that is less than `most`."""
        nearest = self._space.point_query_nearest(point, most, only_layers(layers))
        return nearest.distance if nearest else most

    def under(self, base: Base, layers: int, margin: float = -SLACK) -> list[Thing]:
        """Things that a base would overlap, were it `margin` wider."""
        if not base.spine:
            return self.near(base.at, base.radius + margin, layers)
        return [hit.thing for hit in self.sweep(*base.ends, base.radius + margin, layers)]

    def _sweep(
        self, start: Point, end: Point, radius: float, layers: int, but: int = NOBODY
    ) -> Sequence[Hit]:
        """All that a circle meets on its way from start to end, first met first, `but` for one piece."""
        found = self._space.segment_query(start, end, radius, only_layers(layers, but))
        hits = [Hit(info.alpha, self._things[info.shape], info.normal) for info in found]
        if len(hits) > 1:
            hits.sort(key=AS_MET)
        return hits

    def entries(
        self, start: Point, end: Point, layers: int, ignoring: Collection[int] = ()
    ) -> list[tuple[float, Thing]]:
        """The share of a thin line at which it enters each thing, first met first."""
        found = self._space.segment_query(start, end, 0, only_layers(layers, next(iter(ignoring), NOBODY)))
        met = [(info.alpha, self._things[info.shape]) for info in found]
        if len(met) > 1:
            met.sort(key=lambda entry: (entry[0], entry[1].core))
        return [entry for entry in met if entry[1].piece not in ignoring] if ignoring else met

    def crossings(
        self, start: Point, end: Point, layers: int, ignoring: Collection[int] = ()
    ) -> Iterator[Crossing]:
        """Where a thin line lies inside each thing, first met first."""
        for enters, thing in self.entries(start, end, layers, ignoring):
            yield Crossing(enters, thing.exit(start, end, enters), thing)

    def _add_terrain(self, terrain: Terrain) -> None:
        if not (layers := _layers_of(terrain)):
            return
        if layers & Layer.HILLS:
            layers |= self.contours[terrain.height]
        footing = 0.0 if terrain.kind is Kind.HILL else self.ground_level(centroid(terrain.outline))
        for part in convex_parts(terrain.outline):
            shape = pymunk.Poly(self._space.static_body, part)
            shape.filter = on_layers(layers)
            self._space.add(shape)
            self._things[shape] = Thing(shape, part, 0.0, footing + terrain.height, terrain)

    def _place(self, id: int, base: Base | None) -> None:
        """Shapes are moved or switched off. pymunk keeps a removed one until a step, which never comes."""
        self._forget()
        before = self.bases.pop(id, None)
        self._tell_neighbours(id, base)
        circle, pill = self._shapes_of(id)
        if not (before and base and bool(before.spine) == bool(base.spine)):
            circle.filter = on_layers(Layer.MODELS if base and not base.spine else 0, id)
            pill.filter = on_layers(Layer.MODELS if base and base.spine else 0, id)
        if base is None:
            return
        shape = pill if base.spine else circle
        if base.spine:
            pill.unsafe_set_vertices(_sliver(base))
        else:
            circle.unsafe_set_offset(base.at)
        shape.unsafe_set_radius(base.radius)
        self._space.reindex_shape(shape)
        core = base.ends if base.spine else (base.at,)
        self._things[shape] = Thing(shape, core, base.radius, base.top, None, id)
        self.bases[id] = base

    def _forget(self) -> None:
        self._layout = None
        self.memo.clear()
        self.sweep.cache_clear()

    def _tell_neighbours(self, id: int, base: Base | None) -> None:
        for other in self._neighbours.get(id, ()):
            self._neighbours[other] = [each for each in self._neighbours[other] if each != id]
        self._neighbours[id] = self.neighbours(id, base) if base else []
        for other in self._neighbours[id]:
            self._neighbours[other] = sorted([*self._neighbours[other], id])

    def _shapes_of(self, id: int) -> tuple[pymunk.Circle, pymunk.Poly]:
        if id not in self._shapes:
            body = self._space.static_body
            self._shapes[id] = pymunk.Circle(body, 1), pymunk.Poly.create_box(body)
            self._space.add(*self._shapes[id])
        return self._shapes[id]


def _sliver(pill: Base) -> list[Point]:
    """A pill's spine as a thin polygon. Sweeps can miss the rounded end of a pymunk Segment."""
    return [offset(end, pill.facing + side, SLIVER) for end in pill.ends for side in (90, -90)]


table_of = lru_cache(maxsize=8)(Table)
_tables: WeakSet[Table] = WeakSet()
_latest: tuple[Battlefield, Table] | None = None


@atexit.register
def _free_spaces() -> None:
    """A space that is freed only as Python shuts down prints a warning for each of its shapes."""
    for table in _tables:
        vars(table).clear()
    gc.collect()


def table_with(battlefield: Battlefield, pieces: Sequence[Piece]) -> Table:
    """The battlefield's table, showing these pieces until it is next asked for. For one thread only."""
    global _latest
    if _latest is None or _latest[0] is not battlefield:  # to compare it with a copy of itself is dear
        _latest = battlefield, table_of(battlefield)
    table = _latest[1]
    table.sync(pieces)
    return table


@cache
def only_layers(layers: int, but: int = NOBODY) -> pymunk.ShapeFilter:
    """A query passes over the shapes of its own group. Each piece is a group, and 0 is none."""
    return pymunk.ShapeFilter(group=but - NOBODY, mask=layers)


@cache
def on_layers(layers: int, piece: int = NOBODY) -> pymunk.ShapeFilter:
    return pymunk.ShapeFilter(group=piece - NOBODY, categories=layers)


def _layers_of(terrain: Terrain) -> int:
    if terrain.solid:
        return Layer.SOLIDS
    by_kind = {Kind.BUILDING: Layer.INDOORS, Kind.HILL: Layer.HILLS, Kind.WOOD: Layer.WOODS}
    return by_kind.get(terrain.kind, 0) | (0 if terrain.going is Going.OPEN else Layer.BAD_GOING)
