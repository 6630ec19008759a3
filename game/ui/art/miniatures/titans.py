"""Puts together the miniatures of `titan`, which assets/miniatures/titan.toml lists."""

import re
from functools import cache

from msgspec import structs

from game.files.reading import read_toml
from game.files.typed import Written
from game.ui.art.miniatures.index import FOLDER, Figure, Part, Place, Side, index
from game.ui.art.miniatures.look import STRIDES, WRECKED, Look
from game.ui.art.miniatures.parts import HEX_COLOUR, parts, repaint
from game.ui.art.miniatures.pill_bases import pill_base
from game.ui.art.raster import mix, rgb
from game.ui.art.sculpt import Layer

SWAY = 3  # degrees that a body turns against its leading leg
SOOT, ASH = "#17130f", "#7d7268"
SLUMP = 0.35  # the share of its height that a wreck keeps
ASKEW = 11  # degrees


class Titan(Figure, frozen=True, kw_only=True):
    livery: str
    parts: tuple[Part, ...]
    scale: float = 1  # a hull that fills its base would hide the rim
    leg: Part | None = None  # the right one; the left mirrors it
    stride: float = 0  # how far a leg swings each way


class Titans(Written, frozen=True):
    burns: str
    liveries: dict[str, dict[str, str]]
    models: dict[str, Titan]


@cache
def titans() -> Titans:
    return read_toml(FOLDER / "titan.toml", Titans)


def titan(look: Look, inches: tuple[float, float], side: Side) -> list[Layer]:
    listed = titans().models[look.titan]
    is_wrecked = look.posture == WRECKED
    ground = index().dark_base if listed.dark_base else {}
    base = repaint(pill_base(inches, side.edge), side.colours | ground)
    lead = dict(zip(STRIDES, (-1, 1), strict=True)).get(look.posture, 0) if listed.leg else 0
    body: list[Layer] = []
    for number, part in enumerate(listed.parts):
        turn = ASKEW * (number % 3 - 1) if is_wrecked else SWAY * lead
        body += Place(turn=turn).put(part.put(parts(*part.art)))
    colours = side.colours | titans().liveries[listed.livery] | listed.colours
    figure = repaint(Place(scale=listed.scale).put(_legs(listed, lead) + body), colours)
    if is_wrecked:
        burns = Place(scale=inches[0] / 2).put(parts(titans().burns))
        return base + [_burnt(layer) for layer in figure] + burns
    return base + figure


def _legs(listed: Titan, lead: int) -> list[Layer]:
    """`lead` is 1 with the right leg forward, and -1 with the left."""
    leg = listed.leg.put(parts(*listed.leg.art)) if listed.leg else []
    swing = listed.stride * lead
    return Place(y=-swing).put(leg) + Place(y=swing, mirror=True).put(leg)


def _burnt(layer: Layer) -> Layer:
    def charred(colour: re.Match[str]) -> str:
        return mix(SOOT, ASH, float(rgb(colour[0]).mean()) / 255)

    svg = HEX_COLOUR.sub(charred, layer.svg)
    return structs.replace(layer, svg=svg, height=layer.height * SLUMP, gloss=0, grain=0.12)
