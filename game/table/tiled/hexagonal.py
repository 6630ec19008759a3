"""What is particular to a hexagonal map: its layout, and the hexes that its terrain fills."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from game.files.errors import within
from game.files.names import known_name
from game.table import hexes
from game.table.geometry import Point, between, bounds, contains, offset
from game.table.hexes import Hex, HexBoard, Stagger
from game.table.tiled.document import whole_number
from game.table.tiled.table_map import Feature

HIGHEST_REACHED_OVER = 1.5  # inches
SAMPLING = 0.1  # inches between the points of a line that are looked at


class Layout(NamedTuple):
    """Tiled's hexes may be squashed. Scaled and shifted so, their centres fall on those of the board."""

    board: HexBoard
    inches_per_pixel: Point
    origin: Point


def layout_of(source: Element) -> Layout:
    columns, rows, width, height = (
        whole_number(source.get(key, ""), key, 1) for key in ("width", "height", "tilewidth", "tileheight")
    )
    side = whole_number(source.get("hexsidelength", "0"), "hexsidelength")
    with within("the map's stagger"):
        by_rows = known_name(source.get("staggeraxis", "y"), ("x", "y"), "axis") == "y"
        index = known_name(source.get("staggerindex", "odd"), ("odd", "even"), "index")
    board = HexBoard(columns, rows, Stagger(f"{index}-{'rows' if by_rows else 'columns'}"))
    along, across = (width, height) if by_rows else (height, width)
    scale = hexes.WIDTH / along, hexes.PITCH / ((across + side) / 2)
    origin = 0.0, hexes.RADIUS - across / 2 * scale[1]
    return Layout(board, scale, origin) if by_rows else Layout(board, scale[::-1], origin[::-1])


def with_walls(board: HexBoard, features: Iterable[Feature]) -> HexBoard:
    walls: set[Hex] = set()
    high: set[Hex] = set()
    for feature in (each for each in features if each.terrain.solid):
        filled = set(filter(board.holds, _hexes_under(board, feature)))
        walls |= filled
        if feature.terrain.height > HIGHEST_REACHED_OVER:
            high |= filled
    return replace(board, walls=frozenset(walls), high=frozenset(high))


def _hexes_under(board: HexBoard, feature: Feature) -> Iterator[Hex]:
    """Those whose centres it covers, and those along its middle, so that a thin wall has no gaps."""
    outline = feature.terrain.outline
    left, top, right, bottom = bounds(outline)
    (first_column, first_row), (last_column, last_row) = (
        board.tile_of(board.hex_at(corner)) for corner in ((left, top), (right, bottom))
    )
    for row in range(max(0, first_row - 1), min(board.rows, last_row + 2)):
        for column in range(max(0, first_column - 1), min(board.columns, last_column + 2)):
            if contains(outline, board.centre(at := board.hex_of(column, row))):
                yield at
    for start, end in pairwise(feature.line or _middle_line(feature)):
        samples = math.ceil(math.dist(start, end) / SAMPLING) + 1
        points = (between(start, end, (n + 0.5) / samples) for n in range(samples))
        yield from (board.hex_at(point) for point in points if contains(outline, point))


def _middle_line(feature: Feature) -> tuple[Point, Point]:
    frame = feature.frame
    length, breadth = frame.size
    way, reach = frame.heading + 90 * (breadth > length), abs(length - breadth) / 2
    return offset(frame.centre, way, -reach), offset(frame.centre, way, reach)
