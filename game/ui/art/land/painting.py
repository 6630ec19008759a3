"""The order in which a table is painted, and which painter takes each piece."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

import numpy as np
import pygame

from game.table.geometry import Polygon, bounds
from game.table.terrain import Kind
from game.table.tiled import Decal, Feature, Material, TableMap
from game.ui.art.land import (
    brushwork,
    buildings,
    concrete,
    foliage,
    meadow,
    relief,
    roads,
    stones,
    timber,
    walls,
    waste,
    water,
    wreckage,
)
from game.ui.art.land.canvas import Canvas
from game.ui.art.land.fixtures import fixture, fixture_files
from game.ui.art.land.layout import frame_corners
from game.ui.art.land.own_art import lay_own_art, lay_own_ground, own_art
from game.ui.art.land.picture import COARSEST_PAINTED_RESOLUTION, Picture, picture_size
from game.ui.art.land.plain import paint_plainly
from game.ui.art.raster import Pixels, render_svg, to_surface
from game.ui.art.sculpt import UNITS_PER_INCH, Layer, sculpt

Painter = Callable[[Feature], list[Layer]]
GroundPainter = Callable[[Canvas, Sequence[Feature]], None]
Figure = tuple[Polygon, Sequence[Layer]]

# What lies flat goes on the ground, under the grid and the overlays. What stands goes over them.
LYING: dict[Kind, Painter] = {
    Kind.WATER: water.water_surface,
    Kind.WOOD: foliage.undergrowth,
    Kind.ROUGH: stones.rough_stones,
    Kind.BUILDING: buildings.floor,
    Kind.WALL: walls.fallen_stones,
}
STANDING: dict[Kind, Painter] = {
    Kind.WALL: walls.wall,
    Kind.HEDGE: foliage.hedge,
    Kind.FENCE: timber.fence,
    Kind.WOOD: foliage.wood,
}
# An art of the waste takes the place of its kind's usual painters, on the ground as well.
SCARS_LYING: dict[tuple[Kind, str], Painter] = {
    (Kind.WOOD, "burnt"): wreckage.embers,
    (Kind.ROUGH, "debris"): concrete.debris,
    **{(Kind.WATER, art): stones.rim_stones for art in waste.POOLS},
}
SCARS_STANDING: dict[tuple[Kind, str], Painter] = {
    (Kind.WOOD, "burnt"): wreckage.burnt_wood,
    (Kind.WALL, "concrete"): concrete.blast_wall,
    (Kind.FENCE, "tank-traps"): wreckage.tank_traps,
    (Kind.HEDGE, "tank-traps"): wreckage.tank_traps,
}
SCARS_ON_GROUND: dict[tuple[Kind, str], GroundPainter] = {
    (Kind.WOOD, "burnt"): waste.paint_cinders,
    (Kind.ROUGH, "debris"): waste.paint_cinders,
    (Kind.ROAD, "highway"): waste.paint_highways,
    (Kind.ROAD, "tracks"): waste.paint_tracks,
    **{(Kind.WATER, art): waste.paint_pools for art in waste.POOLS},
}
DECALS: dict[str, Callable[[Decal], list[Layer]]] = {
    "flowers": brushwork.flowers,
    "planks": timber.planks,
    "rubble": stones.rubble,
    "scrap": wreckage.scrap,
    "shell-holes": wreckage.shell_holes,
    "stones": stones.field_stones,
}

ROOM_FOR_SHADOW = 2.0
SHADOW_SOFTNESS = 5


def paint(table_map: TableMap, pixels_per_inch: int) -> Picture:
    if pixels_per_inch < COARSEST_PAINTED_RESOLUTION:
        return paint_plainly(table_map, pixels_per_inch)
    ground = _ground(table_map, pixels_per_inch)
    for kind, painter in LYING.items():
        _put(
            ground,
            pixels_per_inch,
            (
                (piece.terrain.outline, SCARS_LYING.get(_look(piece), painter)(piece))
                for piece in _of_kind(table_map, kind)
            ),
        )
    for decal in table_map.decals:
        _put(ground, pixels_per_inch, [(frame_corners(decal.frame), _decal(decal))])
    lay_own_art(ground, table_map, is_raised=True)
    props = pygame.Surface(ground.get_size(), pygame.SRCALPHA)
    # A piece's shadow falls on lower pieces, and not on its equals.
    for _, equals in groupby(sorted(table_map.features, key=_height), key=_height):
        _put(props, pixels_per_inch, ((piece.terrain.outline, _standing(piece)) for piece in equals))
    return Picture(ground, props)


def _height(feature: Feature) -> float:
    return feature.terrain.height


def _look(feature: Feature) -> tuple[Kind, str]:
    return feature.terrain.kind, feature.art


def _of_kind(table_map: TableMap, kind: Kind) -> list[Feature]:
    return [feature for feature in table_map.features if feature.terrain.kind is kind]


def _ground(table_map: TableMap, pixels_per_inch: int) -> pygame.Surface:
    canvas = Canvas.blank(picture_size(table_map, pixels_per_inch), pixels_per_inch)

    def unscarred(kind: Kind) -> list[Feature]:
        return [piece for piece in _of_kind(table_map, kind) if _look(piece) not in SCARS_ON_GROUND]

    def paint_all(kind: Kind, painter: GroundPainter) -> None:
        if pieces := unscarred(kind):
            painter(canvas, pieces)

    elevation = relief.elevation(canvas, _of_kind(table_map, Kind.HILL))
    meadow.paint_grass(canvas, elevation)
    meadow.paint_surroundings(canvas, table_map.features)
    mud = meadow.material_mask(canvas, table_map, Material.MUD, 0.9)
    waste.paint_ash(canvas, meadow.material_mask(canvas, table_map, Material.ASH, 0.9) + mud, elevation)
    waste.paint_mud(canvas, mud)
    paint_all(Kind.WOOD, meadow.paint_wood_floors)
    ears = meadow.paint_wheat(canvas, meadow.material_mask(canvas, table_map, Material.WHEAT, 0.5))
    flagged = meadow.material_mask(canvas, table_map, Material.FLAGSTONE, 0.45)
    meadow.paint_dirt(canvas, meadow.material_mask(canvas, table_map, Material.DIRT, 0.6) + flagged)
    paint_all(Kind.ROAD, roads.paint_roads)
    meadow.paint_grout(canvas, flagged)
    meadow.paint_sunlight(canvas)
    brushwork.dab(canvas)
    ours: Pixels | float = 1.0
    if own := own_art(table_map, canvas.size, is_raised=False):
        ours = lay_own_ground(canvas, own, elevation, unscarred(Kind.WOOD), unscarred(Kind.ROAD))
    for look, painter in SCARS_ON_GROUND.items():
        if scars := [piece for piece in table_map.features if _look(piece) == look]:
            painter(canvas, scars)
    paint_all(Kind.HILL, relief.paint_banks)
    paint_all(Kind.ROUGH, relief.paint_rough)
    paint_all(Kind.WATER, water.paint_water)
    for growth in (canvas.turf, ears, flagged):
        growth *= ours

    ground = to_surface(canvas.colours)
    width, height = (pixels * UNITS_PER_INCH / pixels_per_inch for pixels in canvas.size)
    ground.blit(render_svg(brushwork.small_things(canvas, ears), canvas.size, (0, 0, width, height)))
    if paved := _extent(canvas, flagged):
        _put(ground, pixels_per_inch, [(paved, buildings.paving(canvas, flagged))])
    return ground


def _extent(canvas: Canvas, mask: Pixels) -> Polygon:
    """Two opposite corners of all that a mask touches; none if it is blank."""
    xs, ys = (np.flatnonzero(mask.any(axis=axis)) / canvas.pixels_per_inch for axis in (1, 0))
    return ((xs[0], ys[0]), (xs[-1], ys[-1])) if len(xs) else ()


def _standing(feature: Feature) -> list[Layer]:
    if feature.terrain.roofed:
        return concrete.ruin(feature) if feature.art in concrete.RUINS else buildings.roof(feature)
    if painter := SCARS_STANDING.get(_look(feature)) or STANDING.get(feature.terrain.kind):
        return painter(feature)
    if feature.terrain.kind is not Kind.OBSTACLE:
        return []
    if feature.art in foliage.TREES:
        return foliage.tree(feature)
    return fixture(feature.art, feature.frame) if feature.art in fixture_files() else stones.boulder(feature)


def _decal(decal: Decal) -> list[Layer]:
    if decal.art in fixture_files():
        return fixture(decal.art, decal.frame)
    return DECALS.get(decal.art, stones.field_stones)(decal)


def _put(target: pygame.Surface, pixels_per_inch: int, figures: Iterable[Figure]) -> None:
    """Sculpt figures that are drawn in table coordinates, and lay all their shadows before any of them."""
    shadows = pygame.Surface(target.get_size(), pygame.SRCALPHA)
    sculpted = []
    units_per_pixel = UNITS_PER_INCH / pixels_per_inch
    for outline, layers in figures:
        window = _window(outline, pixels_per_inch).clip(target.get_rect())
        if not (layers and window):
            continue
        x, y = window.center
        centred = [layer.placed(-x * units_per_pixel, -y * units_per_pixel) for layer in layers]
        half_size = (window.width / 2 + 1) * units_per_pixel, (window.height / 2 + 1) * units_per_pixel
        sprite = sculpt(centred, half_size, pixels_per_inch, softness=SHADOW_SOFTNESS)
        place = sprite.figure.get_rect(center=window.center)
        if any(layer.height for layer in layers):
            shadows.blit(sprite.shadow, place, special_flags=pygame.BLEND_RGBA_MAX)
        sculpted.append((sprite.figure, place))
    if sculpted:
        target.blits([(shadows, (0, 0)), *sculpted])


def _window(outline: Polygon, pixels_per_inch: int) -> pygame.Rect:
    left, top, right, bottom = (inches * pixels_per_inch for inches in bounds(outline))
    margin = math.ceil(ROOM_FOR_SHADOW * pixels_per_inch)
    return pygame.Rect(left, top, right - left, bottom - top).inflate(2 * margin, 2 * margin)
