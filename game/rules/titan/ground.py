"""Where each kind of model can go, and what the ground costs it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.contact import Accept, nearest_footing
from game.table.geometry import Point, between, last_heading, length, offset
from game.table.paths import LEEWAY, Route, find_route, go_along, measured
from game.table.space import Layer, Table
from game.table.surfaces import Ground, Leg, Mover
from game.table.terrain import Going
from game.table.things import Thing

LESSER_CLEARS = 1.25  # the height of barrier that is crossed freely
GIANT_CLEARS = 3.0
DIFFICULT_SHARE = 1 / 3  # of M
DANGEROUS = Going.VERY_DIFFICULT
SHUNNED = dict.fromkeys((Going.DIFFICULT, DANGEROUS), 1000.0)  # costs that make a path keep out
LONGEST_DETOUR = 12.0
BERTH = 1.0  # from the enemy, at the end of any move but a charge
SIDESTEP = BERTH + 0.1
WORTH_A_SIDESTEP = 2  # inches of a move that would otherwise be lost


class Walker(Mover, frozen=True):
    """giant.stride: it passes through the models `underfoot`, though it cannot stop on them."""

    underfoot: frozenset[int] = frozenset()
    is_giant: bool = False


class Footing(Ground):
    mover: Walker

    def stops(self, thing: Thing) -> bool:
        return thing.piece not in self.mover.underfoot and super().stops(thing)

    def try_leg(self, start: Point, end: Point) -> Leg:
        hit, bad_going = super().try_leg(start, end)
        return hit, bad_going if self.mover.costs else []

    def in_the_way(self, base: Base) -> Thing | None:
        """A giant may stand astride a barrier that it could step over."""
        for thing in self.table.under(base, self.obstacles):
            is_astride = thing.terrain and self.mover.is_giant and not self.stops(thing)
            if thing.piece not in self.mover.ignoring and not is_astride:
                return thing
        return None

    def shunning_bad_going(self) -> "Footing":
        return Footing(self.table, replace(self.mover, costs=SHUNNED))


class Way(Struct, frozen=True):
    """How one model gets to where it will stand, and the kinds of bad going on the way."""

    points: tuple[Point, ...]
    base: Base
    goings: frozenset[Going] = frozenset()

    @property
    def inches(self) -> float:
        return length(self.points)


def footing_of(state: State, unit: Unit, base: Base) -> Footing:
    """For one of its models. The others are not in its way."""
    is_giant = unit.sheet.is_giant
    lesser = (each for each in state.in_play if is_giant and not each.sheet.is_giant)
    clears = GIANT_CLEARS if is_giant else LESSER_CLEARS
    walker = Walker(base, clears, {}, state.slots(unit), True, frozenset(state.slots(*lesser)), is_giant)
    return Footing(state.table, walker)


def goings_on(table: Table, points: Sequence[Point]) -> frozenset[Going]:
    """That a base's centre passes over."""
    legs = (leg for leg in pairwise(points) if leg[0] != leg[1])
    met = (thing for leg in legs for _, thing in table.entries(*leg, Layer.BAD_GOING))
    return frozenset(thing.terrain.going for thing in met if thing.terrain)


def route_to(footing: Footing, goal: Point, allowance: float, toll: float) -> Route | None:
    """One that gets all the way. In bad going it has `toll` less to spend, so it goes round if it can."""
    route = find_route(footing, goal, allowance)
    if route is None or not toll or not goings_on(footing.table, route.points):
        return route
    clean = find_route(footing.shunning_bad_going(), goal, allowance)
    if clean and not goings_on(footing.table, clean.points):
        return clean
    return route if route.cost <= allowance - toll + LEEWAY else None


def way_toward(footing: Footing, goal: Point, allowance: float, toll: float, accept: Accept) -> Way:
    """As far as the allowance goes."""
    start = footing.mover.base.at
    goal = nearest_footing(footing, footing.table.clamped(goal, footing.mover.base.radius)) or start
    budget = allowance
    if (route := route_to(footing, goal, allowance, toll)) is None:
        route = find_route(footing, goal, math.dist(start, goal) + LONGEST_DETOUR) or _straight(footing, goal)
        budget -= toll * bool(goings_on(footing.table, route.cut(allowance).points))
    route = route.cut(budget + LEEWAY)
    arrival = go_along(footing, route, route.cost, accept)
    if route.cost - arrival.route.cost > WORTH_A_SIDESTEP:
        for base in filter(accept, _beside_the_end(footing, route)):
            if aside := route_to(footing, base.at, allowance, toll):
                return way_by(footing, aside.points, base)
    return way_by(footing, arrival.route.points, arrival.base)


def way_by(footing: Footing, points: Iterable[Point], base: Base) -> Way:
    line = (*tuple(points)[:-1], base.at)
    return Way(line, base, goings_on(footing.table, line))


def toll_of(unit: Unit) -> float:
    """titan.terrain, and giant.terrain"""
    return 0.0 if unit.sheet.is_giant else unit.movement * DIFFICULT_SHARE


def _beside_the_end(footing: Footing, route: Route) -> Iterator[Base]:
    """The shortest way round an enemy hugs it, and has no place to stop. These are a step aside."""
    for short in range(WORTH_A_SIDESTEP):
        part = route.cut(route.cost - short)
        facing = last_heading(part.points, footing.mover.base.facing)
        for turn in (90, -90):
            yield from islice(footing.stands(offset(part.end, facing + turn, SIDESTEP), facing), 1)


def _straight(footing: Footing, goal: Point) -> Route:
    start = footing.mover.base.at
    hit, _ = footing.try_leg(start, goal)
    return measured(footing, (start, between(start, goal, hit.share) if hit else goal))
