"""Lifts the movable pieces off a battlefield, and puts them down elsewhere."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.table.geometry import (
    Point,
    Polygon,
    bounds,
    cross,
    distance_to_polygon,
    edges,
    heading,
    on_grain,
)
from game.table.terrain import Battlefield, TerrainPiece


class Motion(Struct, frozen=True):
    """Takes the point `start` to `end`, and turns all else `turn` degrees clockwise about it."""

    start: Point
    end: Point
    turn: float

    @classmethod
    def between(cls, before: Polygon, after: Polygon) -> "Motion":
        """How an outline was moved. It is measured to the farthest corner, where rounding matters least."""
        far = max(range(len(before)), key=lambda corner: math.dist(before[0], before[corner]))
        return cls(before[0], after[0], heading(after[0], after[far]) - heading(before[0], before[far]))

    def of(self, points: tuple[Point, ...]) -> tuple[Point, ...]:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        arms = ((x - self.start[0], y - self.start[1]) for x, y in points)
        return tuple(
            on_grain((self.end[0] + x * cos - y * sin, self.end[1] + x * sin + y * cos)) for x, y in arms
        )


def pieces_on(battlefield: Battlefield) -> dict[str, TerrainPiece]:
    """The movable pieces that stand on the table, by name."""
    names = dict.fromkeys(terrain.piece for terrain in battlefield.terrain if terrain.piece)
    return {
        name: TerrainPiece(name, tuple(terrain for terrain in battlefield.terrain if terrain.piece == name))
        for name in names
    }


def lift(battlefield: Battlefield) -> Battlefield:
    """With every movable piece set aside."""
    fixed = tuple(terrain for terrain in battlefield.terrain if not terrain.piece)
    return replace(battlefield, terrain=fixed, lifted=(*battlefield.lifted, *pieces_on(battlefield).values()))


def moved(piece: TerrainPiece, at: Point, turn: float) -> TerrainPiece:
    """Turned clockwise about its middle, which goes to `at`."""
    motion = Motion(piece.middle, at, turn)
    return replace(piece, parts=tuple(replace(part, outline=motion.of(part.outline)) for part in piece.parts))


def put_down(battlefield: Battlefield, piece: TerrainPiece) -> Battlefield:
    return replace(put_away(battlefield, piece), terrain=(*battlefield.terrain, *piece.parts))


def put_away(battlefield: Battlefield, piece: TerrainPiece) -> Battlefield:
    return replace(
        battlefield, lifted=tuple(other for other in battlefield.lifted if other.name != piece.name)
    )


def are_within(one: Polygon, other: Polygon, inches: float) -> bool:
    """Whether two outlines overlap, or come this near."""
    (left, top, right, bottom), box = bounds(one), bounds(other)
    if max(left - box[2], box[0] - right, top - box[3], box[1] - bottom) > inches:
        return False
    return any(
        distance_to_polygon(corner, far) <= inches
        for near, far in ((one, other), (other, one))
        for corner in near
    ) or any(_divides(side, rival) and _divides(rival, side) for side in edges(one) for rival in edges(other))


def _divides(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
    """Whether the ends lie on opposite sides of the line."""
    return cross(*line, ends[0]) * cross(*line, ends[1]) < 0
