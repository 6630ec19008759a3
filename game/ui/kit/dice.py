"""Dice, as they lie on the table."""

from typing import NamedTuple

import pygame

from game.engine.dice import D6, SCATTER, Dice
from game.ui.art.raster import blit_centred, render_svg
from game.ui.kit import palette, scale
from game.ui.kit.store import kept
from game.ui.kit.text import Style, lettering

# Places on a 3x3 grid, counted along the rows.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
VIEW = 140  # a die is 100 across, and needs room to tilt
SMALL = 22  # units: a smaller die has its pips further apart, to be told from one another


class Paint(NamedTuple):
    face: str
    edge: str
    pips: str


IVORY = Paint("#fffcf0", "#b9a882", palette.INK)
RED = Paint("#bb3c30", "#6e1d17", "#fff4dc")
SIDE_PAINTS = (Paint("#3d88dc", "#1f4a92", palette.WHITE), Paint("#ff9a36", "#a84c12", "#2c1608"))


@kept
def die(
    face: int, dice: Dice = D6, size: float = 30, side: int | None = None, tilt: int = 0
) -> pygame.Surface:
    """One of `dice`, ivory or in a side's colour, centred in a picture 1.4 times `size`.

    A D6 shows pips and any other die a numeral. A scatter die is red, and its arrow points `face` degrees
    clockwise from east.
    """
    paint = RED if dice.kind == SCATTER.kind else IVORY if side is None else SIDE_PAINTS[side]
    marks = ""
    if dice.kind == SCATTER.kind:
        arrow = "M-34 -7H4V-22L36 0L4 22V7H-34Z"
        marks = f'<path d="{arrow}" fill="{paint.pips}" transform="translate(0 -2) rotate({face - tilt})"/>'
    elif dice.sides == D6.sides and face in PIPS:
        marks = _pips(face, paint.pips, size)
    pixels = 2 * scale.px(size * VIEW / 200)
    drawing = f'<g transform="rotate({tilt})">{_cube(paint, size)}{marks}</g>'
    picture = render_svg(drawing, (pixels, pixels), (-VIEW / 2, -VIEW / 2, VIEW, VIEW))
    if not marks:
        numeral = lettering(str(face), Style(size * 0.62, paint.pips, "bold"))
        blit_centred(picture, numeral, (pixels / 2, pixels * 0.48))
    return picture


def _cube(paint: Paint, size: float) -> str:
    return (
        '<rect x="-48" y="-44" width="100" height="104" rx="20" opacity=".22"/>'
        f'<rect x="-50" y="-50" width="100" height="104" rx="20" fill="{paint.edge}"'
        f' stroke="{palette.INK}" stroke-width="{max(2.5, 100 / size)}"/>'
        f'<rect x="-47" y="-47" width="94" height="89" rx="17" fill="{paint.face}"/>'
        '<path d="M-39 -22Q-40 -40 -22 -40H20" fill="none" stroke="#fff" stroke-width="4" opacity=".45"'
        ' stroke-linecap="round"/>'
    )


def _pips(face: int, colour: str, size: float) -> str:
    pitch = 27 if size < SMALL else 23
    radius = 14 if face == 1 else 9.6
    places = ((place % 3 - 1, place // 3 - 1) for place in PIPS[face])
    return "".join(
        f'<circle cx="{column * 24}" cy="{row * pitch - 2.4}" r="{radius}" fill="{colour}"/>'
        for column, row in places
    )
