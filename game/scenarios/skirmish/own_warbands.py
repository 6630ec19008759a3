"""The warbands that the user keeps, in `warbands/` in his data folder."""

import os
from collections import Counter
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadInput
from game.files.watching import Stamp, stamp_of
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.breaches import Breach
from game.scenarios.finding import name_for, users_files
from game.scenarios.sandbox.folders import path_for
from game.scenarios.skirmish.warbands import Warband, load_warband, shipped_by_name

WARBAND, FOLDER = "warband", "warbands"


class Kept(NamedTuple):
    """A file, with its warband or the `trouble` that there is in reading it."""

    path: Path
    warband: Warband | None = None
    breaches: tuple[Breach, ...] = ()
    trouble: str = ""


def own_warbands() -> list[Kept]:
    return [_read(path, stamp_of(path)) for path in users_files(WARBAND)]


def legal_by_name() -> dict[str, Warband]:
    """As a command would name them: by its path, for one whose file has a namesake."""
    kept = own_warbands()
    uses = Counter([*shipped_by_name(), *(name_for(each.path) for each in kept)])
    return {
        name_for(path) if uses[name_for(path)] == 1 else str(path.resolve()): warband
        for path, warband, breaches, _ in kept
        if warband and not breaches
    }


def free_path(name: str) -> Path:
    """Whatever the name, it is in the folder, and no other warband goes by it."""
    try:
        first = path_for(FOLDER, name)
    except BadInput:
        first = path_for(FOLDER, WARBAND)
    taken = {*shipped_by_name(), *map(name_for, users_files(WARBAND))}
    paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
    return next(path for path in paths if name_for(path) not in taken and not os.path.lexists(path))


@lru_cache(maxsize=1024)
def _read(path: Path, stamp: Stamp) -> Kept:
    """Once for each `stamp`, since the forms ask whenever the mouse moves."""
    try:
        warband = load_warband(str(path))
    except BadInput as error:
        return Kept(path, trouble=str(error))
    return Kept(path, warband, warband.reviewed(Options()).result.breaches)
