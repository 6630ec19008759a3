"""From a Tiled map's file to a TableMap."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.locating import is_file, located
from game.files.names import slug
from game.table.geometry import on_grain
from game.table.terrain import Battlefield
from game.table.tiled.classes import project_defaults, properties_of
from game.table.tiled.document import positive, read_document
from game.table.tiled.gathering import Gatherer, grid_of
from game.table.tiled.hexagonal import layout_of, squared, with_walls
from game.table.tiled.infinite import crop
from game.table.tiled.normalise import checked_sizes, normalise, tile_layers
from game.table.tiled.objects import survey_objects
from game.table.tiled.survey import Survey
from game.table.tiled.table_map import TableMap
from game.table.tiled.templates import detach_templates
from game.table.tiled.tiles import survey_tiles
from game.table.tiled.tilesets import Tilesets

if TYPE_CHECKING:
    from pytmx import TiledMap

SCALE_PROPERTY = "inches-per-tile"
SHORTEST_SIDE, LONGEST_SIDE = 1, 1000


def load_map(path: Path) -> TableMap:
    if not is_file(path) and not path.suffix and is_file(meant := located(f"{path.name}.tmx", path.parent)):
        raise BadInput(f"{path}: no such file. Did you mean {meant.name!r}?")
    source = read_document(path, "map")
    with within(path):
        detach_templates(source, path.parent)
        crop(source)
        sizes = checked_sizes(source)
        survey = _survey(source, sizes, path.parent)
        tilesets = Tilesets(source, path.parent, (sizes["tilewidth"], sizes["tileheight"]))
        cells = tile_layers(source, sizes["width"] * sizes["height"])
        tiled = _parse(normalise(source, sizes, cells, tilesets))
        artwork = Gatherer(source, cells, tilesets, survey).artwork(
            grid_of(source, sizes, survey), path.parent
        )
        materials = survey_tiles(tiled, survey)
        survey_objects(tiled, survey)
    terrain = tuple(each.terrain for each in survey.counted)
    return TableMap(
        Battlefield(survey.table_size, terrain, tuple(survey.zones), ignored=tuple(survey.ignored.items())),
        squared(survey.board, materials) if survey.board else materials,
        tuple(survey.features),
        tuple(survey.decals),
        tuple(f"{path}: {warning}" for warning in survey.warnings),
        with_walls(survey.board, survey.counted) if survey.board else None,
        artwork,
    )


def _survey(source: Element, sizes: dict[str, int], folder: Path) -> Survey:
    warnings: list[str] = []
    defaults, properties = project_defaults(folder, warnings), properties_of(source)
    if source.get("orientation") == "hexagonal":
        survey = _hex_survey(source)
    else:
        survey = _inch_survey(sizes, defaults.get(slug(source.get("class", "")), {}) | properties)
    survey.defaults = defaults
    survey.warnings += warnings
    survey.warn_of_misspellings("the map", properties, (SCALE_PROPERTY,))
    return survey


def _inch_survey(sizes: dict[str, int], properties: dict[str, str]) -> Survey:
    scale = positive(properties.get(SCALE_PROPERTY, "1"), SCALE_PROPERTY)
    size = on_grain((sizes["width"] * scale, sizes["height"] * scale))
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise BadInput(
            f"the table is {size[0]:g} by {size[1]:g} inches, "
            f"but a side must be from {SHORTEST_SIDE} to {LONGEST_SIDE:,}"
        )
    return Survey(size, inches_per_pixel=(scale / sizes["tilewidth"], scale / sizes["tileheight"]))


def _hex_survey(source: Element) -> Survey:
    board, inches_per_pixel, origin, warnings = layout_of(source)
    return Survey(board.size, inches_per_pixel, origin, board, warnings=warnings)


def _parse(clean: Element) -> TiledMap:
    # pytmx imports pygame, which is slow to load and greets on stdout.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx import TiledMap

    return TiledMap(invert_y=False).parse_xml(clean)
