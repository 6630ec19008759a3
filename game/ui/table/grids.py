"""What is ruled on the land: a grid of inches or of hexes, and the hexes that walls fill."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import pygame

from game.table.geometry import Point, offset
from game.table.hexes import HEXSIDES, RADIUS, Hex, HexBoard
from game.ui.art.raster import render_svg

INCH_LINES, DARKEST_LINE = (20, 28, 10), 28
FULL_GRID_ZOOM = 36  # pixels per inch; farther out the lines fade, or the table would look like graph paper
HEX_LINES, DARKEST_HEX_LINE = 'fill="none" stroke="#141c0a"', 0.22
WALL_HEXES = 'fill="#3a2c18" fill-opacity=".42" stroke="#2a2010" stroke-opacity=".4" stroke-linejoin="round"'


def ruling(
    board: HexBoard | None, corner: Point, inches: int, zoom: int, grid: bool
) -> pygame.Surface | None:
    """For a square of the table. Filled hexes are shown even with the grid off."""
    if board is None:
        return _inch_grid(inches, zoom) if grid else None
    hexes, pixels = list(_hexes_over(board, corner, inches)), inches * zoom
    walls = _outlines(board, filter(board.walls.__contains__, hexes), corner, zoom)
    drawing = f'<path d="{walls}" {WALL_HEXES} stroke-width="{max(1, zoom / 32)}"/>' if walls else ""
    if grid:
        lines = _outlines(board, hexes, corner, zoom)
        stroke = f'stroke-opacity="{DARKEST_HEX_LINE * _boldness(zoom)}" stroke-width="{max(1, zoom / 40)}"'
        drawing += f'<path d="{lines}" {HEX_LINES} {stroke}/>'
    return render_svg(drawing, (pixels, pixels)) if drawing else None


def _boldness(zoom: int) -> float:
    return min(1, zoom / FULL_GRID_ZOOM)


def _hexes_over(board: HexBoard, corner: Point, inches: int) -> Iterator[Hex]:
    far = corner[0] + inches, corner[1] + inches
    (left, top), (right, bottom) = (board.tile_of(board.hex_at(point)) for point in (corner, far))
    hexes = (
        board.hex_of(column, row)
        for column in range(left - 1, right + 2)
        for row in range(top - 1, bottom + 2)
    )
    return filter(board.holds, hexes)


def _outlines(board: HexBoard, hexes: Iterable[Hex], corner: Point, zoom: int) -> str:
    """An SVG path: to each hex's middle, out to a corner, and round."""
    steps = [offset((0, 0), board.heading(side) + 90, RADIUS * zoom) for side in HEXSIDES]
    round_it = "m{:.3f} {:.3f}".format(*steps[-2]) + "".join(f"l{x:.3f} {y:.3f}" for x, y in steps[:-1]) + "z"
    centres = map(board.centre, hexes)
    return "".join(
        f"M{(x - corner[0]) * zoom:.2f} {(y - corner[1]) * zoom:.2f}{round_it}" for x, y in centres
    )


@lru_cache(maxsize=2)
def _inch_grid(inches: int, zoom: int) -> pygame.Surface:
    lines = pygame.Surface((inches * zoom, inches * zoom), pygame.SRCALPHA)
    colour = (*INCH_LINES, round(DARKEST_LINE * _boldness(zoom)))
    for at in range(0, lines.width, zoom):
        lines.fill(colour, (at, 0, 1, lines.height))
        lines.fill(colour, (0, at, lines.width, 1))
    return lines
