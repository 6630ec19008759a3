"""The tables that a sandbox may begin on."""

from pathlib import Path

from game.rules.battle.ruleset import PAUSING
from game.rules.battle.state import Phase, Setting, State
from game.scenarios.battle.workshop.mending import set_up, starting_at
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.match import Match
from game.scenarios.sandbox.shipped import (
    opening_of,
)
from game.table.tiled import TableMap

BARE_SIZES = {"Small field for regiments": (48.0, 32.0), "Field for regiments": (72.0, 48.0)}


def blank(table_map: TableMap) -> State:
    setting = Setting(table_map.battlefield, SIDE_NAMES, practice=True)
    return PAUSING.paused(starting_at(State(setting, (), turn=1), Phase.START))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    match, state = opening_of(scenario, seed)
    return match, PAUSING.paused(set_up(state, seed))
