"""How a battle is shown."""

from collections.abc import Iterable, Sequence

from game.rules.battle.evidence import span
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import State
from game.rules.battle.turns import SEQUENCE
from game.rules.ruleset import Rules
from game.table.blocks import Block
from game.table.geometry import Point
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look
from game.ui.battle import cues, figures, markings
from game.ui.battle.facts import facts_of
from game.ui.battle.looks import look_of
from game.ui.battle.subjects import SUBJECTS
from game.ui.hud import ModelFacts
from game.ui.table import evidence
from game.ui.table.marks import Mark
from game.ui.table.oblongs import Oblong
from game.ui.table.view import Scene
from game.ui.umpire import Subject


class BattleStagecraft:
    rules: Rules[State] = BATTLE
    subjects: Sequence[Subject] = SUBJECTS
    phases: tuple[str, ...] = SEQUENCE
    cue_for = staticmethod(cues.cue_for)

    def looks(self, state: State) -> Iterable[Look]:
        """As they are, and as they will be if a rider and his monster are parted."""
        yield from (look for piece in figures.pieces(state).values() for look, _ in piece.figures)
        yield from (
            look_of(piece) for piece in state.pieces if piece.is_character or piece.kit.breed.is_monster
        )

    def table(self, state: State, table_map: TableMap) -> TableMap:
        return table_map

    def scene(self, state: State) -> Scene:
        marks = [*markings.charges(state), *markings.duels(state)]
        return Scene(figures.pieces(state), (), markings.zones(state), marks)

    def piece_at(self, state: State, at: Point) -> int | None:
        """For a rider, his monster."""
        piece = figures.piece_at(state, at)
        return piece.id if piece else None

    def facts(self, state: State, piece: int) -> ModelFacts:
        return facts_of(state, piece)

    def ruler(self, state: State, start: Point, end: Point) -> Sequence[Mark]:
        """From edge to edge where an end lies on a unit."""
        one, other = (_block_or_point(state, at) for at in (start, end))
        return [] if one == other else evidence.ruler(span(one, other), Oblong.of(one), Oblong.of(other))


STAGECRAFT = BattleStagecraft()


def _block_or_point(state: State, at: Point) -> Block:
    piece = figures.piece_at(state, at)
    return state.unit_of(piece.id).block if piece else Block(at, 0, 0, 0)
