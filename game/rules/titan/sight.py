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


class View(NamedTuple):
    is_seen: bool
    cover: bool
    line: SightLine


def view(state: State, unit: Unit, target: Unit) -> View:
    """A unit sees what any of its models does. Cover is judged by the nearest that sees."""
    memo, key = state.table.memo, (view, state.slots(unit), state.slots(target))
    if key not in memo:
        memo[key] = view_from(state, unit, list(unit.bases.values()), target)
    found: View = memo[key]
    return found


def view_from(state: State, unit: Unit, viewers: list[Base], target: Unit) -> View:
    """Were these the unit's bases. Infantry hide nobody."""
    ignoring = state.slots(unit, target, *(each for each in state.in_play if each.sheet.is_infantry))
    table, blocked = state.table, []
    for viewer in sorted(viewers, key=lambda base: math.dist(base.at, target.centre)):
        marks = sorted(target.bases.values(), key=lambda base: math.dist(base.at, viewer.at))
        sights = [look(table, viewer, mark, ignoring, WOOD_DEPTH) for mark in marks]
        if seen := next((sight for sight in sights if sight.seen), None):
            covered = sum(
                sight.cover or is_sheltered(table, target, mark)
                for sight, mark in zip(sights, marks, strict=True)
            )
            return View(True, 2 * covered >= len(marks), _naming_units(state, seen))
        blocked.append(sights[0])
    return View(False, True, _naming_units(state, blocked[0]))


def is_sheltered(table: Table, unit: Unit, base: Base) -> bool:
    """Infantry take cover in the ground that they stand on."""
    return unit.sheet.is_infantry and bool(table.near(base.at, 0, SHELTERS))


def _naming_units(state: State, sight: Sight) -> SightLine:
    line = sight.line
    return line if line.model is None else replace(line, model=state.owner_of(line.model).id)
