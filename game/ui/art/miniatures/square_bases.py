"""Draws a rectangular base of any size."""

from random import Random

from game.ui.art.miniatures.index import Edge, index
from game.ui.art.sculpt import UNITS_PER_INCH, Layer

CLEARANCE = 1.5  # leaves room for the outline, so that neighbours meet in one line
RIM = 7
NOTCH_PITCH = 48
NOTCH_DEPTH = 8
SPECKS_PER_SQUARE_INCH = 14
NOTCH, ROPE, GOLD = "#2a150a", "#625e54", "#f0c04a"


def square_base(inches: tuple[float, float], edge: Edge, *, gilded: bool) -> list[Layer]:
    """In the colours of the tokens. `gilded` adds the gold inlay that marks a character."""
    across, along = (length * UNITS_PER_INCH / 2 - CLEARANCE for length in inches)
    tokens = index().tokens
    rim = _rectangle(across, along, f'fill="{tokens["team"]}"')
    if edge == "roped":
        twists = f'fill="none" stroke="{ROPE}" stroke-width="{RIM}" stroke-dasharray="2 9"'
        rim += _rectangle(across - RIM / 2, along - RIM / 2, twists)
    top = _rectangle(across - RIM, along - RIM, f'fill="{tokens["ground"]}"')
    top += _specks(across - 2 * RIM, along - 2 * RIM, round(inches[0] * inches[1] * SPECKS_PER_SQUARE_INCH))
    if gilded:
        top += _rectangle(across - RIM - 3, along - RIM - 3, f'fill="none" stroke="{GOLD}" stroke-width="5"')
    if edge == "cogged":
        top += _notches(across, along) + f'<g transform="rotate(90)">{_notches(along, across)}</g>'
    return base_layers(rim, top)


def base_layers(rim: str, top: str) -> list[Layer]:
    return [
        Layer(f'<g id="rim">{rim}</g>', puff=2.5, height=9, ink=1, gloss=0.15, drop=0, grain=0, relief=0.7),
        Layer(f'<g id="top">{top}</g>', puff=0, height=0, ink=0.3, drop=0, grain=0.015),
    ]


def _rectangle(across: float, along: float, paint: str) -> str:
    return f'<rect x="{-across:g}" y="{-along:g}" width="{2 * across:g}" height="{2 * along:g}" {paint}/>'


def _notches(across: float, along: float) -> str:
    """Cut into the front and back edges, evenly, so that those of neighbours line up."""
    count = max(1, round(2 * across / NOTCH_PITCH))
    middles = [across * ((2 * number + 1) / count - 1) for number in range(count)]

    def wedges(depth: float, colour: str) -> str:
        outlines = "".join(
            f"M{x - depth:.1f} {way * along:g}l{depth} {-way * depth}l{depth} {way * depth}Z"
            for x in middles
            for way in (-1, 1)
        )
        return f'<path d="{outlines}" fill="{colour}"/>'

    # The rim goes round each notch: cut through, it would lose its colour from afar.
    return wedges(NOTCH_DEPTH + RIM, index().tokens["team"]) + wedges(NOTCH_DEPTH, NOTCH)


def _specks(across: float, along: float, count: int) -> str:
    scatter = Random(count).uniform
    colours = index().tokens["moss"], index().tokens["grit"]
    return "".join(
        f'<circle cx="{scatter(-across, across):.1f}" cy="{scatter(-along, along):.1f}" '
        f'r="{scatter(2, 5):.1f}" fill="{colours[number % 2]}" fill-opacity="0.7"/>'
        for number in range(count)
    )
