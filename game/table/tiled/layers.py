"""A map's layers from the bottom up, each with what it takes from the groups around it."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.table.geometry import Point
from game.table.tiled.artwork import UNTINTED, Tint
from game.table.tiled.document import colour, number

MOST_GROUP_DEPTH = 50
LAYER_TAGS = ("group", "layer", "objectgroup", "imagelayer")


class Placing(NamedTuple):
    shift: Point = (0.0, 0.0)
    visible: bool = True
    tint: Tint = UNTINTED
    depth: int = 0


def flat_layers(parent: Element, outer: Placing | None = None) -> Iterator[tuple[Element, Placing]]:
    outer = outer or Placing()
    if outer.depth > MOST_GROUP_DEPTH:
        raise BadInput(f"groups are nested more than {MOST_GROUP_DEPTH} deep")
    for layer in (each for each in parent if each.tag in LAYER_TAGS):
        with within(layer_place(layer)):
            placing = _placed(layer, outer)
        if layer.tag == "group":
            yield from flat_layers(layer, placing)
        else:
            yield layer, placing


def layer_place(layer: Element) -> str:
    return f"layer {layer.get('name', '')!r}"


def _placed(layer: Element, outer: Placing) -> Placing:
    x, y = (number(layer.get(key, "0"), key) for key in ("offsetx", "offsety"))
    opacity = min(max(number(layer.get("opacity", "1"), "opacity"), 0), 1)
    own = colour(layer.get("tintcolor", "")) or (255, 255, 255, 255)
    red, green, blue, alpha = (share * level / 255 for share, level in zip(outer.tint, own, strict=True))
    return Placing(
        (outer.shift[0] + x, outer.shift[1] + y),
        outer.visible and layer.get("visible") != "0",
        (red, green, blue, alpha * opacity),
        outer.depth + 1,
    )
