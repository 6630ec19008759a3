"""How flames, gun smoke and shot look and sound."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.rules.battle.evidence import Template
from game.table.geometry import Point, Polygon, between, centroid, length, offset
from game.ui.sound import Sound
from game.ui.table.animations import DUST, FLAMES, GOLDEN, SMOKE, Animation, line_of_fire
from game.ui.table.marks import Mark, Puff

LOBS = (7, 2)  # inches high: a stone, and a ball
FLAME_COUNT = 54
FLASH = 0.3  # of the time for which a gun smokes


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
