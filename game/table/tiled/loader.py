"""From a Tiled map's file to a TableMap."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.table.geometry import on_grain
from game.table.terrain import Battlefield
from game.table.tiled.document import positive, read_document
from game.table.tiled.hexagonal import layout_of, squared, with_walls
from game.table.tiled.infinite import crop
from game.table.tiled.normalise import normalise, own_properties
from game.table.tiled.objects import survey_objects
from game.table.tiled.survey import Survey
from game.table.tiled.table_map import TableMap
from game.table.tiled.templates import detach_templates
from game.table.tiled.tiles import survey_tiles

if TYPE_CHECKING:
    from pytmx import TiledMap

SCALE_PROPERTY = "inches-per-tile"
SHORTEST_SIDE, LONGEST_SIDE = 1, 1000


def load_map(path: Path) -> TableMap:
    source = read_document(path, "map")
    with within(path):
        detach_templates(source, path.parent)
        crop(source)
        tiled = _parse(normalise(source, path.parent))
        properties = own_properties(tiled.properties)
        survey = (
            _hex_survey(source)
            if source.get("orientation") == "hexagonal"
            else _inch_survey(tiled, properties)
        )
        survey.warn_of_misspellings("the map", properties, (SCALE_PROPERTY,))
        materials = survey_tiles(tiled, survey)
        survey_objects(tiled, survey)
    return TableMap(
        Battlefield(survey.table_size, tuple(each.terrain for each in survey.counted), tuple(survey.zones)),
        squared(survey.board, materials) if survey.board else materials,
        tuple(survey.features),
        tuple(survey.decals),
        tuple(f"{path}: {warning}" for warning in survey.warnings),
        with_walls(survey.board, survey.counted) if survey.board else None,
    )


def _inch_survey(tiled: TiledMap, properties: dict[str, str]) -> Survey:
    scale = positive(properties.get(SCALE_PROPERTY, "1"), SCALE_PROPERTY)
    size = on_grain((tiled.width * scale, tiled.height * scale))
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise BadInput(
            f"the table is {size[0]:g} by {size[1]:g} inches, "
            f"but a side must be from {SHORTEST_SIDE} to {LONGEST_SIDE:,}"
        )
    return Survey(size, inches_per_pixel=(scale / tiled.tilewidth, scale / tiled.tileheight))


def _hex_survey(source: Element) -> Survey:
    board, inches_per_pixel, origin, warnings = layout_of(source)
    return Survey(board.size, inches_per_pixel, origin, board, warnings=warnings)


def _parse(clean: Element) -> TiledMap:
    # pytmx imports pygame, which is slow to load and greets on stdout.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx import TiledMap

    return TiledMap(invert_y=False).parse_xml(clean)
