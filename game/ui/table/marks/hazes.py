"""Soft light, dust and smoke."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.table.bases import Base
from game.table.geometry import Point
from game.ui.art.raster import blit_centred, rgb, smoothstep, to_surface
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks.mark import Level, Mark
from game.ui.table.marks.places import is_seen, rim
from game.ui.table.oblongs import Oblong

GLOW_REACH, GLOW_MARGINS = 0.55, (0.42, 0.32, 0.22, 0.12)  # inches
FINEST_HAZE = 48  # pixels of radius; a larger one is stretched from this, which is quicker


class Glow(Mark, frozen=True):
    base: Base
    colour: str = "#fffbe8"

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if not is_seen(self.base, GLOW_REACH, camera):
            return
        if isinstance(self.base, Oblong):
            for margin in GLOW_MARGINS:
                strokes.wash(surface, camera.all_to_screen(rim(self.base, margin)), self.colour, 0.3)
            return
        glow = haze(self.colour, round((self.base.radius + GLOW_REACH) * camera.zoom), core=0.42)
        glow.set_alpha(190 if self.base.spine else 255)
        for centre in dict.fromkeys((*self.base.ends, self.base.at)):
            blit_centred(surface, glow, camera.to_screen(centre))


class Puff(Mark, frozen=True):
    """Of dust, smoke or light."""

    level = Level.AIR
    at: Point
    radius: float
    colour: str
    opacity: float

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        puff = haze(self.colour, 2 * math.ceil(self.radius * camera.zoom / 2), core=0.1)
        puff.set_alpha(round(255 * self.opacity))
        blit_centred(surface, puff, camera.to_screen(self.at))


@lru_cache(maxsize=96)
def haze(colour: str, radius: int, core: float) -> pygame.Surface:
    """A disc that is solid to `core` of its radius and fades to nothing. Set its alpha before each use."""
    if radius > FINEST_HAZE:
        return pygame.transform.smoothscale(haze(colour, FINEST_HAZE, core), (2 * radius, 2 * radius))
    across = np.linspace(-1, 1, 2 * max(1, radius), dtype=np.float32)
    return to_surface(rgb(colour), 1 - smoothstep(core, 1, np.hypot(across[:, None], across)))
