"""Lines of sight, with heights. Terrain and models are upright blocks."""

import math
import sys
from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec import Struct

from game.table.bases import Base
from game.table.evidence import SightLine
from game.table.geometry import Point, between, heading, offset
from game.table.memo import Scope
from game.table.space import Layer, Table
from game.table.things import Thing

SCREENS = Layer.MODELS | Layer.SOLIDS | Layer.WOODS  # and those hills that are high enough
EYE = 0.9  # of a model's height. The same share is the highest part of it worth seeing, so sight is mutual.
FLANK = 0.7  # how far out on its base a model's sides are
COVERED = 0.25  # the share of a model's height that must be hidden to count as cover
GRAZING = 1e-6
ALL_PIECES = range(sys.maxsize)


class Sight(NamedTuple):
    seen: bool
    cover: bool
    line: SightLine
    hidden: float = 0.0  # the share of the target, over all the lines


class Glimpse(Struct, frozen=True):
    """One line to one part of a target: the share of its height that is hidden, by what, and where."""

    hidden: float
    aim: Point
    screen: Thing | None = None
    screened_at: Point | None = None


def look(table: Table, viewer: Base, target: Base, ignoring: Collection[int], wood_depth: float) -> Sight:
    """What one model can see of another. More than `wood_depth` of wood hides, and less gives cover."""
    glimpses = list(_glimpses(table, viewer, target, ignoring, wood_depth))
    best, worst = min(glimpses, key=_hidden), max(glimpses, key=_hidden)
    hidden = sum(map(_hidden, glimpses)) / len(glimpses)
    if best.hidden < EYE:
        cover = worst.hidden >= COVERED
        return Sight(True, cover, sight_line(viewer.at, best.aim, True, worst if cover else None), hidden)
    back = min(_glimpses(table, target, viewer, ignoring, wood_depth), key=_hidden)
    if back.hidden < EYE:
        return Sight(True, True, sight_line(back.aim, target.at, True, worst), hidden)
    return Sight(False, True, sight_line(viewer.at, target.at, False, glimpses[0]), hidden)


def scope_of_sight(viewer: Base, target: Base) -> Scope:
    """All the ground that the lines from either to the other pass over."""
    return Scope(
        viewer.at, target.at, math.dist(viewer.at, target.at) + 2 * max(viewer.extent, target.extent)
    )


def is_screened(table: Table, viewer: Base, target: Base, wood_depth: float) -> bool:
    """Whether terrain alone hides enough of the target for cover."""
    return any(
        glimpse.hidden >= COVERED for glimpse in _glimpses(table, viewer, target, ALL_PIECES, wood_depth)
    )


def first_in_line(
    table: Table, viewer: Base, target: Base, aim: Point, ignoring: Collection[int]
) -> int | None:
    """The first piece that a line from the middle of one model to the middle of another passes through."""
    start, end = (base.level + base.height / 2 for base in (viewer, target))
    for enters, thing in table.entries(viewer.at, aim, Layer.MODELS, ignoring):
        if table.bases[thing.piece].level <= start + (end - start) * enters <= thing.top:
            return thing.piece
    return None


def _hidden(glimpse: Glimpse) -> float:
    return glimpse.hidden


def _glimpses(
    table: Table, viewer: Base, target: Base, ignoring: Collection[int], wood_depth: float
) -> Iterator[Glimpse]:
    across = heading(viewer.at, target.at) + 90
    yield glimpse_of(table, viewer, target, target.at, ignoring, wood_depth)
    for side in (1, -1):
        core = target.core_nearest(offset(target.at, across, side * target.extent))
        yield glimpse_of(
            table, viewer, target, offset(core, across, side * target.radius * FLANK), ignoring, wood_depth
        )


def glimpse_of(
    table: Table, viewer: Base, target: Base, aim: Point, ignoring: Collection[int], wood_depth: float
) -> Glimpse:
    eye = viewer.level + viewer.height * EYE
    worst, wood_crossed = Glimpse(0.0, aim), 0.0
    for enters, thing in table.entries(viewer.at, aim, _screens(table, eye, target, ignoring), ignoring):
        # The shadow of a top above the eye is cast by its near side; of one below, by its far side.
        brink = max(enters if thing.top > eye else thing.exit(viewer.at, aim, enters), GRAZING)
        hidden = _shadow(thing.top, brink, eye, target)
        if thing.terrain and thing.terrain.see_through and hidden > 0:
            wood_crossed += (thing.exit(viewer.at, aim, enters) - enters) * math.dist(viewer.at, aim)
            hidden = hidden if wood_crossed > wood_depth else min(hidden, COVERED)
        if min(hidden, 1.0) > worst.hidden:
            worst = Glimpse(min(hidden, 1.0), aim, thing, between(viewer.at, aim, enters))
        if hidden >= 1:
            break
    return worst


def _shadow(top: float, brink: float, eye: float, target: Base) -> float:
    """The share of the target that a top hides, whose `brink` is that share of the way to it."""
    return (eye + (top - eye) / brink - target.level) / target.height


def _screens(table: Table, eye: float, target: Base, ignoring: Collection[int]) -> int:
    """The layers that could hide any of it. On high ground, that leaves out the hills underfoot."""
    layers = SCREENS & ~Layer.MODELS if ignoring is ALL_PIECES else SCREENS
    for top, contour in table.contours.items():
        if top > eye or _shadow(top, 1.0, eye, target) > 0:
            layers |= contour
    return layers


def sight_line(start: Point, end: Point, clear: bool, screened: Glimpse | None) -> SightLine:
    if screened is None or screened.screen is None:
        return SightLine(start, end, clear)
    if terrain := screened.screen.terrain:
        return SightLine(start, end, clear, screened.screened_at, terrain.label)
    return SightLine(start, end, clear, screened.screened_at, "model", screened.screen.piece)
