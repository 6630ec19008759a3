"""Makes a map to paint from a battlefield that was staged without one."""

from random import Random

from game.files.names import slug
from game.table.geometry import between, bounds, distance_to_polygon
from game.table.terrain import Battlefield, Terrain
from game.table.tiled import Decal, Feature, Frame, TableMap

SQUARE_INCHES_A_PATCH = 45
MOST_PATCHES = 40
PATCH_SIZE = (1.8, 1.4)


def dressed(battlefield: Battlefield) -> TableMap:
    """A piece's name chooses its art, as on a map. Flowers grow in the open."""
    features = tuple(_feature(terrain, seed) for seed, terrain in enumerate(battlefield.terrain, 1))
    return TableMap(battlefield, features=features, decals=_flowers(battlefield))


def _feature(terrain: Terrain, seed: int) -> Feature:
    left, top, right, bottom = bounds(terrain.outline)
    frame = Frame(between((left, top), (right, bottom), 0.5), (right - left, bottom - top))
    return Feature(terrain, frame, art=slug(terrain.name), seed=seed)


def _flowers(battlefield: Battlefield) -> tuple[Decal, ...]:
    random, (width, depth) = Random(4), battlefield.size
    count = min(MOST_PATCHES, int(width * depth / SQUARE_INCHES_A_PATCH))
    places = [(round(random.random() * width, 1), round(random.random() * depth, 1)) for _ in range(count)]
    return tuple(
        Decal("flowers", Frame(at, PATCH_SIZE), seed)
        for seed, at in enumerate(places)
        if all(distance_to_polygon(at, terrain.outline) > PATCH_SIZE[0] for terrain in battlefield.terrain)
    )
