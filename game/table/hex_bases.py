"""The base of a miniature that stands in a hex, or in two if it is a horse."""

from game.table.bases import Base
from game.table.geometry import Point, offset
from game.table.hexes import WIDTH

RADIUS, SPINE = 0.49, 0.5  # inches
FORWARD = WIDTH / 2 - 0.01  # from the middle of a horse's body hex to its own, which is thus in that hex


def base_at(at: Point, facing: float, is_horse: bool) -> Base:
    """`at` is the middle of a man's hex, or of the hex of a horse's body."""
    if is_horse:
        return Base(offset(at, facing, FORWARD), RADIUS, 2, SPINE, facing)
    return Base(at, RADIUS, 1, facing=facing)
