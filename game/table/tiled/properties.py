"""Reads the properties of an object or a tile, and fills in the usual values."""

import re
from collections.abc import Mapping

from game.files.errors import BadInput
from game.files.names import known_name, slug
from game.table.defaults import USUAL
from game.table.geometry import Polygon
from game.table.terrain import Going, Kind, Terrain
from game.table.tiled.document import number, positive, whole_number

Properties = Mapping[str, str]

KINDS = {kind.value: kind for kind in Kind}
OBJECT_CLASSES = [*KINDS, "zone", "decal"]
KNOWN_PROPERTIES = ("height", "going", "roofed", "width", "art", "seed", "piece")
WIDEST_LINE = 24
TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
INCHES = re.compile(r"""(?<=\d)\s*(inch(es)?|ins?\.?|["”″]|'')$""", re.IGNORECASE)


def terrain_from(kind: Kind, outline: Polygon, name: str, properties: Properties) -> Terrain:
    usual = USUAL[kind]
    height = number(_less_unit(properties.get("height", str(usual.height))), "height")
    if height < 0:
        raise BadInput(f"height cannot be negative: {height:g}")
    going = Going(known_name(properties.get("going", usual.going), [going.value for going in Going], "going"))
    roofed = TRUTHS.get(properties.get("roofed", "false").lower())
    if roofed is None:
        raise BadInput(f"roofed must be true or false, not {properties['roofed']!r}")
    if roofed and kind is not Kind.BUILDING:
        raise BadInput(f"only a building can be roofed, and this is of class {kind.value!r}")
    return Terrain(kind, outline, height, going, roofed, name, piece_from(properties))


def piece_from(properties: Properties) -> str:
    return slug(properties.get("piece", ""))


def width_from(kind: Kind, properties: Properties) -> float:
    width = positive(_less_unit(properties.get("width", str(USUAL[kind].width))), "width")
    if width > WIDEST_LINE:
        raise BadInput(f"width is in inches and at most {WIDEST_LINE}, not {width:g}")
    return width


def seed_from(properties: Properties, otherwise: int) -> int:
    return whole_number(properties["seed"], "seed") if "seed" in properties else otherwise


def _less_unit(length: str) -> str:
    return INCHES.sub("", length)
