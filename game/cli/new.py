"""`new`: a folder in which to design a scenario."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from game.files.errors import BadInput
from game.files.places import ASSETS, MAPS
from game.files.reading import read_bytes
from game.files.writing import write_atomically
from game.lab.command_line import command_line
from game.scenarios.finding import IN_A_FOLDER

STARTER = ASSETS / "starter"
PROJECT = MAPS / "hoofbeat.tiled-project"
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", ".git"}  # a folder with only these looks empty


def new(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")]) -> None:
    """Start a scenario of your own: a Tiled project, tilesets, a map and a scenario that plays at once."""
    _refuse_if_used(folder)
    sources = {folder / path.name: path for path in (PROJECT, *sorted(STARTER.iterdir()))}
    sources |= {folder / path.relative_to(MAPS): path for path in sorted((MAPS / "tilesets").iterdir())}
    try:
        for path, source in sources.items():
            write_atomically(path, read_bytes(source))
    except BadInput:
        _take_back([*sources], folder / "tilesets")
        raise
    print(f"Wrote a scenario, its map and a Tiled project in {folder}.")
    print(f"  Draw:  open {folder / PROJECT.name} in Tiled, and then field.tmx")
    for doing, command in (("Check:", "check"), ("Play: ", "play"), ("Test: ", "simulate --games 100")):
        print(f"  {doing} {command_line(*command.split(), str(folder / IN_A_FOLDER))}")


def _refuse_if_used(folder: Path) -> None:
    try:
        held = sorted({path.name for path in folder.iterdir()} - LITTER)
    except FileNotFoundError:
        return
    except OSError as error:
        raise BadInput(f"{folder}: cannot be used as a folder: {error.strerror}") from None
    if held:
        raise BadInput(f"{folder}: it already holds {held[0]!r}. Name a new or empty folder.")


def _take_back(files: list[Path], inner_folder: Path) -> None:
    for path in files:
        with suppress(OSError):
            path.unlink()
    with suppress(OSError):
        inner_folder.rmdir()
