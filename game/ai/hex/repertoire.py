"""The paths that the veteran thinks of, as arrays: up to three straight legs, each after a turn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT, poses_along
from game.table.hexes import Pose

Array = NDArray[Any]

MOMENTS = 20  # at which a move is looked at, after its start
GALLOPS = (2.4, 2.9, 3.9)  # times the Combat Speed. The last is the most that costs only one action.
STEPS_BACK = (1, 2)
FIRST_TURNS, LATER_TURNS = range(-3, 4), (-2, -1, 1, 2)


class Tracks(NamedTuple):
    """A row for each path. `q`, `r`, `facing` and `run` have a column for each moment, or for each step."""

    path: Array
    speed: Array
    turns: Array  # and steps back
    q: Array
    r: Array
    facing: Array
    run: Array

    def rows(self, which: Array) -> "Tracks":
        return Tracks(*(column[which] for column in self))

    def picked(self, columns: Array) -> "Tracks":
        """With these columns of each row."""
        rows = np.arange(len(columns))[:, None]
        q, r, facing, run = (each[rows, columns] for each in (self.q, self.r, self.facing, self.run))
        return self._replace(q=q, r=r, facing=facing, run=run)

    def sampled(self) -> "Tracks":
        """From a column for each step, to one for each moment."""
        return self.picked((self.speed[:, None] * np.arange(MOMENTS + 1) + MOMENTS // 2) // MOMENTS)

    def set_out(self, start: Pose, run: int) -> "Tracks":
        """Moved from the origin to a piece's hex, and carrying on the run that it has made."""
        steps = np.minimum(np.arange(self.run.shape[1]), self.speed[:, None])
        is_unbroken = (self.run == steps) & (self.run[:, 1:2] > 0)
        return self._replace(q=self.q + start.at[0], r=self.r + start.at[1], run=self.run + run * is_unbroken)


def tracks_of(paths: Sequence[str], facing: int) -> Tracks:
    """Step by step from the origin. A short path waits at its end for the longest."""
    longest = max(1, *map(len, paths))
    cells = []
    for path in paths:
        runs = accumulate(path, lambda run, step: (run + 1) * (step == FORWARD), initial=0)
        poses = poses_along(Pose((0, 0), facing), path)
        row = [(*pose.at, pose.facing, run) for pose, run in zip(poses, runs, strict=True)]
        cells.append(row + row[-1:] * (longest - len(path)))
    columns = np.array(cells, np.int16).transpose(2, 0, 1)
    speeds = np.array([len(path) for path in paths])
    turns = np.array([len(path) - path.count(FORWARD) for path in paths])
    return Tracks(np.array(paths, object), speeds, turns, *columns)


@lru_cache(maxsize=64)
def repertoire(combat_speed: int, facing: int) -> Tracks:
    if facing:
        last = repertoire(combat_speed, facing - 1)
        return last._replace(q=-last.r, r=last.q + last.r, facing=(last.facing + 1) % 6)
    speeds = (*range(2 * combat_speed), *(int(times * combat_speed) for times in GALLOPS))
    paths = [path for speed in speeds for path in _shapes(speed)]
    paths += [_turn(first) + FORWARD * (TOP_SPEED * combat_speed - abs(first)) for first in FIRST_TURNS]
    backward = (BACK * steps + _turn(last) for steps, last in product(STEPS_BACK, (0, -1, 1)))
    paths += [path for path in backward if len(path) <= combat_speed]
    return tracks_of(list(dict.fromkeys(paths)), 0)


def _shapes(speed: int) -> Iterator[str]:
    for first in FIRST_TURNS:
        if (left := speed - abs(first)) < 0:
            continue
        yield _turn(first) + FORWARD * left
        for second in LATER_TURNS:
            hexes = left - abs(second)
            for leg in sorted({1, hexes // 2, hexes}):
                if 0 < leg <= hexes:
                    yield _turn(first) + FORWARD * leg + _turn(second) + FORWARD * (hexes - leg)
        for second, third in product((-1, 1), LATER_TURNS):
            if (hexes := left - 1 - abs(third)) >= 2:
                leg = hexes // 2
                yield _turn(first) + FORWARD * leg + _turn(second) + FORWARD * (hexes - leg) + _turn(third)


def _turn(hexsides: int) -> str:
    return RIGHT * hexsides + LEFT * -hexsides
