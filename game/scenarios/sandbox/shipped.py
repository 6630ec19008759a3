"""The maps and scenarios that a workshop begins from, and the map that is saved with a position."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.scenarios.maps import shipped_maps
from game.scenarios.match import PERSON, Match
from game.scenarios.scenario import load_scenario
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map
from game.table.tiled.document import read_document
from game.table.tiled.writer import as_tmx

SMALL_WORDS = {"and", "at", "on", "the"}


@cache
def titled_maps(orientation: str = "orthogonal") -> dict[str, Path]:
    """Those that Tiled calls `orthogonal`, or `hexagonal`."""
    paths = sorted(shipped_maps().values(), key=lambda path: path.stem)
    return {
        _title(path.stem): path
        for path in paths
        if read_document(path, "map").get("orientation") == orientation
    }


def opening_of(scenario: Path, seed: int) -> tuple[Match, Any]:
    """As a sandbox for two people, before its first die."""
    loaded = load_scenario(str(scenario))
    setup = loaded.setup()
    match = loaded.match(setup.option_values(), (PERSON, PERSON), seed)
    return replace(match, sandbox=True), setup.opening()


def inch_map_file(field: Battlefield, table_map: TableMap) -> str | bytes:
    """The name of the shipped map that has this field, or else the content of a file for it."""
    shipped = next((name for name in shipped_maps() if _shipped_field(name) == field), None)
    if shipped and not table_map.artwork:
        return shipped
    return as_tmx(table_map if table_map.battlefield == field else table_map.rearranged(field))


def table_in_lesson(field: Battlefield, map_name: str) -> dict[str, object]:
    """A bare field needs no map."""
    return {"map": map_name} if field.terrain or field.zones else {"size": list(field.size)}


def _title(stem: str) -> str:
    first, *rest = stem.split("-")
    return " ".join(
        [first.capitalize(), *(word if word in SMALL_WORDS else word.capitalize() for word in rest)]
    )


@cache
def _shipped_field(name: str) -> Battlefield:
    return load_map(shipped_maps()[name]).battlefield
