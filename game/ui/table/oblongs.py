"""A rectangular base, and the measures that the window takes of a base of any shape."""

from functools import lru_cache

from pygame import FRect

from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point, bounds


class Oblong(Base, frozen=True, kw_only=True):
    """Of one model, or of a whole regiment. Its `radius` is that of the largest circle within it."""

    width: float
    depth: float

    @classmethod
    def of(cls, block: Block, height: float = 0.0) -> "Oblong":
        radius = min(block.width, block.depth) / 2
        return cls(block.centre, radius, height, facing=block.facing, width=block.width, depth=block.depth)

    @property
    def block(self) -> Block:
        return Block(self.at, self.facing, self.width, self.depth).advanced(self.depth / 2)


def box_round(base: Base) -> FRect:
    """The least upright box that holds it."""
    return _box_round(base).copy()


@lru_cache(maxsize=512)
def extremes(base: Base) -> tuple[Point, ...]:
    """What must be in view for it to be."""
    return base.block.corners if isinstance(base, Oblong) else base.ends


@lru_cache(maxsize=512)
def _box_round(base: Base) -> FRect:
    left, top, right, bottom = bounds(extremes(base))
    margin = 0 if isinstance(base, Oblong) else 2 * base.radius
    return FRect(left, top, right - left, bottom - top).inflate(margin, margin)
