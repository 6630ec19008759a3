"""Soft light, dust and smoke."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.table.bases import Base
from game.table.geometry import Point
from game.ui.art.miniatures.baking import trimmed
from game.ui.art.raster import rgb, smoothstep, to_surface
from game.ui.art.stretching import blit_enlarged
from game.ui.table.camera import Camera
from game.ui.table.marks.mark import Level, Mark
from game.ui.table.marks.places import is_seen
from game.ui.table.oblongs import Oblong

GLOW_REACH = 0.55  # inches
OBLONG_GLOW_RESOLUTION = 10  # pixels per inch
FINEST_HAZE = 48  # pixels of radius; a larger one is stretched from this, which is quicker
LARGEST_HAZE = 200  # that is kept; a larger one is stretched as it is drawn


class Glow(Mark, frozen=True):
    base: Base
    colour: str = "#fffbe8"

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if not is_seen(self.base, GLOW_REACH, camera):
            return
        if isinstance(self.base, Oblong):
            picture = _oblong_glow(self.base.width, self.base.depth, round(self.base.facing), self.colour)
            factor = camera.zoom / OBLONG_GLOW_RESOLUTION
            blit_enlarged(surface, picture, camera.to_screen(self.base.at), factor, smooth=True)
            return
        radius = round((self.base.radius + GLOW_REACH) * camera.zoom)
        for centre in camera.all_to_screen(dict.fromkeys((*self.base.ends, self.base.at))):
            _draw_haze(surface, centre, radius, self.colour, 0.75 if self.base.spine else 1, core=0.42)


class Puff(Mark, frozen=True):
    """Of dust, smoke or light."""

    level = Level.AIR
    at: Point
    radius: float
    colour: str
    opacity: float

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        radius = 2 * math.ceil(self.radius * camera.zoom / 2)
        _draw_haze(surface, camera.to_screen(self.at), radius, self.colour, self.opacity, core=0.1)


def _draw_haze(
    surface: pygame.Surface, centre: Point, radius: int, colour: str, opacity: float, core: float
) -> None:
    picture = haze(colour, min(radius, LARGEST_HAZE), core)
    picture.set_alpha(round(255 * opacity))
    blit_enlarged(surface, picture, centre, max(1, radius / LARGEST_HAZE), smooth=False)


@lru_cache(maxsize=32)
def _oblong_glow(width: float, depth: float, facing: int, colour: str) -> pygame.Surface:
    half = math.ceil((math.hypot(width, depth) / 2 + GLOW_REACH) * OBLONG_GLOW_RESOLUTION)
    inches = (np.arange(-half, half, dtype=np.float32) + 0.5) / OBLONG_GLOW_RESOLUTION
    x, y, cos, sin = inches[:, None], inches, math.cos(math.radians(facing)), math.sin(math.radians(facing))
    ahead, aside = abs(x * cos + y * sin) - depth / 2, abs(y * cos - x * sin) - width / 2
    beyond = np.hypot(ahead.clip(0), aside.clip(0))
    glow = to_surface(rgb(colour), 0.9 * (1 - smoothstep(-0.1, GLOW_REACH + 0.1, beyond)))
    return trimmed(glow)


@lru_cache(maxsize=96)
def haze(colour: str, radius: int, core: float) -> pygame.Surface:
    """A disc that is solid to `core` of its radius and fades to nothing. Set its alpha before each use."""
    if radius > FINEST_HAZE:
        return pygame.transform.smoothscale(haze(colour, FINEST_HAZE, core), (2 * radius, 2 * radius))
    across = np.linspace(-1, 1, 2 * max(1, radius), dtype=np.float32)
    return to_surface(rgb(colour), 1 - smoothstep(core, 1, np.hypot(across[:, None], across)))
