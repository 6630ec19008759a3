"""Whatever lies on the table in a side's colour has that side's shape too: smooth, or cogged."""

from collections.abc import Iterator, Sequence

import pygame

from game.table.geometry import Point, signed_area
from game.ui.kit import palette, scale
from game.ui.table import strokes

COGGED = 1  # the side
TOOTH, TOOTH_GAP, TOOTH_DEPTH = 8, 8, 5  # interface units
SHORTEST_TOOTH = 2  # pixels


def side_of(colour: str) -> int | None:
    colours = zip(palette.SIDE, palette.SIDE_TEXT, strict=False)
    return next((side for side, own in enumerate(colours) if colour in own), None)


def draw_cogs(
    surface: pygame.Surface, line: Sequence[Point], colour: str, width: float, outward: bool = False
) -> None:
    """Along a line of this width, if its colour is the cogged side's. They point in, unless `outward`."""
    if side_of(colour) == COGGED:
        for tooth in _teeth(line, width / 2 + TOOTH_DEPTH * scale.factor(), outward, surface.get_clip()):
            strokes.polygon(surface, tooth, colour)


def _teeth(line: Sequence[Point], depth: float, outward: bool, seen: pygame.Rect) -> Iterator[list[Point]]:
    turn = 90 if (signed_area(line) >= 0) != outward else -90
    for dash in strokes.dashes(line, scale.px(TOOTH), scale.px(TOOTH_GAP), seen):
        start, end = pygame.Vector2(dash[0]), pygame.Vector2(dash[-1])
        if (along := end - start).length() >= SHORTEST_TOOTH:
            out, taper = along.normalize().rotate(turn) * depth, along * 0.15
            yield [(at.x, at.y) for at in (start, end, end + out - taper, start + out + taper)]
