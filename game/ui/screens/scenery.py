"""The painted table, as a backdrop and as a small map."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Surface

from game.files.places import MAPS
from game.table.tiled import TableMap, load_map
from game.ui.art.land import Landscape
from game.ui.art.raster import rgb, smoothstep, to_surface
from game.ui.kit import palette

MAP = MAPS / "finders-keepers.tmx"
VIEW = FRect(10.2, 3.2, 22.4, 12.6)  # in inches: the ruin on its hill
SHADE_SIZE = (160, 90)  # the shading is smooth, so it is worked out small and enlarged
BLURRED_WIDTH = 200
DUSK = (92, 88, 84)


def flattened(landscape: Landscape) -> Surface:
    picture = landscape.ground.copy()
    picture.blit(landscape.props)
    return picture


def extent(table_map: TableMap) -> str:
    if board := table_map.board:
        return f"{board.columns} by {board.rows} hexes"
    return "{:g} by {:g} in".format(*table_map.battlefield.size)


def framing(size: tuple[int, int]) -> FRect:
    """The part of the view, in inches, that fills a window of this size."""
    return FRect((0, 0), size).fit(VIEW)


@lru_cache(maxsize=1)
def lamplit(size: tuple[int, int]) -> Surface:
    """The view, falling into darkness on the left, where the title stands."""
    view, pixels_per_inch = _view()
    part = FRect(*(length * pixels_per_inch for length in framing(size).move(-VIEW.x, -VIEW.y)))
    picture = pygame.transform.smoothscale(view.subsurface(pygame.Rect(part).clip(view.get_rect())), size)
    across, down = np.meshgrid(
        *(np.linspace(0, 1, length, dtype=np.float32) for length in SHADE_SIZE), indexing="ij"
    )
    corners = smoothstep(0.3, 0.85, np.hypot(across - 0.64, (down - 0.52) * 0.85)) * 0.75
    shade = 1 - (1 - corners) * (1 - smoothstep(0.52, 0.16, across) * 0.86)
    picture.blit(pygame.transform.smoothscale(to_surface(rgb(palette.SHADOW), shade), size))
    return picture


@lru_cache(maxsize=1)
def at_dusk(size: tuple[int, int]) -> Surface:
    """The view, dark and out of focus, to lay panels on."""
    view, _ = _view()
    small = pygame.transform.gaussian_blur(
        pygame.transform.smoothscale_by(view, BLURRED_WIDTH / view.width), 3
    )
    small.fill(DUSK, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=1)
def _view() -> tuple[Surface, int]:
    landscape = Landscape(load_map(MAP))
    landscape.close()
    pixels = pygame.Rect(*(length * landscape.pixels_per_inch for length in VIEW))
    view = landscape.ground.subsurface(pixels).copy()
    view.blit(landscape.props, area=pixels)
    return view, landscape.pixels_per_inch
