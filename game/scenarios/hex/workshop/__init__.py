"""The hex ruleset's workshop: how the sandbox edits its positions, and writes them down."""

from collections.abc import Callable, Sequence

from game.rules.hex.pieces import Horse, Piece
from game.rules.hex.ruleset import PAUSING
from game.rules.hex.state import State
from game.scenarios.hex.workshop import boards, handling, inspecting, refitting, stock, tablewide, writing
from game.scenarios.hex.workshop.inspecting import HORSES
from game.scenarios.hex.workshop.mending import mended, opened
from game.scenarios.offers import Offer
from game.scenarios.sandbox.editing import Editing
from game.scenarios.sandbox.fields import Section, Value, allowed, fields_in, refusal, told
from game.scenarios.sandbox.workshop import Edit, Handle, Workshop
from game.table.bases import Base
from game.table.geometry import Point
from game.table.hex_bases import base_at


class HexWorkshop(Editing[State]):
    """A rider and his horse are handled as one, by the rider's id."""

    title = "Hexes"
    turn_step = 60.0
    opened = staticmethod(opened)
    mended = staticmethod(mended)
    paused = staticmethod(PAUSING.paused)
    maps = staticmethod(boards.maps)
    bare_fields = staticmethod(boards.bare_fields)
    read_map = staticmethod(boards.read_map)
    map_file = staticmethod(boards.map_file)
    blank = staticmethod(boards.blank)
    deployed = staticmethod(boards.deployed)
    stock = staticmethod(stock.stock_for)
    sample = staticmethod(handling.sample)
    names = staticmethod(writing.names_in)
    written_order = staticmethod(writing.written_order)
    as_lesson = staticmethod(writing.as_lesson)
    expected = staticmethod(writing.expected)
    as_scenario = staticmethod(writing.as_scenario)

    def handle_at(self, state: State, at: Point) -> Handle | None:
        piece = state.filled().get(state.board.hex_at(at))
        return Handle(handling.foremost(state, piece).id) if piece else None

    def base_of(self, state: State, handle: Handle) -> Base | None:
        if handle.id >= len(state.pieces):
            return None
        piece, board = state.pieces[handle.id], state.board
        carrier = state.carrier(piece)
        if carrier.pose is None or handling.foremost(state, piece) is not piece:
            return None
        at, facing = carrier.pose
        return base_at(board.centre(at), board.heading(facing), isinstance(carrier, Horse))

    def fields(self, state: State, handle: Handle | None) -> Sequence[Section]:
        now = opened(state)
        return inspecting.fields_of(now, now.pieces[handle.id]) if handle else tablewide.fields_of(now)

    def offers(self, state: State) -> Sequence[Offer]:
        return ()

    def add(self, state: State, key: str, side: int, at: Point) -> Edit:
        return self.edited(state, lambda now: handling.add(now, key, side, at))

    def copy(self, state: State, handle: Handle) -> Edit:
        return self._handled(state, handle, handling.copy)

    def move(self, state: State, handle: Handle, to: Point) -> Edit:
        """`to` is for the middle of its base, which on a horse is not that of a hex."""
        base = self.base_of(state, handle)
        assert base is not None, "only what is on the board is handled"
        x, y = state.board.centre(state.carrier(state.pieces[handle.id]).placed.at)
        at = x + to[0] - base.at[0], y + to[1] - base.at[1]
        return self._handled(state, handle, lambda now, piece: handling.move(now, piece, at))

    def turn(self, state: State, handle: Handle, facing: float) -> Edit:
        return self._handled(state, handle, lambda now, piece: handling.turn(now, piece, facing))

    def remove(self, state: State, handle: Handle) -> Edit:
        return self._handled(state, handle, handling.remove)

    def change(self, state: State, handle: Handle | None, key: str, value: Value) -> Edit:
        field = fields_in(self.fields(state, handle))[key]
        wanted = allowed(field, value)
        if handle is None:
            return self.edited(
                state, lambda now: Edit(tablewide.change(now, key, wanted), told(field, wanted))
            )

        def refitted(now: State, piece: Piece) -> Edit:
            subject = now.carrier(piece) if key.startswith(HORSES) else piece
            after = refitting.change(now, subject, key.removeprefix(HORSES), wanted)
            return Edit(
                after, told(field, wanted, subject.name), handle if self.base_of(after, handle) else None
            )

        return self._handled(state, handle, refitted)

    def switch(self, state: State, option: str, value: str) -> Edit:
        raise refusal("The hex rules have no options.")

    def check_playable(self, state: State) -> None:
        if not (state.outcome or state.men()):
            raise refusal("Put a man on the board first.")

    def _handled(self, state: State, handle: Handle, make: Callable[[State, Piece], Edit]) -> Edit:
        return self.edited(state, lambda now: make(now, now.pieces[handle.id]))


WORKSHOP: Workshop = HexWorkshop()
