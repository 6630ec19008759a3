"""How a game of giants is shown."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.rules.ruleset import Rules
from game.rules.titan.evidence import Journey
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import Phase, State
from game.table.bases import Base
from game.table.evidence import Span
from game.table.geometry import Point
from game.table.tiled import TableMap
from game.ui.art.miniatures import STRIDES, WRECKED, Look
from game.ui.hud import ModelFacts
from game.ui.table import evidence
from game.ui.table.marks import Mark
from game.ui.table.view import Scene
from game.ui.titan import cues, figures, markings, measures
from game.ui.titan.facts import facts_of
from game.ui.titan.looks import has_legs
from game.ui.umpire import Subject

AN_ACTIVATION = "A unit does one of four things"
# What a ruling is about, for the umpire's titles. The first that fits is taken.
SUBJECTS = (
    Subject("titan.defensive-fire", stepwise=True),
    Subject("giant.wins"),
    Subject("titan.melee", "Melee", stepwise=True),
    Subject("titan.attack", "Shooting", stepwise=True),
    Subject("giant.aloof"),
    Subject("giant.stride"),
    Subject("titan.deploy", plain=True),
    Subject("titan.round", "Charge", evidence=Span, passage=AN_ACTIVATION),
    Subject("titan.round", "Move", plain=True, evidence=Journey, passage=AN_ACTIVATION),
    Subject("titan.round", plain=True),
)


class TitanStagecraft:
    rules: Rules[State] = TITAN
    subjects: Sequence[Subject] = SUBJECTS
    phases: tuple[str, ...] = (Phase.INITIATIVE, Phase.ACTIVATIONS, Phase.SCORING)
    cue_for = staticmethod(cues.cue_for)

    def looks(self, state: State) -> Iterable[Look]:
        """As they stand, and then as they stride and as they are wrecked."""
        pieces = {unit: figures.piece_of(unit) for unit in state.in_play}
        yield from (look for piece in pieces.values() for look, _ in piece.figures)
        for unit, piece in pieces.items():
            postures = [*STRIDES * has_legs(piece.look), *[WRECKED] * unit.sheet.is_vehicle]
            yield from (replace(piece.look, posture=posture) for posture in postures)

    def table(self, state: State, table_map: TableMap) -> TableMap:
        return table_map

    def scene(self, state: State) -> Scene:
        return _scene(state)

    def piece_at(self, state: State, at: Point) -> int | None:
        return unit.id if (unit := figures.unit_at(state, at)) else None

    def facts(self, state: State, piece: int) -> ModelFacts:
        return facts_of(state, piece)

    def ruler(self, state: State, start: Point, end: Point) -> Sequence[Mark]:
        """Where an end lies on a unit, from the edge of its nearest model."""
        ones, others = (_bases_or_point(state, at) for at in (start, end))
        spans = ((Span.between(one, other), one, other) for one in ones for other in others)
        return evidence.ruler(*min(spans, key=lambda each: each[0].inches))


STAGECRAFT = TitanStagecraft()


@lru_cache(maxsize=8)
def _scene(state: State) -> Scene:
    guides = *markings.course(state), *markings.objectives(state)
    regions = *markings.zones(state), *(region for guide in guides for region in guide.regions)
    return Scene(figures.pieces(state), (), regions, tuple(measures.marks_of(state, guides)))


def _bases_or_point(state: State, at: Point) -> list[Base]:
    return list(unit.bases.values()) if (unit := figures.unit_at(state, at)) else [Base(at, 0, 0)]
