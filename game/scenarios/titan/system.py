"""The giants' ruleset, as scenarios, lessons, odds files and records see it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.requests import Choose
from game.files.names import slug
from game.files.typed import convert
from game.rules.common.scores import Score
from game.rules.titan.evidence import Blast, Claim, Crippling, Explosion, Fire, Journey, Loss, Quadrant
from game.rules.titan.orders import Done, Order, Place
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit, Where
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.script import Script
from game.scenarios.lessons.stagers import with_ids, with_verdicts
from game.scenarios.maps import load_inch_map
from game.scenarios.systems import System
from game.scenarios.titan import attacks, lesson, position_scenario
from game.scenarios.titan.lesson import TitanLesson
from game.scenarios.titan.roster import named, weapon_named
from game.table.tiled import TableMap

NAMING_KEYS = ("unit", "target")


class TitanStager:
    shape: type[Script] = TitanLesson
    phases: tuple[str, ...] = tuple(Phase)

    def stage(self, script: TitanLesson, beside: Path) -> State:
        return lesson.staged(script, beside)

    def table_map(self, script: TitanLesson, beside: Path, start: State) -> TableMap:
        return (
            load_inch_map(script.map, beside, "titan")
            if script.map
            else dressed(start.setting.battlefield, scarred=True)
        )

    def order(self, state: State, written: dict[str, Any]) -> object:
        written = {slug(key): value for key, value in written.items()}
        written = with_ids(written, NAMING_KEYS, lambda name: named(state.units, name).id)
        if "unit" in written and isinstance(names := written.get("weapons"), list):
            written["weapons"] = [weapon_named(state.units[written["unit"]], str(name)) for name in names]
        return convert(written, Order)  # type: ignore[arg-type]

    def is_due(self, state: State, choose: Choose, order: Order) -> bool:
        if order.unit is None:
            return True
        is_free = state.acting is None or state.acting.unit == order.unit
        is_in_phase = isinstance(order, Place) == (state.phase is Phase.DEPLOYMENT)
        return state.units[order.unit].side == state.active and is_free and is_in_phase

    def passes(self, order: Order) -> bool:
        return isinstance(order, Done)

    def check(self, script: TitanLesson, end: State) -> None:
        lesson.check_expectations(script, end)

    def conditions(self, state: State) -> Mapping[str, Sequence[str]]:
        found = {unit.name: [unit.agreed(each) for each in _conditions(state, unit)] for unit in state.units}
        return with_verdicts(found, state.setting.armies, state.outcome)


def _conditions(state: State, unit: Unit) -> Iterator[str]:
    """Only that there are losses is told, or no two endings would be alike."""
    if not unit.is_in_play:
        yield f"[is|are] {unit.downfall}" if unit.where is Where.SLAIN else "leave[s] the field"
        return
    yield "stay[s] on the field"
    if unit.wounds < unit.sheet.wounds * len(unit.models):
        yield "loses hull points" if unit.sheet.is_vehicle else "[is|are] hurt"
    if unit.lamed or unit.lost_weapons:
        yield "is crippled"
    yield "[is|are] in melee" if state.opponents(unit) else "stand[s] free"


SYSTEM = System(
    TITAN,
    TitanStager(),
    position_scenario.read_scenario,
    attacks.odds_in,
    stored=(Journey, Fire, Quadrant, Blast, Loss, Crippling, Explosion, Claim, Score),
    file_keys=("forces",),
    telling_keys=("forces", "objectives", "runner", "quadrant", "zones", "model", "count", "weapons"),
)
