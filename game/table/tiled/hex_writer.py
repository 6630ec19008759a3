"""Writes a hexagonal map as one Tiled file, by laying its orthogonal form out again."""

from xml.etree.ElementTree import Element, fromstring, indent, tostring

from msgspec.structs import replace

from game.table.geometry import Point, offset
from game.table.hexes import Hex, HexBoard
from game.table.tiled.hexagonal import Layout, layout_of
from game.table.tiled.table_map import Material, TableMap
from game.table.tiled.writer import TILE, add_artwork, as_tmx

ALONG, ACROSS, SIDE = 30, 34, 18  # pixels, which make very nearly a regular hexagon


def as_hex_tmx(table_map: TableMap, board: HexBoard) -> bytes:
    tiles = tuple(
        tuple(_material(table_map, board, board.hex_of(column, row)) for column in range(board.columns))
        for row in range(board.rows)
    )
    an_inch_a_tile = replace(table_map.battlefield, size=(board.columns, board.rows))
    root = fromstring(as_tmx(replace(table_map, battlefield=an_inch_a_tile, materials=tiles, artwork=None)))
    add_artwork(root, table_map, TILE)
    for scale in root.findall("properties"):
        root.remove(scale)
    width, height = (ACROSS, ALONG) if board.has_flat_tops else (ALONG, ACROSS)
    root.attrib |= {
        "orientation": "hexagonal",
        "tilewidth": str(width),
        "tileheight": str(height),
        "hexsidelength": str(SIDE),
        "staggeraxis": "x" if board.has_flat_tops else "y",
        "staggerindex": board.stagger.partition("-")[0],
    }
    layout = layout_of(root)
    for item in root.iter("object"):
        _lay_out(item, layout)
    indent(root, " ")
    written: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"


def _material(table_map: TableMap, board: HexBoard, at: Hex) -> Material:
    (x, y), (width, depth), rows = board.centre(at), board.size, table_map.materials
    return rows[int(y / depth * len(rows))][int(x / width * len(rows[0]))]


def _lay_out(item: Element, layout: Layout) -> None:
    def pixels(point: Point, origin: Point = (0, 0)) -> Point:
        across, down = layout.inches_per_pixel
        return (point[0] / TILE - origin[0]) / across, (point[1] / TILE - origin[1]) / down

    x, y = pixels((float(item.attrib["x"]), float(item.attrib["y"])), layout.origin)
    item.attrib |= {"x": _text(x), "y": _text(y)}
    if "gid" in item.attrib:
        width, height = pixels((float(item.attrib["width"]), float(item.attrib["height"])))
        item.attrib |= {"width": _text(width), "height": _text(height)}
    heading = float(item.attrib["rotation"])
    for shape in item.findall("*[@points]"):
        pairs = (pair.partition(",") for pair in shape.attrib["points"].split())
        points = (_turned(pixels(_turned((float(x), float(y)), heading)), -heading) for x, _, y in pairs)
        shape.set("points", " ".join(f"{_text(x)},{_text(y)}" for x, y in points))


def _turned(point: Point, degrees: float) -> Point:
    return offset(offset((0, 0), degrees, point[0]), degrees + 90, point[1])


def _text(pixels: float) -> str:
    return f"{round(pixels, 4) + 0:.12g}"
