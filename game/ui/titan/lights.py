"""The marks that guns and explosions are made of: clouds, rays and the table's tremor."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.table.geometry import Point, between, offset
from game.ui.art.raster import blit_centred, mix, noise, rgb, shift, smoothstep, to_surface
from game.ui.kit import palette, scale
from game.ui.table import strokes
from game.ui.table.animations import GOLDEN
from game.ui.table.camera import Camera
from game.ui.table.marks import Level, Mark, Puff

ASH, SOOT, SPARK = "#cfc4b2", "#26211e", "#ffe9a0"
CLOUD_STEP = 1.2
TEXTURE, SHAPES = 96, 4  # pixels across a billow, and how many differ
THINNEST = 2  # interface units
HALO = 3.2  # times the width of a ray
SHAKES_A_SECOND = 26


def cloud(at: Point, radius: float, colour: str, opacity: float) -> Puff:
    """Clouds come in few sizes, so that the picture of each is made only once."""
    return Puff(at, _stock_size(radius), colour, min(1, max(0, opacity)))


def scattered(centre: Point, number: int, radius: float) -> Point:
    """The same place for the same `number`, and those of a run fill the circle evenly."""
    return offset(centre, 360 * GOLDEN * number, radius * math.sqrt((number * math.sqrt(2) + 0.3) % 1))


class Billow(Mark, frozen=True):
    """A lumpy cloud of fire, smoke or dust, lit from one side. Each `number` has its own shape."""

    level = Level.AIR
    at: Point
    radius: float
    colour: str
    opacity: float
    number: int = 0

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        pixels = math.ceil(_stock_size(2 * self.radius * camera.zoom))
        picture = _billow(self.colour, self.number % SHAPES, pixels)
        picture.set_alpha(round(255 * min(1, max(0, self.opacity))))
        blit_centred(surface, picture, camera.to_screen(self.at))


class Ray(Mark, frozen=True):
    """A line of light, white at its core. Its `width` is in inches."""

    level = Level.AIR
    points: tuple[Point, ...]
    colour: str
    width: float
    glows: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        for start, end in pairwise(self.points) if self.glows else ():
            count = math.ceil(math.dist(start, end) / max(0.2, 1.5 * self.width))
            for number in range(count):
                cloud(between(start, end, number / count), HALO * self.width, self.colour, 0.3).draw(
                    surface, camera
                )
        pixels, width = (
            [camera.to_screen(point) for point in self.points],
            max(THINNEST * scale.factor(), self.width * camera.zoom),
        )
        strokes.line(surface, pixels, self.colour, width)
        strokes.line(surface, pixels, mix(self.colour, palette.WHITE, 0.85), 0.4 * width)


class Tremor(Mark, frozen=True):
    """Jolts all that lies under the labels, by so many interface units, unless the camera is held still."""

    level = Level.AIR
    jolt: Point

    @classmethod
    def of(cls, strength: float, seconds: float) -> "Tremor":
        return cls(offset((0, 0), 360 * GOLDEN * int(seconds * SHAKES_A_SECOND), strength))

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if camera.follows:
            surface.scroll(*map(scale.px, self.jolt))


def _stock_size(size: float) -> float:
    return math.pow(CLOUD_STEP, round(math.log(max(0.1, size), CLOUD_STEP)))


@lru_cache(maxsize=160)
def _billow(colour: str, shape: int, pixels: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_texture(colour, shape), (pixels, pixels))


@lru_cache(maxsize=64)
def _texture(colour: str, shape: int) -> pygame.Surface:
    across = np.linspace(-1, 1, TEXTURE, dtype=np.float32)
    outward, lumps = np.hypot(across[:, None], across), noise((TEXTURE, TEXTURE), TEXTURE / 5, shape)
    lumps = (lumps - lumps.min()) / np.ptp(lumps)
    depth = 1 - outward - 0.4 * lumps
    light = 0.96 + 2.6 * (depth - shift(depth, 3, 3))
    return to_surface(np.clip(rgb(colour) * light[..., None], 0, 255), smoothstep(0, 0.3, depth))
