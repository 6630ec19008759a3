"""Stone walls. A taller wall has more courses, a paler top, a deeper face and a longer shadow."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.table.geometry import Polygon, heading, offset
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import Slab, along, beside, grain_of, near, pave
from game.ui.art.land.stones import loose_stones, stone_colour
from game.ui.art.raster import brighten, mix
from game.ui.art.sculpt import Layer

COURSE_BRIGHTNESS = (0.74, 0.86, 1.06, 1.28)
COURSE_LEAN = (-0.02, -0.045)  # each course is drawn this far up and left, to show the face below it
STONE_DEPTH = 0.26
STONE_LENGTHS = (0.26, 0.48)
MORTAR = "#4a443c"
FACE_SHADE = "#303848"
WALL_SHADOW_PER_INCH = 38  # in units
TALLEST_SHADOWED = 5
CRUMBLED_END = 0.3  # the most that a course steps back from the one below


def wall(feature: Feature) -> list[Layer]:
    random, height = Random(feature.seed), feature.terrain.height
    courses = min(max(math.ceil(height), 1), len(COURSE_BRIGHTNESS))
    layers = []
    for course in range(courses):
        stones = [
            stone
            for stretch in _stretches(feature)
            for stone in pave(random, stretch, STONE_DEPTH, STONE_LENGTHS, grain_of(stretch))
            if not _has_fallen(random, stone, feature, course, course == courses - 1)
        ]
        layers += _course(random, stones, course, min(height, TALLEST_SHADOWED) * (course + 1) / courses)
    return layers


def fallen_stones(feature: Feature) -> list[Layer]:
    random, outline = Random(feature.seed), feature.terrain.outline
    foot = [near(random, point, 0.17) for point in along([*outline, outline[0]], 0.36)]
    return loose_stones(random, foot, (0.03, 0.13))


def _stretches(feature: Feature) -> Iterator[Polygon]:
    """The straight runs of a wall, each of which reaches over the joint at its far end."""
    if not feature.line:
        yield feature.terrain.outline
    half = feature.width / 2
    for start, end in pairwise(feature.line):
        leg = start, end if end == feature.line[-1] else offset(end, heading(start, end), half)
        yield (*beside(leg, -half), *reversed(beside(leg, half)))


def _has_fallen(random: Random, stone: Slab, feature: Feature, course: int, is_top: bool) -> bool:
    """Upper courses step back from the ends, and the top one has gaps."""
    ends = feature.line[:1] + feature.line[-1:]
    from_end = min((math.dist(stone.centre, end) for end in ends), default=math.inf)
    if from_end < course * CRUMBLED_END * random.uniform(0.3, 1):
        return True
    gappiness = math.sin(sum(stone.centre) * 2.3 + feature.seed)
    return is_top and course > 0 and gappiness > random.uniform(0.45, 1)


def _course(random: Random, stones: list[Slab], course: int, height: float) -> list[Layer]:
    right, up = (lean * course for lean in COURSE_LEAN)
    faces = tops = ""
    for stone in stones:
        colour = stone_colour(random, COURSE_BRIGHTNESS[course], mossiness=0.26 - course * 0.05)
        corners = [near(random, shapes.moved(corner, right, up), 0.015) for corner in stone.corners]
        face = [shapes.moved(corner, 0.035, 0.085) for corner in corners]
        faces += shapes.polygon(
            face, mix(brighten(colour, 0.5), FACE_SHADE, 0.25), joint=brighten(MORTAR, 0.6)
        )
        tops += shapes.polygon(corners, colour, joint=MORTAR)
        tops += shapes.polygon(
            [shapes.moved(corner, right - 0.015, up - 0.02) for corner in stone.shrunk(0.3)],
            shapes.WHITE,
            0.09,
        )
    return [
        Layer(faces, puff=0, height=height * WALL_SHADOW_PER_INCH, ink=0.85, drop=6 + course * 2),
        Layer(tops, puff=3, height=0, ink=0.3, drop=0, grain=0.04, relief=0.8),
    ]
