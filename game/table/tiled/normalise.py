"""Rewrites a map's XML into the small, checked dialect that pytmx reads correctly.

In that dialect tilesets are inline, layers are flat, tiles are CSV, the class is in `type`,
an object names its `shape`, and every property is text under a name that cannot clash with pytmx's own.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.files.errors import BadInput, within
from game.files.names import slug
from game.table.geometry import Point
from game.table.tiled.document import SHAPES, check_size, number, object_place, read_document, whole_number
from game.table.tiled.tile_data import TILE_NUMBER_MASK, tile_number, tile_numbers

MOST_CORNERS = 1000
MOST_GROUP_DEPTH = 50

PROPERTY_PREFIX = "own:"
SIZE_KEYS = ("width", "height", "tilewidth", "tileheight")


class Placing(NamedTuple):
    """What a layer inherits from the groups around it."""

    shift: Point = (0.0, 0.0)
    visible: bool = True
    depth: int = 0


def normalise(source: Element, folder: Path) -> Element:
    _refuse_unsupported(source)
    sizes = {key: whole_number(source.get(key, ""), key, 1) for key in SIZE_KEYS}
    check_size(source, sizes["width"], sizes["height"])
    clean = Element("map", {key: str(value) for key, value in sizes.items()})
    _copy_properties(source, clean)
    clean.extend([_tileset(tileset, folder) for tileset in source.findall("tileset")])
    for layer, placing in _flat_layers(source, Placing()):
        with within(f"layer {layer.get('name', '')!r}"):
            if layer.tag == "layer":
                clean.append(_tile_layer(layer, placing, sizes["width"], sizes["height"]))
            else:
                clean.append(_object_layer(layer, placing))
    return clean


def own_properties(parsed: Mapping[str, object]) -> dict[str, str]:
    """The map maker's properties, out of all that pytmx has gathered for an element."""
    return {
        name.removeprefix(PROPERTY_PREFIX): str(value)
        for name, value in parsed.items()
        if name.startswith(PROPERTY_PREFIX)
    }


def _refuse_unsupported(source: Element) -> None:
    orientation = source.get("orientation", "orthogonal")
    if orientation not in ("orthogonal", "hexagonal"):
        raise BadInput(
            f"{orientation} maps are not supported. Set the map's orientation to orthogonal or hexagonal."
        )


def _class_of(source: Element) -> str:
    return slug(source.get("class") or source.get("type") or "")


def _copy_properties(source: Element, clean: Element) -> None:
    properties = SubElement(clean, "properties")
    for entry in source.findall("properties/property"):
        if value := entry.get("value", entry.text or "").strip():
            SubElement(
                properties, "property", name=PROPERTY_PREFIX + slug(entry.get("name", "")), value=value
            )


def _tileset(reference: Element, folder: Path) -> Element:
    file = reference.get("source")
    with within(f"tileset {file or reference.get('name', '')!r}"):
        source = read_document(folder / file, "tileset") if file else reference
        first = whole_number(reference.get("firstgid", ""), "firstgid", 1)
        clean = Element("tileset", firstgid=str(first), anchor=source.get("objectalignment", ""))
        for tile in source.findall("tile"):
            tile_id = whole_number(tile.get("id", ""), "a tile's id")
            _copy_properties(tile, SubElement(clean, "tile", id=str(tile_id), type=_class_of(tile)))
    return clean


def _flat_layers(parent: Element, outer: Placing) -> Iterator[tuple[Element, Placing]]:
    if outer.depth > MOST_GROUP_DEPTH:
        raise BadInput(f"groups are nested more than {MOST_GROUP_DEPTH} deep")
    for layer in parent:
        if layer.tag not in ("group", "layer", "objectgroup"):
            continue
        with within(f"layer {layer.get('name', '')!r}"):
            x, y = (number(layer.get(key, "0"), key) for key in ("offsetx", "offsety"))
        visible = outer.visible and layer.get("visible") != "0"
        placing = Placing((outer.shift[0] + x, outer.shift[1] + y), visible, outer.depth + 1)
        if layer.tag == "group":
            yield from _flat_layers(layer, placing)
        else:
            yield layer, placing


def _tile_layer(source: Element, placing: Placing, columns: int, rows: int) -> Element:
    clean = Element("layer", name=source.get("name", ""), width=str(columns), height=str(rows))
    clean.attrib.update(x=str(placing.shift[0]), y=str(placing.shift[1]), visible=str(placing.visible))
    SubElement(clean, "data", encoding="csv").text = ",".join(map(str, tile_numbers(source, columns * rows)))
    return clean


def _object_layer(source: Element, placing: Placing) -> Element:
    clean = Element("objectgroup", name=source.get("name", ""))
    for item in source.findall("object"):
        with within(object_place(item.get("id", "0"), item.get("name"))):
            clean.append(_object(item, placing))
    return clean


def _object(source: Element, placing: Placing) -> Element:
    measures = {key: number(source.get(key, "0"), key) for key in ("x", "y", "width", "height", "rotation")}
    measures["x"] += placing.shift[0]
    measures["y"] += placing.shift[1]
    clean = Element("object", {key: str(value) for key, value in measures.items()})
    clean.attrib.update(
        id=str(whole_number(source.get("id", "0"), "id")),
        name=source.get("name", "").strip(),
        type=_class_of(source),
        visible=str(placing.visible and source.get("visible") != "0"),
        shape="rectangle",
    )
    if tile := source.get("gid"):
        clean.set("gid", str(tile_number(tile) & TILE_NUMBER_MASK))
    for child in source:
        if child.tag in SHAPES:
            clean.set("shape", child.tag)
            # pytmx would fold the object's position into the points and lose the pivot of its rotation.
            clean.set("corners", child.get("points", ""))
    if len(clean.get("corners", "").split()) > MOST_CORNERS:
        raise BadInput(f"it has more than the limit of {MOST_CORNERS:,} points")
    _copy_properties(source, clean)
    return clean
