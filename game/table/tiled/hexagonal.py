"""What is particular to a hexagonal map: its layout, its ground, and the hexes that its terrain fills."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name
from game.table import hexes
from game.table.geometry import Point, Polygon, between, bounds, centroid, contains, cross, edges
from game.table.hexes import HEXSIDES, Hex, HexBoard, Stagger, neighbour
from game.table.tiled.document import MOST_TILES_A_SIDE, whole_number
from game.table.tiled.table_map import Feature, Material

HIGHEST_REACHED_OVER = 1.5  # inches
SAMPLING = 0.1  # inches between the points of a line that are looked at
GROUND_CELLS_AN_INCH = 3
ODD_PIXELS = (
    "Tiled rounds odd hex sizes unevenly, so objects may not lie in the hexes where it shows them. "
    "Give the tiles and their side length even numbers of pixels."
)

Ground = tuple[tuple[Material, ...], ...]


class Layout(NamedTuple):
    """Tiled's hexes may be squashed. Scaled and shifted so, their centres fall on those of the board."""

    board: HexBoard
    inches_per_pixel: Point
    origin: Point
    warnings: list[str]


def layout_of(source: Element) -> Layout:
    columns, rows = (whole_number(source.get(key, ""), key, 1) for key in ("width", "height"))
    width, height = (whole_number(source.get(key, ""), key, 2) for key in ("tilewidth", "tileheight"))
    side = whole_number(source.get("hexsidelength", "0"), "hexsidelength")
    with within("the map's stagger"):
        by_rows = known_name(source.get("staggeraxis", "y"), ("x", "y"), "axis") == "y"
        index = known_name(source.get("staggerindex", "odd"), ("odd", "even"), "index")
    board = HexBoard(columns, rows, Stagger(f"{index}-{'rows' if by_rows else 'columns'}"))
    along, across = (width, height) if by_rows else (height, width)
    if side > across:
        raise BadInput(f"hexsidelength is {side}, but a tile is only {across} pixels from tip to tip")
    # Tiled lays its hexes out in whole pixels, and over a map the lost halves add up.
    tip, half = (across - side) // 2, along // 2
    scale = hexes.WIDTH / (2 * half), hexes.PITCH / (tip + side)
    origin = 0.0, hexes.RADIUS - (tip + side / 2) * scale[1]
    scale, origin = (scale, origin) if by_rows else (scale[::-1], origin[::-1])
    return Layout(board, scale, origin, [ODD_PIXELS] if across % 2 or side % 2 else [])


def squared(board: HexBoard, tiles: Ground) -> Ground:
    """The materials of the hexes, as the square cells that the painter stretches over a table."""
    if len({material for row in tiles for material in row}) == 1:
        return ((tiles[0][0],),)
    across, down = (min(MOST_TILES_A_SIDE, math.ceil(side * GROUND_CELLS_AN_INCH)) for side in board.size)
    width, height = board.size

    def material_at(x: int, y: int) -> Material:
        column, row = board.tile_of(board.hex_at(((x + 0.5) * width / across, (y + 0.5) * height / down)))
        return tiles[min(max(row, 0), board.rows - 1)][min(max(column, 0), board.columns - 1)]

    return tuple(tuple(material_at(x, y) for x in range(across)) for y in range(down))


def with_walls(board: HexBoard, features: Iterable[Feature]) -> HexBoard:
    walls: set[Hex] = set()
    high: set[Hex] = set()
    for feature in (each for each in features if each.terrain.solid):
        filled = set(filter(board.holds, _hexes_under(board, feature)))
        walls |= filled
        if feature.terrain.height > HIGHEST_REACHED_OVER:
            high |= filled
    return replace(board, walls=frozenset(walls), high=frozenset(high))


def _hexes_under(board: HexBoard, feature: Feature) -> set[Hex]:
    """Those whose centres it covers, and enough others that no step crosses it, however thin it is."""
    outline = feature.terrain.outline
    covered = set(_covered(board, outline))
    if feature.line:
        return covered | _along(board, feature.line)
    return covered | set(_cut_off(board, outline, covered)) or {board.hex_at(centroid(outline))}


def _covered(board: HexBoard, outline: Polygon) -> Iterator[Hex]:
    left, top, right, bottom = bounds(outline)
    (first_column, first_row), (last_column, last_row) = (
        board.tile_of(board.hex_at(corner)) for corner in ((left, top), (right, bottom))
    )
    for row in range(max(0, first_row - 1), min(board.rows, last_row + 2)):
        for column in range(max(0, first_column - 1), min(board.columns, last_column + 2)):
            if contains(outline, board.centre(at := board.hex_of(column, row))):
                yield at


def _along(board: HexBoard, line: Sequence[Point]) -> set[Hex]:
    passed: set[Hex] = set()
    for start, end in pairwise(line):
        samples = math.ceil(math.dist(start, end) / SAMPLING) + 1
        passed.update(board.hex_at(between(start, end, (n + 0.5) / samples)) for n in range(samples))
    return passed


def _cut_off(board: HexBoard, outline: Polygon, covered: set[Hex]) -> Iterator[Hex]:
    """Where it lies across the step between two open hexes, the nearer of the two."""
    crossings: defaultdict[tuple[Hex, Hex], list[float]] = defaultdict(list)
    for edge in edges(outline):
        steps = {
            (min(at, other), max(at, other))
            for at in _along(board, edge) - covered
            for other in (neighbour(at, side) for side in HEXSIDES)
            if other not in covered and board.holds(at) and board.holds(other)
        }
        for one, other in steps:
            if (share := _crossing(board.centre(one), board.centre(other), *edge)) is not None:
                crossings[one, other].append(share)
    # Rounded, so that a wall midway between two lines of hexes fills the same line all along.
    return (step[round(fmean(shares), 2) > 0.5] for step, shares in crossings.items())


def _crossing(start: Point, end: Point, edge_start: Point, edge_end: Point) -> float | None:
    """At what share of its length an edge meets a step, if it does."""
    before, after = cross(edge_start, edge_end, start), cross(edge_start, edge_end, end)
    if (
        before == after
        or before * after > 0
        or cross(start, end, edge_start) * cross(start, end, edge_end) > 0
    ):
        return None
    return before / (before - after)
