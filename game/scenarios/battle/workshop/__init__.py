"""The battle ruleset's workshop: how the sandbox edits its positions, and writes them down."""

from collections.abc import Callable, Sequence

from game.rules.battle.pieces import Piece
from game.rules.battle.ruleset import PAUSING
from game.rules.battle.state import State
from game.scenarios.battle.workshop import handling, inspecting, refitting, stock, tables, tablewide, writing
from game.scenarios.battle.workshop.mending import mended, opened
from game.scenarios.battle.workshop.muster import body_of
from game.scenarios.offers import Offer, rule_offers
from game.scenarios.sandbox.editing import NEAR_ENOUGH
from game.scenarios.sandbox.fields import Section, Value, allowed, fields_in, refusal, told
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
    names = staticmethod(writing.names_in)
    written_order = staticmethod(writing.written_order)
    as_lesson = staticmethod(writing.as_lesson)
    expected = staticmethod(writing.expected)
    as_scenario = staticmethod(writing.as_scenario)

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

    def fields(self, state: State, handle: Handle | None) -> Sequence[Section]:
        now = opened(state)
        return inspecting.fields_of(now, now.pieces[handle.id]) if handle else tablewide.fields_of(now)

    def offers(self, state: State) -> Sequence[Offer]:
        return rule_offers(state.setting.options)

    def add(self, state: State, key: str, side: int, at: Point) -> Edit:
        return self.edited(state, lambda now: handling.add(now, key, side, at))

    def copy(self, state: State, handle: Handle) -> Edit:
        return self._handled(state, handle, handling.copy)

    def move(self, state: State, handle: Handle, to: Point) -> Edit:
        return self._handled(state, handle, lambda now, body: handling.move(now, body, to))

    def turn(self, state: State, handle: Handle, facing: float) -> Edit:
        return self._handled(state, handle, lambda now, body: handling.turn(now, body, facing))

    def remove(self, state: State, handle: Handle) -> Edit:
        return self._handled(state, handle, handling.remove)

    def change(self, state: State, handle: Handle | None, key: str, value: Value) -> Edit:
        field = fields_in(self.fields(state, handle))[key]
        wanted = allowed(field, value)
        if handle is None:
            words = told(field, wanted)
            return self.edited(state, lambda now: Edit(tablewide.change(now, key, wanted), words))

        def refitted(now: State, body: Piece) -> Edit:
            aboard = inspecting.aboard(now, body)
            prefix = max(filter(key.startswith, aboard), key=len)
            after = refitting.change(now, aboard[prefix], key.removeprefix(prefix), wanted)
            left = (body_of(after, each.id) for each in aboard.values() if after.pieces[each.id].is_in_play)
            words = told(field, wanted, aboard[prefix].name)
            return Edit(after, words, next((Handle(each.id) for each in left), None))

        return self._handled(state, handle, refitted)

    def switch(self, state: State, option: str, value: str) -> Edit:
        return self.switched(state, option, value, tablewide.switch)

    def check_playable(self, state: State) -> None:
        if not (state.outcome or state.units):
            raise refusal("Put a unit on the table first.")

    def _handled(self, state: State, handle: Handle, make: Callable[[State, Piece], Edit]) -> Edit:
        return self.edited(state, lambda now: make(now, now.pieces[handle.id]))


WORKSHOP: Workshop = BattleWorkshop()
