"""The boards that a sandbox may begin on."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.rules.hex.ruleset import PAUSING
from game.rules.hex.state import Setting, Stage, State
from game.rules.hex.tables import tables_in_use
from game.scenarios.hex.scenario import load_hex_map
from game.scenarios.hex.workshop.mending import opened, starting_at
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.match import Match
from game.scenarios.sandbox.shipped import opening_of, titled_maps
from game.table.hexes import HexBoard, Stagger
from game.table.terrain import Battlefield
from game.table.tiled import TableMap
from game.table.tiled.hex_writer import as_hex_tmx

BARE_BOARDS = {
    "Bare hexes, pointed tops": HexBoard(40, 26),
    "Bare hexes, flat tops": HexBoard(46, 22, Stagger.ODD_COLUMNS),
}


def maps() -> dict[str, Path]:
    return {f"{title} (hexes)": path for title, path in titled_maps("hexagonal").items()}


@cache
def bare_fields() -> dict[str, TableMap]:
    return {name: replace(dressed(Battlefield(each.size)), board=each) for name, each in BARE_BOARDS.items()}


def read_map(path: Path) -> TableMap:
    return load_hex_map(str(path.absolute()), Path())[0]


def map_file(state: State, table_map: TableMap) -> str | bytes:
    shipped = (path.name for path in maps().values() if _shipped_field(path) == table_map.battlefield)
    return (not table_map.artwork and next(shipped, "")) or as_hex_tmx(table_map, state.board)


def blank(table_map: TableMap) -> State:
    assert table_map.board is not None
    setting = Setting(table_map.board, tables_in_use(), SIDE_NAMES, practice=True)
    return PAUSING.paused(starting_at(State(setting, (), phase=1), Stage.CONTROL))


def deployed(scenario: Path, seed: int) -> tuple[Match, State]:
    match, state = opening_of(scenario, seed)
    return match, PAUSING.paused(opened(state))


@cache
def _shipped_field(path: Path) -> Battlefield:
    return read_map(path).battlefield
