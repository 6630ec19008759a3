"""How a piece moves on hexes."""

import math

from msgspec.structs import replace

from game.rules.hex.evidence import Track
from game.table.evidence import Manner, Trail
from game.table.geometry import Point, between, length
from game.table.hex_bases import base_at
from game.table.hexes import HexBoard
from game.ui.hex.marks import centres
from game.ui.table.animations import STRIDE, Animation, Glide, turned
from game.ui.table.pieces import Piece

GALLOP = 3  # steps in a half step, from which a horse raises dust


class Stride(Glide, frozen=True):
    """Step by step at an even pace, so that one half step runs into the next. A horse turns on its body."""

    steps: tuple[tuple[Point, float], ...]

    @classmethod
    def through(cls, board: HexBoard, piece: Piece, track: Track, seconds: float) -> "Stride":
        steps = tuple((board.centre(pose.at), board.heading(pose.facing)) for pose in track.poses)
        manner = Manner.RUN if len(steps) > GALLOP else Manner.WALK
        return cls(seconds, piece, Trail(piece.id, centres(board, track.poses), manner), None, steps)

    def pose(self, share: float) -> Piece:
        done, part = divmod(share * (len(self.steps) - 1), 1)
        (start, was), (end, now) = self.steps[int(done)], self.steps[min(int(done) + 1, len(self.steps) - 1)]
        facing = turned(was, now, part)
        base = base_at(between(start, end, part), facing, bool(self.piece.base.spine))
        return replace(self.piece, base=base, lift=0.12 * abs(math.sin(math.pi * self._gone(share) / STRIDE)))

    def _gone(self, share: float) -> float:
        return share * length(self.trail.points)


class Held(Animation, frozen=True):
    """A piece is kept in a pose that is not its own."""

    piece: Piece

    def pose(self, share: float) -> Piece:
        return self.piece
