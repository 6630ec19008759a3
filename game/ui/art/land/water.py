"""Ponds and streams."""

from collections.abc import Sequence
from random import Random

from game.table.geometry import Point
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas, ramp
from game.ui.art.land.layout import along, depth_inside, near, scatter
from game.ui.art.raster import shift, smoothstep
from game.ui.art.sculpt import SHADOW, Layer

WATER = ((0.4, "#87946a"), (0.62, "#5c7f72"), (0.85, "#416c6e"), (1.1, "#2f535e"))
MUD = ((-2, "#5a4f37"), (2, "#8a7a54"))
SKY = "#cfe6e6"
LILY_PADS = ("#6f9a48", "#88ab52", "#5b8540")
REEDS = ("#3f6234", "#6d8c42", "#a3b35c")
LILY_FLOWER = "#f6e6ea"


def paint_water(whole: Canvas, pieces: Sequence[Feature]) -> None:
    outlines = [piece.terrain.outline for piece in pieces]
    canvas = whole.around(outlines)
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


def water_surface(piece: Feature) -> list[Layer]:
    """Glints, lily pads and reeds."""
    random, outline = Random(piece.seed), piece.terrain.outline
    open_water = [point for point in scatter(random, outline, 5) if depth_inside(point, outline) > 0.45]
    glints = "".join(
        shapes.oval(point, (random.uniform(0.08, 0.26), 0.013), SKY, -8, round(random.uniform(0.15, 0.5), 2))
        for point in open_water
    )
    pads = []
    for colony in [point for point in open_water if depth_inside(point, outline) < 0.8][::5]:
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


def _reed(random: Random, root: Point) -> str:
    tip = shapes.moved(root, random.gauss(0.03, 0.08), -random.uniform(0.18, 0.36))
    return shapes.blade(root, tip, 0.04, random.choice(REEDS))
