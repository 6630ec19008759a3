"""The tables that a sandbox may begin on."""

from functools import cache
from pathlib import Path

from game.rules.skirmish.state import Phase, Setting, State
from game.scenarios.match import Match
from game.scenarios.sandbox.shipped import bare_inch_maps, inch_map_file, opening_of, read_inch_map
from game.scenarios.skirmish.parts.pause import paused
from game.scenarios.skirmish.parts.position import SIDE_NAMES
from game.scenarios.skirmish.workshop.mending import set_up
from game.table.tiled import TableMap

BARE_SIZES = {"Small bare field": (36.0, 24.0), "Bare field": (48.0, 48.0)}


def read_map(path: Path) -> TableMap:
    return read_inch_map(path, "a skirmish")


@cache
def bare_fields() -> dict[str, TableMap]:
    return bare_inch_maps(BARE_SIZES)


def map_file(state: State, table_map: TableMap) -> str | bytes:
    return inch_map_file(state.setting.battlefield, table_map)


def blank(table_map: TableMap) -> State:
    setting = Setting(table_map.battlefield, SIDE_NAMES, practice=True)
    return paused(State(setting, (), turn=1, phase=Phase.CHARGES))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    match, state = opening_of(scenario, seed)
    return match, paused(set_up(state, seed))
