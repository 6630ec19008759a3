"""What never changes: the leather cover and the two blank pages that lie open on it."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.art.raster import noise, rgb, smoothstep, to_surface
from game.ui.kit import palette, scale
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.rulebook import layout

LEATHER = "#33221a"
LEATHER_SIZE = (640, 360)  # it is worked out small, and enlarged
BOARD = Plate("#5c211b", palette.TRIM, 10, "#3d1613")
PAGE_EDGES = ("#a8946a", "#cdbb90")  # of the pages beneath, the lowest first
GUTTER_REACH = 44


@lru_cache(maxsize=1)
def lying_open(size: tuple[int, int]) -> pygame.Surface:
    """For a window of this size."""
    picture, pen, spread = pygame.transform.smoothscale(_leather(), size), Pen(), layout.spread()
    pen.panel(spread.inflate(26, 16), BOARD)
    for depth, colour in zip((12, 6), PAGE_EDGES, strict=True):
        pen.plate(spread.inflate(depth, -depth), Plate(colour, "#7d6a45"))
    pen.parchment(spread)
    pen.picture(_gutter(), layout.left_page().midright)
    pen.draw(picture)
    picture.set_alpha(None)
    return picture


def _leather() -> pygame.Surface:
    across, down = np.meshgrid(*(np.linspace(-1, 1, length) for length in LEATHER_SIZE), indexing="ij")
    grain = (
        noise(LEATHER_SIZE, 60, seed=2, octaves=3) * 0.07 + noise(LEATHER_SIZE, 2, seed=3, octaves=1) * 0.04
    )
    light = 1 + grain - 0.16 * (across**2 + down**2)
    return to_surface(
        np.asarray(rgb(LEATHER) * light[..., None], np.float32), np.ones(LEATHER_SIZE, np.float32)
    )


def _gutter() -> pygame.Surface:
    """The pages darken as they curve down into the spine."""
    away = np.abs(np.linspace(-1, 1, scale.px(2 * GUTTER_REACH), dtype=np.float32))[:, None]
    shade = 0.3 * (1 - away) ** 3 + 0.3 * (1 - smoothstep(0, 0.05, away))
    return to_surface(rgb("#46300f"), np.repeat(shade, scale.px(layout.spread().height), axis=1))
