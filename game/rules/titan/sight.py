"""What one unit sees of another, and cover."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.common.ground import WOOD_DEPTH
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.evidence import SightLine
from game.table.sight import Sight, look
from game.table.space import Layer, Table

SHELTERS = Layer.BAD_GOING | Layer.INDOORS | Layer.WOODS
HALF = 0.5


class View(NamedTuple):
    is_seen: bool
    cover: bool
    line: SightLine


def view(state: State, unit: Unit, target: Unit) -> View:
    """A unit sees what any of its models does. Cover is judged by the nearest that sees."""
    memo, key = state.table.memo, (view, state.slots(unit), state.slots(target))
    if key not in memo:
        memo[key] = _view(state, unit, target)
    found: View = memo[key]
    return found


def has_cover(table: Table, unit: Unit, base: Base, hidden: float, is_screened: bool) -> bool:
    """Infantry take cover behind anything, or in broken ground. Others must be half hidden."""
    if unit.sheet.is_infantry:
        return is_screened or bool(table.near(base.at, 0, SHELTERS))
    return hidden >= HALF


def _view(state: State, unit: Unit, target: Unit) -> View:
    """Infantry hide nobody."""
    ignoring = state.slots(unit, target, *(each for each in state.in_play if each.sheet.is_infantry))
    table, blocked = state.table, []
    for viewer in sorted(unit.bases.values(), key=lambda base: math.dist(base.at, target.centre)):
        seen, covered = None, 0
        for mark in sorted(target.bases.values(), key=lambda base: math.dist(base.at, viewer.at)):
            sight = look(table, viewer, mark, ignoring, WOOD_DEPTH)
            covered += has_cover(table, target, mark, sight.hidden, sight.cover)
            seen = seen or (sight if sight.seen else None)
            blocked.append(sight)
            if seen and covered >= HALF * target.count:
                return View(True, True, _naming_units(state, seen))
        if seen:
            return View(True, False, SightLine(seen.line.start, seen.line.end, True))
    return View(False, True, _naming_units(state, blocked[0]))


def _naming_units(state: State, sight: Sight) -> SightLine:
    line = sight.line
    return line if line.model is None else replace(line, model=state.owner_of(line.model).id)
