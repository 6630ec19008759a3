"""Rewrites a map's XML into the small, checked dialect that pytmx reads correctly.

In that dialect tilesets are inline, layers are flat, tiles are CSV, the class is in `type`,
an object names its `shape` and its `box`, and every property is text under a name
that cannot clash with pytmx's own.
"""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from game.files.errors import BadInput, within
from game.table.geometry import Bounds
from game.table.tiled.classes import class_of, properties_of
from game.table.tiled.document import SHAPES, check_size, number, object_place, whole_number
from game.table.tiled.layers import Placing, flat_layers, layer_place
from game.table.tiled.tile_data import TILE_NUMBER_MASK, tile_number, tile_numbers
from game.table.tiled.tilesets import Tileset, Tilesets

MOST_CORNERS = 1000

PROPERTY_PREFIX = "own:"
SIZE_KEYS = ("width", "height", "tilewidth", "tileheight")


def checked_sizes(source: Element) -> dict[str, int]:
    _refuse_unsupported(source)
    sizes = {key: whole_number(source.get(key, ""), key, 1) for key in SIZE_KEYS}
    check_size(source, sizes["width"], sizes["height"])
    return sizes


def tile_layers(source: Element, count: int) -> dict[Element, list[int]]:
    """The tiles of each, with their flags."""
    cells = {}
    for layer in source.findall(".//layer"):
        with within(layer_place(layer)):
            cells[layer] = tile_numbers(layer, count)
    return cells


def normalise(
    source: Element, sizes: dict[str, int], cells: dict[Element, list[int]], tilesets: Tilesets
) -> Element:
    clean = Element("map", {key: str(value) for key, value in sizes.items()})
    _copy_properties(source, clean)
    clean.extend(map(_tileset, tilesets.all))
    for layer, placing in flat_layers(source):
        with within(layer_place(layer)):
            if layer.tag == "layer":
                clean.append(_tile_layer(layer, placing, sizes, cells[layer]))
            elif layer.tag == "objectgroup":
                clean.append(_object_layer(layer, placing, tilesets))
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


def _copy_properties(source: Element, clean: Element) -> None:
    properties = SubElement(clean, "properties")
    for name, value in properties_of(source).items():
        SubElement(properties, "property", name=PROPERTY_PREFIX + name, value=value)


def _tileset(tileset: Tileset) -> Element:
    clean = Element("tileset", firstgid=str(tileset.first))
    for tile, source in tileset.tiles.items():
        _copy_properties(
            source, SubElement(clean, "tile", id=str(tile - tileset.first), type=class_of(source))
        )
    return clean


def _tile_layer(source: Element, placing: Placing, sizes: dict[str, int], cells: list[int]) -> Element:
    clean = Element(
        "layer", name=source.get("name", ""), width=str(sizes["width"]), height=str(sizes["height"])
    )
    clean.attrib.update(x=str(placing.shift[0]), y=str(placing.shift[1]), visible=str(placing.visible))
    SubElement(clean, "data", encoding="csv").text = ",".join(str(gid & TILE_NUMBER_MASK) for gid in cells)
    return clean


def _object_layer(source: Element, placing: Placing, tilesets: Tilesets) -> Element:
    clean = Element("objectgroup", name=source.get("name", ""))
    for item in source.findall("object"):
        with within(object_place(item.get("id", "0"), item.get("name"))):
            clean.append(_object(item, placing, tilesets))
    return clean


def _object(source: Element, placing: Placing, tilesets: Tilesets) -> Element:
    measures = {key: number(source.get(key, "0"), key) for key in ("x", "y", "width", "height", "rotation")}
    measures["x"] += placing.shift[0]
    measures["y"] += placing.shift[1]
    clean = Element("object", {key: str(value) for key, value in measures.items()})
    clean.attrib.update(
        id=str(whole_number(source.get("id", "0"), "id")),
        name=source.get("name", "").strip(),
        type=class_of(source),
        visible=str(placing.visible and source.get("visible") != "0"),
        shape="rectangle",
    )
    box: Bounds | tuple[()] = (0, 0, measures["width"], measures["height"])
    if tile := tile_number(source.get("gid") or "0") & TILE_NUMBER_MASK:
        tileset = tilesets.holding(tile)
        box = tileset.box_of_object(tile, (measures["width"], measures["height"])) if tileset else ()
        clean.set("gid", str(tile))
    clean.attrib.update(box=" ".join(map(str, box)), tile=str(tile))
    for child in source:
        if child.tag in SHAPES:
            clean.set("shape", child.tag)
            # pytmx would fold the object's position into the points and lose the pivot of its rotation.
            clean.set("corners", child.get("points", ""))
    if len(clean.get("corners", "").split()) > MOST_CORNERS:
        raise BadInput(f"it has more than the limit of {MOST_CORNERS:,} points")
    _copy_properties(source, clean)
    return clean
