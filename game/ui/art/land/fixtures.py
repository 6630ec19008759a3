"""Things of a fixed shape, such as carts: SVG files in assets/terrain/, stretched to fit their object.

Each group at the top of a file is one layer of the sculpt pass, and its `data-` attributes set that layer's
fields. The file's viewBox is centred on the origin, and is the footprint of the thing.
"""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from game.files.places import ASSETS
from game.table.tiled import Frame
from game.ui.art.sculpt import UNITS_PER_INCH, Layer


@cache
def fixture_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "terrain").glob("*.svg"))}


def fixture(art: str, frame: Frame) -> list[Layer]:
    root = ElementTree.parse(fixture_files()[art]).getroot()
    drawn_width, drawn_depth = map(float, root.attrib["viewBox"].split()[2:])
    (width, depth), turn = frame.size, frame.heading
    if depth > width:
        width, depth, turn = depth, width, turn + 90
    x, y, width, depth = (inches * UNITS_PER_INCH for inches in (*frame.centre, width, depth))
    placing = f"translate({x} {y}) rotate({turn}) scale({width / drawn_width} {depth / drawn_depth})"
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return [_layer(group, placing) for group in root.findall("g")]


def _layer(group: ElementTree.Element, placing: str) -> Layer:
    fields = {name.removeprefix("data-"): value for name, value in group.items() if name.startswith("data-")}
    svg = f'<g transform="{placing}">{ElementTree.tostring(group, encoding="unicode")}</g>'
    return msgspec.convert({"svg": svg, **fields}, Layer, strict=False)
