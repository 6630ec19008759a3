"""It hides the table while two people at one screen change places."""

from typing import NamedTuple

import numpy as np
from pygame import FRect, Surface, transform

from game.ui.art.raster import rgb, to_surface
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.layout import table_area
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.store import kept
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

CLOTH = ("#1d3a66", "#6e3412")
CLOTH_SIZE = (480, 60)  # the folds are smooth, so they are worked out small and enlarged
PLAQUE = (600, 264)


class HandOver(NamedTuple):
    side: int
    names: tuple[str, str]
    deed: str  # such as "plot your moves"


class Curtain(Widget[HandOver]):
    """Its button reports "go-on"."""

    def paint(self, pen: Pen, values: HandOver) -> FRect:
        area, side = table_area(), values.side
        pen.fill(_cloth(scale.in_pixels(area).size, CLOTH[side]), area)
        plaque = FRect((0, 0), PLAQUE).move_to(center=area.center)
        pen.panel(plaque)
        middle, room = plaque.centerx, plaque.width - 48
        pen.picture(side_mark(side, 30), (middle, plaque.y + 42))
        pen.text(
            values.names[side],
            (middle, plaque.y + 90),
            Style(36, palette.SIDE_TEXT[side], "black"),
            CENTRE,
            room,
        )
        pen.text(
            f"{text.sentence(values.deed)}, in secret.", (middle, plaque.y + 134), text.HEADING, CENTRE, room
        )
        aside = f"Whoever plays {values.names[1 - side]} looks away."
        pen.text(aside, (middle, plaque.y + 162), Style(15, palette.QUIET), CENTRE, room)
        button = buttons.Button("go-on", "Ready", "Space", buttons.BRASS, text.HEADING)
        button.paint(pen, FRect(0, 0, 200, 44).move_to(midbottom=(middle, plaque.bottom - 26)))
        return area


@kept
def _cloth(size: tuple[int, int], colour: str) -> Surface:
    across, down = np.meshgrid(
        *(np.linspace(0, 1, length, dtype=np.float32) for length in CLOTH_SIZE), indexing="ij"
    )
    folds = np.sin(75 * across + 2.2 * np.sin(17 * across) + 1.4 * down * np.sin(29 * across))
    light = (0.72 + 0.26 * folds * (0.5 + 0.5 * down)) * (1.15 - np.hypot(across - 0.5, 0.7 * (down - 0.4)))
    cloth = Surface(size)
    cloth.blit(transform.smoothscale(to_surface(rgb(colour) * light[..., None]), size))
    return cloth
