"""Trees, woods and hedges."""

import math
from random import Random
from typing import NamedTuple

from msgspec import structs

from game.table.geometry import (
    Point,
    between,
    centroid,
    cut,
    distance_to_outline,
    heading,
    length,
    offset,
    signed_area,
)
from game.table.tiled import Feature
from game.ui.art.land import shapes
from game.ui.art.land.layout import along, near, scatter, spine, spread_out
from game.ui.art.raster import brighten, mix
from game.ui.art.sculpt import Layer


class Leaves(NamedTuple):
    dark: str
    middle: str
    light: str


class Tier(NamedTuple):
    """A ring of clumps. Its distance from the trunk and their radius are shares of the canopy's radius."""

    distance: float
    clumps: int
    radius: float
    paleness: float


TREES = {
    "tree": Leaves("#1d3a2b", "#4a7339", "#b4c562"),
    "pine": Leaves("#17332c", "#386242", "#93b46a"),
    "autumn-tree": Leaves("#45381e", "#96782e", "#e2bf5a"),
}
TIERS = (Tier(0.66, 10, 0.33, 0.52), Tier(0.38, 6, 0.33, 0.82), Tier(0.08, 2, 0.3, 1))
HEDGE = Leaves("#24442a", "#41683a", "#a3bb5c")
BLOSSOM = "#f6eed8"
FERNS = ("#557c3c", "#688a44", "#47703a", "#7d7c3a")
FALLEN_LEAVES = ("#a8802e", "#8a5a2a", "#c2a04a", "#6f7d3a")
RIM_TREE_GAP = 1.55
RIM_TREE_RADII = (0.85, 1.35)
SAPLING_GAP = 1.7
SAPLING_RADII = (0.55, 0.95)


def tree(feature: Feature) -> list[Layer]:
    outline = feature.terrain.outline
    radius = math.sqrt(signed_area(outline) / math.pi) * 1.04
    return _canopy(Random(feature.seed), centroid(outline), radius, TREES[feature.art])


def wood(feature: Feature) -> list[Layer]:
    """Grown trees at the rim, and saplings and glades within, so that models inside stand clear."""
    random, outline = Random(feature.seed), feature.terrain.outline
    depths = {spot: distance_to_outline(spot, outline) for spot in scatter(random, outline, 10)}
    rim = spread_out([spot for spot, depth in depths.items() if 0.25 < depth < 0.9], RIM_TREE_GAP)
    heart = spread_out([spot for spot, depth in depths.items() if depth > 1.8], SAPLING_GAP)
    layers = []
    for trunks, radii in ((heart, SAPLING_RADII), (rim[::2], RIM_TREE_RADII), (rim[1::2], RIM_TREE_RADII)):
        kinds = random.choices(list(TREES.values()), weights=(5, 4, 1.5), k=len(trunks))
        canopies = [
            _canopy(random, trunk, random.uniform(*radii), leaves)
            for trunk, leaves in zip(trunks, kinds, strict=True)
        ]
        layers += [_merged(same_tier) for same_tier in zip(*canopies, strict=True)]
    return layers


def undergrowth(feature: Feature) -> list[Layer]:
    random, outline = Random(feature.seed), feature.terrain.outline
    litter = "".join(
        shapes.oval(point, (0.05, 0.028), random.choice(FALLEN_LEAVES), random.uniform(0, 180), 0.7)
        for point in scatter(random, outline, 11)
    )
    ferns = "".join(_fern(random, point) for point in scatter(random, outline, 1.2))
    return [Layer(litter, puff=0, height=0, ink=0, drop=0), Layer(ferns, puff=2, height=6, ink=0.25)]


def hedge(feature: Feature) -> list[Layer]:
    random = Random(feature.seed)
    bushes, radius = _bushes(random, feature)
    body = "".join(
        shapes.scallop(random, bush, radius * random.uniform(0.9, 1.2), 9, HEDGE.dark) for bush in bushes
    )
    clumps = [
        _clump(
            random,
            near(random, shapes.moved(bush, -0.03, -0.03), radius * 0.2),
            radius * random.uniform(0.6, 0.95),
            mix(HEDGE.middle, random.choice((HEDGE.dark, HEDGE.light)), random.uniform(0, 0.2)),
            HEDGE.light,
            leaf=0.05,
        )
        for bush in bushes
    ]
    blossom = "".join(
        shapes.dot(near(random, bush, radius * 0.3), 0.024, BLOSSOM)
        for bush in bushes
        if random.random() < 0.3
        for _ in range(4)
    )
    return [
        Layer(body, puff=6, height=feature.terrain.height * 42, ink=0.5),
        *(Layer("".join(clumps[half::2]), puff=8, height=0, ink=0.15, drop=6, relief=0.6) for half in (0, 1)),
        Layer(blossom, puff=0, height=0, ink=0, drop=0),
    ]


def _bushes(random: Random, feature: Feature) -> tuple[list[Point], float]:
    """Where a hedge's bushes stand, and their radius."""
    if not (strip := spine(feature)):
        return spread_out(scatter(random, feature.terrain.outline, 40), 0.26), 0.3
    line, radius = strip[0], strip[1] / 2
    trim = min(radius * 0.8, length(line) / 3)
    for _ in ("one end", "the other"):
        line = cut(line, length(line) - trim)[::-1]
    return along(line, max(radius * 0.8, 0.1)), radius


def _canopy(random: Random, trunk: Point, radius: float, leaves: Leaves) -> list[Layer]:
    shade = shapes.scallop(random, trunk, radius * 0.92, 20, leaves.dark)
    layers = [Layer(shade, puff=0, height=min(radius, 2) * 62, ink=0.5, drop=16)]
    for tier in TIERS:
        clumps = []
        crown = shapes.moved(trunk, -radius * 0.06 * tier.paleness, -radius * 0.07 * tier.paleness)
        for place in shapes.ragged_ring(random, crown, radius * tier.distance * 1.08, tier.clumps):
            lit = (sum(trunk) - sum(place)) / radius
            green = mix(leaves.dark, leaves.middle, min(1, max(0.1, tier.paleness + lit * 0.3)))
            green = mix(green, leaves.light, max(0, lit * 0.16 + (tier.paleness - 0.7) * 0.4))
            size = radius * tier.radius * random.uniform(0.85, 1.12)
            clumps.append(_clump(random, place, size, green, leaves.light, leaf=0.04 + radius * 0.02))
        # Neighbours go in different layers, so that each is rounded on its own.
        layers += [
            Layer("".join(clumps[half::2]), puff=11, height=0, ink=0.14, drop=10, grain=0.03, relief=0.42)
            for half in (0, 1)
        ]
    return layers


def _merged(layers: tuple[Layer, ...]) -> Layer:
    return structs.replace(layers[0], svg="".join(layer.svg for layer in layers))


def _clump(random: Random, centre: Point, radius: float, green: str, light: str, leaf: float) -> str:
    clump = shapes.scallop(random, centre, radius, min(16, int(6 + radius * 14)), green)
    highlight = shapes.moved(centre, -radius * 0.16, -radius * 0.2)
    clump += shapes.scallop(random, highlight, radius * 0.6, 9, mix(green, light, 0.28))
    for _ in range(int((radius / leaf) ** 2 * 0.85)):
        place = offset(centre, random.uniform(0, 360), radius * 0.85 * math.sqrt(random.random()))
        lit = (sum(centre) - sum(place)) / radius * 0.4 + random.uniform(-0.1, 0.42)
        colour = mix(green, light, min(1, lit)) if lit > 0 else brighten(green, 1 + lit * 0.5)
        clump += shapes.oval(
            place, (leaf * random.uniform(0.7, 1.2), leaf * 0.55), colour, random.uniform(0, 180)
        )
    return clump


def _fern(random: Random, root: Point) -> str:
    green = random.choice(FERNS)
    return "".join(
        shapes.oval(between(root, tip, 0.55), (math.dist(root, tip) / 2, 0.035), green, heading(root, tip))
        for tip in shapes.ragged_ring(random, root, random.uniform(0.18, 0.3), 7)
    )
