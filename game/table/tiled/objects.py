"""Reads object layers into terrain, zones and decals."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.files.errors import BadInput, within
from game.files.names import slug
from game.table.geometry import Point, between, bounds, heading, offset, on_grain
from game.table.terrain import Kind, Zone
from game.table.tiled import outlines
from game.table.tiled.document import number, object_place
from game.table.tiled.normalise import own_properties
from game.table.tiled.properties import (
    KINDS,
    OBJECT_CLASSES,
    Properties,
    piece_from,
    seed_from,
    terrain_from,
    width_from,
)
from game.table.tiled.survey import Survey
from game.table.tiled.table_map import Decal, Feature, Frame

if TYPE_CHECKING:
    from pytmx import TiledMap, TiledObject


def survey_objects(tiled: TiledMap, survey: Survey) -> None:
    for layer in tiled.objectgroups:
        for item in layer:
            place = f"layer {layer.name!r}: {object_place(item.id, item.name)}"
            with within(place):
                _survey_object(item, place, survey)


def _survey_object(item: TiledObject, place: str, survey: Survey) -> None:
    # pytmx gives a tile object its tile's class as a property.
    written_class = item.type or item.properties.get("type")
    if item.name and written_class not in OBJECT_CLASSES:
        survey.ignored[slug(item.name)] = written_class or ""
    if not written_class:
        if slug(item.name) in KINDS:
            survey.warnings.append(f"{place}: it has a name but no class, so it is ignored.")
        return
    if written_class not in OBJECT_CLASSES:
        survey.warn_of_class(place, written_class, OBJECT_CLASSES)
        return
    properties = own_properties(item.properties)
    survey.warn_of_misspellings(place, properties)
    properties = survey.with_defaults(written_class, properties)
    is_painted = item.visible and int(item.tile) not in survey.pictured
    drawn = _own_points(item)
    points = [_on_table(item, point, survey) for point in drawn]
    frame = _frame(item, drawn, survey)
    if written_class == "zone":
        survey.zones.append(_zone(item, points, survey.zones))
    elif written_class in KINDS:
        for feature in _features(item, KINDS[written_class], points, frame, properties):
            survey.add(feature, is_painted)
    elif is_painted:
        art = slug(properties.get("art", item.name))
        survey.decals.append(Decal(art, frame, seed_from(properties, item.id), piece_from(properties)))


def _own_points(item: TiledObject) -> list[Point]:
    """In pixels from the object's position, before it is turned."""
    match item.shape:
        case "rectangle" if item.box:
            left, top, right, bottom = map(float, item.box.split())
            return list(outlines.rectangle((left, top, right, bottom)))
        case "rectangle":
            raise BadInput("its tile is in none of the map's tilesets")
        case "ellipse":
            return list(outlines.ellipse(item.width, item.height))
        case "capsule":
            return list(outlines.capsule(item.width, item.height))
        case "polygon" | "polyline" if item.corners.strip():
            pairs = (pair.partition(",") for pair in item.corners.split())
            return [(number(x, "a point's x"), number(y, "a point's y")) for x, _, y in pairs]
        case "polygon" | "polyline":
            raise BadInput("it has no points")
        case other:
            raise BadInput(f"a {other} cannot be used here. Draw a rectangle, ellipse, polygon or polyline.")


def _on_table(item: TiledObject, point: Point, survey: Survey) -> Point:
    along = offset((item.x, item.y), item.rotation, point[0])
    return survey.inches(offset(along, item.rotation + 90, point[1]))


def _frame(item: TiledObject, drawn: list[Point], survey: Survey) -> Frame:
    first, second, third, _ = (
        _on_table(item, corner, survey) for corner in outlines.rectangle(bounds(drawn))
    )
    size = math.dist(first, second), math.dist(second, third)
    return Frame(on_grain(between(first, third, 0.5)), on_grain(size), round(heading(first, second), 2) % 360)


def _zone(item: TiledObject, points: list[Point], others: list[Zone]) -> Zone:
    name = slug(item.name)
    if not name:
        raise BadInput("a zone needs a name")
    if any(zone.name == name for zone in others):
        raise BadInput(f"there is already a zone named {name!r}")
    if item.shape == "polyline":
        raise BadInput("a zone must be an area, not a line")
    return Zone(name, outlines.simple_polygon(points))


def _features(
    item: TiledObject, kind: Kind, points: list[Point], frame: Frame, properties: Properties
) -> list[Feature]:
    if item.shape == "polyline":
        width = width_from(kind, properties)
        stretches = outlines.thicken(points, width)
    else:
        width, stretches = 0.0, [((), outlines.simple_polygon(points))]
    art, seed = slug(properties.get("art", item.name)), seed_from(properties, item.id)
    return [
        Feature(terrain_from(kind, outline, item.name, properties), frame, line, width, art, seed + index)
        for index, (line, outline) in enumerate(stretches)
    ]
