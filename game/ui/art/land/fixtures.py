"""Things of a fixed shape, such as carts: SVG files in assets/terrain/, stretched to fit their object.

They are layered like a miniature's parts. A file's viewBox is centred on the origin, and is its footprint.
"""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from msgspec import structs

from game.files.places import ASSETS
from game.table.tiled import Frame
from game.ui.art.miniatures.parts import read_layers
from game.ui.art.sculpt import UNITS_PER_INCH, Layer


@cache
def fixture_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "terrain").glob("*.svg"))}


def fixture(art: str, frame: Frame) -> list[Layer]:
    """The art's length lies along the frame's longer side."""
    path = fixture_files()[art]
    drawn_length, drawn_width = map(float, ElementTree.parse(path).getroot().attrib["viewBox"].split()[2:])
    turn = frame.heading if frame.size[0] >= frame.size[1] else frame.heading + 90
    x, y, width, length = (inches * UNITS_PER_INCH for inches in (*frame.centre, *sorted(frame.size)))
    stretch = f"scale({length / drawn_length} {width / drawn_width})"
    return [
        structs.replace(layer, svg=f'<g transform="{stretch}">{layer.svg}</g>').placed(x, y, turn)
        for layer in read_layers(path)
    ]
