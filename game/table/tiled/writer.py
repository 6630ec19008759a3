"""Writes a map as one Tiled file that needs no other."""

import base64
import math
from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.table.geometry import GRAIN_DIGITS, Point, offset
from game.table.terrain import Terrain
from game.table.tiled import outlines
from game.table.tiled.drawing import draw_artwork
from game.table.tiled.loader import SCALE_PROPERTY
from game.table.tiled.pictures import as_png
from game.table.tiled.table_map import Decal, Feature, Frame, Material, TableMap

TILE = 32  # pixels
ART_PIXELS_PER_INCH = 48
MOST_ART_PIXELS = 6_000_000
MOST_ART_BYTES = 6_000_000  # twice over and in Base64, this is within the limit of a file


def as_tmx(table_map: TableMap) -> bytes:
    field = table_map.battlefield
    scale = _inches_per_tile(table_map)
    columns, rows = (round(side / scale) for side in field.size)
    sizes = {"width": columns, "height": rows, "tilewidth": TILE, "tileheight": TILE}
    root = Element("map", _attributes(version="1.8", orientation="orthogonal", infinite=0, **sizes))
    _add_properties(root, {SCALE_PROPERTY: scale})
    if (len(table_map.materials[0]), len(table_map.materials)) == (columns, rows):
        _add_ground(root, table_map.materials)
    elif (everywhere := table_map.materials[0][0]) is not Material.GRASS:
        _add_ground(root, [[everywhere] * columns] * rows)
    layer = SubElement(root, "objectgroup", id="2", name="table")
    for id, item in enumerate(_objects(table_map, TILE / scale), 1):
        item.set("id", str(id))
        layer.append(item)
    root.attrib |= _attributes(nextlayerid=3, nextobjectid=len(layer) + 1)
    add_artwork(root, table_map, TILE / scale)
    indent(root, " ")
    written: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"


def _inches_per_tile(table_map: TableMap) -> float:
    size, columns, grain = table_map.battlefield.size, len(table_map.materials[0]), 10.0**GRAIN_DIGITS
    if columns > 1:
        return size[0] / columns
    return math.gcd(round(grain), *(round(side * grain) for side in size)) / grain


def _add_ground(root: Element, materials: Sequence[Sequence[Material]]) -> None:
    numbers = {material: number for number, material in enumerate(Material)}
    about = _attributes(firstgid=1, name="ground", tilewidth=TILE, tileheight=TILE, tilecount=len(numbers))
    tileset = SubElement(root, "tileset", about, columns="0")
    for material, number in numbers.items():
        SubElement(tileset, "tile", _attributes(id=number, type=material.value))
    about = _attributes(id=1, name="ground", width=len(materials[0]), height=len(materials))
    rows = (",".join(str(numbers[material] + 1) for material in row) for row in materials)
    SubElement(SubElement(root, "layer", about), "data", encoding="csv").text = ",\n".join(rows)


def add_artwork(root: Element, table_map: TableMap, pixels: float) -> None:
    """Flattened into a tile object under the terrain and one over it, with their pictures in the file."""
    if table_map.artwork is None:
        return
    width, height = table_map.battlefield.size
    detail = min(ART_PIXELS_PER_INCH, math.sqrt(MOST_ART_PIXELS / (width * height)))
    size = round(width * detail), round(height * detail)
    first, first_id = len(Material) + 1, int(root.attrib["nextobjectid"])
    root.attrib |= _attributes(nextlayerid=5, nextobjectid=first_id + 2)
    about = _attributes(firstgid=first, name="pictures", tilewidth=size[0], tileheight=size[1], columns=0)
    root.insert(
        len(root.findall("properties") + root.findall("tileset")), tileset := Element("tileset", about)
    )
    for tile, is_raised in enumerate((False, True)):
        if (picture := draw_artwork(table_map, size, is_raised)) is None:
            continue
        content, (across, down) = as_png(picture, MOST_ART_BYTES)
        about = _attributes(format="png", width=across, height=down)
        image = SubElement(SubElement(tileset, "tile", id=str(tile)), "image", about)
        SubElement(image, "data", encoding="base64").text = base64.b64encode(content).decode()
        layer = Element("objectgroup", _attributes(id=3 + tile, name="pictures", locked=1))
        box = _attributes(x=0, y=height * pixels, width=width * pixels, height=height * pixels, rotation=0)
        SubElement(layer, "object", _attributes(id=first_id + tile, gid=first + tile) | box)
        root.insert(len(root) if is_raised else -1, layer)


def _objects(table_map: TableMap, pixels: float) -> Iterator[Element]:
    """`pixels` are to an inch."""
    features = {feature.terrain: feature for feature in table_map.features}
    for terrain in table_map.battlefield.terrain:
        yield _terrain(terrain, features.get(terrain), pixels)
    for zone in table_map.battlefield.zones:
        yield _shape("zone", zone.name, "polygon", zone.outline, 0, pixels)
    for decal in table_map.decals:
        yield _decal(decal, pixels)


def _terrain(terrain: Terrain, feature: Feature | None, pixels: float) -> Element:
    """With no feature it is hidden. A line stays one if that gives the very same outline."""
    properties = {"height": terrain.height, "going": terrain.going.value, "piece": terrain.piece}
    shape, points = "polygon", terrain.outline
    if feature:
        properties |= {"art": feature.art, "seed": feature.seed}
    if feature and feature.line and outlines.thicken(feature.line, feature.width) == [(feature.line, points)]:
        shape, points, properties["width"] = "polyline", feature.line, feature.width
    heading = feature.frame.heading if feature else 0
    item = _shape(terrain.kind.value, terrain.name, shape, points, heading, pixels)
    item.set("visible", str(int(feature is not None)))
    _add_properties(item, properties | {"roofed": "true" if terrain.roofed else ""})
    return item


def _decal(decal: Decal, pixels: float) -> Element:
    item = _shape("decal", decal.art, "polygon", _corners(decal.frame), decal.frame.heading, pixels)
    _add_properties(item, {"seed": decal.seed, "piece": decal.piece})
    return item


def _corners(frame: Frame) -> list[Point]:
    along, across = (side / 2 for side in frame.size)
    return [
        offset(offset(frame.centre, frame.heading, x), frame.heading + 90, y)
        for x, y in outlines.rectangle((-along, -across, along, across))
    ]


def _shape(
    kind: str, name: str, shape: str, points: Sequence[Point], heading: float, pixels: float
) -> Element:
    """Its position is its first point, and it is turned to a heading about that."""
    left, top = points[0]
    item = Element(
        "object", _attributes(name=name, type=kind, x=left * pixels, y=top * pixels, rotation=heading)
    )
    own = (offset(offset((0, 0), -heading, x - left), 90 - heading, y - top) for x, y in points)
    SubElement(item, shape, points=" ".join(f"{_text(x * pixels)},{_text(y * pixels)}" for x, y in own))
    return item


def _add_properties(element: Element, properties: Mapping[str, object]) -> None:
    holder = Element("properties")
    holder.extend(
        Element("property", name=name, value=_text(value))
        for name, value in properties.items()
        if value != ""
    )
    element.insert(0, holder)


def _attributes(**values: object) -> dict[str, str]:
    return {name: _text(value) for name, value in values.items()}


def _text(value: object) -> str:
    return f"{round(value, 6) + 0:.12g}" if isinstance(value, float) else str(value)
