"""Ground that war has spoilt: ash, churned mud, tank tracks, a broken highway and poisoned pools."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.table.geometry import between, heading, offset
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas, Ramp, ramp
from game.ui.art.land.layout import along, beside
from game.ui.art.raster import Pixels, rgb, smoothstep

ASH = ((-2.4, "#585556"), (-0.8, "#786c5c"), (0.5, "#968362"), (1.7, "#af9a70"), (3, "#c4b186"))
MUD = ((-2, "#523d2c"), (0, "#70563c"), (2, "#8c7250"))
PUDDLE = ((-2, "#566168"), (2, "#78858a"))
ASPHALT = ((-2, "#3c4046"), (0, "#4e5156"), (2, "#666664"))
CINDERS = ((-2, "#33302f"), (0, "#4a4541"), (2, "#6d665d"))
SOOT = "#2c2928"
RUST_STAIN = "#a05f38"
DRIFTED_ASH = "#bdb094"
ROAD_PAINT = "#d2c590"
TREAD = "#3a3028"
TREAD_PITCH = 0.19
TREAD_SHARE = 0.2  # of the width of a pair of tracks
PALER_PER_INCH_OF_HILL = 1.2


class Liquid(NamedTuple):
    """Its colours run from the crust to the brightest seam. `glow` is the light that it throws."""

    colours: Ramp
    glow: str


POOLS = {
    "slag": Liquid(
        ((0, "#2b2122"), (0.3, "#5c261c"), (0.55, "#bd3d1a"), (0.8, "#f0862a"), (1, "#ffdf8a")), "#782608"
    ),
    "toxic": Liquid(
        ((0, "#27402c"), (0.3, "#456238"), (0.55, "#6d9040"), (0.8, "#a2c257"), (1, "#dcec9c")), "#24400a"
    ),
}


def paint_ash(canvas: Canvas, soft_mask: Pixels, elevation: Pixels) -> None:
    """Drifts of ash over baked earth, stained with soot and rust."""
    if not soft_mask.any():
        return
    ashen = smoothstep(0.35, 0.6, canvas.roughen(soft_mask, 0.08))
    drifts = canvas.noise(3.2, seed=31, octaves=4)
    tone = canvas.broad * 0.6 + drifts * 0.3 + canvas.mottle * 0.14 + canvas.grit * 0.08
    canvas.resurface(ramp(tone + elevation.clip(0, 1.5) * PALER_PER_INCH_OF_HILL, ASH), ashen, is_earth=True)
    canvas.earth -= ashen * smoothstep(0.9, 0.5, canvas.mottle) * 0.95  # ash buries most pebbles
    stains = canvas.noise(4, seed=32, octaves=4) + canvas.grit * 0.15
    canvas.tint(RUST_STAIN, smoothstep(0.5, 1.8, stains) * ashen * 0.36)
    canvas.tint(SOOT, smoothstep(-0.9, -2.2, stains) * ashen * 0.32)
    baked = smoothstep(-0.3, -1.1, drifts)
    canvas.tint(SOOT, _cracks(canvas, 0.8, seed=33) * baked * ashen * 0.4)
    crests = smoothstep(0.5, 0.9, drifts + canvas.mottle * 0.12)
    canvas.tint(DRIFTED_ASH, crests * ashen * 0.2)
    canvas.light(canvas.soften(drifts * 0.09 + crests * 0.035, 0.05) + canvas.mottle * 0.008, ashen)


def paint_mud(canvas: Canvas, soft_mask: Pixels) -> None:
    """Clods, with water standing in the hollows."""
    if not soft_mask.any():
        return
    lie = canvas.noise(2, seed=35, octaves=4)
    muddy = smoothstep(0.25, 0.75, canvas.roughen(soft_mask + lie * soft_mask * 0.2, 0.1))
    canvas.resurface(
        ramp(lie * 0.6 + canvas.mottle * 0.4 + canvas.grit * 0.2, MUD), muddy * 0.88, is_earth=False
    )
    canvas.light(canvas.mottle * 0.03 + canvas.grit * 0.004 + lie * 0.04, muddy)
    hollow = lie * -muddy
    canvas.tint(TREAD, smoothstep(1.1, 1.55, hollow) * 0.5)
    canvas.resurface(ramp(canvas.mottle, PUDDLE), smoothstep(1.55, 1.68, hollow) * 0.85, is_earth=False)


def paint_cinders(whole: Canvas, pieces: Sequence[Feature]) -> None:
    """The black ground under a burnt wood or a fallen building."""
    for piece in pieces:
        canvas = whole.around([piece.terrain.outline])
        ragged = canvas.roughen(canvas.cover([piece.terrain.outline], softness=0.3), 0.09)
        canvas.tint(SOOT, smoothstep(0, 0.5, ragged) * 0.25)
        cinders = ramp(canvas.mottle * 0.7 + canvas.grit * 0.5, CINDERS)
        canvas.resurface(cinders, smoothstep(0.4, 0.58, ragged) * 0.85, is_earth=True)


def paint_highways(whole: Canvas, roads: Sequence[Feature]) -> None:
    """Cracked asphalt, which has crumbled at its edges and in potholes."""
    outlines = [road.terrain.outline for road in roads]
    canvas = whole.around(outlines)
    inside = canvas.cover(outlines, softness=0.25)
    decay = canvas.noise(2.6, seed=37, octaves=5)
    canvas.tint(DRIFTED_ASH, smoothstep(0, 0.4, canvas.roughen(inside, 0.08)) * 0.35)
    paved = smoothstep(0.5, 0.56, canvas.roughen(inside, 0.06) - smoothstep(0.5, 1.7, decay))
    canvas.resurface(
        ramp(canvas.mottle * 0.4 + canvas.grit * 0.4 + decay * 0.5, ASPHALT), paved, is_earth=False
    )
    markings = canvas.mask("".join(_markings(road) for road in roads if road.line))
    canvas.tint(ROAD_PAINT, markings * paved * smoothstep(-1.5, 0.8, canvas.mottle + canvas.grit * 0.6) * 0.7)
    canvas.tint(SOOT, _cracks(canvas, 1.3, seed=38) * paved * smoothstep(-1, 0.4, decay) * 0.75)
    canvas.light(canvas.soften(paved, 0.03) * 0.09)


def paint_tracks(whole: Canvas, trails: Sequence[Feature]) -> None:
    """Two ruts, printed with a tread. They come and go as the ground is soft or hard."""
    for trail in (trail for trail in trails if trail.line):
        canvas = whole.around([trail.terrain.outline], margin=0.5)
        width = trail.width * TREAD_SHARE
        sides = [beside(trail.line, side * (trail.width - width) / 2) for side in (-1, 1)]
        depth = smoothstep(-1.6, 0.6, canvas.noise(4, trail.seed, octaves=2)) * (1 - canvas.turf * 0.4)
        ruts = canvas.mask("".join(shapes.stroke(side, shapes.WHITE, width) for side in sides), 0.04) * depth
        cleats = "".join(
            shapes.stroke(
                [offset(at, heading(at, ahead) + turn, width * 0.42) for turn in (-90, 90)],
                shapes.WHITE,
                0.07,
            )
            for side in sides
            for at, ahead in pairwise(along(side, TREAD_PITCH))
        )
        canvas.tint(TREAD, ruts * 0.24 + canvas.mask(cleats) * depth * 0.36)
        canvas.light(ruts * -0.05)


def paint_pools(whole: Canvas, pools: Sequence[Feature]) -> None:
    """Bright seams in a drifting crust, which light the scorched bank."""
    for pool in pools:
        liquid, outline = POOLS[pool.art], pool.terrain.outline
        canvas = whole.around([outline], margin=2.5)
        shore = canvas.cover([outline], softness=0.3) + canvas.mottle * 0.045
        wet = smoothstep(0.47, 0.53, shore)
        canvas.resurface(ramp(canvas.grit, CINDERS), smoothstep(0.12, 0.3, shore) * 0.9, is_earth=False)
        canvas.light(smoothstep(0.05, 0.3, shore) * 0.1 - smoothstep(0.3, 0.55, shore) * 0.16)
        canvas.colours += (canvas.soften(wet, 0.6) * 1.3)[..., None] * rgb(liquid.glow)
        seams = smoothstep(0.75, 0, abs(canvas.noise(0.9, pool.seed)))
        heart = smoothstep(0.5, 1, canvas.soften(wet, 0.5))
        heat = seams * (0.42 + heart * 0.22) + heart * 0.28 + canvas.mottle * 0.05 + 0.05
        canvas.tint(ramp(heat, liquid.colours), wet)


def _cracks(canvas: Canvas, spacing: float, seed: int) -> Pixels:
    """Where either of two noises crosses zero: lines that meet, and so part the ground into plates."""
    one, other = (abs(canvas.noise(spacing, seed * 2 + each)) for each in (0, 1))
    return smoothstep(0.07 / spacing, 0, np.minimum(one, other))


def _markings(road: Feature) -> str:
    random = Random(road.seed)
    edges = (
        shapes.stroke(beside(road.line, side * road.width * 0.4), shapes.WHITE, 0.07, 0.6) for side in (-1, 1)
    )
    dashes = (
        shapes.stroke(
            [start, between(start, end, 0.55)], shapes.WHITE, 0.13, round(random.uniform(0.7, 1), 2), "butt"
        )
        for start, end in pairwise(along(road.line, 1.7))
    )
    return "".join((*edges, *dashes))
