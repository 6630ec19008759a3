"""Reads tile layers into ground materials, and into terrain where a tile's class is terrain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from game.files.errors import BadInput, within
from game.files.names import slug
from game.table.geometry import Polygon, between, bounds, on_grain
from game.table.tiled import outlines
from game.table.tiled.document import MOST_OBJECTS
from game.table.tiled.normalise import own_properties
from game.table.tiled.properties import KINDS, terrain_from
from game.table.tiled.survey import Survey
from game.table.tiled.table_map import Feature, Frame, Material

if TYPE_CHECKING:
    from pytmx import TiledMap, TiledTileLayer

MATERIALS = {material.value: material for material in Material}
TILE_CLASSES = [*MATERIALS, *KINDS]


class Tile(NamedTuple):
    """What a tile means. Tiles whose pictures differ but which mean the same are equal."""

    written_class: str
    properties: tuple[tuple[str, str], ...]
    is_pictured: bool


class Run(NamedTuple):
    """Equal tiles side by side, from column `start` up to `stop`."""

    tile: Tile
    start: int
    stop: int


class Patch(NamedTuple):
    """One piece of terrain made of tiles, and the place of its first."""

    tile: Tile
    column: int
    row: int
    corners: Polygon


Rows = Sequence[Sequence[Tile | None]]


def survey_tiles(tiled: TiledMap, survey: Survey) -> tuple[tuple[Material, ...], ...]:
    """Adds the tiles' terrain to the survey, and returns the material that is uppermost in each cell."""
    materials = [[Material.GRASS] * tiled.width for _ in range(tiled.height)]
    for layer in (layer for layer in tiled.layers if hasattr(layer, "data")):
        place = f"layer {layer.name!r}"
        tiles = {
            gid: _tile(tiled, gid, survey)
            for gid in sorted({gid for row in layer.data for gid in row})
            if gid
        }
        for tile in dict.fromkeys(tiles.values()):
            _warn(tile, place, survey)
        if layer.visible:
            blank = {tiled.tiledgidmap[gid] for gid, tile in tiles.items() if not tile.written_class}
            if blank - survey.pictured - survey.spoken_of:
                survey.warnings.append(f"{place}: tiles with no class and no picture are not drawn.")
            _lay_materials(layer, tiles, materials, survey)
        with within(place):
            _add_terrain(layer, tiles, survey)
    return tuple(map(tuple, materials))


def _tile(tiled: TiledMap, gid: int, survey: Survey) -> Tile:
    parsed = tiled.get_tile_properties_by_gid(gid) or {}
    properties = own_properties(parsed)
    is_pictured = tiled.tiledgidmap[gid] in survey.pictured and "piece" not in properties
    return Tile(parsed.get("type", ""), tuple(sorted(properties.items())), is_pictured)


def _warn(tile: Tile, place: str, survey: Survey) -> None:
    if tile.written_class in TILE_CLASSES:
        survey.warn_of_misspellings(place, dict(tile.properties))
    elif tile.written_class:
        survey.warn_of_class(place, tile.written_class, TILE_CLASSES)


def _lay_materials(
    layer: TiledTileLayer, tiles: dict[int, Tile], materials: list[list[Material]], survey: Survey
) -> None:
    laid = {
        gid: MATERIALS[tile.written_class] for gid, tile in tiles.items() if tile.written_class in MATERIALS
    }
    is_shifted = layer.x or layer.y
    for column, row, gid in layer.iter_data():
        column, row = _shifted(layer, column, row, survey) if is_shifted else (column, row)
        if gid in laid and 0 <= row < layer.height and 0 <= column < layer.width:
            materials[row][column] = laid[gid]


def _shifted(layer: TiledTileLayer, column: int, row: int, survey: Survey) -> tuple[int, int]:
    """The cell that a tile is shown over, in a layer with an offset."""
    if (board := survey.board) is None:
        width, height = layer.parent.tilewidth, layer.parent.tileheight
        return column + round(layer.x / width), row + round(layer.y / height)
    (x, y), (across, down) = board.centre(board.hex_of(column, row)), survey.inches_per_pixel
    return board.tile_of(board.hex_at((x + layer.x * across, y + layer.y * down)))


def _add_terrain(layer: TiledTileLayer, tiles: dict[int, Tile], survey: Survey) -> None:
    terrain_tiles = {gid: tile for gid, tile in tiles.items() if tile.written_class in KINDS}
    if not terrain_tiles:
        return
    rows = [[terrain_tiles.get(gid) for gid in row] for row in layer.data]
    patches = _hex_patches(layer, rows, survey) if survey.board else _square_patches(layer, rows, survey)
    for tile, column, row, corners in patches:
        if len(survey.counted) >= MOST_OBJECTS:
            raise BadInput(f"its tiles make more than the limit of {MOST_OBJECTS:,} pieces of terrain")
        properties = survey.with_defaults(tile.written_class, dict(tile.properties))
        with within(f"the tile at column {column}, row {row}"):
            terrain = terrain_from(
                KINDS[tile.written_class], outlines.simple_polygon(corners), "", properties
            )
        left, top, right, bottom = bounds(corners)
        frame = Frame(
            on_grain(between((left, top), (right, bottom), 0.5)), on_grain((right - left, bottom - top))
        )
        art = slug(properties.get("art", ""))
        feature = Feature(terrain, frame, art=art, seed=len(survey.counted))
        survey.add(feature, layer.visible and not tile.is_pictured)


def _square_patches(layer: TiledTileLayer, rows: Rows, survey: Survey) -> Iterator[Patch]:
    width, height = layer.parent.tilewidth, layer.parent.tileheight
    for run, top, bottom in _blocks(rows):
        first = survey.inches((layer.x + run.start * width, layer.y + top * height))
        last = survey.inches((layer.x + run.stop * width, layer.y + bottom * height))
        yield Patch(run.tile, run.start, top, outlines.rectangle((*first, *last)))


def _hex_patches(layer: TiledTileLayer, rows: Rows, survey: Survey) -> Iterator[Patch]:
    board, (across, down) = survey.board, survey.inches_per_pixel
    assert board is not None
    for row, tiles in enumerate(rows):
        for column, tile in enumerate(tiles):
            if tile:
                corners = board.outline(board.hex_of(column, row))
                yield Patch(
                    tile, column, row, tuple((x + layer.x * across, y + layer.y * down) for x, y in corners)
                )


def _blocks(rows: Rows) -> Iterator[tuple[Run, int, int]]:
    """Equal tiles joined into rectangles: a run, its first row, and the row after its last."""
    growing: dict[Run, int] = {}
    for row_number, row in enumerate([*rows, []]):
        continued = {run: growing.pop(run, row_number) for run in _runs(row)}
        yield from ((run, top, row_number) for run, top in growing.items())
        growing = continued


def _runs(row: Sequence[Tile | None]) -> Iterator[Run]:
    start = 0
    for tile, same in groupby(row):
        stop = start + len(list(same))
        if tile:
            yield Run(tile, start, stop)
        start = stop
