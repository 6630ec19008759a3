"""Fences, planks and beams."""

from itertools import pairwise
from random import Random

from game.table.geometry import Point, between, offset
from game.table.tiled import Decal, Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import along, beside, in_frame, near, spine
from game.ui.art.raster import brighten
from game.ui.art.sculpt import Layer

PLANK = "#7d6344"
BEAM = "#523a27"
WEATHERED = "#a58d68"
POST_SPACING = 0.95


def fence(feature: Feature) -> list[Layer]:
    """Posts and two rails. A fence drawn as an area runs round it."""
    random, outline = Random(feature.seed), feature.terrain.outline
    strip = spine(feature)
    posts = along(strip[0] if strip else [*outline, outline[0]], POST_SPACING)
    shadow = feature.terrain.height * 30

    def rail(bay: tuple[Point, Point], aside: float, brightness: float) -> str:
        start, end = (near(random, post, 0.02) for post in beside(bay, aside))
        return board(random, start, end, 0.085, brighten(WEATHERED, brightness))

    lower = "".join(rail(bay, 0.06, 0.78) for bay in pairwise(posts))
    upper = "".join(rail(bay, -0.055, 1.0) for bay in pairwise(posts))
    tops = "".join(
        shapes.polygon(shapes.ragged_ring(random, post, 0.14, 6), brighten(WEATHERED, 0.72))
        + shapes.dot(shapes.moved(post, -0.015, -0.02), 0.07, brighten(WEATHERED, 1.15))
        for post in posts
    )
    return [
        Layer(lower, puff=2, height=shadow * 0.5, ink=0.7),
        Layer(upper, puff=2, height=shadow * 0.7, ink=0.7),
        Layer(tops, puff=3, height=shadow * 1.4),
    ]


def planks(decal: Decal) -> list[Layer]:
    random = Random(decal.seed)
    layers = []
    for _ in range(4):
        start = in_frame(decal.frame, random.uniform(-1, -0.4), random.uniform(-0.8, 0.8))
        end = offset(
            start, random.gauss(decal.frame.heading, 22), decal.frame.size[0] * random.uniform(0.5, 0.85)
        )
        layers.append(Layer(board(random, start, end, 0.17, PLANK), puff=2, height=4, ink=0.6, grain=0.05))
    return layers


def board(random: Random, start: Point, end: Point, width: float, colour: str) -> str:
    """A length of timber with a streak of grain."""
    wood = brighten(colour, random.uniform(0.85, 1.12))
    streak = [between(start, end, random.uniform(*reach)) for reach in ((0.05, 0.35), (0.6, 0.95))]
    grain = shapes.stroke(
        beside(streak, width * random.uniform(-0.25, 0.25)), brighten(wood, 0.7), 0.015, 0.7
    )
    return shapes.stroke([start, end], wood, width, cap="butt") + grain
