"""What a query of the table finds."""

from typing import NamedTuple

import pymunk
from msgspec import Struct

from game.table.geometry import Point, Polygon
from game.table.polygons import grown
from game.table.terrain import Terrain

# A sweep that starts in contact would hit at once, even moving away, so sweeps are this much thinner.
SLACK = 0.003
NOBODY = -1  # in place of a piece


class Thing:
    """What one shape stands for: a convex part of some terrain, or else the base of a piece."""

    def __init__(
        self,
        shape: pymunk.Shape,
        core: Polygon,
        radius: float,
        top: float,
        terrain: Terrain | None,
        piece: int = NOBODY,
    ) -> None:
        self.core, self.radius, self.top, self.terrain, self.piece = core, radius, top, terrain, piece
        self._shape = shape
        self._grown: dict[float, Polygon] = {}

    def exit(self, start: Point, end: Point, enters: float) -> float:
        """The share of a thin line at which it leaves again."""
        back = self._shape.segment_query(end, start, 0)
        return 1 - back.alpha if back else enters

    def distance_to(self, point: Point) -> float:
        """From its rim; negative inside."""
        return self._shape.point_query(point).distance

    def corners(self, clearance: float) -> Polygon:
        """The turning points for a base of this radius on its way round."""
        if clearance not in self._grown:
            self._grown[clearance] = grown(self.core, self.radius + clearance + SLACK)
        return self._grown[clearance]


class Hit(Struct, frozen=True):
    share: float  # of the way along the line
    thing: Thing
    normal: Point


class Crossing(NamedTuple):
    """The stretch of a line that lies inside a thing, in shares of the line."""

    enters: float
    leaves: float
    thing: Thing
