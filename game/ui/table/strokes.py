"""Smooth lines, in pixels. Each can be given an ink edge, so that it reads on any ground."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import pygame

from game.table.geometry import Point, between, bounds, cut, length, offset
from game.ui.kit import palette, scale

OVERSPILL = 20  # pixels by which a line that is out of view may yet reach into it
GENTLE_BEND = math.cos(math.radians(16))
ON_A_DIAGONAL, WIDTH_ON_A_DIAGONAL = 1e-6, 0.7


def line(surface: pygame.Surface, points: Sequence[Point], colour: str, width: float) -> None:
    lines(surface, [points], colour, width)


def lines(surface: pygame.Surface, pieces: Sequence[Sequence[Point]], colour: str, width: float) -> None:
    """With round ends and corners."""
    paint, seen = pygame.Color(colour), surface.get_clip().inflate(2 * width + 4, 2 * width + 4)
    pixels = max(1, math.ceil(width))
    for points in pieces:
        for start, end in pairwise(points):
            if start != end and seen.clipline(start, end):
                pygame.draw.aaline(surface, paint, start, end, pixels)
        if pixels >= 3:
            for (x, y), share in _joints(points):
                if seen.collidepoint(x, y):
                    pygame.draw.aacircle(surface, paint, (round(x), round(y)), share * width / 2)


def _joints(points: Sequence[Point]) -> Iterator[tuple[Point, float]]:
    """Where a disc is needed, and its share of the line's width. One at every point would bead a curve.

    pygame cuts a steep line's ends level and a shallow one's upright, which leaves a notch where they meet.
    """
    yield from ((end, 1) for end in (*points[:1], *points[-1:]))
    ways = (math.atan2(y1 - y0, x1 - x0) for (x0, y0), (x1, y1) in pairwise(points))
    for point, (before, after) in zip(points[1:-1], pairwise(ways), strict=True):
        if math.cos(after - before) < GENTLE_BEND:
            yield point, 1
        elif math.cos(2 * before) * math.cos(2 * after) < ON_A_DIAGONAL:
            yield point, WIDTH_ON_A_DIAGONAL


def polygon(surface: pygame.Surface, points: Sequence[Point], colour: str) -> None:
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


def wash(surface: pygame.Surface, points: Sequence[Point], colour: str, opacity: float) -> None:
    left, top, right, bottom = bounds(points)
    area = pygame.Rect(left, top, right - left + 2, bottom - top + 2).clip(surface.get_clip())
    sheet, tint = pygame.Surface(area.size, pygame.SRCALPHA), pygame.Color(colour)
    tint.a = round(255 * opacity)
    pygame.draw.polygon(sheet, tint, [(x - area.x, y - area.y) for x, y in points])
    surface.blit(sheet, area)


def inked(
    surface: pygame.Surface, pieces: Sequence[Sequence[Point]], colour: str, width: float, edge: float
) -> None:
    for paint, thickness in ((palette.OUTLINE, width + 2 * edge), (colour, width)):
        lines(surface, pieces, paint, thickness)


def circle(
    surface: pygame.Surface, centre: Point, radius: float, colour: str, width: float, edge: float
) -> None:
    """Inked, and centred on a whole pixel, as a miniature is."""
    middle, band, ink = (round(centre[0]), round(centre[1])), math.ceil(width), max(1, round(edge))
    outer = round(radius + band / 2)
    pygame.draw.aacircle(surface, palette.OUTLINE, middle, outer + ink, band + 2 * ink)
    pygame.draw.aacircle(surface, colour, middle, outer, band)


def dashes(points: Sequence[Point], dash: float, gap: float, seen: pygame.Rect) -> Iterator[list[Point]]:
    """The drawn stretches of a dashed line, less most of those that are out of view."""
    gone = 0.0
    near = seen.inflate(2 * OVERSPILL, 2 * OVERSPILL)
    for is_seen, legs in groupby(pairwise(points), lambda leg: bool(near.clipline(*leg))):
        starts, ends = zip(*legs, strict=True)
        if is_seen:
            yield from _dashes((starts[0], *ends), dash, gap, gone % (dash + gap))
        gone += sum(map(math.dist, starts, ends))


def _dashes(points: Sequence[Point], dash: float, gap: float, gone: float) -> Iterator[list[Point]]:
    """`gone` is how far into the pattern the first point is."""
    stretch, drawing = [points[0]], gone < dash
    left = dash - gone if drawing else dash + gap - gone
    for start, end in pairwise(points):
        while (span := math.dist(start, end)) > left:
            start = between(start, end, left / span)
            if drawing:
                yield [*stretch, start]
            stretch, drawing, left = [start], not drawing, gap if drawing else dash
        stretch.append(end)
        left -= span
    if drawing and len(stretch) > 1:
        yield stretch


def without_end(points: Sequence[Point], distance: float) -> tuple[Point, ...]:
    return cut(points, length(points) - distance)


def without_start(points: Sequence[Point], distance: float) -> tuple[Point, ...]:
    return without_end(points[::-1], distance)[::-1]


def pointer(surface: pygame.Surface, tip: Point, way: float, colour: str, size: float) -> None:
    """A barbed, inked arrowhead."""
    outline = [
        tip,
        offset(tip, way + 153, size),
        offset(tip, way, -0.72 * size),
        offset(tip, way - 153, size),
    ]
    line(surface, [*outline, tip], palette.OUTLINE, 3.4 * scale.factor())
    polygon(surface, outline, colour)


def capsule(rear: Point, front: Point, radius: float, facing: float, step: int = 10) -> list[Point]:
    """A closed outline round two centres; a circle if they are one. It has a point every `step` degrees."""
    turns = range(-90, 91, step)
    outline = [offset(front, facing + turn, radius) for turn in turns]
    outline += [offset(rear, facing + 180 + turn, radius) for turn in turns]
    return [*outline, outline[0]]
