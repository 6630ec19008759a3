"""Ground that rises and falls: hills, craters and rough ground."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.table.tiled import Feature
from game.ui.art.land.canvas import Canvas, ramp
from game.ui.art.raster import Pixels, shift, smoothstep
from game.ui.art.sculpt import SHADOW

BANK = ((-2, "#67553a"), (2, "#a48d5e"))
BROW = "#d2d383"
CRATER = ((0.25, "#77704a"), (0.55, "#887858"), (0.72, "#71634b"), (0.92, "#5c5240"), (1.05, "#443f38"))
SHELL_CRATER = ((0.25, "#625a50"), (0.55, "#9a8d78"), (0.72, "#74675a"), (0.92, "#574d46"), (1.05, "#3e3a39"))
STONY_GROUND = ((-2, "#5a5840"), (0, "#7d7553"), (2, "#968b68"))
CRATERS = {"crater": (CRATER, "#3c3a2a"), "shell-crater": (SHELL_CRATER, "#2c2928")}  # soil, and scorch
HILL_SHADOW = (0.32, 0.4)


def elevation(canvas: Canvas, hills: Sequence[Feature]) -> Pixels:
    heights = np.zeros(canvas.size, np.float32)
    for height, part, terrace in _terraces(canvas, hills):
        (left, top), (width, depth) = part.corner, part.size
        window = heights[left : left + width, top : top + depth]
        window += (height - window) * smoothstep(0.15, 0.85, terrace)
    return heights


def paint_banks(whole: Canvas, hills: Sequence[Feature]) -> None:
    """Each terrace gets an earth bank, a pale brow, and a shadow on the side away from the lamp."""
    for _, canvas, terrace in _terraces(whole, hills):
        top = smoothstep(0.64, 0.72, terrace)
        in_shade = smoothstep(0.5, -0.5, canvas.towards_lamp(canvas.soften(terrace, 0.2)))
        bank = smoothstep(0.22, 0.36, terrace) * (1 - top)
        strata = canvas.grit * 1.2 + np.sin(terrace * 30) * 0.4
        canvas.resurface(ramp(strata, BANK), bank * (0.5 + in_shade * 0.32) * canvas.turf, is_earth=False)
        slope = canvas.soften(smoothstep(0.05, 0.95, terrace), 0.07) * 0.46
        canvas.light(slope, smoothstep(1.6, 0, canvas.earth))
        right, down = (inches * canvas.pixels_per_inch for inches in HILL_SHADOW)
        cast = shift(canvas.soften(smoothstep(0.3, 0.5, terrace), 0.13), right, down)
        canvas.tint(SHADOW, cast * smoothstep(0.45, 0.25, terrace) * smoothstep(1.5, 0, canvas.earth) * 0.36)
        canvas.tint(BROW, top * smoothstep(0.88, 0.7, terrace) * (0.14 + in_shade * 0.3) * canvas.turf)


def _terraces(whole: Canvas, hills: Sequence[Feature]) -> Iterator[tuple[float, Canvas, Pixels]]:
    """From the lowest up: a height, its part of the canvas, and a mask that is a half at its edge."""
    for height in sorted({hill.terrain.height for hill in hills}):
        outlines = [hill.terrain.outline for hill in hills if hill.terrain.height == height]
        canvas = whole.around(outlines)
        yield height, canvas, canvas.cover(outlines, softness=0.4) + canvas.mottle * 0.05


def paint_rough(whole: Canvas, pieces: Sequence[Feature]) -> None:
    for piece in pieces:
        canvas = whole.around([piece.terrain.outline])
        if piece.art in CRATERS:
            _paint_crater(canvas, piece)
        else:
            ragged = canvas.roughen(canvas.cover([piece.terrain.outline], softness=0.2), 0.12)
            canvas.resurface(
                ramp(canvas.grit, STONY_GROUND), smoothstep(0.3, 0.6, ragged) * 0.85, is_earth=True
            )
            canvas.light(canvas.mottle * smoothstep(0.4, 0.9, ragged) * 0.04)


def _paint_crater(canvas: Canvas, crater: Feature) -> None:
    """A lip round a bowl, whose near side shades it, in a splash of scorched earth."""
    soil_colours, scorch = CRATERS[crater.art]
    radius = min(min(crater.frame.size) / 2, 2)
    inside = canvas.roughen(canvas.cover([crater.terrain.outline], softness=radius * 0.34), 0.032)
    x, y = canvas.inches()
    bearing = np.arctan2(y - crater.frame.centre[1], x - crater.frame.centre[0])
    rays = np.sin(bearing * 5 + crater.seed) * np.sin(bearing * 12 + canvas.mottle * 0.5)
    splash = canvas.roughen(inside * (1 + rays * 0.7), 0.07)
    canvas.tint(scorch, smoothstep(0.01, 0.3, splash) * 0.5)
    soil = np.maximum(smoothstep(0.2, 0.36, splash) * 0.8, smoothstep(0.36, 0.46, inside))
    canvas.resurface(ramp(inside + canvas.grit * 0.03, soil_colours), soil, is_earth=True)
    lip, bowl = smoothstep(0.25, 0.6, inside), smoothstep(0.58, 1, inside)
    canvas.light(canvas.soften(lip * 0.2 - bowl * 0.36, 0.025) * radius)
    pit = smoothstep(0.6, 0.66, inside)
    sunlit = shift(canvas.soften(pit, 0.07), *[radius * 0.3 * canvas.pixels_per_inch] * 2)
    canvas.tint(SHADOW, pit * smoothstep(1, 0, sunlit) * 0.22)
