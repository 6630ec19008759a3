"""Points, headings and polylines. Lengths are inches from the top left; y grows downward.

A heading is in degrees, clockwise from east.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Bounds = tuple[float, float, float, float]

# Stored positions are rounded to this many decimals, so that a record replays on any machine.
GRAIN_DIGITS = 3


def on_grain(point: Point) -> Point:
    return round(point[0], GRAIN_DIGITS), round(point[1], GRAIN_DIGITS)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def offset(point: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return point[0] + math.cos(angle) * distance, point[1] + math.sin(angle) * distance


def turn_between(one: float, other: float) -> float:
    """The smaller angle between two headings."""
    return abs((one - other + 180) % 360 - 180)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def cross(origin: Point, one: Point, other: Point) -> float:
    """Positive when `other` lies clockwise of `one`, seen from `origin`."""
    return (one[0] - origin[0]) * (other[1] - origin[1]) - (one[1] - origin[1]) * (other[0] - origin[0])


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if not (dx or dy):
        return start
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    if share <= 0:
        return start
    return end if share >= 1 else (start[0] + dx * share, start[1] + dy * share)


def length(line: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(line))


def cut(line: Sequence[Point], distance: float) -> tuple[Point, ...]:
    """The first `distance` inches of a polyline."""
    distance = max(distance, 0)
    for index, (start, end) in enumerate(pairwise(line), 1):
        leg = math.dist(start, end)
        if distance < leg:
            return (*line[:index], between(start, end, distance / leg))
        distance -= leg
    return tuple(line)


def nearest_on_line(point: Point, line: Sequence[Point]) -> tuple[Point, float]:
    """The point of a polyline nearest to `point`, and how far along the line it lies."""
    best, best_along, travelled = line[0], 0.0, 0.0
    for start, end in pairwise(line):
        nearest = nearest_on_segment(point, start, end)
        if math.dist(point, nearest) < math.dist(point, best):
            best, best_along = nearest, travelled + math.dist(start, nearest)
        travelled += math.dist(start, end)
    return best, best_along


def last_heading(line: Sequence[Point], otherwise: float) -> float:
    """The direction in which a polyline ends; `otherwise` if it goes nowhere."""
    for end, start in pairwise(reversed(line)):
        if math.dist(start, end) > 10**-GRAIN_DIGITS:
            return heading(start, end)
    return otherwise


def edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise((*polygon, polygon[0]))


def signed_area(polygon: Sequence[Point]) -> float:
    """Positive for a polygon that runs clockwise on the screen."""
    return sum(cross((0, 0), start, end) for start, end in edges(polygon)) / 2


def bounds(points: Sequence[Point]) -> Bounds:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs), max(ys)


def centroid(polygon: Sequence[Point]) -> Point:
    sixfold_area = 6 * signed_area(polygon)
    x = sum((start[0] + end[0]) * cross((0, 0), start, end) for start, end in edges(polygon))
    y = sum((start[1] + end[1]) * cross((0, 0), start, end) for start, end in edges(polygon))
    return x / sixfold_area, y / sixfold_area


def contains(polygon: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    for (x0, y0), (x1, y1) in edges(polygon):
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            inside = not inside
    return inside


def distance_to_polygon(point: Point, polygon: Sequence[Point]) -> float:
    """0 for a point inside."""
    return 0.0 if contains(polygon, point) else distance_to_outline(point, polygon)


def distance_to_outline(point: Point, polygon: Sequence[Point]) -> float:
    return min(math.dist(point, nearest_on_segment(point, start, end)) for start, end in edges(polygon))
