"""Headlong movement: straight on where it can, and along the side of whatever is in the way."""

from typing import NamedTuple

from game.table.geometry import Point, cross, offset
from game.table.paths import Route, measured
from game.table.space import Table
from game.table.surfaces import Ground
from game.table.things import SLACK

STRIDE = 0.25
SWERVE = 15  # degrees between the courses tried round an obstacle
RECOVERY = 45  # degrees a stride by which the course comes back to the heading


class Rush(NamedTuple):
    route: Route
    left_table: bool


def rush(surface: Ground, heading: float, distance: float) -> Rush:
    """Where `distance` of movement along a heading leads. It ends early at the table's edge, or boxed in."""
    table = surface.table
    route = measured(surface, _course(surface, heading, distance)).cut(distance)
    if (off := next((n for n, point in enumerate(route.points) if not table.holds(point)), None)) is None:
        return Rush(route, False)
    on, beyond = route.points[off - 1], route.points[off]
    paid, whole = route.costs[off - 1], route.costs[off]
    return Rush(route.cut(paid + (whole - paid) * table.share_held(on, beyond)), True)


def nearest_edge(table: Table, point: Point) -> tuple[float, float]:
    """The heading of the nearest edge, and how far off it is."""
    width, depth = table.battlefield.size
    edges = {0.0: width - point[0], 90.0: depth - point[1], 180.0: point[0], 270.0: point[1]}
    return min(edges.items(), key=lambda edge: edge[1])


def _course(surface: Ground, heading: float, distance: float) -> list[Point]:
    """Keeps one hand on an obstacle until it has turned back to its heading, so no corner traps it."""
    line = [surface.mover.base.at]
    hand, swerve = 1, 0
    while distance > SLACK and surface.table.holds(line[-1]):
        if swerve == 0:
            blocked, _ = surface.try_leg(line[-1], offset(line[-1], heading, distance))
            run = max(0.0, blocked.share * distance - STRIDE / 4) if blocked else distance
            line.append(offset(line[-1], heading, run))
            distance -= run
            if not blocked:
                break
            hand = 1 if cross((0, 0), offset((0, 0), heading, 1), blocked.normal) >= 0 else -1
        stride = min(STRIDE, distance)
        for turn in range(max(0, swerve - RECOVERY), swerve + 360, SWERVE):
            ahead = offset(line[-1], heading + hand * turn, stride)
            still_blocked, _ = surface.try_leg(line[-1], ahead)
            if not still_blocked:
                break
        else:
            break
        line.append(ahead)
        swerve, distance = turn, distance - stride
    return line
