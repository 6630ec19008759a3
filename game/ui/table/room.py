"""The room that the table stands in: the floor, the table's frame, and the lamp's vignette."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.ui.art.raster import noise, rgb, smoothstep, to_surface
from game.ui.kit import scale
from game.ui.kit.layout import around
from game.ui.kit.store import kept
from game.ui.table.camera import Camera

FLOOR = "#2b2119"
BOARD_WIDTH, BOARD_SHADES = 64, (0, -0.12, 0.06, -0.05, 0.1, -0.08)
FRAME = ((0.62, "#0b0a09"), (0.5, "#3a281a"), (0.42, "#5a3d25"), (0.14, "#3a281a"), (0.06, "#1c1410"))
VIGNETTE, VIGNETTE_DEPTH = "#101c26", 0.4
LAMP = (0.45, 0.43)  # as shares of the view
VIGNETTE_BAND = 32  # pixels


def draw_surround(surface: pygame.Surface, camera: Camera) -> None:
    """The dark floor, and the table's wooden frame."""
    table = camera.covered_by(camera.table)
    if table.contains(camera.viewport):
        return
    floor, view = _floorboards(), camera.viewport
    for x in range(view.left, view.right, floor.width):
        for y in range(view.top, view.bottom, floor.height):
            for strip in around(table, floor.get_rect(topleft=(x, y))):
                surface.blit(floor, strip, strip.move(-x, -y))
    for inches, colour in FRAME:
        width = max(1, round(inches * camera.zoom))
        outer = table.inflate(2 * width, 2 * width)
        for corner in (outer.topleft, (outer.left, table.bottom)):
            surface.fill(colour, camera.viewport.clip(corner, (outer.w, width)))
        for corner in (outer.topleft, (table.right, outer.top)):
            surface.fill(colour, camera.viewport.clip(corner, (width, outer.h)))


def draw_vignette(surface: pygame.Surface, view: pygame.Rect) -> None:
    for part, corner in _vignette_parts(view.size):
        surface.blit(part, (view.x + corner[0], view.y + corner[1]))


@kept
def _floorboards() -> pygame.Surface:
    """A patch that repeats: noise drawn out along the grain, and mirrored so that its ends meet."""
    board, length = scale.px(BOARD_WIDTH), scale.px(BOARD_WIDTH) * len(BOARD_SHADES)
    grain = noise((24, length), 5, seed=2)
    shades = 1 + 0.07 * np.concatenate([grain, grain[::-1]]) + np.repeat(BOARD_SHADES, board)
    shades[:, ::board] = 0.5
    patch = pygame.Surface((2 * length, length))
    patch.blit(pygame.transform.smoothscale(to_surface(rgb(FLOOR) * shades[..., None]), patch.size))
    return patch


@lru_cache(maxsize=1)
def _vignette_parts(size: tuple[int, int]) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Without its clear middle: blending costs by the pixel, even where it changes nothing."""
    whole, (width, height) = _vignette(size), size
    parts = []
    for top in range(0, height, VIGNETTE_BAND):
        for left, right in pairwise((0, round(width * LAMP[0]), width)):
            half = whole.subsurface(left, top, right - left, min(VIGNETTE_BAND, height - top))
            shaded = half.get_bounding_rect()
            parts.append((half.subsurface(shaded), (left + shaded.x, top + shaded.y)))
    return parts


def _vignette(size: tuple[int, int]) -> pygame.Surface:
    """Darkest far from the lamp, which hangs up and to the left of the middle."""
    shares = np.linspace(0, 1, 128, dtype=np.float32)
    alpha = VIGNETTE_DEPTH * smoothstep(0.36, 0.85, np.hypot(shares[:, None] - LAMP[0], shares - LAMP[1]))
    return pygame.transform.smoothscale(to_surface(rgb(VIGNETTE), alpha), size)
