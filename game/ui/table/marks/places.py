"""Where a mark goes, on a line or round a base."""

import math
from collections.abc import Sequence

from game.table.bases import Base
from game.table.geometry import Point, cut, last_heading, length, offset
from game.ui.kit import scale
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.oblongs import Oblong, box_round


def beside(points: Sequence[Point], share: float = 0.5, distance: float = 1.1) -> Point:
    """A place for a line's label, off the line: below it, or farther out at its side if it is steep."""
    so_far = cut(points, length(points) * share)
    across = last_heading(so_far, 0) % 180
    across = across + 90 if across < 90 else across - 90
    return offset(so_far[-1], across, distance * (0.7 + 1.3 * abs(math.cos(math.radians(across)))))


def above(base: Base) -> Point:
    """The top of a base's outline, over its centre."""
    return base.at[0], box_round(base).top


def rim(base: Base, margin: float, step: int = 10) -> list[Point]:
    """A closed outline `margin` inches out from a base, with a point every `step` degrees."""
    if not isinstance(base, Oblong):
        return strokes.capsule(*base.ends, base.radius + margin, base.facing, step)
    outline = [
        offset(corner, base.facing + 90 * (number - 1) + turn, margin)
        for number, corner in enumerate(base.block.corners)
        for turn in range(0, 91, step)
    ]
    return [*outline, outline[0]]


def is_seen(base: Base, margin: float, camera: Camera) -> bool:
    """Whether any of it is in view, out to `margin` inches and a line's width beyond."""
    room = camera.in_pixels(box_round(base).inflate(2 * margin, 2 * margin))
    return room.inflate(scale.px(8), scale.px(8)).colliderect(camera.viewport)
