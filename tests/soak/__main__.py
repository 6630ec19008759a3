"""Long runs of random games, random use of the window, and damaged files. See docs/soak.md."""

import argparse
import math
import os
import signal
import sys
import tempfile
from importlib import import_module

from game.lab.venues import collect_seldom
from tests.soak.running import run


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("soak", choices=("games", "window", "readers"))
    parser.add_argument("count", type=positive, nargs="?", help="of games, events or files")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=positive, default=1)
    parser.add_argument("--piece", type=int, help="play only the piece with this number")
    asked = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # or SDL would make it an event
    collect_seldom()
    with tempfile.TemporaryDirectory(prefix="soak-cache-") as cache:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HOOFBEAT_CACHE=cache)
        soak = import_module(f"tests.soak.{asked.soak}").SOAK
        pieces = range(math.ceil((asked.count or soak.usual) / soak.each))
        return run(soak, pieces if asked.piece is None else [asked.piece], asked.seed, asked.jobs)


def positive(typed):
    if int(typed) < 1:
        raise ValueError(typed)
    return int(typed)


if __name__ == "__main__":
    sys.exit(main())
