"""How blocks move on the screen."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.rules.battle.evidence import March
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Point, between, heading, length, offset
from game.ui.sound import Sound
from game.ui.sound.gaits import gait
from game.ui.table.animations import DUST, TURNING, Animation, eased, turned
from game.ui.table.marks import Mark, Puff
from game.ui.table.pieces import Piece

# Inches a second.
SPEEDS = {
    Manner.WALK: 8,
    Manner.RUN: 11,
    Manner.CHARGE: 13,
    Manner.FORCED: 11,
    Manner.BOLT: 11,
    Manner.LEAP: 14,
}
SHORTEST, LONGEST = 0.35, 1.4  # seconds
SAME_PLACE = 0.02  # inches
FINEST_TURN = 6  # degrees
SOARING = 3.0  # inches
BANKING = 0.28  # of a flight, at each end


def carried(piece: Piece, start: Block, end: Block) -> Piece:
    """A piece that keeps its place in a block as that moves."""
    facing = piece.base.facing + end.facing - start.facing
    return piece.moved(end.point(*start.local(piece.base.at)), facing % 360)


def partway(start: Block, end: Block, share: float) -> Block:
    """A wheel keeps its inner front corner still. Any other move turns about its middle."""
    facing = turned(start.facing, end.facing, share)
    if any(math.dist(*pair) < SAME_PLACE for pair in zip(start.corners[:2], end.corners[:2], strict=True)):
        return start.wheeled(facing - start.facing)
    return start.centred(between(start.centre, end.centre, share), facing)


@lru_cache(maxsize=64)
def course(march: March, by_corner: bool = False) -> tuple[Point, ...]:
    """The way that its middle goes, round each wheel; or else the front corner that goes farthest."""
    blocks = [march.poses[0]]
    for start, end in pairwise(march.poses):
        steps = 1 + int(abs(turned(start.facing, end.facing, 1) - start.facing) / FINEST_TURN)
        blocks += [partway(start, end, (step + 1) / steps) for step in range(steps)]
    if by_corner:
        return max((tuple(block.corners[side] for block in blocks) for side in (0, 1)), key=length)
    return tuple(block.centre for block in blocks)


@lru_cache(maxsize=64)
def _legs(march: March) -> tuple[float, ...]:
    """How far each takes its fastest corner. An about-turn is quicker than that."""
    return tuple(
        max(map(math.dist, start.corners, end.corners))
        / (3 if math.dist(start.centre, end.centre) < 0.1 else 1)
        for start, end in pairwise(march.poses)
    )


def pose_at(march: March, share: float) -> Block:
    left = share * sum(_legs(march))
    for (start, end), leg in zip(pairwise(march.poses), _legs(march), strict=True):
        if left < leg:
            return partway(start, end, left / leg)
        left -= leg
    return march.poses[-1]


class Marching(Animation, frozen=True):
    """One piece of a unit goes with its block. If it `vanishes`, it fades as it arrives."""

    piece: Piece
    march: March
    vanishes: bool = False

    @classmethod
    def along(cls, piece: Piece, march: March, vanishes: bool = False) -> "Marching":
        seconds = sum(_legs(march)) / SPEEDS.get(march.manner, SPEEDS[Manner.WALK])
        return cls(min(LONGEST, max(SHORTEST, seconds)), piece, march, vanishes)

    def pose(self, share: float) -> Piece:
        piece = carried(self.piece, self.march.poses[0], self._block(share))
        if self.march.manner is Manner.LEAP:
            height = min(SOARING, length(course(self.march)) / 3)
            piece = replace(piece, lift=height * math.sin(math.pi * share))
        return replace(piece, opacity=min(1, (1 - share) / TURNING)) if self.vanishes else piece

    def marks(self, share: float) -> Iterator[Mark]:
        """Haste raises dust along the rear rank."""
        if self.piece.id != self.march.unit or self.march.manner in (Manner.WALK, Manner.LEAP):
            return
        for age in (0.08, 0.18, 0.28):
            block = self._block(max(0, share - age))
            files = math.ceil(block.width)
            for file in range(files):
                at = block.point(-block.depth - 0.2, block.width * ((file + 0.5) / files - 0.5))
                opacity = (0.5 - age) * min(1, share / 0.2, (1 - share) / 0.15)
                yield Puff(offset(at, 137 * file + 900 * age, 0.2), 0.45 + age, DUST, opacity)

    def sounds(self) -> Iterator[Sound]:
        """Those who have joined a unit are not heard above it."""
        if self.piece.id == self.march.unit:
            flies = self.march.manner is Manner.LEAP
            yield (
                Sound("wings", lasting=0.7 * self.seconds)
                if flies
                else gait(self.piece, self.march.manner, self.seconds)
            )

    def _block(self, share: float) -> Block:
        block = pose_at(self.march, eased(share, self.march.manner))
        return block.centred(block.centre, self._flown(share)) if self.march.manner is Manner.LEAP else block

    def _flown(self, share: float) -> float:
        """A flier heads the way that it goes, and turns as it lands."""
        start, end = self.march.poses[0], self.march.poses[-1]
        way = heading(start.centre, end.centre) if math.dist(start.centre, end.centre) > 1 else start.facing
        aloft = turned(start.facing, way, min(1, share / BANKING))
        return turned(aloft, end.facing, max(0, 1 - (1 - share) / BANKING))
