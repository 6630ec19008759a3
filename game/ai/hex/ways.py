"""Where a man or a horse has room on a board, and how many steps he is from a blow. It knows no pieces."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game.ai.hex.repertoire import Array
from game.rules.hex.reach import CHARGE_RUN, reaches
from game.rules.hex.tables import Weapon
from game.table.hexes import DIRECTIONS, HEXSIDES, Hex, HexBoard, Pose, around

NO_WAY = 999
NOWHERE = 0  # the index of a pose that is off the board
OPEN_GROUND = HexBoard(0, 0)
FIELDS_REMEMBERED = 64


class Ways:
    """Every pose on a board has an index. A rim of closed hexes stands for all that lies beyond the edge."""

    def __init__(self, board: HexBoard, is_horse: bool) -> None:
        self._board = board
        hexes = np.array(list(board.hexes()))
        self._corner = hexes.min(axis=0) - 1
        self._shape = tuple(hexes.max(axis=0) + 2 - self._corner)
        is_open = self._marked(filter(board.is_open, board.hexes()))
        poses = np.arange(6 * is_open.size).reshape(6, -1)
        strides = np.array([[q * self._shape[1] + r] for q, r in DIRECTIONS])
        ahead, behind = ((poses + way * strides).ravel() % poses.size for way in (1, -1))
        self.has_room = np.tile(is_open, 6)
        if is_horse:
            self.has_room &= self.has_room[ahead]
        self.faces_a_wall = np.tile(self._marked(board.walls), 6)[ahead]
        turns = (np.roll(poses, way, axis=0).ravel() for way in (1, -1))
        steps = np.array([ahead, behind, *turns])
        self._steps = np.where(self.has_room & self.has_room[steps], steps, NOWHERE).T.copy()
        self._ahead, self._behind = self._steps[:, 0].copy(), self._steps[:, 1].copy()
        self._places = lru_cache(1024)(self._places_to_strike)
        self._fields = lru_cache(FIELDS_REMEMBERED)(self._field)

    def index(self, q: Array, r: Array, facing: Array | int) -> Array:
        across, down = self._shape
        q = np.minimum(np.maximum(q - self._corner[0], 0), across - 1)
        r = np.minimum(np.maximum(r - self._corner[1], 0), down - 1)
        return np.asarray((np.asarray(facing, np.intp) * across + q) * down + r, np.intp)

    def to_reach(self, poses: Array, weapon: Weapon, targets: tuple[Hex, ...]) -> Array:
        """The steps from each pose until the weapon reaches one of the targets."""
        return np.asarray(self._fields(weapon, targets, 0)[poses])

    def to_charge(self, poses: Array, runs: Array, weapon: Weapon, targets: tuple[Hex, ...]) -> Array:
        """The same at charge speed: by going on with the run made so far, or by beginning another."""
        steps: Array = self._fields(weapon, targets, CHARGE_RUN)[poses]
        is_there = self._fields(weapon, targets, 0) == 0
        for more in range(1, CHARGE_RUN):
            poses = self._ahead[poses]
            steps = np.where(is_there[poses] & (runs + more >= CHARGE_RUN), np.minimum(steps, more), steps)
        return steps

    def _field(self, weapon: Weapon, targets: tuple[Hex, ...], run: int) -> Array:
        starts = np.concatenate([self._places(weapon, target) for target in targets])
        for _ in range(run):
            starts = self._behind[starts]
        field = np.full(len(self.has_room), NO_WAY, np.int16)
        field[starts], field[NOWHERE] = run, -1
        for steps in range(run, NO_WAY):
            if not (frontier := np.flatnonzero(field == steps)).size:
                break
            onward = self._steps[frontier].ravel()
            field[onward[field[onward] == NO_WAY]] = steps + 1
        field[NOWHERE] = NO_WAY
        return field

    def _places_to_strike(self, weapon: Weapon, target: Hex) -> Array:
        facing, q, r = np.nonzero(reach_of(weapon, radius := math.ceil(weapon.range)))
        q, r = target[0] - q + radius, target[1] - r + radius
        poses = self.index(q, r, facing)
        is_clear = self.has_room[poses]
        if not self._board.high.isdisjoint(around(target, radius - 1)):
            standing = zip(q.tolist(), r.tolist(), facing.tolist(), strict=True)
            is_clear &= [reaches(self._board, Pose((q, r), way), weapon, target) for q, r, way in standing]
        return np.asarray(poses[is_clear])

    def _marked(self, hexes: Iterable[Hex]) -> Array:
        marks = np.zeros(self._shape, bool)
        for at in filter(self._board.holds, hexes):
            marks[at[0] - self._corner[0], at[1] - self._corner[1]] = True
        return marks.ravel()


@lru_cache(maxsize=8)
def ways_for(board: HexBoard, is_horse: bool) -> Ways:
    return Ways(board, is_horse)


@lru_cache(maxsize=128)
def reach_of(weapon: Weapon, radius: int) -> Array:
    """For each facing, the hexes that it reaches on open ground, in a square around its wielder."""
    reached = np.zeros((6, 2 * radius + 1, 2 * radius + 1), bool)
    for facing in HEXSIDES:
        for q, r in around((0, 0), radius):
            reached[facing, q + radius, r + radius] = reaches(
                OPEN_GROUND, Pose((0, 0), facing), weapon, (q, r)
            )
    return reached
