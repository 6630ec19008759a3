"""Concrete: shelled towers and factories, blast walls, and the debris that falls from them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from game.table.geometry import (
    Point,
    Polygon,
    between,
    bounds,
    centroid,
    contains,
    distance_to_outline,
    edges,
    heading,
    offset,
)
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import along, grain_of, near, pave, scatter, spine
from game.ui.art.land.stones import loose_stones
from game.ui.art.land.walls import FACE_SHADE, TALLEST_SHADOWED, WALL_SHADOW_PER_INCH
from game.ui.art.land.wreckage import RUSTS, girder
from game.ui.art.raster import brighten, mix
from game.ui.art.sculpt import SHADOW_PER_HEIGHT, Layer

RUINS = ("ruin", "factory")
CONCRETE = "#a9a59b"
JOINT = "#4b4946"
VOID = "#1e1d21"
FIRELIGHT = "#e08a3a"
SHEETING = ("#7a5643", "#6f4e3e", "#836249", "#6b706b", "#616663")
FACE_PER_INCH = 0.16  # how much of the footprint each inch of height gives to the walls' faces
STOREY = 2.5
WINDOW_SPACING = 0.62


def ruin(feature: Feature) -> list[Layer]:
    """Seen a little from the south-east, so that its storeys show. A shell has gone through the roof."""
    random, outline, height = Random(feature.seed), feature.terrain.outline, feature.terrain.height
    top = _top_of(outline, height)
    faces = "".join(
        _face(random, foot, head, max(1, round(height / STOREY)), centroid(outline))
        for foot, head in zip(edges(outline), edges(top), strict=True)
    )
    breach = between(centroid(top), random.choice(top), 0.42)
    radius = distance_to_outline(centroid(top), top) * 1.05
    shadow = min(height, TALLEST_SHADOWED) * WALL_SHADOW_PER_INCH
    roofing = _sheeting if feature.art == "factory" else _roof_slabs
    return [
        Layer(shapes.polygon(outline, JOINT) + faces, puff=0, height=shadow, grain=0.06),
        Layer(shapes.polygon(top, VOID), puff=0, height=0, ink=0, drop=0),
        *_gutted_floors(random, top, breach, radius),
        *roofing(random, top, breach, radius),
        *loose_stones(random, _inside(random, top, 2.2), (0.03, 0.17), brightness=0.95),
        *_panels(random, [*top, top[0]], 0.26, 0, lambda at: math.dist(at, breach) < radius),
    ]


def blast_wall(feature: Feature) -> list[Layer]:
    outline = feature.terrain.outline
    line, width = spine(feature) or ([*outline, outline[0]], 0.4)
    shadow = min(feature.terrain.height, TALLEST_SHADOWED) * WALL_SHADOW_PER_INCH
    core = Layer(shapes.polygon(outline, brighten(CONCRETE, 0.55)), puff=0, height=shadow, grain=0.08)
    return [core, *_panels(Random(feature.seed), line, width * 0.8, shadow, lambda _: False)]


def debris(feature: Feature) -> list[Layer]:
    """Broken slabs and girders, on a bed of chips."""
    random, outline = Random(feature.seed), feature.terrain.outline
    slabs = [
        shapes.polygon(
            shapes.ragged_ring(random, at, random.uniform(0.16, 0.46), random.randint(4, 5)),
            _grey(random, 0.82),
        )
        for at in _inside(random, outline, 2)
    ]
    girders = "".join(girder(random, at, random.uniform(0.7, 1.4)) for at in _inside(random, outline, 0.4))
    return [
        *loose_stones(random, scatter(random, outline, 12), (0.03, 0.14), brightness=0.72),
        *(Layer("".join(slabs[half::2]), puff=2, height=9, ink=0.6, drop=6, grain=0.07) for half in (0, 1)),
        Layer(girders, puff=2, height=8, drop=5),
    ]


def _grey(random: Random, brightness: float) -> str:
    return brighten(mix(CONCRETE, RUSTS[0], random.uniform(0, 0.12)), brightness * random.uniform(0.9, 1.08))


def _inside(random: Random, outline: Polygon, per_square_inch: float) -> list[Point]:
    return [at for at in scatter(random, outline, per_square_inch) if distance_to_outline(at, outline) > 0.25]


def _top_of(outline: Polygon, height: float) -> Polygon:
    """The outline, shrunk towards its corner nearest the lamp."""
    left, top, right, bottom = bounds(outline)
    share = min(height * FACE_PER_INCH / max(right - left, bottom - top), 0.26)
    return tuple(between(corner, min(outline, key=sum), share) for corner in outline)


def _face(random: Random, foot: Polygon, head: Polygon, storeys: int, middle: Point) -> str:
    def patch(left: float, right: float, low: float, high: float) -> list[Point]:
        corners = (left, low), (right, low), (right, high), (left, high)
        return [between(between(foot[0], foot[1], x), between(head[0], head[1], x), y) for x, y in corners]

    x, y = offset((0, 0), heading(middle, between(foot[0], foot[1], 0.5)), 1)
    shade = 0.66 - (x * SHADOW_PER_HEIGHT[0] - y * 0.1) * 0.26
    bays = max(1, round(math.dist(*foot) / WINDOW_SPACING))
    face = ""
    for storey in range(storeys):
        low, rise = storey / storeys, 1 / storeys
        wall = mix(brighten(CONCRETE, shade * (0.85 + low * 0.3)), FACE_SHADE, 0.15)
        face += shapes.polygon(patch(0, 1, low, low + rise), wall, joint=JOINT)
        for bay in range(bays):
            blown_out = 0.22 * (random.random() < 0.16)
            window = patch(
                (bay + 0.22 - blown_out) / bays,
                (bay + 0.78 + blown_out) / bays,
                low + rise * 0.2,
                low + rise * 0.76,
            )
            face += shapes.polygon(window, FIRELIGHT if random.random() < 0.06 else VOID)
    return face


def _gutted_floors(random: Random, top: Polygon, breach: Point, radius: float) -> list[Layer]:
    """Each is darker than the one above, and has a smaller hole."""
    return [
        Layer(
            _slabs(random, top, breach, radius * hole, brightness),
            puff=0,
            height=0,
            ink=0.6,
            drop=16,
            grain=0.08,
        )
        for hole, brightness in ((0.3, 0.46), (0.68, 0.64))
    ]


def _slabs(random: Random, top: Polygon, breach: Point, radius: float, brightness: float) -> str:
    """Small pieces of one colour, so that the hole among them has a shattered edge."""
    floor = ""
    for slab in pave(random, top, 0.24, (0.2, 0.4), grain_of(top)):
        reach = math.dist(slab.centre, breach) / radius
        if reach > random.uniform(0.85, 1.12):
            grey = brighten(CONCRETE, brightness * min(1, 0.5 + reach * 0.27))
            corners = [near(random, corner, 0.05 * (reach < 1.25)) for corner in slab.shrunk(-0.2)]
            floor += shapes.polygon(corners, grey, joint=grey)
    return floor


def _roof_slabs(random: Random, top: Polygon, breach: Point, radius: float) -> list[Layer]:
    rim = shapes.ragged_ring(random, breach, radius * 1.15, 22)
    rebar = "".join(
        shapes.stroke([at, near(random, between(at, breach, 0.35), 0.08)], random.choice(RUSTS), 0.04)
        for at in rim
        if contains(top, at)
    )
    seams = "".join(
        shapes.stroke([*slab.corners, slab.corners[0]], JOINT, 0.025, 0.55)
        + shapes.polygon(
            slab.corners, random.choice((*RUSTS, JOINT, JOINT)), round(random.uniform(0, 0.2), 2)
        )
        for slab in pave(random, top, 0.8, (0.8, 1.2), grain_of(top))
        if math.dist(slab.centre, breach) > radius + 0.5
    )
    return [
        Layer(rebar, puff=0, height=0, ink=0.4, drop=8),
        Layer(_slabs(random, top, breach, radius, 0.86) + seams, puff=2, height=0, drop=20, grain=0.08),
    ]


def _sheeting(random: Random, top: Polygon, breach: Point, radius: float) -> list[Layer]:
    """Corrugated iron, torn from its trusses."""
    trusses = sheets = ""
    for sheet in pave(random, top, 0.9, (0.55, 0.6), grain_of(top)):
        first, second, third, fourth = sheet.corners
        trusses += shapes.stroke([first, second], RUSTS[1], 0.09)
        if math.dist(sheet.centre, breach) > radius * random.uniform(0.75, 1.15):
            iron = brighten(random.choice(SHEETING), 1.15 if sheet.row < sheet.rows / 2 else 0.9)
            sheets += shapes.polygon(sheet.corners, iron, joint=VOID)
            for share in (0.14, 0.38, 0.62, 0.86):
                rib = between(first, second, share), between(fourth, third, share)
                sheets += shapes.stroke(rib, brighten(iron, 0.68), 0.045, cap="butt")
    return [Layer(trusses, puff=2, height=0, drop=12), Layer(sheets, puff=2, height=0, drop=16, grain=0.09)]


def _panels(
    random: Random, line: Sequence[Point], width: float, shadow: float, is_hit: Callable[[Point], bool]
) -> list[Layer]:
    """A run of cast sections. Some are knocked down to a stump, with their bars sticking out."""
    stumps = faces = tops = ""
    for start, end in pairwise(along(line, 0.7)):
        section = between(start, end, 0.02), between(start, end, 0.98)
        if is_hit(start) or random.random() < 0.15:
            stumps += shapes.stroke(section, _grey(random, 0.58), width, cap="butt")
            for _ in range(4):
                root = between(start, end, random.random())
                stumps += shapes.stroke([root, near(random, root, 0.12)], random.choice(RUSTS), 0.035)
        else:
            below = [shapes.moved(at, 0.04, 0.09) for at in section]
            faces += shapes.stroke(below, mix(_grey(random, 0.5), FACE_SHADE, 0.25), width, cap="butt")
            above = [near(random, shapes.moved(at, -0.02, -0.05), 0.012) for at in section]
            tops += shapes.stroke(above, _grey(random, 1.0), width, cap="butt")
    return [
        Layer(stumps, puff=2, height=0, ink=0.5, grain=0.1),
        Layer(faces, puff=0, height=shadow, drop=12),
        Layer(tops, puff=3, height=0, ink=0.4, drop=0, grain=0.07),
    ]
