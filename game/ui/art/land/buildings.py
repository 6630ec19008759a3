"""Floors, paving and roofs."""

import math
from random import Random
from typing import NamedTuple

from game.table.geometry import Point, between, contains, distance_to_outline, offset
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.canvas import Canvas
from game.ui.art.land.layout import Slab, grain_of, near, pave, scatter, turned
from game.ui.art.land.stones import MOSS, loose_stones, stone_colour
from game.ui.art.land.timber import BEAM, PLANK, board
from game.ui.art.land.walls import TALLEST_SHADOWED, WALL_SHADOW_PER_INCH
from game.ui.art.raster import Pixels, brighten, mix
from game.ui.art.sculpt import SHADOW_PER_HEIGHT, Layer

FLOOR_BED = "#4d473a"
FLOOR_DUST = "#75654a"
WEEDS = ("#55663a", "#617040", "#4a5c36")
ROOF_TILES = ("#9d553e", "#a66148", "#8c4d3b", "#975c47", "#a25a40")
TILE_JOINT = "#4e2419"
SLATES = ("#5a6675", "#637080", "#525d6c", "#5f6772", "#566478")
SLATE_JOINT = "#232933"
PLANK_JOINT = "#3d2a18"


class Roofing(NamedTuple):
    colours: tuple[str, ...]
    joint: str


def floor(feature: Feature) -> list[Layer]:
    """Dark flagstones. Unless its art is `paved`, the wreck of an upper storey lies on them."""
    random, outline = Random(feature.seed), feature.terrain.outline
    flags = shapes.polygon(outline, FLOOR_BED) + shapes.stroke([*outline, outline[0]], FLOOR_BED, 0.04)
    for slab in pave(random, outline, 0.48, (0.44, 0.74), grain_of(outline)):
        if random.random() < 0.11:
            flags += shapes.scallop(random, slab.centre, random.uniform(0.14, 0.26), 9, random.choice(WEEDS))
        else:
            flags += _worn_slab(random, slab, mix(stone_colour(random, 0.66), FLOOR_DUST, 0.35))
    layers = [Layer(flags, puff=0, height=0, ink=0, drop=0, grain=0.06)]
    if feature.art != "paved":
        layers += _wreckage(random, feature)
    return layers + loose_stones(random, scatter(random, outline, 0.7), (0.03, 0.12), brightness=0.8)


def paving(canvas: Canvas, soft_mask: Pixels) -> list[Layer]:
    """Setts wherever the mask is set, thinning out raggedly at its edge."""
    random = Random(5)
    width, height = (pixels / canvas.pixels_per_inch for pixels in canvas.size)
    setts = []
    for slab in pave(random, ((0, 0), (width, 0), (width, height), (0, height)), 0.33, (0.32, 0.52), 0):
        pixel = canvas.pixel(slab.centre)
        if soft_mask[pixel] > random.uniform(0.2, 0.8) and canvas.mottle[pixel] < 1.25:
            grey = stone_colour(random, 0.86 + float(canvas.mottle[pixel]) * 0.035, mossiness=0.07)
            setts.append(_worn_slab(random, slab, mix(grey, FLOOR_DUST, random.uniform(0.2, 0.45))))
    return [Layer("".join(setts), puff=2.5, height=0, ink=0.12, drop=0, grain=0.05, relief=0.55)]


def roof(feature: Feature) -> list[Layer]:
    """Two slopes of tiles, laid from the eaves up to a ridge that follows the longest side."""
    random, outline = Random(feature.seed), feature.terrain.outline
    grain = grain_of(outline)
    roofing = Roofing(SLATES, SLATE_JOINT) if feature.art == "slate" else Roofing(ROOF_TILES, TILE_JOINT)
    tiles = list(pave(random, outline, 0.33, (0.28, 0.31), grain))
    rows = tiles[0].rows if tiles else 0
    layers = [
        Layer(
            shapes.polygon(outline, BEAM),
            puff=0,
            height=min(feature.terrain.height, TALLEST_SHADOWED) * WALL_SHADOW_PER_INCH,
        )
    ]
    for from_eaves in range(math.ceil(rows / 2)):
        course = (tile for tile in tiles if from_eaves in (tile.row, rows - 1 - tile.row))
        svg = "".join(_roof_tile(random, roofing, tile, grain, from_eaves / rows) for tile in course)
        layers.append(Layer(svg, puff=3, height=0, ink=0.4, drop=5, grain=0.04))
    ridge = [tile for tile in tiles if tile.row == rows // 2]
    caps = "".join(_ridge_cap(random, roofing, tile, grain) for tile in ridge)
    layers.append(Layer(caps, puff=6, height=0, ink=0.6, drop=7))
    if roomy := [tile.corners[0] for tile in ridge if distance_to_outline(tile.corners[0], outline) > 0.8]:
        layers += _chimney(random, roomy[0], grain)
    return layers


def _worn_slab(random: Random, slab: Slab, colour: str) -> str:
    corners = [near(random, corner, 0.016) for corner in slab.shrunk(0.27)]
    return shapes.polygon(corners, colour) + shapes.stroke([*corners, corners[0]], colour, 0.07)


def _wreckage(random: Random, feature: Feature) -> list[Layer]:
    """Floorboards reach out from one corner, and roof tiles have slid into the opposite one."""
    outline = feature.terrain.outline
    corner = random.choice(outline)
    opposite = max(outline, key=lambda other: math.dist(corner, other))
    reach = min(math.dist(corner, opposite) * 0.46, 3.4)
    grain = grain_of(outline)
    boards = "".join(
        shapes.polygon(slab.corners, brighten(PLANK, random.uniform(0.78, 1.12)), joint=PLANK_JOINT)
        for slab in pave(random, outline, 0.24, (0.8, 1.5), grain)
        if math.dist(slab.centre, corner) < reach * random.uniform(0.75, 1.1)
    )
    shards = [
        _fallen_tile(random, point)
        for point in scatter(random, outline, 18)
        if math.dist(point, opposite) < reach * random.random() ** 0.8 * 0.95
        and distance_to_outline(point, outline) > 0.1
    ]
    layers = [Layer(boards, puff=2, height=0, ink=0.4, drop=6, grain=0.05)]
    for _ in range(3):
        start, end = (near(random, between(opposite, corner, share), reach * 0.1) for share in (0.14, 0.45))
        if contains(outline, start) and contains(outline, end):
            layers.append(Layer(board(random, start, end, 0.15, BEAM), puff=3, height=0, drop=6))
    return layers + [Layer("".join(shards[half::2]), puff=2, height=0, ink=0.5, drop=3) for half in (0, 1)]


def _fallen_tile(random: Random, centre: Point) -> str:
    turn = random.uniform(0, 180)
    corners = [
        turned(corner, turn, centre)
        for corner in ((-0.12, -0.09), (0.12, -0.09), (0.12, 0.09), (-0.12, 0.09))
    ]
    return shapes.polygon(
        corners, brighten(random.choice(ROOF_TILES), random.uniform(0.72, 1.0)), joint=TILE_JOINT
    )


def _roof_tile(random: Random, roofing: Roofing, tile: Slab, grain: float, rise: float) -> str:
    downhill = grain + (90 if tile.row >= tile.rows // 2 else -90)
    x, y = offset((0, 0), downhill, 1)
    in_shade = x * SHADOW_PER_HEIGHT[0] + y * SHADOW_PER_HEIGHT[1]
    colour = brighten(
        random.choice(roofing.colours), random.uniform(0.88, 1.02) - in_shade * 0.19 + rise * 0.16
    )
    damp = math.sin(tile.centre[0] * 1.3) * math.sin(tile.centre[1] * 1.7 + tile.centre[0] * 0.6) - rise
    colour = mix(colour, brighten(MOSS, 0.75), max(0, damp) * random.uniform(0.2, 0.8))
    slip = random.uniform(0, 0.07)
    return shapes.polygon(
        [offset(corner, downhill, slip) for corner in tile.corners], colour, joint=roofing.joint
    )


def _ridge_cap(random: Random, roofing: Roofing, tile: Slab, grain: float) -> str:
    corners = [offset(corner, grain - 90, 0.13) for corner in tile.corners]
    return shapes.polygon(corners, brighten(random.choice(roofing.colours), 1.18), joint=roofing.joint)


def _chimney(random: Random, centre: Point, grain: float) -> list[Layer]:
    def square(half: float) -> tuple[Point, ...]:
        return tuple(offset(centre, grain + bearing, half * math.sqrt(2)) for bearing in (225, 315, 45, 135))

    stones = "".join(
        shapes.polygon(slab.corners, stone_colour(random, 1.08), joint=FLOOR_BED)
        for slab in pave(random, square(0.36), 0.24, (0.24, 0.36), grain)
    )
    return [Layer(stones + shapes.polygon(square(0.16), "#221c1a"), puff=4, height=0, drop=20)]
