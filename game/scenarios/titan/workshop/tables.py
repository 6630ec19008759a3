"""The tables that a sandbox may begin on."""

from pathlib import Path

from game.rules.titan.ruleset import PAUSING
from game.rules.titan.state import Phase, Setting, State
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.match import Match
from game.scenarios.sandbox.shipped import opening_of
from game.scenarios.titan.agendas import starting_at
from game.scenarios.titan.workshop.mending import set_up
from game.table.tiled import TableMap

BARE_SIZES = {"Small waste for giants": (48.0, 32.0), "Waste for giants": (72.0, 48.0)}


def blank(table_map: TableMap) -> State:
    setting = Setting(table_map.battlefield, SIDE_NAMES, practice=True)
    return PAUSING.paused(starting_at(State(setting, ()), Phase.ACTIVATIONS, 1))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    match, state = opening_of(scenario, seed)
    return match, PAUSING.paused(set_up(state))
