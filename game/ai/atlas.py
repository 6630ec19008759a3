"""A rough chart of the terrain, for weighing every spot on the table at once.

It knows nothing of the models, and is only a guess: the rules measure whatever move is made.
It favours no direction: the grid is centred on the table, and a point on a border is in every cell there.
"""

import math
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.table.bases import Base
from game.table.geometry import Point, edges, nearest_on_segment
from game.table.paths import leg_cost
from game.table.space import Layer, table_with
from game.table.surfaces import Ground, Mover
from game.table.terrain import Battlefield, Going

Cells = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Places = NDArray[np.complex128]  # x + yj, so that a distance is the `abs` of a difference

MOST_CELLS = 5000  # a cell is an inch square, unless the table is too big for that
HALF_THE_STEPS = ((1, 0), (0, 1), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2), (-1, 2))
LONGEST_STEP = math.sqrt(5)
MARGIN = 0.5  # allows for the grain of the grid
SHELTER = 0.8  # how near to a base something solid must be to shelter it
HAIR = 1e-6  # inches: far less than the grain of a position, and far more than a float's error
POINTS_REMEMBERED = 512
FIELDS_REMEMBERED, MOVES_REMEMBERED = 1024, 3072  # by all atlases together: about 35 MB for a 4' table


class Atlas:
    """The table as a grid of cells, for one way of getting about."""

    def __init__(self, battlefield: Battlefield, mover: Mover) -> None:
        width, depth = battlefield.size
        self.pitch = max(1.0, math.sqrt(width * depth / MOST_CELLS))
        self._columns, self._rows = max(1, int(width / self.pitch)), max(1, int(depth / self.pitch))
        self.middle = width / 2, depth / 2
        self._left, self._top = (
            (width - self._columns * self.pitch) / 2,
            (depth - self._rows * self.pitch) / 2,
        )
        self.points: list[Point] = [
            (self._left + (column + 0.5) * self.pitch, self._top + (row + 0.5) * self.pitch)
            for row in range(self._rows)
            for column in range(self._columns)
        ]
        self.places: Places = np.array([complex(*point) for point in self.points])
        ground = Ground(table_with(battlefield, ()), mover)
        radius, layers = mover.base.radius, ground.obstacles | Layer.BAD_GOING
        farthest = LONGEST_STEP * self.pitch + radius
        self._clearance = [ground.table.room_at(point, farthest, layers) - radius for point in self.points]
        charted = [
            _chart(ground, point) if clearance <= SHELTER else (True, True, 0j)
            for point, clearance in zip(self.points, self._clearance, strict=True)
        ]
        self._passable, has_room, shelters = zip(*charted, strict=True)
        self.has_room: Flags = np.array(has_room)
        self.shelters: Places = np.array(shelters)
        self.sheltered = np.flatnonzero(self.shelters)
        self._neighbours, self._costs = self._links(ground)
        self.cells = lru_cache(POINTS_REMEMBERED)(self._cells)
        self.field, self.around = partial(_fields, self), partial(_moves, self)

    def cell(self, point: Point, field: Floats) -> int:
        """Of the cells at a point, the one that is lowest in a field."""
        cells = self.cells(point)
        return cells[0] if len(cells) == 1 else min(cells, key=field.__getitem__)

    def read(self, field: Floats, point: Point) -> float:
        return float(field[self.cell(point, field)])

    def has_room_at(self, point: Point) -> bool:
        return any(self.has_room[cell] for cell in self.cells(point))

    def tie_breaks(self, cells: Cells, start: Point, hand: int) -> Floats:
        """A trifle to add to each cell's cost, so that the order of the cells decides nothing.

        Of equals the nearer wins, and then the one toward a `hand`, 1 or -1, as one faces the table's middle.
        """
        ahead = complex(*self.middle) - complex(*start)
        steps = self.places[cells] - complex(*start)
        trifles: Floats = (abs(steps) + (steps * ahead.conjugate()).imag * (hand * HAIR)) * HAIR
        return trifles

    def spread(self, costs: Floats, limit: float = math.inf) -> Floats:
        """For every cell, the least of any cell's cost plus the way to it."""
        costs = costs.copy()
        worth_going_on = math.nextafter(limit - self.pitch, math.inf)
        (frontier,) = (costs < math.inf).nonzero()
        while frontier.size:
            to_beat = np.minimum(costs, worth_going_on)
            offers = self._costs.take(frontier, axis=0)
            offers += costs.take(frontier)[:, None]
            np.minimum.at(costs, self._neighbours.take(frontier, axis=0).ravel(), offers.ravel())
            (frontier,) = (costs < to_beat).nonzero()
        return costs

    def _cells(self, point: Point) -> tuple[int, ...]:
        """Those under a point, or if nothing can pass there the nearest beside it that will do."""
        columns = _spanned((point[0] - self._left) / self.pitch, self._columns)
        rows = _spanned((point[1] - self._top) / self.pitch, self._rows)
        under = tuple(row * self._columns + column for row in rows for column in columns)
        if passable := tuple(cell for cell in under if self._passable[cell]):
            return passable
        beside = {
            cell: math.dist(point, self.points[cell])
            for row in range(rows.start - 1, rows.stop + 1)
            for column in range(columns.start - 1, columns.stop + 1)
            if (cell := self._index(column, row)) is not None and self._passable[cell]
        }
        nearest = min(beside.values(), default=0.0)
        return tuple(cell for cell, apart in beside.items() if apart <= nearest + HAIR) or under

    def _field(self, goals: tuple[int, ...], limit: float = math.inf) -> Floats:
        """The inches from every cell to the nearest goal; infinite where there is no way."""
        costs = np.full(len(self.points), math.inf)
        costs[list(goals)] = 0.0
        return self.spread(costs, limit)

    def _around(self, start: tuple[int, ...], budget: float) -> tuple[Cells, Floats]:
        """The cells with room to stand that a move can reach, and what each costs."""
        costs = self._field(start, budget)
        cells = np.flatnonzero((costs <= budget) & self.has_room)
        return cells, costs[cells]

    def _index(self, column: int, row: int) -> int | None:
        return row * self._columns + column if 0 <= column < self._columns and 0 <= row < self._rows else None

    def _links(self, ground: Ground) -> tuple[Cells, Floats]:
        shape = len(self.points), 2 * len(HALF_THE_STEPS)
        neighbours, costs = np.zeros(shape, np.intp), np.full(shape, math.inf)
        for cell, here in enumerate(self.points):
            if not self._passable[cell]:
                continue
            row, column = divmod(cell, self._columns)
            for step, (right, down) in enumerate(HALF_THE_STEPS):
                other = self._index(column + right, row + down)
                if other is not None and self._passable[other]:
                    there, back = self.points[other], step + len(HALF_THE_STEPS)
                    cost = math.dist(here, there)
                    if self._clearance[cell] + self._clearance[other] < cost:
                        cost = _cost(ground, here, there)
                    neighbours[cell, step], neighbours[other, back] = other, cell
                    costs[cell, step] = costs[other, back] = cost
        return neighbours, costs


_fields = lru_cache(FIELDS_REMEMBERED)(Atlas._field)
_moves = lru_cache(MOVES_REMEMBERED)(Atlas._around)


def atlas_for(battlefield: Battlefield, mover: Mover) -> Atlas:
    return _atlas(battlefield, mover.base.radius, mover.clears, tuple(mover.costs.items()), mover.indoors)


@lru_cache(maxsize=16)
def _atlas(
    battlefield: Battlefield,
    radius: float,
    clears: float,
    costs: tuple[tuple[Going, float], ...],
    indoors: bool,
) -> Atlas:
    return Atlas(battlefield, Mover(Base((0.0, 0.0), radius, 0.0), clears, dict(costs), indoors=indoors))


def _spanned(place: float, count: int) -> range:
    """The column or row at a place, or the two that meet there."""
    first, last = (min(max(int(place + slack), 0), count - 1) for slack in (-HAIR, HAIR))
    return range(first, last + 1)


def _cost(ground: Ground, start: Point, end: Point) -> float:
    blocked, bad_going = ground.try_leg(start, end)
    return math.inf if blocked else leg_cost(ground, start, end, bad_going)


def _chart(ground: Ground, point: Point) -> tuple[bool, bool, complex]:
    """Whether one can pass over a point, whether one can stand there, and its shelter."""
    under = ground.table.under(replace(ground.mover.base, at=point), ground.obstacles)
    return not any(map(ground.stops, under)), not under, _shelter(ground, point)


def _shelter(ground: Ground, point: Point) -> complex:
    """The direction of a solid thing close by, as a unit vector; or nothing."""
    for thing in ground.table.near(point, ground.mover.base.radius + SHELTER, Layer.SOLIDS):
        rim = (nearest_on_segment(point, *edge) for edge in edges(thing.core))
        nearest = min(rim, key=lambda spot: math.dist(point, spot))
        if distance := math.dist(point, nearest):
            return (complex(*nearest) - complex(*point)) / distance
    return 0j
