"""Ponds and rivers, with their fords, reed beds and mill wheels."""

import math
from collections.abc import Callable, Sequence
from random import Random

from game.table.geometry import Point, distance_to_outline
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas, ramp
from game.ui.art.land.layout import along, frame_corners, in_frame, near, scatter
from game.ui.art.land.stones import loose_stones
from game.ui.art.land.timber import BEAM, PLANK, board
from game.ui.art.raster import Pixels, shift, smoothstep
from game.ui.art.sculpt import SHADOW, Layer

WATER = ((0.4, "#87946a"), (0.62, "#5c7f72"), (0.85, "#416c6e"), (1.1, "#2f535e"))
MUD = ((-2, "#5a4f37"), (2, "#8a7a54"))
SKY = "#cfe6e6"
LILY_PADS = ("#6f9a48", "#88ab52", "#5b8540")
REEDS = ("#3f6234", "#6d8c42", "#a3b35c")
LILY_FLOWER = "#f6e6ea"
SHALLOWS = ((-2, "#4a8088"), (0, "#62989a"), (2, "#86b0a4"))
BULRUSH = "#5a3d24"
WHEEL_PIT = "#22302f"
PADDLES = 9


def paint_water(whole: Canvas, pieces: Sequence[Feature]) -> None:
    outlines = [piece.terrain.outline for piece in pieces]
    canvas = whole.around(outlines)
    bed, bare = canvas.colours.copy(), canvas.earth.copy()
    shore = canvas.cover(outlines, softness=0.28) + canvas.mottle * 0.04
    wet = smoothstep(0.47, 0.53, shore)
    canvas.resurface(
        ramp(canvas.grit, MUD), smoothstep(0.14, 0.32, shore + canvas.grit * 0.04), is_earth=True
    )
    canvas.light(smoothstep(0.1, 0.5, shore) * -0.14)
    canvas.resurface(ramp(canvas.soften(wet, 0.5) + canvas.mottle * 0.025, WATER), wet, is_earth=False)
    bank_shadow = shift(canvas.soften(1 - wet, 0.08), *[0.14 * canvas.pixels_per_inch] * 2)
    canvas.tint(SHADOW, bank_shadow * wet * 0.35)
    canvas.tint(SKY, wet * smoothstep(0.62, 0.52, shore) * smoothstep(1, 0, bank_shadow) * 0.35)
    if fords := [piece.terrain.outline for piece in pieces if piece.art == "ford"]:
        deeps = canvas.cover([outline for outline in outlines if outline not in fords], softness=0.6)
        shallow = canvas.cover(fords, softness=0.3, grow=1.2) * smoothstep(
            0.9, 0.1, canvas.roughen(deeps, 0.06)
        )
        _paint_shallows(canvas, shallow, wet, bed, bare)


def _paint_shallows(canvas: Canvas, shallow: Pixels, wet: Pixels, bed: Pixels, bare: Pixels) -> None:
    """The banks shelve away, and the ground shows through, with any road that runs over it."""
    depth = smoothstep(0.35, 1, canvas.soften(wet, 0.5) + canvas.mottle * 0.04) * wet
    murk = (wet * 0.32 + depth * 0.4) * (1 - canvas.soften(bare, 0.12) * 0.42)
    canvas.tint(bed, shallow)
    canvas.tint(ramp(canvas.mottle * 0.4 + canvas.grit * 0.3, SHALLOWS), shallow * murk)
    sparkle = smoothstep(0.22, 0, abs(canvas.noise(0.55, seed=17, octaves=2)))
    waterline = smoothstep(0.85, 0.5, canvas.soften(wet, 0.06))
    canvas.tint(SKY, shallow * wet * (sparkle * 0.13 + waterline * 0.4))


def water_surface(piece: Feature) -> list[Layer]:
    return SURFACES.get(piece.art, _pond)(piece)


def _pond(piece: Feature) -> list[Layer]:
    """Glints, lily pads and reeds."""
    random, outline = Random(piece.seed), piece.terrain.outline
    open_water = [
        point for point in scatter(random, outline, 5) if distance_to_outline(point, outline) > 0.45
    ]
    glints = "".join(
        shapes.oval(point, (random.uniform(0.08, 0.26), 0.013), SKY, -8, round(random.uniform(0.15, 0.5), 2))
        for point in open_water
    )
    pads = []
    for colony in [point for point in open_water if distance_to_outline(point, outline) < 0.8][::5]:
        for _ in range(random.randint(2, 5)):
            pads.append(
                shapes.dot(near(random, colony, 0.15), random.uniform(0.06, 0.11), random.choice(LILY_PADS))
            )
        pads.append(shapes.dot(colony, 0.04, LILY_FLOWER))
    beds = [point for point in along([*outline, outline[0]], 0.5) if random.random() < 0.35]
    reeds = "".join(_reed(random, near(random, bed, 0.11)) for bed in beds for _ in range(14))
    return [
        Layer(glints, puff=0, height=0, ink=0, drop=0),
        Layer("".join(pads), puff=2, height=0, ink=0.3, drop=0),
        Layer(reeds, puff=0, height=8, ink=0.1, drop=0),
    ]


def _river(piece: Feature) -> list[Layer]:
    """Ripples alone: nothing grows along the outline, so that reaches join without a seam."""
    random, outline = Random(piece.seed), piece.terrain.outline
    ripples = "".join(
        shapes.oval(
            point,
            (random.uniform(0.12, 0.5), 0.015),
            SKY,
            random.gauss(0, 5),
            round(random.uniform(0.12, 0.42), 2),
        )
        for point in scatter(random, outline, 4)
        if distance_to_outline(point, outline) > 0.3
    )
    return [Layer(ripples, puff=0, height=0, ink=0, drop=0)]


def _ford(piece: Feature) -> list[Layer]:
    """Stones break the surface round the rim, and leave the way through clear."""
    random, outline = Random(piece.seed), piece.terrain.outline
    rim = [near(random, point, 0.2) for point in along([*outline, outline[0]], 0.3) if random.random() < 0.6]
    return _river(piece) + loose_stones(random, rim, (0.05, 0.17), brightness=0.9)


def _reed_bed(piece: Feature) -> list[Layer]:
    random = Random(piece.seed)
    clumps = scatter(random, piece.terrain.outline, 7)
    reeds = "".join(_reed(random, near(random, clump, 0.11)) for clump in clumps for _ in range(14))
    heads = "".join(
        shapes.oval(shapes.moved(clump, 0.03, -0.3), (0.07, 0.025), BULRUSH, 100, 1) for clump in clumps
    )
    return [Layer(reeds + heads, puff=0, height=8, ink=0.1, drop=0)]


def _mill_race(piece: Feature) -> list[Layer]:
    """A wheel from above, filling the frame. Its paddles crowd together where the rim turns away."""
    random, frame = Random(piece.seed), piece.frame
    foam = "".join(
        shapes.oval(
            near(random, in_frame(frame, 1 + random.expovariate(2.5), 0), 0.2), (0.13, 0.03), SKY, 0, 0.5
        )
        for _ in range(50)
    )
    places = [0.95 * math.cos(math.pi * paddle / PADDLES) for paddle in range(PADDLES + 1)]
    paddles = "".join(
        board(random, in_frame(frame, at, -1), in_frame(frame, at, 1), 0.16, PLANK) for at in places
    )
    rims = "".join(
        board(random, in_frame(frame, -1, at), in_frame(frame, 1, at), 0.12, BEAM) for at in (-0.75, 0.75)
    )
    return [
        Layer(foam, puff=0, height=0, ink=0, drop=0),
        Layer(shapes.polygon(frame_corners(frame), WHEEL_PIT), puff=0, height=30),
        Layer(paddles, puff=3, height=0, drop=5),
        Layer(rims, puff=3, height=0, drop=5),
    ]


def _reed(random: Random, root: Point) -> str:
    tip = shapes.moved(root, random.gauss(0.03, 0.08), -random.uniform(0.18, 0.36))
    return shapes.blade(root, tip, 0.04, random.choice(REEDS))


SURFACES: dict[str, Callable[[Feature], list[Layer]]] = {
    "river": _river,
    "ford": _ford,
    "reeds": _reed_bed,
    "mill-race": _mill_race,
}
