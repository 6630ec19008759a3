"""The tables that a sandbox may begin on."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.skirmish.state import Phase, Setting, State
from game.scenarios.lessons.scenery import dressed
from game.scenarios.maps import shipped_maps
from game.scenarios.match import PERSON, Match
from game.scenarios.sandbox.shipped import titled_maps
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.pause import paused
from game.scenarios.skirmish.parts.position import SIDE_NAMES
from game.scenarios.skirmish.workshop.mending import set_up
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map
from game.table.tiled.writer import as_tmx

BARE_SIZES = {"Small bare field": (36.0, 24.0), "Bare field": (48.0, 48.0)}


def maps() -> dict[str, Path]:
    return titled_maps("orthogonal")


def read_map(path: Path) -> TableMap:
    if (table_map := load_map(path)).board:
        raise BadInput(f"{path}: a skirmish needs an orthogonal map, and this one is hexagonal")
    return table_map


@cache
def bare_fields() -> dict[str, TableMap]:
    return {name: dressed(Battlefield(size)) for name, size in BARE_SIZES.items()}


def map_file(state: State, table_map: TableMap) -> str | bytes:
    field = state.setting.battlefield
    shipped = next((name for name in shipped_maps() if _shipped_field(name) == field), None)
    if shipped and not table_map.artwork:
        return shipped
    return as_tmx(table_map if table_map.battlefield == field else table_map.rearranged(field))


def blank(table_map: TableMap) -> State:
    setting = Setting(table_map.battlefield, SIDE_NAMES, practice=True)
    return paused(State(setting, (), turn=1, phase=Phase.CHARGES))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    loaded = load_scenario(str(scenario))
    setup = loaded.setup()
    match = replace(loaded.match(setup.option_values(), (PERSON, PERSON), seed), sandbox=True)
    return match, paused(set_up(setup.opening(), seed))


@cache
def _shipped_field(name: str) -> Battlefield:
    return load_map(shipped_maps()[name]).battlefield
