"""What a battle leaves behind: burnt trees, tank traps, scrap and shell holes."""

import math
from random import Random

from game.table.geometry import Point, between, heading, offset
from game.table.tiled import Decal, Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import along, beside, in_frame, near, scatter, spine, spread_out
from game.ui.art.raster import brighten
from game.ui.art.sculpt import Layer

RUSTS = ("#7d5440", "#634335", "#8a6247")
STEEL = "#7d8184"
CHARCOAL = "#2a2422"
DEAD_WOOD = ("#7a6c5e", "#65574b", "#8a7e70")
EMBERS = ("#e8742a", "#f5b04a", "#b8401e")
HOLE = "#37322d"
THROWN_EARTH = "#968a74"
TRUNK_GAP = 1.6
TRAP_SPACING = 0.95


def burnt_wood(feature: Feature) -> list[Layer]:
    """Bare, ashen boughs round black stumps. Models among them stay in plain view."""
    random = Random(feature.seed)
    trunks = spread_out(scatter(random, feature.terrain.outline, 4), TRUNK_GAP)
    boughs = stumps = ""
    for trunk in trunks:
        wood, reach = random.choice(DEAD_WOOD), random.uniform(0.3, 0.6)
        for tip in shapes.ragged_ring(random, trunk, 1, random.randint(3, 4)):
            boughs += _bough(random, trunk, heading(trunk, tip), reach, 0.13, wood)
        stumps += shapes.polygon(shapes.ragged_ring(random, trunk, 0.16, 7), brighten(wood, 0.5))
        stumps += shapes.dot(trunk, 0.07, CHARCOAL)
    return [Layer(boughs, puff=2, height=34, ink=0.4), Layer(stumps, puff=4, height=70, ink=0.5)]


def embers(feature: Feature) -> list[Layer]:
    """Fallen trunks, and the last of the fire."""
    random, outline = Random(feature.seed), feature.terrain.outline
    logs = "".join(
        shapes.stroke([at, offset(at, random.uniform(0, 360), random.uniform(0.4, 1))], CHARCOAL, 0.14)
        for at in scatter(random, outline, 0.5)
    )
    sparks = "".join(
        shapes.dot(bed, 0.24, EMBERS[2], 0.16)
        + "".join(shapes.dot(near(random, bed, 0.1), 0.026, random.choice(EMBERS)) for _ in range(6))
        for bed in scatter(random, outline, 0.5)
    )
    return [Layer(logs, puff=4, height=6, grain=0.1), Layer(sparks, puff=0, height=0, ink=0, drop=0)]


def tank_traps(feature: Feature) -> list[Layer]:
    """Three crossed girders each, strung together with wire."""
    random, outline = Random(feature.seed), feature.terrain.outline
    strip = spine(feature)
    line = strip[0] if strip else [*outline, outline[0]]
    coils = "".join(
        shapes.stroke([*ring, ring[0]], STEEL, 0.016)
        for ring in (shapes.ragged_ring(random, at, 0.2, 10) for at in along(line, 0.16))
    )
    traps = [(at, random.uniform(0, 60)) for at in along(line, TRAP_SPACING)]
    return [
        Layer(coils, puff=0, height=0, ink=0.25, drop=0),
        *(
            Layer(
                "".join(girder(random, at, 0.92, turn + arm) for at, turn in traps), puff=2, height=26, drop=5
            )
            for arm in (0, 60, 120)
        ),
    ]


def scrap(decal: Decal) -> list[Layer]:
    random = Random(decal.seed)
    places = _strewn(random, decal, 2.2)
    plates = "".join(
        shapes.polygon(
            shapes.ragged_ring(random, at, random.uniform(0.1, 0.3), 4), random.choice((*RUSTS, STEEL))
        )
        for at in places
    )
    girders = "".join(girder(random, near(random, at, 0.2), random.uniform(0.5, 1.1)) for at in places[::4])
    return [Layer(plates, puff=2, height=4, ink=0.6, grain=0.09), Layer(girders, puff=2, height=6)]


def shell_holes(decal: Decal) -> list[Layer]:
    """Too small to shelter in."""
    random = Random(decal.seed)
    holes = ""
    for at in spread_out(_strewn(random, decal, 0.9), 0.8):
        radius = random.uniform(0.14, 0.38)
        for tip in shapes.ragged_ring(random, at, radius * 2.3, 13):
            ray = between(at, tip, 0.5)
            holes += shapes.oval(ray, (math.dist(ray, tip), radius * 0.2), CHARCOAL, heading(at, tip), 0.13)
        for aside, share, colour in (
            (0, 1.25, THROWN_EARTH),
            (0, 0.92, HOLE),
            (0.24, 0.6, brighten(HOLE, 1.65)),
        ):
            middle = shapes.moved(at, radius * aside, radius * aside)
            holes += shapes.polygon(shapes.ragged_ring(random, middle, radius * share, 14), colour, 0.8)
    return [Layer(holes, puff=0, height=0, ink=0, drop=0, grain=0.08)]


def girder(random: Random, centre: Point, length: float, turn: float | None = None) -> str:
    """It lies any way, unless it is given a `turn`."""
    turn = random.uniform(0, 180) if turn is None else turn
    ends = offset(centre, turn, -length / 2), offset(centre, turn, length / 2)
    rust = random.choice(RUSTS)
    flange = shapes.stroke(beside(ends, 0.04), brighten(rust, 1.35), 0.03, cap="butt")
    return shapes.stroke(ends, rust, 0.13, cap="butt") + flange


def _strewn(random: Random, decal: Decal, per_square_inch: float) -> list[Point]:
    count = math.ceil(decal.frame.size[0] * decal.frame.size[1] * per_square_inch)
    return [in_frame(decal.frame, random.uniform(-1, 1), random.uniform(-1, 1)) for _ in range(count)]


def _bough(random: Random, root: Point, bearing: float, length: float, width: float, colour: str) -> str:
    tip = offset(root, bearing, length * random.uniform(0.7, 1.2))
    bough = shapes.stroke([root, tip], colour, width)
    for fork in (-28, 28):
        if width > 0.03 and random.random() < 0.8:
            bough += _bough(random, tip, random.gauss(bearing + fork, 14), length * 0.68, width * 0.6, colour)
    return bough
