"""A board of hexes: neighbours, distances and arcs, and where each hex lies on the painted table."""

import math
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.table.geometry import Point, Polygon, offset, on_grain

Hex = tuple[int, int]  # axial coordinates: steps in direction 0, and in direction 1

WIDTH = 1.1  # of a hex on the painted table, in inches: a base fits inside
RADIUS = WIDTH / math.sqrt(3)
PITCH = 1.5 * RADIUS  # from one staggered line of hexes to the next
DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # clockwise
HEXSIDES = range(len(DIRECTIONS))


class Pose(NamedTuple):
    """`facing` is one of the six directions."""

    at: Hex
    facing: int

    @property
    def ahead(self) -> Hex:
        return neighbour(self.at, self.facing)

    def turned(self, hexsides: int) -> "Pose":
        return Pose(self.at, (self.facing + hexsides) % 6)

    def faces(self, other: Hex) -> bool:
        """Whether a line to it leaves by one of the front three hexsides, or by a corner of one."""
        (q, r), (along_q, along_r) = _between(self.at, other), DIRECTIONS[self.facing]
        return q * along_q + r * along_r + (q + r) * (along_q + along_r) >= 0


def neighbour(at: Hex, direction: int) -> Hex:
    q, r = DIRECTIONS[direction % 6]
    return at[0] + q, at[1] + r


def steps_between(one: Hex, other: Hex) -> int:
    q, r = _between(one, other)
    return max(abs(q), abs(r), abs(q + r))


def span(one: Hex, other: Hex) -> float:
    """From centre to centre as the crow flies, in hexes."""
    q, r = _between(one, other)
    return math.sqrt(q * q + q * r + r * r)


def around(centre: Hex, radius: int) -> Iterator[Hex]:
    """Every hex within so many steps, itself included."""
    for q in range(-radius, radius + 1):
        for r in range(max(-radius, -q - radius), min(radius, radius - q) + 1):
            yield centre[0] + q, centre[1] + r


def lines_between(one: Hex, other: Hex) -> Iterator[list[Hex]]:
    """The hexes that a line crosses, less its ends. It may run along hexsides, so there are two answers."""
    (q, r), steps = _between(one, other), steps_between(one, other)
    for nudge in (1e-6, -1e-6):
        yield [
            _rounded(one[0] + q * n / steps + nudge, one[1] + r * n / steps + nudge) for n in range(1, steps)
        ]


class Stagger(StrEnum):
    """Which lines of a Tiled map are shifted by half a hex. Rows have pointed tops, and columns flat ones."""

    ODD_ROWS = "odd-rows"
    EVEN_ROWS = "even-rows"
    ODD_COLUMNS = "odd-columns"
    EVEN_COLUMNS = "even-columns"


class HexBoard(Struct, frozen=True, cache_hash=True):
    """No move enters a hex of `walls`. No blow crosses those of them that are `high`."""

    columns: int
    rows: int
    stagger: Stagger = Stagger.ODD_ROWS
    walls: frozenset[Hex] = frozenset()
    high: frozenset[Hex] = frozenset()

    @property
    def has_flat_tops(self) -> bool:
        return self.stagger in (Stagger.ODD_COLUMNS, Stagger.EVEN_COLUMNS)

    @property
    def size(self) -> Point:
        """Of the painted table, in inches."""
        lines, length = (self.columns, self.rows) if self.has_flat_tops else (self.rows, self.columns)
        along, across = (length + 0.5) * WIDTH, (lines - 1) * PITCH + 2 * RADIUS
        return on_grain((across, along) if self.has_flat_tops else (along, across))

    def hexes(self) -> Iterator[Hex]:
        return (self.hex_of(column, row) for row in range(self.rows) for column in range(self.columns))

    def hex_of(self, column: int, row: int) -> Hex:
        """From a tile's place, as Tiled counts it."""
        if self.has_flat_tops:
            return column, row - (column + self._even) // 2
        return column - (row + self._even) // 2, row

    def tile_of(self, at: Hex) -> tuple[int, int]:
        q, r = at
        return (q, r + (q + self._even) // 2) if self.has_flat_tops else (q + (r + self._even) // 2, r)

    def holds(self, at: Hex) -> bool:
        column, row = self.tile_of(at)
        return 0 <= column < self.columns and 0 <= row < self.rows

    def is_open(self, at: Hex) -> bool:
        return at not in self.walls and self.holds(at)

    def centre(self, at: Hex) -> Point:
        line, place = at if self.has_flat_tops else at[::-1]
        along, across = (place + (line + 1 + self._even) / 2) * WIDTH, RADIUS + line * PITCH
        return on_grain((across, along) if self.has_flat_tops else (along, across))

    def hex_at(self, point: Point) -> Hex:
        """It may be off the board."""
        across, along = point if self.has_flat_tops else point[::-1]
        line = (across - RADIUS) / PITCH
        place = along / WIDTH - (line + 1 + self._even) / 2
        return _rounded(line, place) if self.has_flat_tops else _rounded(place, line)

    def outline(self, at: Hex) -> Polygon:
        return tuple(on_grain(offset(self.centre(at), self.heading(side) - 30, RADIUS)) for side in HEXSIDES)

    def heading(self, direction: int) -> int:
        """In degrees clockwise from east."""
        return (60 * direction + 30 * self.has_flat_tops) % 360

    def direction(self, heading: float) -> int:
        """The nearest of the six."""
        return math.floor((heading - 30 * self.has_flat_tops) / 60 + 0.5) % 6

    @property
    def _even(self) -> int:
        return self.stagger in (Stagger.EVEN_ROWS, Stagger.EVEN_COLUMNS)


def _between(one: Hex, other: Hex) -> Hex:
    return other[0] - one[0], other[1] - one[1]


def _rounded(q: float, r: float) -> Hex:
    """Of the three cube coordinates, the one that rounding moved most is found from the other two."""
    s = -q - r
    near_q, near_r, near_s = round(q), round(r), round(s)
    error_q, error_r, error_s = abs(near_q - q), abs(near_r - r), abs(near_s - s)
    if error_q > error_r and error_q > error_s:
        return -near_r - near_s, near_r
    return (near_q, -near_q - near_s) if error_r > error_s else (near_q, near_r)
