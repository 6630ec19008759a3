"""A block: the rectangle that a regiment, or one model of it, covers."""

import math
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.table.geometry import (
    GRAIN_DIGITS,
    Point,
    Polygon,
    between,
    contains,
    edges,
    heading,
    offset,
    on_grain,
)

FRONT_ARC = 45.0  # degrees outward from each front corner


class Face(StrEnum):
    FRONT = "front"
    RIGHT = "right"
    REAR = "rear"
    LEFT = "left"

    @property
    def turn(self) -> float:
        """Clockwise from the block's facing."""
        return 90.0 * list(Face).index(self)

    @property
    def word(self) -> str:
        return "flank" if self in (Face.LEFT, Face.RIGHT) else self.value


class Block(Struct, frozen=True, dict=True, cache_hash=True):
    """`at` is the middle of its front. Its own measures run ahead of that point, and to the right."""

    at: Point
    facing: float
    width: float
    depth: float

    @cached_property
    def _forward(self) -> Point:
        return offset((0.0, 0.0), self.facing, 1.0)

    def point(self, ahead: float, right: float) -> Point:
        (x, y), (dx, dy) = self.at, self._forward
        return x + dx * ahead - dy * right, y + dy * ahead + dx * right

    def local(self, point: Point) -> Point:
        """How far a point is ahead, and how far to the right."""
        x, y, (dx, dy) = point[0] - self.at[0], point[1] - self.at[1], self._forward
        return x * dx + y * dy, y * dx - x * dy

    @cached_property
    def corners(self) -> Polygon:
        """Clockwise from the front left."""
        half, back = self.width / 2, -self.depth
        return self.point(0, -half), self.point(0, half), self.point(back, half), self.point(back, -half)

    @cached_property
    def centre(self) -> Point:
        return self.point(-self.depth / 2, 0)

    @cached_property
    def radius(self) -> float:
        return math.hypot(self.width, self.depth) / 2

    def nearest_to(self, point: Point) -> Point:
        ahead, right = self.local(point)
        return self.point(min(0.0, max(-self.depth, ahead)), min(self.width / 2, max(-self.width / 2, right)))

    def distance_to(self, point: Point) -> float:
        """0 inside."""
        ahead, right = self.local(point)
        return math.hypot(max(0.0, ahead, -self.depth - ahead), max(0.0, abs(right) - self.width / 2))

    def face_toward(self, point: Point) -> Face:
        """Whose quarter a point is in. The quarters part at 45 degrees from each corner."""
        ahead, right = self.local(point)
        beyond = {
            Face.FRONT: ahead,
            Face.REAR: -self.depth - ahead,
            Face.RIGHT: right - self.width / 2,
            Face.LEFT: -right - self.width / 2,
        }
        return max(beyond, key=lambda face: round(beyond[face], GRAIN_DIGITS))

    def arc(self, reach: float) -> Polygon:
        """Its front quarter, out to a distance."""
        left, right = self.corners[:2]
        turns = range(0, int(FRONT_ARC) + 1, 5)
        return (
            left,
            *(offset(left, self.facing - turn, reach) for turn in reversed(turns)),
            *(offset(right, self.facing + turn, reach) for turn in turns),
            right,
        )

    def fronting(self, face: Face) -> "Block":
        """The same rectangle, with that face as its front."""
        sideways = face in (Face.LEFT, Face.RIGHT)
        width, depth = (self.depth, self.width) if sideways else (self.width, self.depth)
        facing = self.facing + face.turn
        return Block(offset(self.centre, facing, depth / 2), facing % 360, width, depth)

    def advanced(self, ahead: float, right: float = 0.0) -> "Block":
        return Block(self.point(ahead, right), self.facing, self.width, self.depth)

    def wheeled(self, degrees: float) -> "Block":
        """Turned about the front corner on the inside of the turn. Positive is to the right."""
        side = math.copysign(self.width / 2, degrees)
        facing = self.facing + degrees
        return Block(offset(self.point(0, side), facing + 90, -side), facing % 360, self.width, self.depth)

    def centred(self, centre: Point, facing: float) -> "Block":
        return Block(offset(centre, facing, self.depth / 2), facing % 360, self.width, self.depth)

    def grown(self, margin: float) -> "Block":
        return Block(self.point(margin, 0), self.facing, self.width + 2 * margin, self.depth + 2 * margin)

    def on_grain(self) -> "Block":
        """As it will come back from a record, where even a whole facing is a float."""
        return replace(self, at=on_grain(self.at), facing=round(self.facing, GRAIN_DIGITS) % 360.0)

    def wheel_toward(self, point: Point) -> float:
        """The wheel that brings a point straight ahead of its middle, or the nearest to that."""
        ahead, right = self.local(point)
        side = math.copysign(self.width / 2, right)
        from_pivot = math.hypot(ahead, right - side)
        if from_pivot <= abs(side):
            return 0.0
        bearing = (heading((0.0, side), (ahead, right)) + 180) % 360 - 180
        if bearing * side < 0 and ahead < 0:
            bearing += math.copysign(360, side)
        return bearing + math.degrees(math.asin(side / from_pivot))

    def wheel_cost(self, degrees: float) -> float:
        """How far the outer corner goes."""
        return self.width * math.radians(abs(degrees))

    def free_run(self, convex: Polygon, margin: float = 0.0) -> float:
        """How far it can go straight ahead before its front, less `margin` at each end, meets a shape."""
        half = self.width / 2 - margin
        in_lane: list[float] = []
        for (ahead, right), (next_ahead, next_right) in edges([self.local(corner) for corner in convex]):
            if abs(right) <= half:
                in_lane.append(ahead)
            in_lane += [
                ahead + (next_ahead - ahead) * (side - right) / (next_right - right)
                for side in (-half, half)
                if (right - side) * (next_right - side) < 0
            ]
        return max(0.0, min(in_lane)) if in_lane and max(in_lane) > margin else math.inf


def nearest_points(one: Block, other: Block) -> tuple[Point, Point]:
    """Of two blocks that do not cross."""
    pairs = [(corner, other.nearest_to(corner)) for corner in one.corners]
    pairs += [(one.nearest_to(corner), corner) for corner in other.corners]
    # Where sides are parallel, a line from the middle reads better than one from a corner.
    pairs.insert(0, (one.nearest_to(near := other.nearest_to(one.centre)), near))
    return min(pairs, key=lambda pair: round(math.dist(*pair), GRAIN_DIGITS + 1))


def gap(one: Block, other: Block) -> float:
    return min(min(map(other.distance_to, one.corners)), min(map(one.distance_to, other.corners)))


def within(one: Block, other: Block, distance: float) -> bool:
    if math.dist(one.centre, other.centre) > one.radius + other.radius + distance:
        return False
    return gap(one, other) <= distance


def crossed_at(block: Block, start: Point, end: Point) -> float | None:
    """The share of a line at which it enters a block, if it does."""
    (ahead, right), (end_ahead, end_right) = block.local(start), block.local(end)
    enters, leaves = 0.0, 1.0
    for since, to, low, high in (
        (ahead, end_ahead, -block.depth, 0.0),
        (right, end_right, -block.width / 2, block.width / 2),
    ):
        if math.isclose(since, to, abs_tol=1e-9):
            if not low <= round(since, GRAIN_DIGITS) < high:
                return None
            continue
        shares = sorted(((low - since) / (to - since), (high - since) / (to - since)))
        enters, leaves = max(enters, shares[0]), min(leaves, shares[1])
    return enters if enters < leaves else None


def cover_of(template: Polygon, block: Block) -> float:
    """1 if a convex template covers all of a block, a half if only some of it, and else 0."""
    inner = [between(corner, block.centre, 0.01) for corner in block.corners]
    if all(contains(template, corner) for corner in inner):
        return 1.0
    inside = block.grown(-0.01)
    is_cut = any(crossed_at(inside, *side) is not None for side in edges(template))
    return 0.5 if is_cut or any(contains(template, corner) for corner in inner) else 0.0
