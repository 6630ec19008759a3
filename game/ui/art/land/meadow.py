"""Grass, and the materials that a map's tiles lay over it."""

from collections.abc import Sequence

import numpy as np

from game.table.terrain import Kind
from game.table.tiled import Feature, Material, TableMap
from game.ui.art.land.canvas import Canvas, ramp
from game.ui.art.raster import Pixels, smoothstep

GRASS = ((-2.4, "#47663f"), (-0.8, "#5b7943"), (0.4, "#718749"), (1.6, "#8a9551"), (3, "#aaa961"))
DIRT = ((-2, "#615843"), (0, "#827555"), (2, "#998b66"))
WHEAT = ((-1.3, "#6f6238"), (0, "#928347"), (1.3, "#a89a56"))
GROUT = ((-1.5, "#4d483a"), (0.8, "#665e48"), (1.8, "#5c6a3e"))
LEAF_LITTER = ((-2, "#2a4029"), (-0.3, "#3c512f"), (0.9, "#4c5532"), (2.2, "#5f5735"))
SHADED_GRASS = "#38532f"
TRODDEN_GRASS = "#979254"
SUNLIGHT = np.array([0.12, 0.08, 0.01], np.float32)
LAMP_WARMTH = np.array([1.04, 1.02, 1.0], np.float32)
FURROW_SPACING = 0.33
PALER_PER_INCH_OF_HILL = 1.75


def paint_grass(canvas: Canvas, elevation: Pixels) -> None:
    dryness = elevation.clip(0, 1.5) * PALER_PER_INCH_OF_HILL
    canvas.colours[:] = ramp(canvas.broad * 0.6 + canvas.mottle * 0.15 + dryness - 0.2, GRASS)
    patches = canvas.noise(2.4, seed=14) + canvas.grit * 0.22
    canvas.tint(SHADED_GRASS, smoothstep(0.8, 1.3, patches) * 0.24)
    canvas.tint(TRODDEN_GRASS, smoothstep(-1.1, -1.9, patches) * 0.4)
    canvas.light(canvas.soften(elevation, 0.9) * 1.0 + canvas.noise(3.5, seed=15, octaves=1) * 0.09)


def material_mask(canvas: Canvas, table_map: TableMap, material: Material, softness: float) -> Pixels:
    tiles = np.array([[tile is material for tile in row] for row in table_map.materials], np.float32).T
    if not tiles.any():
        return np.zeros(canvas.size, np.float32)
    columns, rows = (np.arange(canvas.size[axis]) * tiles.shape[axis] // canvas.size[axis] for axis in (0, 1))
    return canvas.soften(tiles[np.ix_(columns, rows)], softness)


def paint_dirt(canvas: Canvas, soft_mask: Pixels) -> None:
    ragged = canvas.roughen(soft_mask, 0.13)
    weeds = smoothstep(0.35, 0.9, canvas.noise(1.8, seed=12) + canvas.grit * 0.3)
    canvas.tint(TRODDEN_GRASS, smoothstep(0.05, 0.5, ragged) * 0.45)
    bare = smoothstep(0.42, 0.66, ragged) * (1 - weeds * 0.75)
    canvas.resurface(
        ramp(canvas.mottle * 0.55 + canvas.grit * 0.25 + canvas.broad * 0.6, DIRT), bare * 0.92, is_earth=True
    )


def paint_grout(canvas: Canvas, soft_mask: Pixels) -> None:
    """The dark bed that shows between flagstones."""
    canvas.resurface(ramp(canvas.mottle, GROUT), smoothstep(0.35, 0.75, soft_mask), is_earth=False)


def paint_wheat(canvas: Canvas, soft_mask: Pixels) -> Pixels:
    """Returns where ears stand: 1 along the ridges, and 0 in the furrows and off the field."""
    ragged = canvas.roughen(soft_mask, 0.035)
    field = smoothstep(0.44, 0.56, ragged)
    x, y = canvas.inches()
    ridges = np.sin((y - x * 0.06 + canvas.broad * 0.05) * (2 * np.pi / FURROW_SPACING))
    canvas.resurface(ramp(canvas.grit, DIRT) * 0.85, smoothstep(0.16, 0.36, ragged) * 0.7, is_earth=True)
    canvas.resurface(
        ramp(ridges * 0.5 + canvas.mottle * 0.22 + canvas.noise(2.2, seed=6) * 0.3, WHEAT),
        field,
        is_earth=False,
    )
    canvas.light(canvas.soften(field, 0.06) * 0.12)
    return field * smoothstep(-0.3, 0.4, ridges)


def paint_surroundings(canvas: Canvas, features: Sequence[Feature]) -> None:
    """Grass grows dark beside anything that stands on it, and wears away round buildings."""
    standing = [feature.terrain.outline for feature in features if feature.terrain.solid]
    canvas.tint(SHADED_GRASS, canvas.cover(standing, softness=0.35, grow=0.22) * 0.6)
    floors = [feature.terrain.outline for feature in features if feature.terrain.kind is Kind.BUILDING]
    if floors:
        part = canvas.around(floors, margin=3)
        paint_dirt(part, part.cover(floors, softness=0.4, grow=1))


def paint_wood_floors(whole: Canvas, woods: Sequence[Feature]) -> None:
    outlines = [wood.terrain.outline for wood in woods]
    canvas = whole.around(outlines)
    inside = canvas.cover(outlines, softness=0.25)
    canvas.tint(SHADED_GRASS, smoothstep(0, 0.5, inside) * 0.5)
    floor = smoothstep(0.4, 0.6, canvas.roughen(inside, 0.1))
    canvas.resurface(ramp(canvas.mottle * 0.8 + canvas.grit * 0.5, LEAF_LITTER), floor * 0.9, is_earth=False)


def paint_sunlight(canvas: Canvas) -> None:
    patches = smoothstep(-0.5, 1.3, canvas.noise(5, seed=21, octaves=4))
    canvas.colours *= (1 + patches[..., None] * SUNLIGHT) * LAMP_WARMTH
