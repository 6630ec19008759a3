"""Tiled's JSON files, as the XML that Tiled would have saved for them."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

import msgspec

from game.files.errors import BadInput, within
from game.files.names import look_up

Table = dict[str, Any]

LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "group": "group",
    "imagelayer": "imagelayer",
}
LISTED_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
SINGLE_TAGS = ("tileset", "object", "tileoffset")
IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
MARKED_SHAPES = ("ellipse", "point", "text", "capsule")
OUTLINED_SHAPES = ("polygon", "polyline")


def as_xml(text: str, expected: str) -> Element:
    """Older files do not say what they are, and are taken to be what is `expected`."""
    try:
        table = msgspec.json.decode(text, type=Table)
        return _element(str(table.get("type", expected)), table)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"not valid JSON: {error}") from None


def as_written(value: object) -> str:
    """A property's value as XML has it. Only a plain one has any."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else ""


def _element(tag: str, table: Table) -> Element:
    plain = {
        key: value for key, value in table.items() if isinstance(value, str | int | float) and key != "data"
    }
    element = Element(
        tag, {key: str(int(value) if isinstance(value, bool) else value) for key, value in plain.items()}
    )
    _add_properties(element, _tables(table, "properties"))
    _add_pictures(element, table)
    for key, inner in LISTED_TAGS.items():
        element.extend([_element(inner, each) for each in _tables(table, key)])
    element.extend([_element(key, table[key]) for key in SINGLE_TAGS if isinstance(table.get(key), dict)])
    for layer in _tables(table, "layers"):
        with within(f"layer {layer.get('name', '')!r}"):
            element.append(_element(look_up(str(layer.get("type", "")), LAYER_TAGS, "type"), layer))
    if tag == "layer" and ("data" in table or "chunks" in table):
        element.append(_tile_data(table))
    if tag == "object":
        _add_shape(element, table)
    return element


def _add_properties(element: Element, listed: list[Table]) -> None:
    properties = SubElement(element, "properties")
    for each in listed:
        about = {key: str(each.get(key, "")) for key in ("name", "type", "propertytype")}
        entry = SubElement(properties, "property", about, value=as_written(value := each.get("value")))
        if isinstance(value, dict):
            _add_properties(entry, [{"name": name, "value": member} for name, member in value.items()])


def _add_pictures(element: Element, table: Table) -> None:
    if table.get("image"):
        SubElement(
            element, "image", {name: str(table[key]) for key, name in IMAGE_KEYS.items() if key in table}
        )
    if frames := _tables(table, "animation"):
        SubElement(element, "animation").extend([_element("frame", each) for each in frames])


def _tile_data(layer: Table) -> Element:
    data = Element("data", {key: str(layer[key]) for key in ("encoding", "compression") if layer.get(key)})
    data.attrib.setdefault("encoding", "csv")
    data.text = _tiles_as_text(layer.get("data", ""))
    for chunk in _tables(layer, "chunks"):
        data.append(written := _element("chunk", chunk))
        written.text = _tiles_as_text(chunk.get("data", ""))
    return data


def _tiles_as_text(data: object) -> str:
    """A script may have written each number with a point."""
    return ",".join(str(tile).removesuffix(".0") for tile in data) if isinstance(data, list) else str(data)


def _add_shape(element: Element, item: Table) -> None:
    element.extend([Element(shape) for shape in MARKED_SHAPES if item.get(shape)])
    for shape in (each for each in OUTLINED_SHAPES if each in item):
        points = " ".join(f"{point.get('x')},{point.get('y')}" for point in _tables(item, shape))
        SubElement(element, shape, points=points)


def _tables(table: Table, key: str) -> list[Table]:
    listed = table.get(key) or []
    if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
        raise BadInput(f"`{key}` must be a list of objects, as Tiled 1.2 and later save it")
    return listed
