"""Finds the map that a scenario or a lesson names."""

from pathlib import Path

from game.files.errors import BadInput
from game.files.locating import is_file, located
from game.files.names import slug
from game.files.places import MAPS
from game.table.tiled import TableMap, load_map


def shipped_maps() -> dict[str, Path]:
    return {path.name: path for path in sorted(MAPS.rglob("*.tmx"))}


def find_map(name: str, beside: Path) -> Path:
    """A file beside the one that names it, or else a shipped one."""
    path = located(name, beside)
    return path if is_file(path) else shipped_maps().get(slug(name), path)


def load_inch_map(name: str, beside: Path, ruleset: str) -> TableMap:
    table_map = load_map(path := find_map(name, beside))
    if table_map.board is not None:
        raise BadInput(f"{path}: the {ruleset} rules need an orthogonal map, and this one is hexagonal")
    return table_map
