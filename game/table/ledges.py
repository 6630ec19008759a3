"""The ways up onto a wall or roof, down from it, and across a gap."""

import math
from collections.abc import Iterator

from game.table.bases import CONTACT, SNUG, Base
from game.table.contact import Accept
from game.table.geometry import Point, between, edges, heading, nearest_on_segment, offset
from game.table.space import Layer, Table
from game.table.surfaces import Ground, Mover, Tops
from game.table.things import Thing

FOOTHOLD = 0.25  # how far in from the brink one stands
HANDHOLD = 0.15  # a base this near a wall can start up it
ALONG_LEDGE = 0.5  # between the landings tried along a wall
LEDGE_REACH = 1.25  # from a centre aloft to the centre of a landing straight below


def brink_of(thing: Thing, point: Point) -> Point:
    """The nearest point of a thing's outline."""
    return min(
        (nearest_on_segment(point, *side) for side in edges(thing.core)), key=lambda at: math.dist(at, point)
    )


def tops_beside(table: Table, mover: Mover) -> Iterator[Base]:
    """The places straight above a base, on each wall that it touches."""
    base, tops = mover.base, Tops(table, mover)
    for wall in table.under(base, Layer.SOLIDS, HANDHOLD):
        if wall.terrain and wall.terrain.has_footing and wall.top - base.level > mover.clears:
            brink = brink_of(wall, base.at)
            inward = heading(base.at, brink)
            for depth in (FOOTHOLD, CONTACT):
                top = tops.posed(offset(brink, inward, depth), inward)
                if top.level == wall.top and tops.fits(top):
                    yield top
                    break


def landings(
    table: Table, mover: Mover, distance: float, accept: Accept = lambda base: True
) -> Iterator[tuple[Point, Base]]:
    """Each brink within `distance` of a base aloft, with the place on the ground below it."""
    ground, radius = Ground(table, mover), mover.base.radius
    for wall in table.near(mover.base.at, distance, Layer.SOLIDS):
        for start, end in edges(wall.core):
            outward = heading(start, end) - 90
            steps = math.ceil(math.dist(start, end) / ALONG_LEDGE)
            along = (between(start, end, (step + 0.5) / steps) for step in range(steps))
            for brink in (nearest_on_segment(mover.base.at, start, end), *along):
                if math.dist(brink, mover.base.at) <= distance:
                    below = ground.posed(
                        offset(brink, outward, radius + SNUG), outward + (90 if mover.base.spine else 0)
                    )
                    if accept(below) and ground.fits(below):
                        yield offset(brink, outward, -CONTACT), below


def landing_toward(table: Table, mover: Mover, toward: Point) -> Base | None:
    """The place straight below a base aloft, on the side nearest to a point."""
    places = (below for _, below in landings(table, mover, LEDGE_REACH - mover.base.radius))
    return min(places, key=lambda below: math.dist(below.at, toward), default=None)


def widest_gap(table: Table, mover: Mover, start: Point, end: Point) -> tuple[float, Point] | None:
    """The widest drop under a leap and its middle; None if something rises in the way."""
    level = mover.base.level
    underfoot = []
    for enters, leaves, thing in table.crossings(start, end, Layer.SOLIDS):
        if thing.top > level + mover.clears:
            return None
        if thing.top >= level - mover.clears:
            underfoot.append((enters, leaves))
    widest, covered = (0.0, start), 0.0
    for enters, leaves in underfoot:
        widest = max(
            widest, ((enters - covered) * math.dist(start, end), between(start, end, (covered + enters) / 2))
        )
        covered = max(covered, leaves)
    return widest
