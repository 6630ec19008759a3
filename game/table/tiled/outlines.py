"""Turns what Tiled can draw into simple polygons."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise

from game.files.errors import BadInput
from game.table.geometry import Bounds, Point, Polygon, cross, edges, heading, offset, on_grain, signed_area

ELLIPSE_CORNERS = 32
LEAST_AREA = 1e-4
# A line that turns by more than this would grow a long spike at the joint.
SHARPEST_MITRE = 125


def rectangle(box: Bounds) -> Polygon:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)


def ellipse(width: float, height: float) -> Polygon:
    angles = (math.tau * corner / ELLIPSE_CORNERS for corner in range(ELLIPSE_CORNERS))
    return tuple(((1 + math.cos(angle)) * width / 2, (1 + math.sin(angle)) * height / 2) for angle in angles)


def capsule(width: float, height: float) -> Polygon:
    """A rectangle whose shorter sides are half circles."""
    radius, quarter = min(width, height) / 2, ELLIPSE_CORNERS // 4
    centres = rectangle((radius, radius, width - radius, height - radius))
    return tuple(
        offset(centre, 180 + 90 * (corner + step / quarter), radius)
        for corner, centre in enumerate(centres)
        for step in range(quarter + 1)
    )


def without_repeats(points: Sequence[Point]) -> tuple[Point, ...]:
    return tuple(point for point, _ in groupby(map(on_grain, points)))


def simple_polygon(points: Sequence[Point]) -> Polygon:
    """The polygon, clockwise and on the grain. One that crosses itself or has no area is refused."""
    corners = without_repeats(points)
    if len(corners) > 1 and corners[0] == corners[-1]:
        corners = corners[:-1]
    if len(corners) > 3 and crosses_itself(corners):
        raise BadInput("its outline crosses itself")
    if len(corners) < 3 or abs(signed_area(corners)) < LEAST_AREA:
        raise BadInput("it has no area")
    return corners if signed_area(corners) > 0 else corners[::-1]


def crosses_itself(polygon: Polygon) -> bool:
    """Sweeps from left to right, so that only edges which overlap in x are compared."""
    ordered = sorted((min(edge), max(edge), index) for index, edge in enumerate(edges(polygon)))
    for place, (start, end, index) in enumerate(ordered, 1):
        for other_start, other_end, other_index in ordered[place:]:
            if other_start > end:
                break
            neighbours = abs(index - other_index) in (1, len(polygon) - 1)
            if not neighbours and _segments_meet(start, end, other_start, other_end):
                return True
    return False


def thicken(line: Sequence[Point], width: float) -> list[tuple[tuple[Point, ...], Polygon]]:
    """Stretches of a line, each with its outline: the whole line, or each leg if it loops or doubles back."""
    points = without_repeats(line)
    if len(points) < 2:
        raise BadInput("it has no length")
    band = _mitred_band(points, width)
    if band and not crosses_itself(band):
        return [(points, simple_polygon(band))]
    return [(leg, simple_polygon(_mitred_band(leg, width))) for leg in _overlapping_legs(points, width / 2)]


def _mitred_band(line: Sequence[Point], width: float) -> Polygon:
    """Empty if a joint is too sharp to mitre."""
    headings = [heading(start, end) for start, end in pairwise(line)]
    left, right = [], []
    for point, arriving, leaving in zip(
        line, [headings[0], *headings], [*headings, headings[-1]], strict=True
    ):
        turn = (leaving - arriving + 180) % 360 - 180
        if abs(turn) > SHARPEST_MITRE:
            return ()
        reach = width / 2 / math.cos(math.radians(turn / 2))
        left.append(offset(point, arriving + turn / 2 - 90, reach))
        right.append(offset(point, arriving + turn / 2 + 90, reach))
    return without_repeats([*left, *reversed(right)])


def _overlapping_legs(line: Sequence[Point], overlap: float) -> list[tuple[Point, ...]]:
    """Each leg, run on past its joints so that no notch is left between them."""
    free_ends = () if line[0] == line[-1] else (line[0], line[-1])

    def run_on(start: Point, end: Point) -> Point:
        return end if end in free_ends else offset(end, heading(start, end), overlap)

    return [(run_on(end, start), run_on(start, end)) for start, end in pairwise(line)]


def _segments_meet(start: Point, end: Point, other_start: Point, other_end: Point) -> bool:
    """For segments that are known to overlap in x."""
    return (
        cross(start, end, other_start) * cross(start, end, other_end) <= 0
        and cross(other_start, other_end, start) * cross(other_start, other_end, end) <= 0
    )
