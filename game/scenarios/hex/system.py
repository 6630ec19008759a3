"""The hex ruleset, as scenarios, lessons, odds files and records see it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.requests import Choose
from game.files.typed import convert
from game.rules.hex.evidence import Hit, Intent, Opening, Track
from game.rules.hex.orders import Order
from game.rules.hex.pieces import Horse, Piece, Standing
from game.rules.hex.ruleset import HEX
from game.rules.hex.state import Stage, State
from game.scenarios.hex import attacks, lesson, scenario
from game.scenarios.hex.lesson import HexLesson
from game.scenarios.hex.roster import named
from game.scenarios.lessons.script import Script
from game.scenarios.lessons.stagers import with_ids, with_verdicts
from game.scenarios.systems import System
from game.table.tiled import TableMap

NAMING_KEYS = ("fighter", "target", "mount")
GONE = {Standing.OUT: "is knocked out", Standing.GONE: "leaves the map", Standing.ABSENT: "is absent"}


class HexStager:
    shape: type[Script] = HexLesson
    phases: tuple[str, ...] = tuple(Stage)

    def stage(self, script: HexLesson, beside: Path) -> State:
        return lesson.staged(script, beside)

    def table_map(self, script: HexLesson, beside: Path, start: State) -> TableMap:
        return lesson.map_of(script, beside)

    def order(self, state: State, written: dict[str, Any]) -> object:
        by_ids = with_ids(written, NAMING_KEYS, lambda name: named(state.pieces, name).id)
        return convert(by_ids, Order)  # type: ignore[arg-type]

    def is_due(self, state: State, choose: Choose, order: Order) -> bool:
        """One that names nobody is for whichever side is asked next."""
        sides = {state.pieces[each.fighter].side for each in order.men}
        return choose.shape is type(order) and (choose.side in sides or not sides)

    def passes(self, order: Order) -> bool:
        return False

    def check(self, script: HexLesson, end: State) -> None:
        lesson.check_expectations(script, end)

    def conditions(self, state: State) -> Mapping[str, Sequence[str]]:
        found = {piece.name: list(_conditions(piece)) for piece in state.pieces}
        return with_verdicts(found, state.setting.sides, state.outcome)


def _conditions(piece: Piece) -> Iterator[str]:
    if piece.standing in GONE:
        yield GONE[piece.standing]
        return
    if piece.damage:
        yield "is hurt beyond his KV" if piece.damage >= piece.kv else "is hurt"
    if piece.halted and piece.speed:
        yield "is stopped short"
    if isinstance(piece, Horse):
        yield "bolts" if piece.is_bolting else "is out of control" if piece.is_wild else "is in hand"
    else:
        yield "is on foot" if piece.horse is None else "is in the saddle"
        yield "is down" if piece.is_down else "is up again"


SYSTEM = System(
    HEX,
    HexStager(),
    scenario.read_scenario,
    attacks.odds_in,
    stored=(Track, Intent, Opening, Hit),
    file_keys=("tables",),
    telling_keys=("fighters", "phases", "defence", "run", "combat", "kv", "armour", "weapons", "horse"),
)
