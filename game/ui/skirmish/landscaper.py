"""A person's hand while the terrain is placed by turns: the piece that he holds, and how it is turned."""

from collections.abc import Iterator

from game.engine.requests import Choose, Refusal
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.arranging import moved, pieces_on
from game.table.geometry import Point
from game.table.terrain import TerrainPiece
from game.ui.art.land.plain import TERRAIN_COLOURS
from game.ui.kit import palette
from game.ui.skirmish.previews import Preview
from game.ui.table.marks import Mark, Patch
from game.ui.table.pointer import Gesture

TURNING_STEP = 15  # degrees


class Landscaper:
    """It lasts for one placing."""

    def __init__(self, state: State, choose: Choose) -> None:
        self.choose = choose
        self.pieces = state.setting.battlefield.lifted
        self._held, self._turn = 0, 0.0

    @property
    def piece(self) -> TerrainPiece:
        return self.pieces[self._held]

    def select_next(self, backward: bool) -> None:
        self._held, self._turn = (self._held + (-1 if backward else 1)) % len(self.pieces), 0.0

    def turn(self, steps: int) -> None:
        self._turn = (self._turn + steps * TURNING_STEP) % 360

    def order(self, at: Point) -> PlacePiece:
        return PlacePiece(self.piece.name, at, self._turn)

    def preview(self, gesture: Gesture | None) -> Preview:
        if gesture is None:
            return Preview()
        held = moved(self.piece, gesture.at, self._turn)
        try:
            self.choose.plan(self.order(gesture.at))
        except Refusal as refusal:
            return Preview(list(patches(held, palette.BAD)), refusal=refusal)
        return Preview(list(patches(held, palette.WHITE)))


def pieces_so_far(state: State) -> Iterator[Mark]:
    """Until the last is down and the table is painted anew, they are sketched on the bare one."""
    field = state.setting.battlefield
    for piece in pieces_on(field).values() if field.lifted else ():
        yield from patches(piece, palette.OUTLINE)


def patches(piece: TerrainPiece, rim: str) -> Iterator[Mark]:
    for part in sorted(piece.parts, key=lambda part: (part.solid, part.height)):
        yield Patch(part.outline, TERRAIN_COLOURS[part.kind], rim)
