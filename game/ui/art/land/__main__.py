"""Bakes the art of shipped maps, lessons and bare fields: `python -m game.ui.art.land [MAP...]`."""

import math
from itertools import filterfalse
from pathlib import Path
from typing import Annotated

import typer

from game.files.errors import BadInput
from game.files.places import MAPS
from game.scenarios.lessons.grounds import lesson_grounds
from game.scenarios.sandbox.sources import bare_fields
from game.table.tiled import TableMap, load_map
from game.ui.art.land.painting import paint
from game.ui.art.land.picture import BAKED, CLOSE_UP, digest, encode, resolution, save

LARGEST_CLOSE_UP = 700  # square inches
FEWEST_LESSONS = 10  # on one table, for a close-up to be worth its room in the package


def bake(maps: Annotated[list[Path] | None, typer.Argument()] = None) -> None:
    """Paint MAPS, and whatever is stale, into assets/baked/, and remove unused art."""
    try:
        wanted = [load_map(path) for path in maps or ()]
        shipped = [load_map(path) for path in MAPS.glob("*.tmx")]
    except BadInput as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    for table_map in wanted:
        _bake(table_map, resolution(table_map))
    for table_map in filterfalse(_is_baked, shipped):
        _bake(table_map, resolution(table_map))
    grounds = lesson_grounds()
    for ground in (laid_out := [*grounds, *bare_fields()]):
        if not _is_baked(ground):
            is_small = math.prod(ground.battlefield.size) <= LARGEST_CLOSE_UP
            is_close = is_small and grounds[ground] >= FEWEST_LESSONS
            _bake(ground, resolution(ground) * (CLOSE_UP if is_close else 1))
    in_use = tuple(digest(table_map) for table_map in (*wanted, *shipped, *laid_out))
    for path in BAKED.iterdir():
        if not path.name.startswith(in_use):
            path.unlink()


def _is_baked(table_map: TableMap) -> bool:
    return any(BAKED.glob(f"{digest(table_map)}-*"))


def _bake(table_map: TableMap, pixels_per_inch: int) -> None:
    for path in save(encode(paint(table_map, pixels_per_inch), table_map), table_map, BAKED):
        typer.echo(path)


if __name__ == "__main__":
    typer.run(bake)
