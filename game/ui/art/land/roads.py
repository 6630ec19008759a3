"""Roads: packed earth with a dark verge, broken wheel ruts and a grassy crown."""

from collections.abc import Sequence

from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas, ramp
from game.ui.art.land.layout import beside
from game.ui.art.land.meadow import TRODDEN_GRASS
from game.ui.art.raster import smoothstep

ROAD = ((-2.4, "#7f6e4f"), (0, "#a08f6b"), (2, "#b2a47f"))
VERGE = "#46522c"
RUT = "#6f5a3a"
CROWN = "#737f47"
RUT_FROM_MIDDLE = 0.2  # as a share of the road's width


def paint_roads(whole: Canvas, roads: Sequence[Feature]) -> None:
    outlines = [road.terrain.outline for road in roads]
    canvas = whole.around(outlines)
    inside = canvas.cover(outlines, softness=0.3)
    ragged = canvas.roughen(inside, 0.075)
    surface = smoothstep(0.45, 0.55, ragged)
    canvas.tint(TRODDEN_GRASS, smoothstep(0.01, 0.4, ragged) * 0.5 * canvas.turf)
    canvas.tint(VERGE, smoothstep(0.24, 0.48, ragged) * 0.6 * canvas.turf)
    tone = canvas.mottle * 0.4 + canvas.grit * 0.15 + canvas.broad * 0.5 - smoothstep(0.95, 0.5, ragged) * 1.3
    canvas.resurface(ramp(tone, ROAD), surface, is_earth=True)
    _paint_wear(canvas, [road for road in roads if road.line])


def _paint_wear(canvas: Canvas, roads: Sequence[Feature]) -> None:
    lines = [(shapes.rounded(road.line), road.width) for road in roads]
    wheel_tracks = "".join(
        shapes.stroke(beside(line, side * width * RUT_FROM_MIDDLE), shapes.WHITE, 0.16)
        for line, width in lines
        for side in (-1, 1)
    )
    ruts = canvas.mask(wheel_tracks, softness=0.05) * smoothstep(-1.4, 0.6, canvas.noise(1.5, seed=9))
    canvas.tint(RUT, ruts * 0.4)
    canvas.light(ruts * -0.035)
    middle = canvas.mask("".join(shapes.stroke(line, shapes.WHITE, 0.28) for line, _ in lines), softness=0.07)
    tufted = smoothstep(0.2, 1.2, canvas.noise(1.8, seed=5) + canvas.grit * 0.3)
    canvas.tint(CROWN, middle * tufted * (1 - ruts) * 0.7)
