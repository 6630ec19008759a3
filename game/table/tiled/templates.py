"""Gives each object that was made from a template all that it takes from there."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.locating import located
from game.table.tiled.document import SHAPES, object_place, objects_in, read_document, whole_number
from game.table.tiled.tile_data import tile_number

CLASS_KEYS = {"class", "type"}


def detach_templates(source: Element, folder: Path) -> None:
    read = cache(lambda path: read_document(path, "template"))
    for item in (each for each in objects_in(source) if "template" in each.attrib):
        with within(object_place(item.get("id", "0"), item.get("name"))):
            path = located(item.attrib.pop("template"), folder)
            template = read(path)
            with within(path):
                if (pattern := template.find("object")) is None:
                    raise BadInput("the template holds no object")
                if "gid" in pattern.attrib and "gid" not in item.attrib:
                    item.set("gid", str(_tile_in_map(pattern, template, path.parent, source, folder)))
            _inherit(item, pattern)


def _inherit(item: Element, pattern: Element) -> None:
    overridden = CLASS_KEYS if CLASS_KEYS & item.attrib.keys() else set()
    item.attrib = {key: value for key, value in pattern.items() if key not in overridden} | item.attrib
    if not any(child.tag in SHAPES for child in item):
        item.extend([child for child in pattern if child.tag in SHAPES])
    item[:0] = pattern.findall("properties")  # the object's own come later, and so prevail


def _tile_in_map(pattern: Element, template: Element, beside: Path, source: Element, folder: Path) -> int:
    """A template numbers its tile by a tileset of its own, which the map also has, under other numbers."""
    if (own := template.find("tileset[@source]")) is None:
        raise BadInput("the template has a tile, but no tileset")
    file = located(own.attrib["source"], beside).resolve()
    tile = tile_number(pattern.attrib["gid"])
    for tileset in source.findall("tileset[@source]"):
        if located(tileset.attrib["source"], folder).resolve() == file:
            first, own_first = (
                whole_number(each.get("firstgid", ""), "firstgid", 1) for each in (tileset, own)
            )
            return tile - own_first + first
    raise BadInput(f"the template's tileset, {file.name}, is not one of the map's")
