"""Finds gaps that look like a way through, but that a base cannot pass."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.table.geometry import Point, Polygon, between, edges, heading, length, nearest_on_segment, offset
from game.table.journeys import Traveller
from game.table.space import Layer
from game.table.spoilers import Flaw, Spoiler, spot
from game.table.things import SLACK, Thing

LOOKS_OPEN = 0.5  # anything narrower reads as a crack
ROOMY = 1.4  # times a base's width: paths find such a gap at any angle
LONGEST_PASSAGE, STRIDE = 12.0, 0.25
DETOUR = 1.5  # a way round that is no longer than this, in inches, is as good as the gap
APART = 2.0  # between gaps that are told of separately


class Gap(NamedTuple):
    ends: tuple[Point, Point]
    sides: tuple[str, str]

    @property
    def width(self) -> float:
        return math.dist(*self.ends)

    @property
    def middle(self) -> Point:
        return between(*self.ends, 0.5)


def narrow_gaps(traveller: Traveller, who: str) -> Iterator[Spoiler]:
    """`who` is the traveller, as in "a mount"."""
    needed = 2 * traveller.mover.base.radius * ROOMY
    told: list[Point] = []
    for gap in sorted(_gaps(traveller, needed), key=lambda gap: (gap.middle[::-1], gap)):
        if all(math.dist(gap.middle, other) > APART for other in told) and _is_deceptive(traveller, gap):
            told.append(gap.middle)
            one, other = gap.sides
            sides = f"in the {one}" if one == other else f"between the {one} and the {other}"
            text = (
                f"The gap {sides} at {spot(gap.middle)} is {round(gap.width, 2):g} in wide: too narrow for "
                f"{who}. Widen it to {round(needed, 1):g} in, or close it."
            )
            yield Spoiler(Flaw.NARROW_GAP, text, gap.ends)


def _gaps(traveller: Traveller, widest: float) -> Iterator[Gap]:
    table = traveller.table
    order = {thing: place for place, thing in enumerate(table.near((0, 0), math.inf, Layer.SOLIDS))}
    for thing in filter(traveller.stops, order):
        swept = (table.sweep(*side, widest, Layer.SOLIDS) for side in edges(thing.core))
        near = {hit.thing for hits in swept for hit in hits if order[hit.thing] > order[thing]}
        found = [
            Gap(_narrowest(thing.core, other.core), (_label(thing), _label(other)))
            for other in filter(traveller.stops, near)
        ]
        width, depth = table.battlefield.size
        for x, y in filter(table.holds, thing.core):
            brinks = ((0.0, y), (width, y), (x, 0.0), (x, depth))
            found += [Gap(((x, y), brink), (_label(thing), "table's edge")) for brink in brinks]
        yield from (gap for gap in found if LOOKS_OPEN - SLACK <= gap.width < widest - SLACK)


def _is_deceptive(traveller: Traveller, gap: Gap) -> bool:
    """It is clear, with room to stand on both sides, and yet no path goes through."""
    if any(map(traveller.stops, traveller.table.near(gap.middle, gap.width / 2 - 10 * SLACK, Layer.SOLIDS))):
        return False
    before, beyond = (_mouth(traveller, gap, heading(*gap.ends) + turn) for turn in (90, -90))
    if before is None or beyond is None:
        return False
    dearest = max(traveller.mover.costs.values(), default=1.0)
    way = traveller.way(before, beyond, (math.dist(before, beyond) + DETOUR) * dearest)
    return way is None or length(way[1]) > math.dist(before, beyond) + DETOUR


def _mouth(traveller: Traveller, gap: Gap, direction: float) -> Point | None:
    """The first room to stand, on the way out of a gap. It may be a little to one side."""
    table, aside = traveller.table, traveller.mover.base.radius
    for stride in range(2, round(LONGEST_PASSAGE / STRIDE)):
        ahead = offset(gap.middle, direction, stride * STRIDE)
        if not table.holds(ahead) or any(map(traveller.stops, table.near(ahead, STRIDE / 2, Layer.SOLIDS))):
            return None
        if room := traveller.with_room(offset(ahead, direction + 90, by) for by in (0, aside, -aside)):
            return room[0]
    return None


def _narrowest(one: Polygon, other: Polygon) -> tuple[Point, Point]:
    pairs = [
        (corner, nearest_on_segment(corner, *side))
        for near, far in ((one, other), (other, one))
        for corner in near
        for side in edges(far)
    ]
    return min(pairs, key=lambda pair: math.dist(*pair))


def _label(thing: Thing) -> str:
    return thing.terrain.label if thing.terrain else ""
