"""The paths that the mouse and the keys stand for."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import takewhile

from game.rules.hex.actions import lost_to_speed, top_speed
from game.rules.hex.paths import BACK, FORWARD, cheapest_paths, poses_along, run_after, turns_toward
from game.rules.hex.pieces import Man, Piece
from game.rules.hex.reach import CHARGE_RUN, reaches
from game.table.hexes import HEXSIDES, Hex, HexBoard, Pose, neighbour, span, steps_between


class Routes:
    """The cheapest ways on from a pose, within so many steps, round walls and the hexes to `avoid`."""

    def __init__(
        self, board: HexBoard, carrier: Piece, start: Pose, most: int, avoid: Collection[Hex]
    ) -> None:
        self._board, self._start, self._most = board, start, most
        self._to_pose = cheapest_paths(board, carrier, start, most, avoid)
        self.to_hex: dict[Hex, str] = {}
        for pose, path in self._to_pose.items():  # the cheapest come first
            self.to_hex.setdefault(pose.at, path)

    def to(self, at: Hex, facing: int | None = None) -> str:
        """If no open way is short enough, the direct one, for the rules to refuse or to stop short."""
        if facing is not None and Pose(at, facing) in self._to_pose:
            return self._to_pose[Pose(at, facing)]
        path = self.to_hex[at] if at in self.to_hex else _direct(self._start, at)
        *_, end = poses_along(self._start, path)
        return path if facing is None else path + turns_toward(end.facing, facing)

    def at_foe(self, man: Man, foe: Hex, run: int) -> str:
        """The cheapest charge that brings a hex within his reach, or else the cheapest way of any kind.

        Failing both, the one that ends nearest to it. `run` is what he sets out with.
        """
        near = (pose for pose in self._to_pose if steps_between(pose.at, foe) <= man.weapon.range + 1)
        in_reach = [pose for pose in near if reaches(self._board, pose, man.weapon, foe)]
        charges = (
            [path for pose in in_reach for path in self._charges_to(pose, run)] if man.can_charge else []
        )
        if paths := charges or [self._to_pose[pose] for pose in in_reach]:
            return min(paths, key=len)
        return self._to_pose[
            min(self._to_pose, key=lambda pose: (steps_between(pose.at, foe), span(pose.ahead, foe)))
        ]

    def _charges_to(self, end: Pose, run: int) -> Iterator[str]:
        """Each joins the straight line that leads there, early enough to be at charge speed."""
        lane = takewhile(self._to_pose.__contains__, poses_along(end, BACK * CHARGE_RUN))
        paths = (self._to_pose[pose] + FORWARD * straight for straight, pose in enumerate(lane))
        return (path for path in paths if len(path) <= self._most and run_after(run, path) >= CHARGE_RUN)


# Going from man to man, and back, needs no new search.
routes_from = lru_cache(maxsize=16)(Routes)


def bands(carrier: Piece) -> list[int]:
    """The greatest speed for each number of actions lost, the least loss first."""
    speeds = range(1, top_speed(carrier) + 1)
    return list({lost_to_speed(speed, carrier.combat_speed): speed for speed in speeds}.values())


def straight_on(board: HexBoard, carrier: Piece, path: str) -> str:
    """First at the last phase's speed, or at least fast enough to be under way; then a band faster each time.

    It keeps short of walls and the edge.
    """
    usual = min(top_speed(carrier), max(carrier.speed, carrier.combat_speed))
    speed = next((each for each in (usual, *bands(carrier)) if each > len(path)), len(path))
    ahead = list(poses_along(carrier.placed, path.ljust(speed, FORWARD)))[len(path) + 1 :]
    clear = takewhile(lambda pose: all(map(board.is_open, carrier.hexes_in(pose))), ahead)
    return path + FORWARD * len(list(clear))


def _direct(start: Pose, goal: Hex) -> str:
    """Always a step nearer, and with as few turns as that allows."""
    path, (at, facing) = "", start
    while at != goal:
        nearer = [
            way for way in HEXSIDES if steps_between(neighbour(at, way), goal) < steps_between(at, goal)
        ]
        turns, facing = min(
            ((turns_toward(facing, way), way) for way in nearer), key=lambda each: len(each[0])
        )
        path, at = path + turns + FORWARD, neighbour(at, facing)
    return path
