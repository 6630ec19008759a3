"""Draws a rectangular base of any size, and the tray on which a regiment stands."""

from random import Random

from game.ui.art.miniatures.index import Edge, index
from game.ui.art.sculpt import UNITS_PER_INCH, Layer

CLEARANCE = 1.5  # leaves room for the outline, so that neighbours meet in one line
THINNEST_RIM, RIM_PER_INCH, TRAY_RIM = 6, 3.5, 15
NOTCH_PITCH, NOTCH_DEPTH = 2.8, 0.8  # in rims
SPECKS_PER_SQUARE_INCH = 14
NOTCH, ROPE, GOLD = "#2a150a", "#625e54", "#f0c04a"


def square_base(inches: tuple[float, float], edge: Edge, *, gilded: bool) -> list[Layer]:
    """In the colours of the tokens. `gilded` adds the gold inlay that marks a character."""
    return _slab(inches, edge, THINNEST_RIM + RIM_PER_INCH * min(inches), gilded)


def tray(inches: tuple[float, float], edge: Edge) -> list[Layer]:
    """One bold rim for all its troopers: with one each, a regiment would look like a tablecloth."""
    return _slab(inches, edge, TRAY_RIM, gilded=False)


def base_layers(rim: str, top: str) -> list[Layer]:
    return [
        Layer(f'<g id="rim">{rim}</g>', puff=2.5, height=9, ink=1, gloss=0.15, drop=0, grain=0, relief=0.7),
        Layer(f'<g id="top">{top}</g>', puff=0, height=0, ink=0.3, drop=0, grain=0.015),
    ]


def _slab(inches: tuple[float, float], edge: Edge, width: float, gilded: bool) -> list[Layer]:
    across, along = (length * UNITS_PER_INCH / 2 - CLEARANCE for length in inches)
    tokens = index().tokens
    rim = _rectangle(across, along, f'fill="{tokens["team"]}"')
    if edge == "cogged":
        rim += _notches(across, along, width)
        rim += f'<g transform="rotate(90)">{_notches(along, across, width)}</g>'
    elif edge == "roped":
        twists = f'fill="none" stroke="{ROPE}" stroke-width="{width}" stroke-dasharray="2 9"'
        rim += _rectangle(across - width / 2, along - width / 2, twists)
    across, along = across - width, along - width
    top = _rectangle(across, along, f'fill="{tokens["ground"]}"')
    top += _specks(across - 5, along - 5, round(inches[0] * inches[1] * SPECKS_PER_SQUARE_INCH))
    if gilded:
        top += _rectangle(across - 3, along - 3, f'fill="none" stroke="{GOLD}" stroke-width="5"')
    return base_layers(rim, top)


def _rectangle(across: float, along: float, paint: str) -> str:
    return f'<rect x="{-across:g}" y="{-along:g}" width="{2 * across:g}" height="{2 * along:g}" {paint}/>'


def _notches(across: float, along: float, rim: float) -> str:
    """Cut into the front and back edges, evenly, with a tooth at each corner."""
    count = max(1, round(2 * across / (rim * NOTCH_PITCH)) - 1)
    pitch, depth = 2 * across / (count + 0.6), rim * NOTCH_DEPTH
    notch = f"h{0.4 * pitch:.1f}v{depth:g}h{-0.4 * pitch:.1f}Z"
    outlines = "".join(
        f"M{(number + 0.6) * pitch - across:.1f} {top:g}{notch}"
        for number in range(count)
        for top in (-along, along - depth)
    )
    return f'<path d="{outlines}" fill="{NOTCH}"/>'


def _specks(across: float, along: float, count: int) -> str:
    scatter = Random(count).uniform
    colours = index().tokens["moss"], index().tokens["grit"]
    return "".join(
        f'<circle cx="{scatter(-across, across):.1f}" cy="{scatter(-along, along):.1f}" '
        f'r="{scatter(2, 5):.1f}" fill="{colours[number % 2]}" fill-opacity="0.7"/>'
        for number in range(count)
    )
