"""Damaged files of every kind. Each is refused with a message, or else can be played."""

import shutil
from pathlib import Path

from game.files.errors import BadInput
from game.files.places import MAPS
from tests.soak.damage import spoil_bytes
from tests.soak.running import Soak, watchdog
from tests.soak.specimens import KINDS

FILES = 20  # in a piece
BY_BYTES = 0.15
PATIENCE = 10  # seconds for a file


def play(piece, files=FILES):
    luck, (name, kind) = piece.luck, list(KINDS.items())[piece.number % len(KINDS)]
    folder, originals = shutil.copytree(MAPS, piece.folder / "maps"), kind.originals()
    for _ in range(files):
        file, donor = luck.choices(list(originals), k=2)
        if luck.random() < BY_BYTES:
            content, done = spoil_bytes(originals[file], luck)
        else:
            content, done = kind.spoil(originals[file], luck, originals[donor])
        (path := folder / file).write_bytes(content)
        piece.about = f"{name} {file}: {done}"
        piece.count("files")
        with piece.going_on(), watchdog(PATIENCE):
            piece.count(fate_of(kind, path), name)
        path.write_bytes(originals[file])


def fate_of(kind, path):
    try:
        loaded = kind.load(path)
    except BadInput as error:
        assert path.name in str(error) or str(Path.cwd()) in str(error), f"the message names no file: {error}"
        return "refused"
    if callable(loaded):
        loaded()
    return "accepted"


def wanted():
    """A kind of which nothing is accepted has a reader that was never got past."""
    return {(fate, name) for fate in ("accepted", "refused") for name in KINDS}


SOAK = Soak("readers", "files", 5000, FILES, play, wanted)
