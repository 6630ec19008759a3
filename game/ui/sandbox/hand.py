"""The mouse over the table while it is edited: what a gesture would do, and how that looks."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.scenarios.sandbox.workshop import Edit, Handle
from game.table.bases import Base
from game.table.geometry import Point, heading, offset
from game.ui.kit import palette
from game.ui.sandbox.desk import Desk
from game.ui.table.marks import Glow, Line, Mark, Names, Ring
from game.ui.table.oblongs import Oblong
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre.stagecraft import Stagecraft

KNOB_REACH, KNOB_RADIUS, KNOB_GRIP = 0.8, 0.1, 0.32  # inches
KNOB_SHARE = 0.4  # of a large base's extent, so that the knob is clear of a giant's guns
GHOSTLY = 0.7


class Hand:
    def __init__(self, desk: Desk, craft: Stagecraft[Any]) -> None:
        self._desk, self._craft, self._workshop = desk, craft, desk.workshop
        self._foreseen: tuple[Any, object, Edit | None] = None, None, None

    def can_drag_from(self, at: Point) -> bool:
        desk = self._desk
        return not desk.in_hand and (self._is_on_knob(at) or bool(self._workshop.handle_at(desk.state, at)))

    def edit_for(self, gesture: Gesture) -> Edit | None:
        """None if it would only select. Raises a `Refusal` if it cannot be done."""
        desk, workshop, state = self._desk, self._workshop, self._desk.state
        if desk.in_hand:
            return workshop.add(state, desk.in_hand.key, desk.side, gesture.dragged_to or gesture.at)
        turns = self._is_on_knob(gesture.at) if gesture.dragged_to else gesture.secondary
        if turns and desk.selected and (base := workshop.base_of(state, desk.selected)):
            return workshop.turn(
                state, desk.selected, round(heading(base.at, gesture.dragged_to or gesture.at))
            )
        handle = workshop.handle_at(state, gesture.at)
        if gesture.dragged_to and handle and (base := workshop.base_of(state, handle)):
            x, y = (
                was + to - start
                for was, to, start in zip(base.at, gesture.dragged_to, gesture.at, strict=True)
            )
            return workshop.move(state, handle, (x, y))
        return None

    def dress(self, scene: Scene, gesture: Gesture | None) -> Scene:
        """As the table would be, if the gesture would change it."""
        desk = self._desk
        if gesture and (edit := self._foresee(gesture)):
            after = self._craft.scene(edit.state)
            pieces = {
                id: piece if id in scene.pieces else replace(piece, opacity=GHOSTLY)
                for id, piece in after.pieces.items()
            }
            marks = [*scene.marks, *self._selection(edit.state, edit.handle), *self._gap(edit, after)]
            return scene._replace(pieces=pieces, counters=after.counters, marks=marks)
        pointed_at = self._workshop.handle_at(desk.state, gesture.at) if gesture else None
        return scene._replace(
            marks=[*scene.marks, *self._selection(desk.state, desk.selected), *self._hover(pointed_at)]
        )

    def _foresee(self, gesture: Gesture) -> Edit | None:
        desk = self._desk
        asked = gesture, desk.in_hand, desk.side
        if self._foreseen[0] is not desk.state or self._foreseen[1] != asked:
            self._foreseen = desk.state, asked, None
            with suppress(Refusal):
                self._foreseen = desk.state, asked, self.edit_for(gesture)
        return self._foreseen[2]

    def _is_on_knob(self, at: Point) -> bool:
        handle = self._desk.selected
        base = self._workshop.base_of(self._desk.state, handle) if handle and not handle.is_counter else None
        return base is not None and math.dist(at, _knob(base)) <= KNOB_GRIP

    def _selection(self, state: Any, handle: Handle | None) -> Iterator[Mark]:
        if handle is None or (base := self._workshop.base_of(state, handle)) is None:
            return
        shape = self._shape(state, handle, base)
        if not handle.is_counter:  # it would outshine an objective's marker
            yield Glow(shape)
        yield Ring(shape, palette.BRASS)
        if not (handle.is_counter or self._desk.in_hand):
            stem = offset(base.at, base.facing, base.extent + 0.18), offset(_knob(base), base.facing, -0.2)
            yield Line(stem, palette.BRASS, 3)
            yield Ring(Base(_knob(base), KNOB_RADIUS, 0), palette.BRASS, 0.08)

    def _hover(self, handle: Handle | None) -> Iterator[Mark]:
        state = self._desk.state
        if handle and handle != self._desk.selected and (base := self._workshop.base_of(state, handle)):
            yield Ring(self._shape(state, handle, base), palette.TEXT, dashed=True)
            if not handle.is_counter:
                yield Names(((base.at, self._craft.rules.name(state, handle.id)),))

    def _shape(self, state: Any, handle: Handle, base: Base) -> Base:
        block = self._workshop.block_of(state, handle)
        return Oblong.of(block) if block else base

    def _gap(self, edit: Edit, scene: Scene) -> Iterator[Mark]:
        """From the piece that is being placed to its nearest enemy, which is what most arguments turn on."""
        if edit.handle is None or edit.handle.is_counter or edit.handle.id not in scene.pieces:
            return
        rules, at = self._craft.rules, scene.pieces[edit.handle.id].base.at
        side = rules.side_of(edit.state, edit.handle.id)
        enemies = [each.base.at for id, each in scene.pieces.items() if rules.side_of(edit.state, id) != side]
        if enemies:
            yield from self._craft.ruler(edit.state, at, min(enemies, key=lambda enemy: math.dist(enemy, at)))


def _knob(base: Base) -> Point:
    return offset(base.at, base.facing, base.extent + max(KNOB_REACH, KNOB_SHARE * base.extent))
