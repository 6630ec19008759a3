"""A scenario file that `extends` another, and says only how it differs."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.files.errors import BadInput, within
from game.files.locating import is_file, located
from game.files.names import slug
from game.files.places import MAPS
from game.files.reading import read_table
from game.files.typed import slugged
from game.scenarios.finding import find
from game.scenarios.systems import system_named_in

Table = dict[str, Any]

MISSPELLING_LIKENESS = 0.8


def read_with_forebears(path: Path, heirs: tuple[Path, ...] = ()) -> Table:
    """The file's keys, over those of the file that it extends. Options and parts are merged."""
    written = read_table(path)
    with within(path):
        table = slugged(written)
        if isinstance(table.get("parts"), dict):
            table["parts"] = [table["parts"]]
        if "extends" not in table:
            if misspelt := get_close_matches("extends", table, cutoff=MISSPELLING_LIKENESS):
                raise BadInput(f"unknown key {misspelt[0]!r}. Did you mean 'extends'?")
            return table
        with within("extends"):
            parent = find(str(table.pop("extends")), MAPS, "scenario", path.parent)
            if parent.resolve() in (lineage := (*heirs, path.resolve())):
                raise BadInput("a scenario cannot extend itself")
            base = read_with_forebears(parent, lineage)
        if parent.parent.resolve() != path.parent.resolve():
            base = _anchored(base, system_named_in(base | table).file_keys, parent.parent.resolve())
    if isinstance(table.get("options"), dict) and isinstance(base.get("options"), dict):
        table["options"] = _slugged(base["options"]) | _slugged(table["options"])
    if _are_tables(table.get("parts")) and _are_tables(base.get("parts")):
        table["parts"] = _merged(base["parts"], table["parts"])
    return base | table


def _merged(inherited: list[Table], own: list[Table]) -> list[Table]:
    """A part changes the keys of the inherited one of its kind. One of a new kind goes first."""
    changes = {_kind(part): _slugged(part) for part in own}
    new = [part for part in own if _kind(part) not in map(_kind, inherited)]
    return new + [_slugged(part) | changes.get(_kind(part), {}) for part in inherited]


def _anchored(table: Table, file_keys: tuple[str, ...], folder: Path) -> Table:
    """With the files that it names found from any folder."""

    def anchored(value: object) -> object:
        if isinstance(value, dict):
            return {key: anchored(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(anchored, value))
        return str(path) if isinstance(value, str) and is_file(path := located(value, folder)) else value

    return table | {key: anchored(table[key]) for key in ("map", *file_keys) if key in table}


def _slugged(table: Table) -> Table:
    return {slug(key): value for key, value in table.items()}


def _kind(part: Table) -> str:
    return slug(str(_slugged(part).get("part")))


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
