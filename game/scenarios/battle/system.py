"""The battle ruleset, as scenarios, lessons, odds files and records see it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.requests import Choose
from game.files.typed import convert
from game.rules.battle.evidence import Arc, Aura, Flight, Loss, March, Sent, Template
from game.rules.battle.orders import EndPhase, Order
from game.rules.battle.pieces import Mark, Piece, Reaction, Where
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import Phase, State
from game.rules.battle.vetting import VERBS
from game.rules.common.scores import Score
from game.scenarios.battle import attacks, lesson, scenario
from game.scenarios.battle.lesson import BattleLesson
from game.scenarios.battle.roster import named
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.script import Script
from game.scenarios.lessons.stagers import with_ids, with_verdicts
from game.scenarios.maps import load_inch_map
from game.scenarios.systems import System
from game.table.tiled import TableMap

NAMING_KEYS = ("unit", "target")


class BattleStager:
    shape: type[Script] = BattleLesson
    phases: tuple[str, ...] = tuple(Phase)

    def stage(self, script: BattleLesson, beside: Path) -> State:
        return lesson.staged(script, beside)

    def table_map(self, script: BattleLesson, beside: Path, start: State) -> TableMap:
        return (
            load_inch_map(script.map, beside, "battle") if script.map else dressed(start.setting.battlefield)
        )

    def order(self, state: State, written: dict[str, Any]) -> object:
        by_ids = with_ids(written, NAMING_KEYS, lambda name: named(state.pieces, name).id)
        return convert(by_ids, Order)  # type: ignore[arg-type]

    def is_due(self, state: State, choose: Choose, order: Order) -> bool:
        if isinstance(order, EndPhase):
            return True
        return state.pieces[order.unit].side == state.active and state.phase in VERBS[type(order)].phases

    def passes(self, order: Order) -> bool:
        return isinstance(order, EndPhase)

    def check(self, script: BattleLesson, end: State) -> None:
        lesson.check_expectations(script, end)

    def conditions(self, state: State) -> Mapping[str, Sequence[str]]:
        found = {
            piece.name: [piece.agreed(each) for each in _conditions(state, piece)] for piece in state.pieces
        }
        return with_verdicts(found, state.setting.armies, state.outcome)


def _conditions(state: State, piece: Piece) -> Iterator[str]:
    """Losses in a regiment go untold, or no two endings would be alike."""
    if not piece.is_in_play:
        yield f"[is|are] {piece.downfall}" if piece.where is Where.SLAIN else "leave[s] the field"
        return
    yield "stay[s] on the field"
    if piece.hurt and piece.mustered == 1:
        yield "[is|are] wounded"
    if piece.reaction:
        yield "is masterless" if piece.reaction is Reaction.UNTESTED else piece.reaction.value
    if piece.stance:
        is_engaged = state.is_engaged(state.units[piece.id])
        yield (
            "flee[s]" if piece.has(Mark.FLEEING) else "[is|are] in combat" if is_engaged else "stand[s] free"
        )


SYSTEM = System(
    BATTLE,
    BattleStager(),
    scenario.read_scenario,
    attacks.odds_in,
    stored=(March, Arc, Aura, Template, Flight, Sent, Loss, Score),
    file_keys=("armies",),
    telling_keys=("armies", "units", "zones", "model", "count", "files"),
)
