"""What a unit can see, and through what cover."""

import math
from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from game.engine.requests import Refusal
from game.rules.battle.evidence import Arc
from game.rules.battle.pieces import Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.ground import WOOD_DEPTH
from game.table.bases import Base
from game.table.blocks import Block, Face, gap
from game.table.evidence import SightLine
from game.table.geometry import Point, on_grain
from game.table.sight import COVERED, EYE, glimpse_of, sight_line
from game.table.terrain import Kind

INSET = 0.45  # from the edge of a block to the middle of a model on it
SOFT = (Kind.HEDGE, Kind.FENCE, Kind.WOOD)


class Cover(IntEnum):
    """What it takes off a roll to hit."""

    NONE = 0
    SOFT = 1
    HARD = 2


class View(NamedTuple):
    """With no `line`, nothing of the target is in the viewer's arc."""

    seen: bool
    line: SightLine | None = None
    cover: Cover = Cover.NONE


def in_arc(unit: Unit, point: Point) -> bool:
    return unit.turns_freely or unit.block.face_toward(point) is Face.FRONT


def view(state: State, unit: Unit, target: Unit, piece: Piece | None = None) -> View:
    """Of a whole unit, or of one piece in it. The nearest clear line gives the cover."""
    block = target.place_of(piece) if piece else target.block
    height = target.carrier_of(piece or target.lead).kit.height
    key = ("view", unit.id, target.id, block, height)
    if (known := state.table.memo.get(key)) is None:
        aims = [point for point in _parts_of(block, unit.block.centre) if in_arc(unit, point)]
        known = state.table.memo[key] = _best_view(state, unit, aims, height, (unit.id, target.id))
    found: View = known
    return found


def view_of_spot(state: State, unit: Unit, spot: Point) -> View:
    """Could it see a man who stood there? Whoever does stand there is not in the way."""
    there = tuple(other.id for other in state.units.values() if not other.block.distance_to(spot))
    return _best_view(state, unit, [spot] * in_arc(unit, spot), unit.lead.kit.height, (unit.id, *there))


def checked_view(state: State, rule: str, unit: Unit, target: Unit, piece: Piece | None = None) -> View:
    sight, whom = view(state, unit, target, piece), (piece or target.lead).id
    if sight.line is None:
        arc = Arc(unit.block, round(gap(unit.block, target.block)) + 2)
        raise Refusal("battle.move", "{whom}: outside the front arc of {who}.", unit.id, whom, (arc,))
    if not sight.seen:
        raise Refusal(rule, "{who} cannot see {whom}.", unit.id, whom, (sight.line,))
    return sight


def _best_view(state: State, unit: Unit, aims: list[Point], height: float, ignoring: tuple[int, ...]) -> View:
    table, first = state.table, View(False)
    for aim, eye in product(aims, _eyes(unit)):
        viewer = Base(eye, INSET, unit.lead.kit.height, level=table.ground_level(eye))
        target = Base(aim, INSET, height, level=table.ground_level(aim))
        glimpse = glimpse_of(table, viewer, target, aim, ignoring, WOOD_DEPTH)
        if glimpse.hidden < EYE:
            screen = glimpse_of(table, viewer, target, aim, tuple(state.units), WOOD_DEPTH)
            terrain = screen.screen.terrain if screen.screen and screen.hidden >= COVERED else None
            if terrain is None or terrain.kind is Kind.HILL:
                return View(True, sight_line(eye, aim, True, None))
            return View(
                True, sight_line(eye, aim, True, screen), Cover.SOFT if terrain.kind in SOFT else Cover.HARD
            )
        if first.line is None:
            first = View(False, sight_line(eye, aim, False, glimpse))
    return first


def _eyes(unit: Unit) -> list[Point]:
    """The middle and the ends of the front rank."""
    block = unit.block
    if unit.turns_freely:
        return [on_grain(block.centre)]
    end = block.width / 2 - INSET
    return [on_grain(block.point(-INSET, right)) for right in (0.0, -end, end)]


def _parts_of(block: Block, seen_from: Point) -> Iterator[Point]:
    inner = block.grown(-INSET)
    corners = sorted(inner.corners, key=lambda corner: math.dist(corner, seen_from))
    return map(on_grain, (inner.nearest_to(seen_from), *corners[:3]))
