"""Enlarges a painting so that its edges stay crisp.

A sharpened copy has steep edges, but a halo beside each. Holding it between the darkest and the lightest of
what was painted nearby takes the halo off, and leaves the steepness.
"""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.art.raster import Size, noise, opaque_sheet, to_surface

RIM = 2  # pixels that are read round a part: one for its neighbours, and one to blend into the next part
SHARPNESS = 0.5
GRAIN_CELL, GRAIN_SHEET = 2.4, 180  # pixels
GRAIN_DEPTH = 2.6  # of 255


def with_rim(picture: Surface, part: Rect) -> Surface:
    """A copy of the part, and of what lies round it. Beyond the picture, its edge goes on."""
    wanted = part.inflate(2 * RIM, 2 * RIM)
    there = wanted.clip(picture.get_rect())
    across = there.left - wanted.left, wanted.right - there.right
    down = there.top - wanted.top, wanted.bottom - there.bottom
    copy = Surface(wanted.size, picture.get_flags() & pygame.SRCALPHA, picture)
    pixels = pygame.surfarray.pixels2d(picture.subsurface(there))
    pygame.surfarray.pixels2d(copy)[:] = np.pad(pixels, (across, down), "edge")
    return copy


def enlarged(rimmed: Surface, size: Size) -> Surface:
    """All within the rim of an opaque picture. Parts that met before still meet without a seam."""
    inner = Rect(RIM, RIM, rimmed.width - 2 * RIM + 1, rimmed.height - 2 * RIM + 1)
    sides = [rimmed.subsurface(inner.move(step)) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    middle = rimmed.subsurface(inner)
    large = pygame.transform.smoothscale(_sharpened(middle, sides), size, opaque_sheet(size))
    limit, least, most = opaque_sheet(size), pygame.BLEND_RGB_MIN, pygame.BLEND_RGB_MAX
    for extreme, holding in ((least, most), (most, least)):
        bound = middle.copy()
        bound.fblits([(side, (0, 0)) for side in sides], extreme)
        large.blit(pygame.transform.smoothscale(bound, size, limit), special_flags=holding)
    return large


def roughen(picture: Surface) -> None:
    """A grain as fine as the screen's pixels, like a table's flock, gives the eye something in focus."""
    corners = [
        (x, y) for x in range(0, picture.width, GRAIN_SHEET) for y in range(0, picture.height, GRAIN_SHEET)
    ]
    for sheet, blend in zip(_grain(), (pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_SUB), strict=True):
        picture.fblits([(sheet, corner) for corner in corners], blend)


def _sharpened(middle: Surface, sides: list[Surface]) -> Surface:
    own, *others = (_bytes_of(each) for each in (middle, *sides))
    steeper = own + (len(others) * own - sum(others)) * np.float32(SHARPNESS)
    sharp = middle.copy()
    pygame.surfarray.pixels2d(sharp).T[:] = steeper.clip(0, 255).astype(np.uint8).view(np.uint32)
    return sharp


def _bytes_of(picture: Surface) -> np.typing.NDArray[np.int16]:
    """Row by row, as they lie in memory: picking the channels apart is many times slower."""
    return pygame.surfarray.pixels2d(picture).T.view(np.uint8).astype(np.int16)


@cache
def _grain() -> tuple[Surface, Surface]:
    """What it lightens, and what it darkens."""
    specks = noise((GRAIN_SHEET, GRAIN_SHEET), GRAIN_CELL, seed=5, octaves=1)[..., None] * GRAIN_DEPTH
    lights, darks = opaque_sheet(specks.shape[:2]), opaque_sheet(specks.shape[:2])
    lights.blit(to_surface(specks + 0.5))
    darks.blit(to_surface(0.5 - specks))
    return lights, darks
