"""How a skirmish is shown."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.rules.ruleset import Rules
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Phase, State
from game.table.arranging import lift
from game.table.evidence import Span
from game.table.geometry import Point
from game.table.terrain import Battlefield
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look
from game.ui.hud import ModelFacts
from game.ui.skirmish import cues, figures, guides
from game.ui.skirmish.facts import facts_of, look_of
from game.ui.skirmish.landscaper import pieces_so_far
from game.ui.skirmish.subjects import SUBJECTS
from game.ui.table import evidence
from game.ui.table.marks import Mark
from game.ui.table.view import Scene
from game.ui.umpire import Subject


class SkirmishStagecraft:
    rules: Rules[State] = SKIRMISH
    subjects: Sequence[Subject] = SUBJECTS
    phases: tuple[str, ...] = (Phase.RECOVERY, Phase.CHARGES, Phase.MOVEMENT, Phase.SHOOTING, Phase.MELEE)
    cue_for = staticmethod(cues.cue_for)

    def looks(self, state: State) -> Iterable[Look]:
        return map(look_of, state.models)

    def table(self, state: State, table_map: TableMap) -> TableMap:
        field = state.setting.battlefield
        return table_map if field is table_map.battlefield else _arranged(table_map, field)

    def scene(self, state: State) -> Scene:
        zones = guides.zones(state)
        counters = [counter.at for counter in state.counters if counter.at]
        return Scene(figures.pieces(state), counters, zones.regions, [*pieces_so_far(state), *zones.marks])

    def piece_at(self, state: State, at: Point) -> int | None:
        model = figures.model_at(state, at)
        return model.id if model else None

    def facts(self, state: State, piece: int) -> ModelFacts:
        return facts_of(state, state.models[piece])

    def ruler(self, state: State, start: Point, end: Point) -> Sequence[Mark]:
        """From base edge to base edge where an end lies on a model."""
        one, other = (figures.base_or_point(state, at) for at in (start, end))
        return evidence.ruler(Span.between(one, other), one, other)


STAGECRAFT = SkirmishStagecraft()


@lru_cache(maxsize=2)
def _arranged(table_map: TableMap, field: Battlefield) -> TableMap:
    """While terrain is placed by turns, the table is painted once bare and once when the last is down."""
    if field.lifted:
        field = replace(lift(field), lifted=())
    return table_map if field == table_map.battlefield else table_map.rearranged(field)
