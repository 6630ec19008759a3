"""Who touches whom, and the ways into contact."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from game.table.bases import AT_BARRIER, CONTACT, SNUG, WIDEST_REACH, Base, gap, nearest_cores
from game.table.geometry import Point, heading, length, nearest_on_segment, offset
from game.table.memo import Scope
from game.table.paths import LEEWAY, Arrival, find_route
from game.table.space import Layer, Table
from game.table.surfaces import Ground, Mover

RING = sorted(range(-165, 181, 15), key=abs)  # the turns, from the nearest side, at which places are tried
SEARCH_STEP = 0.25
FARTHEST_SEARCH = 12.0
BISECTIONS = 18

Accept = Callable[[Base], bool]


@lru_cache(maxsize=1024)
def in_contact(table: Table, one: Base, other: Base, low: float) -> bool:
    """Whether two bases touch, or face each other across a barrier no higher than `low`."""
    if (one.aloft or other.aloft) and abs(one.level - other.level) > low:
        return False
    apart = gap(one, other)
    return apart <= CONTACT or (apart <= WIDEST_REACH and _across_barrier(table, one, other, low))


def _across_barrier(table: Table, one: Base, other: Base, low: float) -> bool:
    between_them = [thing.terrain for _, thing in table.entries(*nearest_cores(one, other), Layer.SOLIDS)]
    if not between_them or any(terrain and terrain.height > low for terrain in between_them):
        return False
    return all(
        any(thing.terrain in between_them for thing in table.under(base, Layer.SOLIDS, AT_BARRIER))
        for base in (one, other)
    )


def stand_against(surface: Ground, target: Base, toward: Point) -> Iterator[Base]:
    """The ways to touch the target on its side that faces a point: head on, or else side on."""
    mover = surface.mover.base
    core = target.core_nearest(toward)
    outward = heading(core, toward)
    rims = target.radius + mover.radius + SNUG
    poses = [(rims + mover.spine, outward + 180)] + ([(rims, outward + 90)] if mover.spine else [])
    for distance, facing in poses:
        base = surface.posed(offset(core, outward, distance), facing)
        if surface.fits(base):
            yield base


def places_round(surface: Ground, target: Base, nearest_to: Point) -> Iterator[Base]:
    """The places that touch the target, those nearest to a point first."""
    for side in _sides_of(target, nearest_to):
        yield from stand_against(surface, target, side)


def _sides_of(target: Base, nearest_to: Point) -> Iterator[Point]:
    first = heading(target.at, nearest_to)
    return (offset(target.at, first + turn, target.extent + target.radius) for turn in RING)


def nearest_place(
    surface: Ground, target: Base, nearest_to: Point, accept: Accept | None = None
) -> Base | None:
    """A place beside the target, or when it is hemmed in the nearest free one."""
    for margin in range(round(FARTHEST_SEARCH / SEARCH_STEP)):
        wider = replace(target, radius=target.radius + margin * SEARCH_STEP)
        if place := next(filter(accept, places_round(surface, wider, nearest_to)), None):
            return place
    return None


def nearest_footing(surface: Ground, point: Point) -> Point | None:
    """The point itself, or the nearest one at which the mover's centre has room."""
    if footing := _footing_at(surface, point):
        return footing
    homeward = heading(point, surface.mover.base.at)
    first = max(1, math.ceil(surface.overlap_at(point) / SEARCH_STEP))
    for step in range(first, round(FARTHEST_SEARCH / SEARCH_STEP)):
        for turn in RING:
            if footing := _footing_at(surface, offset(point, homeward + turn, step * SEARCH_STEP)):
                return footing
    return None


def _footing_at(surface: Ground, point: Point) -> Point | None:
    centre = replace(surface.posed(point, 0), spine=0.0)
    return centre.at if surface.fits(centre) else None


def beside_both(surface: Ground, one: Base, other: Base) -> Base | None:
    """A place for a round base in the angle between two that touch, touching both."""
    radius = surface.mover.base.radius
    for hand in (1, -1):
        toward_other, away = heading(one.at, other.at), heading(one.at, other.at) + hand * 180
        for _ in range(BISECTIONS):
            middle = (toward_other + away) / 2
            aim = offset(one.at, middle, one.extent + one.radius)
            core = one.core_nearest(aim)
            spot = offset(core, heading(core, aim), one.radius + radius + SNUG)
            if other.distance_to(spot) < radius + SNUG:
                toward_other = middle
            else:
                away = middle
        if surface.fits(base := surface.posed(spot, heading(spot, other.at))):
            return base
    return None


def approach(
    surface: Ground, piece: int, limit: float, low: float, accept: Accept, side: Point | None = None
) -> Arrival | None:
    """The cheapest way into contact with a piece within `limit`; on the side that faces `side`, if given."""
    ways = list(ways_into_contact(surface, piece, limit, low, accept, side))
    return ways[-1] if ways else None


def ways_into_contact(
    surface: Ground, piece: int, limit: float, low: float, accept: Accept, side: Point | None = None
) -> Iterator[Arrival]:
    """Each is cheaper than the last. The first is much quicker to find than the cheapest."""
    target = surface.table.bases[piece]
    beside = surface.table.under(target, Layer.SOLIDS, AT_BARRIER)
    at_barrier = any(thing.terrain and thing.terrain.height <= low for thing in beside)

    def arrivals(toward: Point, limit: float) -> Iterator[Arrival]:
        if _as_the_crow_flies(surface.mover.base, target, toward, at_barrier) > limit + LEEWAY + SNUG:
            return
        for base in _contacts(surface, target, toward, low, at_barrier):
            if accept(base) and (route := find_route(surface, base.at, limit)):
                yield Arrival(route, base)

    if side:
        yield from islice(arrivals(side, limit), 1)
    elif coming_from := _last_corner_before(surface, piece, limit):
        yield from _ever_cheaper(arrivals, target, coming_from, limit)


def scope_of_approach(mover: Mover, target: Base, limit: float) -> Scope:
    """All the ground that is looked at for the ways into contact, and for room to stand at their ends."""
    room = 2 * (mover.base.extent + WIDEST_REACH)
    return Scope(mover.base.at, target.at, limit + _last_stretch(mover, target) + room)


def has_open_ground_to(surface: Ground, piece: int) -> bool:
    """Whether nothing lies on the straight line to a piece, in which case an approach is soon found."""
    blocked, bad_going = surface.try_leg(surface.mover.base.at, surface.table.bases[piece].at)
    return blocked is not None and blocked.thing.piece == piece and not bad_going


def _ever_cheaper(
    arrivals: Callable[[Point, float], Iterator[Arrival]], target: Base, coming_from: Point, limit: float
) -> Iterator[Arrival]:
    if best := next(arrivals(coming_from, limit), None):
        yield best
        # In bad going, another side may cost less than the nearest.
        if best.route.cost <= length(best.route.points) + CONTACT:
            return
    for toward in _sides_of(target, coming_from):
        if found := next(arrivals(toward, best.route.cost - CONTACT if best else limit), None):
            yield (best := found)


def _last_corner_before(surface: Ground, piece: int, limit: float) -> Point | None:
    """Whence one would come at the piece. One search says so, and rules out most hopeless approaches."""
    mover, target = surface.mover, surface.table.bases[piece]
    if mover.base.aloft != target.aloft:
        return mover.base.at
    slim = replace(mover.base, radius=min(mover.base.radius, target.radius))
    freer = type(surface)(
        surface.table, replace(mover, base=slim, ignoring=(*mover.ignoring, piece), indoors=True)
    )
    route = find_route(freer, target.at, limit + _last_stretch(mover, target))
    if route is None:
        return None
    return next((point for point in reversed(route.points) if target.distance_to(point) > 0), mover.base.at)


def _last_stretch(mover: Mover, target: Base) -> float:
    """The most that it could cost to go on from a place of contact to the target's centre."""
    return (mover.base.extent + target.extent + WIDEST_REACH) * max(mover.costs.values(), default=1)


def _as_the_crow_flies(mover: Base, target: Base, toward: Point, at_barrier: bool) -> float:
    """The least that it can be to any place of contact on one side of the target."""
    core = target.core_nearest(toward)
    outward, rims = heading(core, toward), target.radius + mover.radius + SNUG
    places = (
        offset(core, outward, rims),
        offset(core, outward, rims + mover.spine + WIDEST_REACH * at_barrier),
    )
    return math.dist(mover.at, nearest_on_segment(mover.at, *places))


def _contacts(surface: Ground, target: Base, toward: Point, low: float, at_barrier: bool) -> Iterator[Base]:
    """Ways to stand in contact on one side of the target, across a low barrier if one is in the way."""
    for margin in range(round(WIDEST_REACH / SEARCH_STEP * 2) if at_barrier else 1):
        wider = replace(target, radius=target.radius + margin * SEARCH_STEP / 2)
        if found := list(stand_against(surface, wider, toward)):
            yield from (base for base in found if in_contact(surface.table, base, target, low))
            return
