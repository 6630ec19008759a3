"""Bakes the art of shipped maps: `python -m game.ui.art.land MAP...`."""

from pathlib import Path

import typer

from game.files.errors import BadInput
from game.files.places import MAPS
from game.table.tiled import load_map
from game.ui.art.land.painting import paint
from game.ui.art.land.picture import BAKED, digest, encode, resolution, save


def bake(maps: list[Path]) -> None:
    """Paint MAPS into assets/baked/, and remove the art there that no map uses any more."""
    try:
        wanted = [load_map(path) for path in maps]
        shipped = [load_map(path) for path in MAPS.glob("*.tmx")]
    except BadInput as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    for table_map in wanted:
        for path in save(encode(paint(table_map, resolution(table_map)), table_map), table_map, BAKED):
            typer.echo(path)
    in_use = tuple(digest(table_map) for table_map in wanted + shipped)
    for path in BAKED.iterdir():
        if not path.name.startswith(in_use):
            path.unlink()


if __name__ == "__main__":
    typer.run(bake)
