"""Reads Tiled's files, XML or JSON, and the numbers in them."""

import math
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.reading import read_text
from game.table.tiled.json_form import as_xml

# Far beyond any table, and small enough that geometry stays exact.
LARGEST_NUMBER = 10**7
MOST_TILES_A_SIDE = 500
MOST_OBJECTS = 5000
MOST_TILES_IN_ALL_LAYERS = 20 * MOST_TILES_A_SIDE**2
SHAPES = ("ellipse", "polygon", "polyline", "point", "text", "capsule")


def read_document(path: Path, root_tag: str) -> Element:
    text = read_text(path).lstrip()
    with within(path):
        root = as_xml(text, root_tag) if text.startswith("{") else _parsed(text)
        if root.tag != root_tag:
            raise BadInput(f"not a Tiled {root_tag}: it starts with <{root.tag}>")
    return root


def _parsed(text: str) -> Element:
    if "<!ENTITY" in text:
        raise BadInput("XML entities are not allowed")
    try:
        return ElementTree.fromstring(text)
    except (ElementTree.ParseError, ValueError) as error:
        raise BadInput(f"not valid XML: {error}") from None


def check_size(source: Element, columns: int, rows: int) -> None:
    if (longer_side := max(columns, rows)) > MOST_TILES_A_SIDE:
        raise BadInput(f"{longer_side} tiles a side is over the limit of {MOST_TILES_A_SIDE}")
    if len(source.findall(".//layer")) * columns * rows > MOST_TILES_IN_ALL_LAYERS:
        raise BadInput(f"its layers hold more than the limit of {MOST_TILES_IN_ALL_LAYERS:,} tiles")


def objects_in(source: Element) -> list[Element]:
    """Those on the map, and not the collision shapes of its tiles."""
    objects = [item for child in source if child.tag != "tileset" for item in child.iter("object")]
    if len(objects) > MOST_OBJECTS:
        raise BadInput(f"{len(objects):,} objects is over the limit of {MOST_OBJECTS:,}")
    return objects


def object_place(object_id: object, name: str | None) -> str:
    return f"object {object_id}" + (f" ({name})" if name else "")


def colour(text: str) -> tuple[int, int, int, int] | None:
    """Red, green, blue and alpha, from #RRGGBB or #AARRGGBB. Tiled ignores anything else too."""
    if not (found := re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text.strip())):
        return None
    red, green, blue, alpha = bytes.fromhex(found[2] + (found[1] or "ff"))
    return red, green, blue, alpha


def number(text: str, what: str) -> float:
    """A decimal comma is read as a point."""
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise BadInput(f"{what} must be a number, not {text!r}")
    if abs(value) > LARGEST_NUMBER:
        raise BadInput(f"{what} is too large: {text}")
    return value


def positive(text: str, what: str) -> float:
    value = number(text, what)
    if value <= 0:
        raise BadInput(f"{what} must be more than 0, not {text}")
    return value


def whole_number(text: str, what: str, least: int = 0) -> int:
    value = number(text, what)
    if not value.is_integer() or value < least:
        raise BadInput(f"{what} must be a whole number, {least} or more, not {text}")
    return int(value)
