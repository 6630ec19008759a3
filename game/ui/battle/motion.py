"""How blocks, flames and shot move on the screen."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.rules.battle.evidence import March, Template
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Point, Polygon, between, centroid, heading, length, offset
from game.ui.sound import Sound
from game.ui.sound.gaits import gait
from game.ui.table.animations import (
    DUST,
    FLAMES,
    GOLDEN,
    SMOKE,
    TURNING,
    Animation,
    eased,
    line_of_fire,
    turned,
)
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
LOBS = (7, 2)  # inches high: a stone, and a ball
FLAME_COUNT = 54
FLASH = 0.3  # of the time for which a gun smokes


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


class Fire(Animation, frozen=True):
    """Flames pour from a mouth, and fill an outline."""

    mouth: Point
    outline: Polygon

    @classmethod
    def filling(cls, teardrop: Template, seconds: float) -> "Fire":
        """From its point, which is the part farthest from its middle."""
        middle = centroid(teardrop.outline)
        return cls(seconds, max(teardrop.outline, key=lambda at: math.dist(at, middle)), teardrop.outline)

    def marks(self, share: float) -> Iterator[Mark]:
        far = sorted(self.outline, key=lambda point: -math.dist(point, self.mouth))[
            : len(self.outline) * 2 // 3
        ]
        for number in range(FLAME_COUNT):
            age = (share - 0.55 * number / FLAME_COUNT) / 0.45
            if 0 < age < 1:
                aim = far[int(number * GOLDEN % 1 * len(far))]
                colour = FLAMES[int(age * len(FLAMES))]
                yield Puff(between(self.mouth, aim, 0.92 * age), 0.3 + age, colour, min(0.9, 3 * (1 - age)))

    def sounds(self) -> Iterator[Sound]:
        yield Sound("fire")


class Smoke(Animation, frozen=True):
    """Of guns: a flash at each muzzle, and a cloud that drifts toward the target."""

    muzzles: tuple[Point, ...]
    toward: float

    def marks(self, share: float) -> Iterator[Mark]:
        for muzzle in self.muzzles:
            yield Puff(offset(muzzle, self.toward, 1 + share), 0.5 + 0.7 * share, SMOKE, 0.9 * (1 - share))
            if share < FLASH:
                yield Puff(offset(muzzle, self.toward, 0.9), 0.4, FLAMES[1], 1 - share / FLASH)

    def sounds(self) -> Iterator[Sound]:
        yield Sound("gun", count=len(self.muzzles))


class Shot(Animation, frozen=True):
    """A stone or a ball, which comes down at each of its `touches`."""

    touches: tuple[Point, ...]
    is_ball: bool

    def marks(self, share: float) -> Iterator[Mark]:
        left = share * length(self.touches)
        yield Puff(self.touches[0], 0.6 + 1.2 * share, SMOKE, 0.8 * (1 - share))
        for number, (start, end) in enumerate(pairwise(self.touches)):
            if left < (span := math.dist(start, end)):
                up = LOBS[self.is_ball] * math.sin(math.pi * left / span) / (1 + 3 * number)
                at = between(start, end, left / span)
                yield Puff(offset(at, 45, up / 3), 0.35, "#000000", 0.45)
                yield from [Puff(at, 0.36 + 0.06 * up, "#1c1a18", 1)] * 3
                yield Puff(offset(at, 225, 0.08), 0.14, "#b8b2a6", 0.9)
                return
            left -= span
            yield Puff(end, 0.9, DUST, 0.7)

    def calm_marks(self, share: float) -> Iterator[Mark]:
        yield line_of_fire(self.touches, SMOKE)

    def sounds(self) -> Iterator[Sound]:
        yield Sound("cannon" if self.is_ball else "catapult")
        yield Sound("tread", after=self.seconds * length(self.touches[:2]) / (length(self.touches) or 1))
