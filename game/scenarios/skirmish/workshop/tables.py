"""The tables that a sandbox may begin on."""

from pathlib import Path

from game.rules.skirmish.state import Phase, Setting, State
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.match import Match
from game.scenarios.sandbox.shipped import opening_of
from game.scenarios.skirmish.parts.pause import paused
from game.scenarios.skirmish.workshop.mending import set_up
from game.table.tiled import TableMap

BARE_SIZES = {"Small bare field": (36.0, 24.0), "Bare field": (48.0, 48.0)}


def blank(table_map: TableMap) -> State:
    setting = Setting(table_map.battlefield, SIDE_NAMES, practice=True)
    return paused(State(setting, (), turn=1, phase=Phase.CHARGES))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    match, state = opening_of(scenario, seed)
    return match, paused(set_up(state, seed))
