"""Draws a round base of any size, or one drawn out into a pill."""

import math
from random import Random

from game.ui.art.miniatures.index import Edge, index
from game.ui.art.miniatures.square_bases import CLEARANCE, NOTCH, NOTCH_DEPTH, NOTCH_PITCH, ROPE, base_layers
from game.ui.art.sculpt import UNITS_PER_INCH, Layer

THINNEST_RIM, RIM_PER_RADIUS = 5, 0.06
SPECKS_PER_SQUARE_INCH = 7


def pill_base(inches: tuple[float, float], edge: Edge) -> list[Layer]:
    """In the colours of the tokens. The rim grows with the base, to be seen from afar."""
    radius, along = (length * UNITS_PER_INCH / 2 - CLEARANCE for length in inches)
    spine, width = along - radius, THINNEST_RIM + radius * RIM_PER_RADIUS
    tokens = index().tokens
    rim = _pill(radius, spine, f'fill="{tokens["team"]}"')
    if edge == "cogged":
        depth = width * NOTCH_DEPTH
        rim += _dashes(radius - depth / 2, spine, NOTCH, depth, width * NOTCH_PITCH)
    elif edge == "roped":
        rim += _dashes(radius - width / 2, spine, ROPE, width, width)
    top = _pill(radius - width, spine, f'fill="{tokens["ground"]}"')
    count = round(inches[0] * inches[1] * SPECKS_PER_SQUARE_INCH)
    return base_layers(rim, top + _specks(radius - 2 * width, spine, width / 2, count))


def _pill(radius: float, spine: float, paint: str) -> str:
    along = radius + spine
    return (
        f'<rect x="{-radius}" y="{-along}" width="{2 * radius}" height="{2 * along}" rx="{radius}" {paint}/>'
    )


def _dashes(radius: float, spine: float, colour: str, depth: float, pitch: float) -> str:
    """A whole number of them, so that there is no seam."""
    length = math.tau * radius + 4 * spine
    step = length / round(length / pitch)
    pattern = f'stroke-dasharray="{step * 0.4:.2f} {step * 0.6:.2f}"'
    return _pill(radius, spine, f'fill="none" stroke="{colour}" stroke-width="{depth}" {pattern}')


def _specks(radius: float, spine: float, largest: float, count: int) -> str:
    scatter = Random(count).uniform
    specks = ""
    for number in range(count):
        angle, reach = scatter(0, math.tau), radius * math.sqrt(scatter(0, 1))
        x, y = reach * math.cos(angle), reach * math.sin(angle)
        y += math.copysign(spine, y) * min(1, scatter(0, 2))
        colour = index().tokens["grit" if number % 2 else "moss"]
        specks += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{scatter(2, largest):.1f}" fill="{colour}"/>'
    return specks
