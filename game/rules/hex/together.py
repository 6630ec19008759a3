"""Plays out everybody's paths at once. It rolls no dice, so the screen and the AI use it to look ahead."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.hex.evidence import Opening, Way
from game.rules.hex.paths import FORWARD, poses_along, stepped
from game.rules.hex.reach import CHARGE_RUN, openings_between, with_openings
from game.rules.hex.state import State
from game.table.hexes import Pose, neighbour, steps_between


class Obstacle(StrEnum):
    WALL = "wall"
    EDGE = "edge"
    PIECE = "piece"


class Stop(Struct, frozen=True):
    obstacle: Obstacle
    piece: int | None = None


class Movement(Struct, frozen=True):
    """`halves` hold each mover's poses in each half step, from the one that it began in."""

    end: State
    halves: tuple[dict[int, list[Pose]], ...]
    stops: dict[int, Stop]


def play_out(state: State, paths: Mapping[int, str]) -> Movement:
    """`paths` go by the horse or footman that takes them. The state at the end holds the openings."""
    return _Procession(state, paths).played()


class _Procession:
    """Each mover spreads its steps evenly over the phase, and those that fall together are taken together."""

    def __init__(self, state: State, paths: Mapping[int, str]) -> None:
        self._state = state
        self._paths = {id: path for id, path in paths.items() if path}
        self._pieces = {piece.id: piece for piece in state.on_board()}
        self._poses = {id: piece.placed for id, piece in self._pieces.items()}
        self._runs = {
            id: piece.run if paths.get(id, "").startswith(FORWARD) else 0
            for id, piece in self._pieces.items()
        }
        self._stops: dict[int, Stop] = {}
        self._glimpsed: dict[tuple[int, int, Way], Opening] = {}

    def played(self) -> Movement:
        halves: tuple[dict[int, list[Pose]], ...] = ({}, {})
        for half, steps in self._moments():
            moved = self._allowed({id: stepped(self._poses[id], step) for id, step in steps.items()})
            for id, pose in moved.items():
                halves[half].setdefault(id, [self._poses[id]]).append(pose)
                self._runs[id] = self._runs[id] + 1 if steps[id] == FORWARD else 0
            self._poses |= moved
            self._look_about(moved)
        arrived = (
            replace(piece, pose=self._poses[id], run=self._runs[id], halted=id in self._stops)
            for id, piece in self._pieces.items()
        )
        end = self._state.put(*arrived)
        return Movement(with_openings(end, self._glimpsed.values()), halves, self._stops)

    def _moments(self) -> Iterator[tuple[int, dict[int, str]]]:
        ticks = 2 * math.lcm(*map(len, self._paths.values()))
        due: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for id, path in self._paths.items():
            for number, step in enumerate(path):
                due[(2 * number + 1) * ticks // (2 * len(path))][id] = step
        for tick in sorted(due):
            yield (
                int(tick > ticks // 2),
                {id: step for id, step in due[tick].items() if id not in self._stops},
            )

    def _allowed(self, wanted: dict[int, Pose]) -> dict[int, Pose]:
        """One who is stopped keeps his hexes, and so may stop another."""
        while stops := {id: stop for id in wanted if (stop := self._obstacle(id, wanted))}:
            self._stops |= stops
            self._runs |= dict.fromkeys(stops, 0)
            wanted = {id: pose for id, pose in wanted.items() if id not in stops}
        return wanted

    def _obstacle(self, id: int, wanted: Mapping[int, Pose]) -> Stop | None:
        board, piece = self._state.board, self._pieces[id]
        had, wants = piece.hexes_in(self._poses[id]), set(piece.hexes_in(wanted[id]))
        if not all(map(board.holds, wants)):
            return Stop(Obstacle.EDGE if self._is_leaving(id, wanted[id]) else Obstacle.WALL)
        if not wants.isdisjoint(board.walls):
            return Stop(Obstacle.WALL)
        entered = wants.difference(had)
        for other in self._pieces.values():
            if other is piece:
                continue
            will_have = other.hexes_in(wanted.get(other.id, self._poses[other.id]))
            has = other.hexes_in(self._poses[other.id])
            is_swap = not entered.isdisjoint(has) and not set(will_have).isdisjoint(had)
            if is_swap or not entered.isdisjoint(will_have):
                return Stop(Obstacle.PIECE, other.id)
        return None

    def _is_leaving(self, id: int, wanted: Pose) -> bool:
        """A horse that swings its head against the edge, as it wheels to go some other way, is not."""
        *_, goal = poses_along(self._pieces[id].placed, self._paths[id])
        is_wheeling = wanted.at == self._poses[id].at
        return not (is_wheeling and self._state.board.holds(neighbour(wanted.at, goal.facing)))

    def _look_about(self, moved: Mapping[int, Pose]) -> None:
        for id in moved:
            mover = self._pieces[id]
            for foe in self._pieces.values():
                if foe.side == mover.side:
                    continue
                for one, other in ((mover, foe), (foe, mover)):
                    for opening in openings_between(self._state, one, other, self._poses, self._runs[one.id]):
                        known = self._glimpsed.get(opening.key)
                        if known is None or _merit(opening) > _merit(known):
                            self._glimpsed[opening.key] = opening


def _merit(opening: Opening) -> tuple[bool, bool, int]:
    """At charge speed if possible; then face to face, as the two first meet; then as near as may be."""
    return (
        opening.run >= CHARGE_RUN,
        opening.is_faced,
        -steps_between(opening.pose.at, opening.target_pose.at),
    )
