"""The hex ruleset's workshop: how the sandbox edits its positions, and writes them down."""

from collections.abc import Sequence

from game.rules.hex.pieces import Horse, Piece
from game.rules.hex.ruleset import PAUSING
from game.rules.hex.state import State
from game.scenarios.hex.workshop import boards, handling, inspecting, refitting, stock, tablewide, writing
from game.scenarios.hex.workshop.inspecting import HORSES
from game.scenarios.hex.workshop.mending import mended, opened
from game.scenarios.offers import Offer
from game.scenarios.sandbox.editing import Editing, Handling
from game.scenarios.sandbox.fields import Field, Section, Value, refusal, told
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
    added = staticmethod(handling.add)
    tablewide = tablewide
    writing = writing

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

    def offers(self, state: State) -> Sequence[Offer]:
        return ()

    def move(self, state: State, handle: Handle, to: Point) -> Edit:
        """`to` is for the middle of its base, which on a horse is not that of a hex."""
        base = self.base_of(state, handle)
        assert base is not None, "only what is on the board is handled"
        x, y = state.board.centre(state.carrier(state.pieces[handle.id]).placed.at)
        return super().move(state, handle, (x + to[0] - base.at[0], y + to[1] - base.at[1]))

    def grasped(self, state: State, handle: Handle) -> tuple[Handling, Piece]:
        return handling, state.pieces[handle.id]

    def inspected(self, state: State, handle: Handle) -> Sequence[Section]:
        return inspecting.fields_of(state, state.pieces[handle.id])

    def refitted(self, state: State, handle: Handle, field: Field, value: Value) -> Edit:
        piece = state.pieces[handle.id]
        subject = state.carrier(piece) if field.key.startswith(HORSES) else piece
        after = refitting.change(state, subject, field.key.removeprefix(HORSES), value)
        return Edit(after, told(field, value, subject.name), handle if self.base_of(after, handle) else None)

    def switched(self, state: State, option: str, value: str) -> State:
        raise refusal("The hex rules have no options.")

    def check_playable(self, state: State) -> None:
        if not (state.outcome or state.men()):
            raise refusal("Put a man on the board first.")


WORKSHOP: Workshop = HexWorkshop()
