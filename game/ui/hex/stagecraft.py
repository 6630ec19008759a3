"""How mounted combat on hexes is shown."""

from collections.abc import Iterable, Sequence

from game.rules.common.words import counted
from game.rules.hex.ruleset import HEX
from game.rules.hex.state import Stage, State
from game.rules.ruleset import Rules
from game.table.geometry import Point
from game.table.hexes import lines_between, steps_between
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look
from game.ui.hex import cues, figures
from game.ui.hex.facts import facts_of
from game.ui.hex.marks import cells
from game.ui.hud import ModelFacts
from game.ui.kit import palette
from game.ui.table.marks import Mark, Streak, Tag, beside
from game.ui.table.view import Scene
from game.ui.umpire import Subject

FEET_A_HEX = 2
# What a ruling is about, for the umpire's title. The first that fits is taken.
SUBJECTS = (
    Subject("horse.lance", "Charge"),
    Subject("horse.attacks", "The horse attacks"),
    Subject("hex.attack", "Stroke"),
    Subject("horse.bolt", "A hurt horse"),
    Subject("horse.control", "In hand", routine=True),
    Subject("horse.control", "Out of control"),
    Subject("hex.mishap"),
    Subject("hex.knockout"),
    Subject("hex.phase", plain=True),
    Subject("hex.stroke", "Declarations", plain=True),
)


class HexStagecraft:
    rules: Rules[State] = HEX
    subjects: Sequence[Subject] = SUBJECTS
    phases: tuple[str, ...] = (Stage.CONTROL, Stage.MOVEMENT, Stage.DECLARING, Stage.BLOWS)
    cue_for = staticmethod(cues.cue_for)

    def looks(self, state: State) -> Iterable[Look]:
        return (figures.look_of(*figures.pair_of(state, piece)) for piece in state.pieces)

    def table(self, state: State, table_map: TableMap) -> TableMap:
        return table_map

    def scene(self, state: State) -> Scene:
        return Scene(figures.figures(state))

    def piece_at(self, state: State, at: Point) -> int | None:
        piece = figures.piece_in(state, state.board.hex_at(at))
        return piece.id if piece else None

    def facts(self, state: State, piece: int) -> ModelFacts:
        return facts_of(state, state.pieces[piece])

    def ruler(self, state: State, start: Point, end: Point) -> Sequence[Mark]:
        """In steps from hex to hex."""
        board = state.board
        one, other = board.hex_at(start), board.hex_at(end)
        if not (steps := steps_between(one, other)):
            return []
        line = board.centre(one), board.centre(other)
        return [
            cells(board, [*next(lines_between(one, other)), other], palette.TEXT, 0.3, 1.4),
            Streak(line, palette.TEXT, 3),
            Tag(beside(line), counted(steps, "hex"), f"{FEET_A_HEX * steps} ft", palette.TEXT),
        ]


STAGECRAFT = HexStagecraft()
