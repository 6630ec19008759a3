"""The terrain that a lesson's own file lays out, and a map to paint from it."""

import math
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta

from game.files.errors import BadInput
from game.files.names import slug
from game.files.typed import Written
from game.scenarios.maps import find_map
from game.table.defaults import USUAL
from game.table.geometry import Bounds, Point, between, bounds, distance_to_polygon, signed_area
from game.table.terrain import Battlefield, Going, Kind, Terrain
from game.table.tiled import Decal, Feature, Frame, Material, TableMap, load_map

SQUARE_INCHES_A_PATCH = 20
MOST_PATCHES = 60
PATCH_SIZE = (1.8, 1.4)
MEADOW_PATCHES, WASTE_PATCHES = ("flowers", "stones", "flowers"), ("shell-holes", "scrap", "stones")
LARGEST_FARM = 2000  # square inches: a larger table is left as grass
LANE_HALF_WIDTH = 1.4  # inches
WHEAT_FIELDS = ((0, 0, 0.42, 0.27), (0.68, 0.74, 1, 1))  # their bounds, as shares of the table
SCARRED_ARTS = {
    Kind.WALL: "concrete",
    Kind.HEDGE: "tank-traps",
    Kind.FENCE: "tank-traps",
    Kind.OBSTACLE: "tank-wreck",
    Kind.BUILDING: "ruin",
    Kind.WOOD: "burnt",
    Kind.ROAD: "highway",
    Kind.ROUGH: "debris",
    Kind.WATER: "toxic",
}
SCARRED_ARTS_BY_NAME = {
    "crater": "shell-crater",
    "slag": "slag",
    "factory": "factory",
    "lorry": "lorry-wreck",
}


Length = Annotated[float, Meta(ge=0, le=500)]


class Scenery(Written, frozen=True):
    """Terrain: a `box` of left, top, right and bottom, or any `outline`."""

    kind: Kind
    box: Bounds | None = None
    outline: tuple[Point, ...] = ()
    height: Length | None = None
    going: Going | None = None
    roofed: bool = False
    name: str = ""

    def built(self) -> Terrain:
        outline = self.outline
        if self.box:
            left, top, right, bottom = self.box
            outline = ((left, top), (right, top), (right, bottom), (left, bottom))
        if len(outline) < 3 or not signed_area(outline):
            raise BadInput(f"terrain: the {self.kind} needs a box or an outline with some area")
        usual = USUAL[self.kind]
        height = usual.height if self.height is None else self.height
        return Terrain(self.kind, outline, height, self.going or usual.going, self.roofed, self.name)


def battlefield_of(map_name: str, size: Point, scenery: tuple[Scenery, ...], beside: Path) -> Battlefield:
    if map_name:
        return load_map(find_map(map_name, beside)).battlefield
    return Battlefield(size, tuple(each.built() for each in scenery))


def dressed(battlefield: Battlefield, scarred: bool = False) -> TableMap:
    """A piece's name chooses its art, as on a map. The open ground is farmland, which no rule sees.

    A `scarred` table is ash, pocked with shell holes, and each piece is the ruin of its kind.
    """
    features = tuple(_feature(terrain, seed, scarred) for seed, terrain in enumerate(battlefield.terrain, 1))
    if scarred:
        return TableMap(battlefield, ((Material.ASH,),), features, _patches(battlefield, WASTE_PATCHES))
    return TableMap(battlefield, _farmland(battlefield), features, _patches(battlefield, MEADOW_PATCHES))


def _farmland(battlefield: Battlefield) -> tuple[tuple[Material, ...], ...]:
    """In cells of an inch: a lane that winds between two fields of wheat."""
    width, depth = battlefield.size
    if width % 1 or depth % 1 or width * depth > LARGEST_FARM:
        return ((Material.GRASS,),)

    def material(x: float, y: float) -> Material:
        across, down = x / width, y / depth
        lane = 0.86 - 0.62 * across + 0.05 * math.sin(9 * across)
        if abs(down - lane) * depth < LANE_HALF_WIDTH:
            return Material.DIRT
        is_sown = any(left < across < right and top < down < foot for left, top, right, foot in WHEAT_FIELDS)
        return Material.WHEAT if is_sown else Material.GRASS

    return tuple(tuple(material(x + 0.5, y + 0.5) for x in range(int(width))) for y in range(int(depth)))


def _feature(terrain: Terrain, seed: int, scarred: bool) -> Feature:
    left, top, right, bottom = bounds(terrain.outline)
    frame = Frame(between((left, top), (right, bottom), 0.5), (right - left, bottom - top))
    art = slug(terrain.name)
    if scarred:
        art = SCARRED_ARTS_BY_NAME.get(art) or SCARRED_ARTS.get(terrain.kind, art)
    return Feature(terrain, frame, art=art, seed=seed)


def _patches(battlefield: Battlefield, arts: tuple[str, ...]) -> tuple[Decal, ...]:
    random, (width, depth) = Random(4), battlefield.size
    count = min(MOST_PATCHES, int(width * depth / SQUARE_INCHES_A_PATCH))
    places = [(round(random.random() * width, 1), round(random.random() * depth, 1)) for _ in range(count)]
    return tuple(
        Decal(arts[seed % len(arts)], Frame(at, PATCH_SIZE), seed)
        for seed, at in enumerate(places)
        if all(distance_to_polygon(at, terrain.outline) > PATCH_SIZE[0] for terrain in battlefield.terrain)
    )
