"""How a unit's models stand round its centre."""

import math
from functools import cache
from statistics import fmean

from game.rules.titan.catalogue import Datasheet
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.geometry import Point, on_grain

ELBOW_ROOM = 0.4
ROW = math.sqrt(3) / 2


def places_about(centre: Point, count: int, radius: float) -> list[Point]:
    pitch = 2 * radius + ELBOW_ROOM
    return [on_grain((centre[0] + x * pitch, centre[1] + y * pitch)) for x, y in _honeycomb(count)]


def bases_about(sheet: Datasheet, count: int, centre: Point, facing: float) -> list[Base]:
    places = places_about(centre, count, sheet.radius)
    return [Base(at, sheet.radius, sheet.height, sheet.spine, float(facing % 360)) for at in places]


def goals_of(unit: Unit, to: Point) -> dict[int, Point]:
    """Where each model makes for, so that the unit closes up about a point. The foremost come first."""
    dx, dy = to[0] - unit.centre[0], to[1] - unit.centre[1]
    shifted = {place: (base.at[0] + dx, base.at[1] + dy) for place, base in unit.bases.items()}
    goals = {}
    for spot in reversed(places_about(to, unit.count, unit.sheet.radius)):
        nearest = min(shifted, key=lambda place: math.dist(shifted[place], spot))
        goals[nearest] = spot
        del shifted[nearest]
    foremost = sorted(goals, key=lambda place: -(unit.bases[place].at[0] * dx + unit.bases[place].at[1] * dy))
    return {place: goals[place] for place in foremost}


@cache
def _honeycomb(count: int) -> list[Point]:
    """The cells nearest its middle, innermost first, about their own centre."""
    span = range(-math.isqrt(count) - 1, math.isqrt(count) + 2)
    cells = ((column + row % 2 / 2, row * ROW) for row in span for column in span)
    nearest = sorted(cells, key=lambda cell: (round(math.dist(cell, (0.2, 0.0)), 6), cell))[:count]
    x, y = fmean(cell[0] for cell in nearest), fmean(cell[1] for cell in nearest)
    return [(cell[0] - x, cell[1] - y) for cell in nearest]
