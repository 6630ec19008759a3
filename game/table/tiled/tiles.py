"""Reads tile layers into ground materials, and into terrain where a tile's class is terrain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from game.files.errors import BadInput, within
from game.files.names import slug
from game.table.geometry import between, on_grain
from game.table.tiled import outlines
from game.table.tiled.normalise import MOST_OBJECTS, own_properties
from game.table.tiled.properties import KINDS, terrain_from
from game.table.tiled.survey import Survey
from game.table.tiled.table_map import Feature, Frame, Material

if TYPE_CHECKING:
    from pytmx import TiledMap, TiledTileLayer

MATERIALS = {material.value: material for material in Material}
TILE_CLASSES = [*MATERIALS, *KINDS]


class Tile(NamedTuple):
    """What a tile means. Tiles that look different but mean the same are equal."""

    written_class: str
    properties: tuple[tuple[str, str], ...]


class Run(NamedTuple):
    """Equal tiles side by side, from column `start` up to `stop`."""

    tile: Tile
    start: int
    stop: int


def survey_tiles(tiled: TiledMap, survey: Survey) -> tuple[tuple[Material, ...], ...]:
    """Adds the tiles' terrain to the survey, and returns the material that is uppermost in each cell."""
    materials = [[Material.GRASS] * tiled.width for _ in range(tiled.height)]
    for layer in (layer for layer in tiled.layers if hasattr(layer, "data")):
        place = f"layer {layer.name!r}"
        tiles = {gid: _tile(tiled, gid) for gid in sorted({gid for row in layer.data for gid in row}) if gid}
        for tile in dict.fromkeys(tiles.values()):
            _warn(tile, place, layer.visible, survey)
        if layer.visible:
            _lay_materials(layer, tiles, materials)
        with within(place):
            _add_terrain(layer, tiles, survey)
    return tuple(map(tuple, materials))


def _tile(tiled: TiledMap, gid: int) -> Tile:
    parsed = tiled.get_tile_properties_by_gid(gid) or {}
    return Tile(parsed.get("type", ""), tuple(sorted(own_properties(parsed).items())))


def _warn(tile: Tile, place: str, visible: bool, survey: Survey) -> None:
    if tile.written_class in TILE_CLASSES:
        survey.warn_of_misspellings(place, dict(tile.properties))
    elif tile.written_class:
        survey.warn_of_class(place, tile.written_class, TILE_CLASSES)
    elif visible:
        survey.warnings.append(f"{place}: tiles with no class are not drawn; the ground is painted by class.")


def _lay_materials(layer: TiledTileLayer, tiles: dict[int, Tile], materials: list[list[Material]]) -> None:
    laid = {
        gid: MATERIALS[tile.written_class] for gid, tile in tiles.items() if tile.written_class in MATERIALS
    }
    shift_columns, shift_rows = (
        round(layer.x / layer.parent.tilewidth),
        round(layer.y / layer.parent.tileheight),
    )
    for column, row, gid in layer.iter_data():
        column, row = column + shift_columns, row + shift_rows
        if gid in laid and 0 <= row < layer.height and 0 <= column < layer.width:
            materials[row][column] = laid[gid]


def _add_terrain(layer: TiledTileLayer, tiles: dict[int, Tile], survey: Survey) -> None:
    terrain_tiles = {gid: tile for gid, tile in tiles.items() if tile.written_class in KINDS}
    if not terrain_tiles:
        return
    tile_width, tile_height = layer.parent.tilewidth, layer.parent.tileheight
    for run, top, bottom in _blocks([[terrain_tiles.get(gid) for gid in row] for row in layer.data]):
        if len(survey.terrain) >= MOST_OBJECTS:
            raise BadInput(f"its tiles make more than the limit of {MOST_OBJECTS:,} pieces of terrain")
        first = survey.inches((layer.x + run.start * tile_width, layer.y + top * tile_height))
        last = survey.inches((layer.x + run.stop * tile_width, layer.y + bottom * tile_height))
        properties = dict(run.tile.properties)
        with within(f"the tile at column {run.start}, row {top}"):
            outline = outlines.simple_polygon(outlines.rectangle((*first, *last)))
            terrain = terrain_from(KINDS[run.tile.written_class], outline, "", properties)
        frame = Frame(on_grain(between(first, last, 0.5)), on_grain((last[0] - first[0], last[1] - first[1])))
        art = slug(properties.get("art", ""))
        survey.add(Feature(terrain, frame, art=art, seed=len(survey.terrain)), layer.visible)


def _blocks(rows: Sequence[Sequence[Tile | None]]) -> Iterator[tuple[Run, int, int]]:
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
