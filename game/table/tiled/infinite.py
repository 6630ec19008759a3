"""Crops an infinite map to the tiles that are painted on it, as unticking Infinite does in Tiled."""

from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.table.tiled.document import (
    LARGEST_NUMBER,
    MOST_TILES_IN_ALL_LAYERS,
    check_size,
    number,
    whole_number,
)
from game.table.tiled.tile_data import numbers_in


def crop(source: Element) -> None:
    """With no tile painted, it keeps the size that it was given."""
    if source.get("infinite") != "1" and source.find(".//chunk") is None:
        return
    if (
        sum(width * height for _, _, width, height in map(_box, source.iter("chunk")))
        > MOST_TILES_IN_ALL_LAYERS
    ):
        raise BadInput(f"its layers hold more than the limit of {MOST_TILES_IN_ALL_LAYERS:,} tiles")
    layers = {}
    for layer in source.iter("layer"):
        with within(f"layer {layer.get('name', '')!r}"):
            layers[layer] = dict(_painted(layer))
    columns, rows = _extent(source, [place for painted in layers.values() for place in painted])
    check_size(source, len(columns), len(rows))
    source.attrib.update(infinite="0", width=str(len(columns)), height=str(len(rows)))
    for layer, painted in layers.items():
        data = Element("data", encoding="csv")
        data.text = ",".join(str(painted.get((column, row), 0)) for row in rows for column in columns)
        layer[:] = [*(child for child in layer if child.tag != "data"), data]
    for tag, prefix in (("object", ""), ("imagelayer", "offset")):
        for item, (axis, lines) in product(source.iter(tag), (("x", columns), ("y", rows))):
            key = prefix + axis
            item.set(key, str(number(item.get(key, "0"), key) - lines.start * _pitch(source, axis)))


def _box(chunk: Element) -> tuple[int, int, int, int]:
    left, top = (whole_number(chunk.get(key, ""), f"a chunk's {key}", -LARGEST_NUMBER) for key in "xy")
    width, height = (whole_number(chunk.get(key, ""), f"a chunk's {key}", 1) for key in ("width", "height"))
    return left, top, width, height


def _painted(layer: Element) -> Iterator[tuple[tuple[int, int], int]]:
    for data in layer.findall("data"):
        if (data.text or "").strip():
            raise BadInput("the map is infinite, but these tiles are not in chunks")
        for chunk in data.findall("chunk"):
            left, top, width, height = _box(chunk)
            tiles = enumerate(numbers_in(chunk, data, width * height))
            yield from (((left + at % width, top + at // width), tile) for at, tile in tiles if tile)


def _extent(source: Element, places: list[tuple[int, int]]) -> tuple[range, range]:
    """Staggered lines start at an even one, so that the same ones stay shifted."""
    if not places:
        width, height = (whole_number(source.get(key, ""), key, 1) for key in ("width", "height"))
        return range(width), range(height)
    columns, rows = (
        range(min(lines) - min(lines) % 2 * _is_staggered(source, axis), max(lines) + 1)
        for axis, lines in zip("xy", zip(*places, strict=True), strict=True)
    )
    return columns, rows


def _is_staggered(source: Element, axis: str) -> bool:
    return source.get("orientation") == "hexagonal" and source.get("staggeraxis", "y") == axis


def _pitch(source: Element, axis: str) -> float:
    """In pixels, from one column or row to the next."""
    key = "tilewidth" if axis == "x" else "tileheight"
    size = whole_number(source.get(key, ""), key, 1)
    if _is_staggered(source, axis):
        return (size + whole_number(source.get("hexsidelength", "0"), "hexsidelength")) / 2
    return size
