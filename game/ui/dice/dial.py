"""The dial on which a scatter die's heading is set."""

import pygame

from game.table.geometry import Point, offset
from game.ui.art.raster import blit_centred, render_svg
from game.ui.kit import palette, scale
from game.ui.kit.dice import RED
from game.ui.kit.store import kept
from game.ui.kit.text import Style, lettering

SIZE = 132
RADIUS = SIZE / 2
NEEDLE = "M-16 -3H20V-9L37 0L20 9V3H-16Z"
POINTS = {"E": 0, "S": 90, "W": 180, "N": 270}


@kept
def dial(degrees: int | None) -> pygame.Surface:
    ticks = "".join(
        f'<path d="M{56 if tick % 45 else 52} 0H62" transform="rotate({tick})" stroke="{palette.QUIET_INK}"/>'
        for tick in range(0, 360, 15)
        if tick % 90
    )
    needle = f'<path d="{NEEDLE}" fill="{RED.face}" stroke="{RED.edge}" transform="rotate({degrees})"/>'
    drawing = (
        f'<circle r="64" fill="{palette.PAPER}" stroke="{palette.TRIM}" stroke-width="4"/>'
        f'<circle r="42" fill="{palette.PAPER_SHADE}" stroke="{palette.PAPER_LINE}"/>'
        f'{ticks}{"" if degrees is None else needle}<circle r="4" fill="{palette.INK}"/>'
    )
    picture = render_svg(drawing, (scale.px(SIZE),) * 2, (-RADIUS, -RADIUS, SIZE, SIZE))
    middle: Point = picture.width / 2, picture.height / 2
    for letter, bearing in POINTS.items():
        at = offset(middle, bearing, scale.px(52))
        blit_centred(picture, lettering(letter, Style(12, palette.INK, "bold")), at)
    return picture
