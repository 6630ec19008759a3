"""Where things go: scattered over an area, spaced along a line, or laid in rows."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.table.geometry import (
    Point,
    Polygon,
    between,
    bounds,
    contains,
    edges,
    heading,
    offset,
    signed_area,
)
from game.table.tiled import Feature, Frame

ORIGIN = (0.0, 0.0)


class Slab(NamedTuple):
    """One stone, plank or tile. Its corners run clockwise, along its row first."""

    corners: Polygon
    row: int
    rows: int

    @property
    def centre(self) -> Point:
        return between(self.corners[0], self.corners[2], 0.5)

    def shrunk(self, share: float) -> Polygon:
        return tuple(between(corner, self.centre, share) for corner in self.corners)


def turned(point: Point, degrees: float, origin: Point = ORIGIN) -> Point:
    """A point given along and across a heading from `origin`, in the table's own axes."""
    return offset(offset(origin, degrees, point[0]), degrees + 90, point[1])


def in_frame(frame: Frame, along: float, across: float) -> Point:
    """-1 and 1 are the frame's sides."""
    return turned((along * frame.size[0] / 2, across * frame.size[1] / 2), frame.heading, frame.centre)


def frame_corners(frame: Frame) -> Polygon:
    return tuple(in_frame(frame, *corner) for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def near(random: Random, point: Point, spread: float) -> Point:
    return random.gauss(point[0], spread), random.gauss(point[1], spread)


def scatter(random: Random, outline: Polygon, per_square_inch: float) -> list[Point]:
    left, top, right, bottom = bounds(outline)
    tries = round((right - left) * (bottom - top) * per_square_inch)
    points = ((random.uniform(left, right), random.uniform(top, bottom)) for _ in range(tries))
    return [point for point in points if contains(outline, point)]


def spread_out(points: Sequence[Point], gap: float) -> list[Point]:
    """As many of the points, first come first served, as can keep `gap` apart."""
    kept: list[Point] = []
    for point in points:
        if all(math.dist(point, other) >= gap for other in reversed(kept)):
            kept.append(point)
    return kept


def along(line: Sequence[Point], spacing: float) -> list[Point]:
    """Points about `spacing` apart, with one at every corner and at both ends."""
    points = []
    for start, end in pairwise(line):
        steps = max(1, round(math.dist(start, end) / spacing))
        points += [between(start, end, step / steps) for step in range(steps)]
    return [*points, line[-1]]


def beside(line: Sequence[Point], distance: float) -> list[Point]:
    """A line that runs `distance` to the right of this one."""
    before, after = [line[0], *line[:-1]], [*line[1:], line[-1]]
    return [
        offset(point, heading(last, following) + 90, distance)
        for last, point, following in zip(before, line, after, strict=True)
    ]


def grain_of(outline: Polygon) -> float:
    """The heading of the longest side."""
    return heading(*max(edges(outline), key=lambda edge: round(math.dist(*edge), 1)))


def spine(feature: Feature) -> tuple[Sequence[Point], float] | None:
    """The centre line and width of a piece that was drawn as a line or as a thin strip."""
    if feature.line:
        return feature.line, feature.width
    frame = feature.frame
    length, width = max(frame.size), min(frame.size)
    fills_its_frame = signed_area(feature.terrain.outline) > 0.9 * length * width
    if not fills_its_frame or width > 1:
        return None
    end = (1, 0) if frame.size[0] == length else (0, 1)
    return (in_frame(frame, -end[0], -end[1]), in_frame(frame, *end)), width


def pave(random: Random, outline: Polygon, depth: float, lengths: Point, grain: float) -> Iterator[Slab]:
    """Fill an outline with rows about `depth` deep, of slabs from the least to the most of `lengths` long."""
    level = [turned(corner, -grain) for corner in outline]
    _, top, _, bottom = bounds(level)
    rows = max(1, round((bottom - top) / depth))
    for row in range(rows):
        upper, lower = (top + (bottom - top) * edge / rows for edge in (row, row + 1))
        for start, stop in _spans(level, (upper + lower) / 2):
            for left, right in pairwise(_joints(random, start, stop, lengths)):
                corners = (left, upper), (right, upper), (right, lower), (left, lower)
                yield Slab(tuple(turned(corner, grain) for corner in corners), row, rows)


def _spans(outline: Sequence[Point], y: float) -> Iterator[tuple[float, float]]:
    crossings = sorted(
        x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges(outline) if (y0 > y) != (y1 > y)
    )
    return zip(crossings[::2], crossings[1::2], strict=True)


def _joints(random: Random, start: float, stop: float, lengths: Point) -> list[float]:
    """The first slab is cut short, so that joints do not line up from row to row."""
    joints = [start]
    joint = start + random.uniform(*lengths) * random.uniform(0.5, 1)
    while joint < stop - lengths[0] / 2:
        joints.append(joint)
        joint += random.uniform(*lengths)
    return [*joints, stop]
