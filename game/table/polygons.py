"""Convex pieces of outlines, and the corners that a base must round to pass them."""

import math
from collections.abc import Sequence

import mapbox_earcut
import numpy as np

from game.table.geometry import Point, Polygon, cross, edges, heading, offset, signed_area

WIDEST_TURN = 36  # degrees that one corner of a grown outline may stand in for
STRAIGHT = 1e-7


def convex_parts(outline: Polygon) -> list[Polygon]:
    """Clockwise convex polygons that tile the outline. pymunk would silently take its hull."""
    outline = _clockwise(outline)
    if _is_convex(outline):
        return [outline]
    corners = mapbox_earcut.triangulate_float64(np.array(outline), np.array([len(outline)], dtype=np.uint32))
    triangles = [tuple(outline[index] for index in triple) for triple in corners.reshape(-1, 3)]
    parts: list[Polygon] = []
    for triangle in triangles:
        if abs(signed_area(triangle)) > STRAIGHT:
            _add_merging(parts, _clockwise(triangle))
    return parts


def grown(convex: Sequence[Point], margin: float) -> Polygon:
    """A clockwise polygon that keeps `margin` from a clockwise convex one, a segment or a point."""
    if len(convex) == 1:
        return tuple(_round_corner(convex[0], 0, 360, margin))
    normals = [heading(start, end) - 90 for start, end in edges(convex)]
    return tuple(
        point
        for corner, before, after in zip(convex, [normals[-1], *normals], normals, strict=False)
        for point in _round_corner(corner, before, (after - before + STRAIGHT) % 360, margin)
    )


def tangents(convex: Polygon, point: Point) -> tuple[Point, ...]:
    """The corners by which one goes round a clockwise convex polygon from `point`, either way."""
    x, y = point
    last_x, last_y = convex[-1]
    faces_point = []
    for corner_x, corner_y in convex:
        faces_point.append((corner_x - last_x) * (y - last_y) - (corner_y - last_y) * (x - last_x) < STRAIGHT)
        last_x, last_y = corner_x, corner_y
    turning = [convex[n - 1] for n, faces in enumerate(faces_point) if faces != faces_point[n - 1]]
    if turning:
        return tuple(turning)
    # From inside, as when bases touch, the way out is along the nearest side.
    return min(edges(convex), key=lambda side: cross(side[0], side[1], point) / math.dist(*side))


def _round_corner(corner: Point, start: float, sweep: float, margin: float) -> list[Point]:
    """Points whose joining lines stay outside an arc round the corner."""
    if sweep < 1e-3:
        return []
    steps = math.ceil(sweep / WIDEST_TURN - 1e-3) or 1
    turn = sweep / steps
    distance = margin / math.cos(math.radians(turn / 2))
    return [offset(corner, start + turn * (step + 0.5), distance) for step in range(steps)]


def _clockwise(polygon: Polygon) -> Polygon:
    return polygon if signed_area(polygon) > 0 else polygon[::-1]


def _is_convex(polygon: Polygon) -> bool:
    return all(cross(polygon[n - 2], polygon[n - 1], polygon[n]) > -STRAIGHT for n in range(len(polygon)))


def _add_merging(parts: list[Polygon], new: Polygon) -> None:
    for part in parts:
        if (joined := _joined(part, new)) and _is_convex(joined):
            parts.remove(part)
            _add_merging(parts, joined)
            return
    parts.append(new)


def _joined(one: Polygon, other: Polygon) -> Polygon | None:
    """The union of two polygons that share a side."""
    sides = set(edges(other))
    for start, end in edges(one):
        if (end, start) in sides:
            return _starting_at(one, end)[:-1] + _starting_at(other, start)[:-1]
    return None


def _starting_at(polygon: Polygon, corner: Point) -> Polygon:
    index = polygon.index(corner)
    return polygon[index:] + polygon[:index]
