"""The last touches on the ground: brush dabs, tufts, pebbles, flowers and ears of wheat."""

from collections.abc import Iterator
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.table.geometry import Point
from game.table.tiled import Decal
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas
from game.ui.art.land.layout import in_frame
from game.ui.art.raster import Pixels, brighten, colours_of, hex_colour, mix, to_surface
from game.ui.art.sculpt import Layer

DABS_PER_SQUARE_INCH = 60
DAB_TINT = (1.2, 1.0, 0.5)  # a lighter dab is also a warmer one
SUPERSAMPLE = 2
PETALS = ("#f5efd8", "#f5efd8", "#f0d45c", "#c9b0dc")
POPPY = "#d24a32"
EARS = ("#cdb868", "#bba658", "#dccb86", "#a08c48")
TUFT_SHADOW = "#263c26"
TUFT_LIGHT = "#d6dc86"


def dab(canvas: Canvas) -> None:
    """Cover grass and earth with small strokes that take their colour from what is already there."""
    random = np.random.default_rng(7)
    width, height = canvas.size
    count = width * height * DABS_PER_SQUARE_INCH // canvas.pixels_per_inch**2
    x, y = random.integers(width, size=count), random.integers(height, size=count)
    grassy = canvas.turf[x, y] > 0.5
    variation = random.normal(0, np.where(grassy, 0.048, 0.026))
    colours = (canvas.colours[x, y] * (1 + variation[:, None] * DAB_TINT)).clip(0, 255).astype(int)
    angle = np.where(
        grassy, random.normal(-1.15, 0.3, count) + canvas.broad[x, y] * 0.2, random.normal(-0.1, 0.3, count)
    )
    # As complex numbers, the four corners of each dab are its middle plus or minus two arms.
    direction = np.exp(1j * angle) * canvas.pixels_per_inch
    long_arm = direction * random.uniform(0.06, 0.15, count) * np.where(grassy, 1, 0.6)
    short_arm = direction * 1j * random.uniform(0.02, 0.042, count)
    corners = (x + 1j * y + np.array([long_arm, short_arm, -long_arm, -short_arm])).T * SUPERSAMPLE
    large = pygame.transform.smoothscale_by(to_surface(canvas.colours), SUPERSAMPLE)
    for colour, diamond in zip(colours, np.stack([corners.real, corners.imag], axis=-1), strict=True):
        pygame.draw.polygon(large, colour.tolist(), diamond.tolist())
    canvas.colours[:] = colours_of(pygame.transform.smoothscale(large, canvas.size))


def small_things(canvas: Canvas, ears: Pixels) -> str:
    random = Random(7)
    lush = (canvas.turf > 0.8) & (canvas.mottle > 0.3)
    things = [_tuft(random, *spot) for spot in _spots(canvas, lush, 4.5, seed=1)]
    things += [_pebble(random, *spot) for spot in _spots(canvas, canvas.earth > 0.6, 3.5, seed=2)]
    things += [_ear(random, point) for point, _ in _spots(canvas, ears > 0.5, 110, seed=3)]
    things += [
        _flower(point, POPPY) for point, _ in _spots(canvas, (ears > 0.5) & (canvas.mottle > 1.2), 9, seed=4)
    ]
    for (x, y), _ in _spots(canvas, canvas.turf > 0.95, 0.06, seed=5):
        petals = random.choice(PETALS)
        clump = [(random.gauss(x, 0.3), random.gauss(y, 0.2)) for _ in range(random.randint(4, 11))]
        things += [_flower(point, petals) for point in clump if canvas.turf[canvas.pixel(point)] > 0.9]
    return "".join(things)


def flowers(decal: Decal) -> list[Layer]:
    random = Random(decal.seed)
    count = round(decal.frame.size[0] * decal.frame.size[1] * 9)
    petals = random.sample(PETALS, 2)
    points = [in_frame(decal.frame, random.gauss(0, 0.42), random.gauss(0, 0.42)) for _ in range(count)]
    drift = "".join(_flower(point, random.choice(petals)) for point in points)
    return [Layer(drift, puff=0, height=0, ink=0, drop=0)]


def _spots(
    canvas: Canvas, allowed: NDArray[np.bool], per_square_inch: float, seed: int
) -> Iterator[tuple[Point, str]]:
    """Random points where `allowed`, each with the colour of the ground there."""
    random = np.random.default_rng(seed)
    count = round(allowed.size * per_square_inch / canvas.pixels_per_inch**2)
    xs, ys = (random.integers(length, size=count) for length in canvas.size)
    kept = allowed[xs, ys]
    for x, y in zip(xs[kept].tolist(), ys[kept].tolist(), strict=True):
        yield (x / canvas.pixels_per_inch, y / canvas.pixels_per_inch), hex_colour(canvas.colours[x, y])


def _tuft(random: Random, point: Point, ground: str) -> str:
    greens = brighten(ground, 0.76), brighten(ground, 0.85), mix(ground, TUFT_LIGHT, 0.34)
    tuft = shapes.oval(shapes.moved(point, 0.05, 0.025), (0.125, 0.05), TUFT_SHADOW, opacity=0.13)
    for _ in range(random.randint(3, 7)):
        aside = random.gauss(0, 0.065)
        root = shapes.moved(point, aside, random.gauss(0, 0.03))
        tip = shapes.moved(root, aside * 0.6 + random.gauss(0.04, 0.03), -random.uniform(0.1, 0.22))
        tuft += shapes.blade(root, tip, 0.04, random.choice(greens))
    return tuft


def _pebble(random: Random, point: Point, ground: str) -> str:
    radius = random.uniform(0.018, 0.055)
    shadow = shapes.dot(shapes.moved(point, 0.02, 0.025), radius * 1.1, "#4a3a24", 0.45)
    return shadow + shapes.oval(
        point, (radius * 1.2, radius * 0.9), mix(ground, "#e6dcc0", 0.45), random.uniform(0, 180)
    )


def _ear(random: Random, point: Point) -> str:
    return shapes.oval(
        point, (random.uniform(0.05, 0.085), 0.018), random.choice(EARS), random.gauss(-66, 14), 0.8
    )


def _flower(point: Point, petals: str) -> str:
    return shapes.dot(shapes.moved(point, 0.015, 0.025), 0.036, TUFT_SHADOW, 0.4) + shapes.dot(
        point, 0.032, petals, 0.92
    )
