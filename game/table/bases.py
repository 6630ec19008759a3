"""A model's base: a circle, or a pill that lies along its facing."""

import math
from functools import lru_cache

from msgspec import Struct

from game.table.geometry import Point, nearest_on_segment, offset

# Bases this close touch. It stays above twice the grain that positions are rounded to.
CONTACT = 0.02
# Bases are put down this far apart when they are meant to touch, so that rounding never overlaps them.
SNUG = 0.004
# A base this near a low barrier stands at it.
AT_BARRIER = 0.25
# No contact is made across a barrier by bases farther apart than this.
WIDEST_REACH = 1.5


class Base(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """`spine` is half the distance between the centres of a pill's ends. `height` is the model's own.

    `level` is the height of what it stands on, and `aloft` says that this is a wall top or a roof.
    """

    at: Point
    radius: float
    height: float
    spine: float = 0.0
    facing: float = 0.0
    level: float = 0.0
    aloft: bool = False

    @property
    def ends(self) -> tuple[Point, Point]:
        """The centres of the rear and the front of a pill."""
        if not self.spine:
            return self.at, self.at
        return _ends(self.at, self.facing, self.spine)

    @property
    def extent(self) -> float:
        """From the centre to the farthest part of the rim."""
        return self.radius + self.spine

    @property
    def top(self) -> float:
        return self.level + self.height

    def core_nearest(self, point: Point) -> Point:
        """The point of the spine nearest to `point`: for a round base, its centre."""
        return nearest_on_segment(point, *self.ends) if self.spine else self.at

    def distance_to(self, point: Point) -> float:
        """From the rim; negative inside."""
        return math.dist(point, self.core_nearest(point)) - self.radius


@lru_cache(maxsize=256)
def _ends(at: Point, facing: float, spine: float) -> tuple[Point, Point]:
    return offset(at, facing, -spine), offset(at, facing, spine)


def nearest_cores(one: Base, other: Base) -> tuple[Point, Point]:
    """The nearest pair of points on the spines of two bases that do not cross."""
    if not other.spine:
        return one.core_nearest(other.at), other.at
    if not one.spine:
        return one.at, other.core_nearest(one.at)
    mine, theirs = one.ends, other.ends
    pairs = [(end, nearest_on_segment(end, *theirs)) for end in mine]
    pairs += [(nearest_on_segment(end, *mine), end) for end in theirs]
    return min(pairs, key=lambda pair: math.dist(*pair))


def gap(one: Base, other: Base) -> float:
    """The distance from base edge to base edge."""
    return math.dist(*nearest_cores(one, other)) - one.radius - other.radius


def within(one: Base, other: Base, distance: float) -> bool:
    apart = math.dist(one.at, other.at)
    if apart > distance + one.radius + one.spine + other.radius + other.spine:
        return False
    return apart <= distance + one.radius + other.radius or gap(one, other) <= distance
