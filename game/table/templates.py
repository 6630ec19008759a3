"""The shapes that blasts and breath cover."""

import math

from game.table.geometry import Point, Polygon, offset, on_grain

STEP = 10  # degrees between the corners of a curve


def disc(centre: Point, diameter: float) -> Polygon:
    return tuple(on_grain(offset(centre, turn, diameter / 2)) for turn in range(0, 360, STEP))


def teardrop(tip: Point, heading: float, length: float, width: float) -> Polygon:
    """From its point to a round end that is `width` across."""
    radius = width / 2
    centre = offset(tip, heading, length - radius)
    spread = int(90 + math.degrees(math.asin(radius / (length - radius)))) // STEP * STEP
    rim = (offset(centre, heading + turn, radius) for turn in range(-spread, spread + 1, STEP))
    return tuple(map(on_grain, (tip, *rim)))
