"""The marks that guns and explosions are made of: clouds, rays and the table's tremor."""

import math
from itertools import pairwise

import pygame

from game.table.geometry import Point, between, offset
from game.ui.art.raster import mix
from game.ui.kit import palette, scale
from game.ui.table import strokes
from game.ui.table.animations import GOLDEN
from game.ui.table.camera import Camera
from game.ui.table.marks import Level, Mark, Puff

ASH, SOOT, SPARK = "#cfc4b2", "#26211e", "#ffe9a0"
CLOUD_STEP = 1.2
HALO = 3.2  # times the width of a ray
SHAKES_A_SECOND = 26


def cloud(at: Point, radius: float, colour: str, opacity: float) -> Puff:
    """Clouds come in few sizes, so that the picture of each is made only once."""
    size = CLOUD_STEP ** round(math.log(max(0.1, radius), CLOUD_STEP))
    return Puff(at, size, colour, min(1, max(0, opacity)))


def scattered(centre: Point, number: int, radius: float) -> Point:
    """The same place for the same `number`, and those of a run fill the circle evenly."""
    return offset(centre, 360 * GOLDEN * number, radius * math.sqrt((number * math.sqrt(2) + 0.3) % 1))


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
        pixels, width = [camera.to_screen(point) for point in self.points], self.width * camera.zoom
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
