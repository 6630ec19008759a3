"""Loose stone: boulders, rubble and pebbles."""

import math
from collections.abc import Sequence
from random import Random

from game.table.geometry import Point, between, centroid, distance_to_outline, edges
from game.table.tiled import Decal, Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import along, in_frame, near, scatter
from game.ui.art.land.relief import CRATERS
from game.ui.art.raster import brighten, mix
from game.ui.art.sculpt import Layer

STONE = ("#aaa596", "#b5ad9a", "#9c9a92", "#bdb39c", "#a39d8c")
MOSS = "#7f9348"


def stone_colour(random: Random, brightness: float, mossiness: float = 0) -> str:
    colour = brighten(random.choice(STONE), brightness * random.uniform(0.93, 1.06))
    return mix(colour, MOSS, 0.42) if random.random() < mossiness else colour


def loose_stones(
    random: Random, points: Sequence[Point], radii: Point, brightness: float = 0.9
) -> list[Layer]:
    """Mostly small ones, and all low enough to look as if a model could stand on them."""
    rocks = [
        _rock(random, point, random.triangular(*radii, radii[0]), stone_colour(random, brightness, 0.08))
        for point in points
    ]
    return [Layer("".join(rocks[half::2]), puff=2.5, height=6, ink=0.5, drop=3) for half in (0, 1)]


def rubble(decal: Decal) -> list[Layer]:
    """Heaped at both ends and trodden thin between them, so that a breach reads as a way through."""
    random = Random(decal.seed)
    heaped = [
        point
        for point in _heap(random, decal, 20)
        if math.dist(point, decal.frame.centre) > decal.frame.size[0] * 0.33
    ]
    return [
        *loose_stones(random, _heap(random, decal, 9), (0.03, 0.11), brightness=0.68),
        *loose_stones(random, heaped, (0.05, 0.2), brightness=0.78),
    ]


def field_stones(decal: Decal) -> list[Layer]:
    random = Random(decal.seed)
    return loose_stones(random, _heap(random, decal, 3.6), (0.05, 0.34))


def rough_stones(feature: Feature) -> list[Layer]:
    if feature.art in CRATERS:
        return rim_stones(feature)
    random = Random(feature.seed)
    return loose_stones(random, scatter(random, feature.terrain.outline, 7), (0.04, 0.22))


def rim_stones(feature: Feature) -> list[Layer]:
    random, outline = Random(feature.seed), feature.terrain.outline
    rim = [near(random, point, 0.28) for point in along([*outline, outline[0]], 0.4)]
    return loose_stones(random, rim, (0.03, 0.15), brightness=0.8)


def boulder(feature: Feature) -> list[Layer]:
    """A crag that fills its outline, in facets that rise to a flat top."""
    random, outline = Random(feature.seed), feature.terrain.outline
    middle = centroid(outline)
    foot = [near(random, point, 0.025) for point in along([*outline, outline[0]], 0.55)[:-1]]
    summit = shapes.moved(middle, -0.1, -0.12)
    top = [between(point, summit, random.uniform(0.28, 0.5)) for point in foot]
    grey = stone_colour(random, 0.86)
    facets = shapes.polygon(foot, grey)
    for (start, end), (top_start, top_end) in zip(edges(foot), edges(top), strict=True):
        outward = between(start, end, 0.5)
        lit = (sum(middle) - sum(outward)) / max(feature.frame.size)
        facets += shapes.polygon(
            [start, end, top_end, top_start], brighten(grey, 0.9 + lit * 0.5 + random.uniform(-0.06, 0.06))
        )
    lichen = "".join(
        shapes.scallop(random, point, random.uniform(0.06, 0.15), 7, mix(grey, MOSS, 0.7))
        for point in scatter(random, outline, 4)
        if distance_to_outline(point, outline) > 0.2
    )
    return [
        *loose_stones(random, [near(random, point, 0.14) for point in foot], (0.04, 0.16)),
        Layer(facets, puff=5, height=feature.terrain.height * 34, ink=0.7, grain=0.05),
        Layer(
            shapes.polygon(top, brighten(grey, 1.14)) + lichen, puff=3, height=0, ink=0.1, drop=0, grain=0.06
        ),
    ]


def _heap(random: Random, decal: Decal, per_square_inch: float) -> list[Point]:
    count = round(decal.frame.size[0] * decal.frame.size[1] * per_square_inch)
    return [in_frame(decal.frame, random.uniform(-1, 1), random.gauss(0, 0.45)) for _ in range(count)]


def _rock(random: Random, centre: Point, radius: float, colour: str) -> str:
    corners = shapes.ragged_ring(random, centre, radius, random.randint(5, 7))
    summit = shapes.moved(centre, -radius * 0.25, -radius * 0.3)
    top = [between(corner, summit, 0.4) for corner in corners]
    return shapes.polygon(corners, colour) + shapes.polygon(top, brighten(colour, 1.13))
