"""What is marked round the selected unit before anything is pointed at: its arc, reach, range and perils."""

import math
from collections.abc import Iterator

from game.rules.battle import moving, steering, terror
from game.rules.battle.approach import charge_range
from game.rules.battle.evidence import Aura
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.common.psychology import Dread
from game.table.geometry import Point, Polygon, heading, offset, turn_between
from game.ui.battle import measures
from game.ui.battle.controls import aims
from game.ui.battle.controls.tools import Tool, targets
from game.ui.kit import palette
from game.ui.play.guides import Guides
from game.ui.table.evidence import inches
from game.ui.table.marks import Legend, Line, Mark, rim
from game.ui.table.oblongs import Oblong
from game.ui.table.regions import Region

BEARING_STEP = 6  # degrees
WHEELS = 12  # that are tried to each side
LABEL_BEARING = 30  # degrees off its facing, which is where the path will often go


def round_about(state: State, piece: Piece, tool: Tool | None) -> Guides:
    """With the tool that a click would use. An enemy shows how far he could charge."""
    if state.phase is Phase.DEPLOYMENT:
        return Guides()
    unit = state.unit_of(piece.id)
    if piece.side != state.active:
        return _charge_reach(state, unit)
    if tool is None:
        return Guides()
    if state.phase is Phase.MOVEMENT:
        apart, mover = aims.on_its_way(state, piece)
        reach = (
            _move_reach(apart, mover, tool.action == "run", tool.action == "fly")
            if tool.is_usual
            else Guides()
        )
        return Guides.joined(reach, Guides((), list(_terrors(state, mover))))
    rings = [measures.outline(foe.block, palette.CHARGE, dashed=True) for foe in targets(state, unit, tool)]
    if state.phase is Phase.CHARGES:
        return Guides.joined(_charge_reach(state, unit), Guides((), rings))
    return Guides.joined(_range(unit, tool), Guides((), rings))


def _charge_reach(state: State, unit: Unit) -> Guides:
    if unit.is_machine:
        return Guides()
    reach = charge_range(state, unit)
    return _zone(unit, _field(unit, reach), f"Charge {inches(reach)}", palette.CHARGE)


def _range(unit: Unit, tool: Tool) -> Guides:
    least, most = tool.range
    found = [_zone(unit, _field(unit, most), f"Range {inches(most)}", palette.CHARGE)]
    if least:
        found.append(_limit(unit, _field(unit, least), f"Least range {inches(least)}", palette.BAD))
    if tool.action == "shoot":
        found.append(_limit(unit, _field(unit, most / 2), f"Half range {inches(most / 2)}", palette.TEXT))
    return Guides.joined(*found)


def _move_reach(state: State, unit: Unit, marching: bool, flying: bool) -> Guides:
    """Where the rules would let the middle of its front, or one who turns freely, come to."""
    if flying and (flight := moving.flight_left(state, unit)):
        circle = tuple(offset(unit.block.centre, way, flight) for way in range(0, 360, 3))
        return _zone(unit, circle, f"Fly {inches(flight)}", palette.MOVE)
    walk, march = moving.allowance(unit, False), moving.allowance(unit, marching)
    found = [
        draw(unit, outline, f"{pace} {inches(left)}", palette.MOVE)
        for draw, pace, left, is_march in ((_zone, "Move", walk, False), (_limit, "March", march, True))
        if left > (walk if is_march else steering.SHORTEST)
        if len(outline := tuple(_farthest(state, unit, left, is_march))) > 3
    ]
    return Guides.joined(*found)


def _terrors(state: State, unit: Unit) -> Iterator[Mark]:
    """Round each enemy that would make it test."""
    for foe in state.foes(unit):
        if terror.dread_of(unit, foe) is Dread.TERROR and not foe.is_fleeing:
            ground, name = measures.aura(Aura(foe.block, terror.TERROR_RANGE, "Terror"))
            centre, toward = foe.block.centre, heading(foe.block.centre, unit.block.centre)
            yield from (ground, Legend.about(centre, ground.outline, toward, name.words, name.colour))


def _field(unit: Unit, reach: float) -> Polygon:
    """All round, or its front arc."""
    return tuple(rim(Oblong.of(unit.block), reach, 3)[:-1]) if unit.turns_freely else unit.block.arc(reach)


def _farthest(state: State, unit: Unit, left: float, marching: bool) -> Iterator[Point]:
    block = unit.block
    if unit.turns_freely:
        for way in range(0, 360, BEARING_STEP):
            steered = steering.toward(state, unit, offset(block.centre, way, left), marching, flying=False)
            yield steered[1].ends.centre if steered else block.centre
        return
    most = min(90.0, math.degrees(left / block.width))
    yield block.corners[0]
    for step in range(-WHEELS, WHEELS + 1):
        wheeled = block.wheeled(most * step / WHEELS)
        steered = steering.toward(state, unit, wheeled.point(left, 0), marching)
        if steered and turn_between(steered[1].ends.facing, wheeled.facing) < 1:
            yield steered[1].ends.at
    yield block.corners[1]


def _zone(unit: Unit, outline: Polygon, words: str, colour: str) -> Guides:
    return Guides([Region([outline], colour)], [_legend(unit, outline, words, colour)])


def _limit(unit: Unit, outline: Polygon, words: str, colour: str) -> Guides:
    edge = (*outline, outline[0]) if unit.turns_freely else outline
    return Guides((), [Line(edge, colour, 2, dashed=True), _legend(unit, outline, words, colour, side=-1)])


def _legend(unit: Unit, outline: Polygon, words: str, colour: str, side: int = 1) -> Legend:
    centre, wanted = unit.block.centre, unit.block.facing + side * LABEL_BEARING
    off_the_unit = (point for point in outline if unit.block.distance_to(point) > 1)
    return Legend.about(centre, off_the_unit, wanted, words, colour)
