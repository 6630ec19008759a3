"""The battle ruleset's workshop: how the sandbox edits its positions, and writes them down."""

from collections.abc import Sequence

from game.rules.battle.pieces import Piece
from game.rules.battle.ruleset import PAUSING
from game.rules.battle.state import State
from game.scenarios.battle.workshop import handling, inspecting, refitting, stock, tables, tablewide, writing
from game.scenarios.battle.workshop.mending import mended, opened
from game.scenarios.battle.workshop.muster import body_of
from game.scenarios.sandbox.editing import NEAR_ENOUGH, Handling
from game.scenarios.sandbox.fields import Field, Section, Value, refusal, told
from game.scenarios.sandbox.inches import OnInches
from game.scenarios.sandbox.workshop import Edit, Handle, Workshop
from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point


class BattleWorkshop(OnInches[State]):
    """All who share a base are handled as one, by the id of the monster, chariot or war machine."""

    title = "Regiments"
    game = "a battle of regiments"
    bare_sizes = tables.BARE_SIZES
    opened = staticmethod(opened)
    mended = staticmethod(mended)
    paused = staticmethod(PAUSING.paused)
    blank = staticmethod(tables.blank)
    deployed = staticmethod(tables.deployed)
    sample = staticmethod(stock.sample)
    stock = staticmethod(stock.stock_for)
    added = staticmethod(handling.add)
    tablewide = tablewide
    writing = writing

    def handle_at(self, state: State, at: Point) -> Handle | None:
        """A character in a regiment comes before its troops."""
        away = {
            Handle(body.id): unit.place_of(body).distance_to(at)
            for unit in state.units.values()
            for body in (*unit.guests, unit.lead)
        }
        return min((each for each in away if away[each] <= NEAR_ENOUGH), key=away.__getitem__, default=None)

    def block_of(self, state: State, handle: Handle) -> Block | None:
        if handle.id >= len(state.pieces):
            return None
        piece = state.pieces[handle.id]
        return state.unit_of(piece.id).place_of(piece) if piece.is_in_play and piece.mount is None else None

    def base_of(self, state: State, handle: Handle) -> Base | None:
        block = self.block_of(state, handle)
        return Base(block.centre, block.depth / 2, 0, facing=block.facing) if block else None

    def grasped(self, state: State, handle: Handle) -> tuple[Handling, Piece]:
        return handling, state.pieces[handle.id]

    def inspected(self, state: State, handle: Handle) -> Sequence[Section]:
        return inspecting.fields_of(state, state.pieces[handle.id])

    def refitted(self, state: State, handle: Handle, field: Field, value: Value) -> Edit:
        aboard = inspecting.aboard(state, state.pieces[handle.id])
        prefix = max(filter(field.key.startswith, aboard), key=len)
        after = refitting.change(state, aboard[prefix], field.key.removeprefix(prefix), value)
        left = (body_of(after, each.id) for each in aboard.values() if after.pieces[each.id].is_in_play)
        words = told(field, value, aboard[prefix].name)
        return Edit(after, words, next((Handle(each.id) for each in left), None))

    def check_playable(self, state: State) -> None:
        if not (state.outcome or state.units):
            raise refusal("Put a unit on the table first.")


WORKSHOP: Workshop = BattleWorkshop()
