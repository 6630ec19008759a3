"""A path of steps, and the cheapest to each pose."""

import re
from collections.abc import Collection, Iterator
from itertools import accumulate

from game.engine.requests import Refusal
from game.rules.hex.pieces import Piece
from game.table.hexes import Hex, HexBoard, Pose, neighbour

FORWARD, BACK, LEFT, RIGHT = "F", "B", "L", "R"
WRITTEN_STEP = re.compile(r"(\d{0,3})([FBLR])")


def spelt_out(path: str, who: int | None = None) -> str:
    """ "R 3F" is "RFFF". Each step costs 1, so its length is its speed."""
    compact = re.sub(r"[\s,]", "", path.upper())
    if WRITTEN_STEP.sub("", compact):
        raise Refusal(
            "hex.move", "A path is made of F, B, L and R, each with a count before it if you like.", who
        )
    return "".join(step * int(count or 1) for count, step in WRITTEN_STEP.findall(compact))


def stepped(pose: Pose, step: str) -> Pose:
    """A horse turns about its body's hex."""
    if step in (LEFT, RIGHT):
        return pose.turned(1 if step == RIGHT else -1)
    return Pose(neighbour(pose.at, pose.facing + 3 * (step == BACK)), pose.facing)


def poses_along(start: Pose, path: str) -> Iterator[Pose]:
    """The start, and then one for each step."""
    return accumulate(path, stepped, initial=start)


def run_after(run: int, path: str) -> int:
    """How many hexes in a straight line a path leaves behind it. Standing still ends a run."""
    straight = len(path) - len(path.rstrip(FORWARD))
    return straight + run * (straight == len(path) > 0)


def turns_toward(facing: int, direction: int) -> str:
    clockwise = (direction - facing) % 6
    return RIGHT * clockwise if clockwise <= 3 else LEFT * (6 - clockwise)


def cheapest_paths(
    board: HexBoard, piece: Piece, start: Pose, most: int, avoid: Collection[Hex] = ()
) -> dict[Pose, str]:
    """To every pose within so many steps, with no step back. Of equals, one that turns early."""
    paths, frontier = {start: ""}, [start]
    for _ in range(most):
        reached: dict[Pose, str] = {}
        for step in (FORWARD, LEFT, RIGHT):
            for pose in frontier:
                onward = stepped(pose, step)
                if onward in paths or onward in reached:
                    continue
                if all(board.is_open(at) and at not in avoid for at in piece.hexes_in(onward)):
                    reached[onward] = paths[pose] + step
        paths |= reached
        frontier = list(reached)
    return paths
