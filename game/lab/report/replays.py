"""How a report's reader reaches a saved game."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from game.lab.command_line import command_line


class Replay(NamedTuple):
    command: str
    link: str


def replay_of(record: str, folder: Path) -> Replay:
    """A record within the report's folder is named from there, so that the two can be moved together."""
    path, home = Path(record).resolve(), folder.resolve()
    if path.is_relative_to(home):
        name = path.relative_to(home).as_posix()
        link = quote(os.fsencode(name))
    else:
        name, link = str(path), path.as_uri()
    argument = f"./{name}" if name.startswith("-") else name  # or it would be taken for a flag
    return Replay(command_line("replay", argument, folder=folder), link)
