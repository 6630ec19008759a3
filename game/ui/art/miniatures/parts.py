"""Reads a part's SVG file into layers, and repaints them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from msgspec import structs

from game.files.errors import BadInput, within
from game.files.reading import read_text
from game.files.typed import convert
from game.ui.art.miniatures.index import FOLDER, index
from game.ui.art.sculpt import Layer

SETTING_PREFIX = "data-"
HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}\b")


def parts(*names: str) -> list[Layer]:
    """The layers of the named art, in order. An empty name stands for no art."""
    return [layer for name in names if name for layer in read_layers(FOLDER / f"{name}.svg")]


@cache
def read_layers(path: Path) -> tuple[Layer, ...]:
    text = read_text(path)
    with within(path):
        try:
            drawing = ElementTree.fromstring(text)
        except ElementTree.ParseError as error:
            raise BadInput(f"not valid SVG: {error}") from None
        for element in drawing.iter():
            # The renderer does not understand the prefixes that a namespace would be written back with.
            element.tag = element.tag.rpartition("}")[2]
        if not (groups := drawing.findall("g")):
            raise BadInput("has no layers: put the shapes of each in a <g>")
        return tuple(_layer(group) for group in groups)


def _layer(group: ElementTree.Element) -> Layer:
    settings = {
        name.removeprefix(SETTING_PREFIX): value
        for name, value in group.items()
        if name.startswith(SETTING_PREFIX)
    }
    with within(f"layer {group.get('id', '')!r}"):
        return convert(settings | {"svg": ElementTree.tostring(group, encoding="unicode")}, Layer)


def repaint(layers: Iterable[Layer], colours: Mapping[str, str]) -> list[Layer]:
    """`colours` gives tokens a new colour, or the colour of another token."""
    tokens = index().tokens
    palette = {**tokens, **colours}
    swaps = {tokens[token]: palette.get(colour, colour) for token, colour in colours.items()}
    return [
        structs.replace(layer, svg=HEX_COLOUR.sub(lambda old: swaps.get(old[0].lower(), old[0]), layer.svg))
        for layer in layers
    ]
