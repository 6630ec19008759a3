"""How squads, tanks and giants move on the screen."""

import math
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.rules.titan.evidence import Journey
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.evidence import Manner, Trail
from game.table.geometry import Point, heading, length, nearest_on_line, offset
from game.ui.art.miniatures import STRIDES
from game.ui.sound import Sound
from game.ui.sound.gaits import gait
from game.ui.table.animations import GOLDEN, TURNING, Animation, Glide, Jostle, turned
from game.ui.table.marks import Mark
from game.ui.table.pieces import Piece
from game.ui.titan import figures
from game.ui.titan.lights import ASH, Billow, Tremor
from game.ui.titan.looks import has_legs

SPEEDS = {Manner.WALK: 9, Manner.RUN: 12, Manner.CHARGE: 13, Manner.FORCED: 12}  # inches a second
GIANTS_PACE = 0.62  # of those speeds
SHORTEST, LONGEST = 0.4, 2.2  # seconds
FOOTFALL = 0.36  # seconds from one to the next
SETTLING = 2.2  # footfalls for which dust hangs
SWAY, HEAVE = 0.1, 0.16  # inches
WARINESS, DODGE = 1.6, 0.8  # inches: from how far off a giant's rim a model flinches, and by how much
RECOIL, THRUST = -0.3, 0.55  # inches toward the target


class Going(Animation, frozen=True):
    """Each model of a unit goes its own way. With no place to end in, it fades as it leaves the table."""

    piece: Piece
    unit: Unit
    glides: Mapping[int, Glide]

    @classmethod
    def along(cls, piece: Piece, unit: Unit, journey: Journey, arrived: Unit) -> "Going":
        glides = {}
        for path in journey.paths:
            model, end = replace(piece, base=unit.bases[path.model]), arrived.bases.get(path.model)
            trail = Trail(unit.id, path.points, journey.manner)
            glides[path.model] = Glide(1, model, trail, end.facing if end else None)
        speed = SPEEDS[journey.manner] * (GIANTS_PACE if unit.sheet.is_giant else 1)
        seconds = max(length(path.points) for path in journey.paths) / speed
        return cls(min(LONGEST, max(SHORTEST, seconds)), piece, unit, glides)

    def bases(self, share: float) -> dict[int, Base]:
        return self.unit.bases | {place: glide.pose(share).base for place, glide in self.glides.items()}

    def calm_pose(self, share: float) -> Piece:
        piece = figures.arranged(self.piece, self.unit, self.bases(share))
        leaves = any(glide.facing is None for glide in self.glides.values())
        return replace(piece, opacity=min(1, (1 - share) / TURNING)) if leaves else piece

    def pose(self, share: float) -> Piece:
        piece = self.calm_pose(share)
        if not self._strides:
            return piece
        step, part = divmod(share * self._footfalls, 1)
        base, swing = piece.base, math.sin(math.pi * part)
        swayed = piece.moved(
            offset(base.at, base.facing + 90, swing * (SWAY if step % 2 else -SWAY)), base.facing
        )
        return replace(swayed, look=replace(piece.look, posture=STRIDES[int(step) % 2]), lift=HEAVE * swing)

    def marks(self, share: float) -> Iterator[Mark]:
        """Dust rises where each foot comes down, or behind each track, and a giant shakes the table."""
        if self.unit.sheet.is_infantry:
            return
        count, dying = self._footfalls * (1 if self._strides else 3), min(1, (1 - share) / 0.12)
        for number in range(int(share * count) + 1):
            if (age := (share - number / count) * self._footfalls / SETTLING) < 1:
                yield from self._dust(self.bases(number / count)[0], number, age, dying)
        if self.unit.sheet.is_giant:
            since = share * self._footfalls % 1
            yield Tremor.of(2.2 * (1 - since) ** 3 if self._strides else 0.7, share * self.seconds)

    def sounds(self) -> Iterator[Sound]:
        if self.unit.sheet.is_infantry:
            yield gait(self.piece, next(iter(self.glides.values())).trail.manner, self.seconds)
        elif self._strides:
            stride = self.seconds / self._footfalls
            yield from (Sound("tread", after=step * stride) for step in range(self._footfalls + 1))
        else:
            yield Sound("tracks", lasting=self.seconds)

    def startles(self, other: Unit) -> bool:
        """Whether it is a giant, and passes close enough to infantry for them to flinch."""
        if not (self.unit.sheet.is_giant and other.sheet.is_infantry):
            return False
        way, reach = self.glides[0].trail.points, self.unit.base.extent + WARINESS
        return any(
            math.dist(base.at, nearest_on_line(base.at, way)[0]) < reach for base in other.bases.values()
        )

    @property
    def _strides(self) -> bool:
        return has_legs(self.piece.look)

    @property
    def _footfalls(self) -> int:
        return max(1, round(self.seconds / FOOTFALL))

    def _dust(self, base: Base, number: int, age: float, dying: float) -> Iterator[Mark]:
        side = 1 if number % 2 else -1
        heel = offset(base.ends[0], base.facing + side * (115 if self._strides else 145), 0.9 * base.radius)
        for puff in range(5 if self._strides else 2):
            at = offset(heel, 360 * GOLDEN * (puff + number), base.radius * (0.1 + 0.35 * age**0.5))
            yield Billow(at, base.radius * (0.3 + 0.3 * age), ASH, 0.55 * (1 - age) * dying, puff + number)


class Flinch(Jostle, frozen=True):
    """Lesser models shrink from a giant as it passes over them, and turn to watch it."""

    unit: Unit
    giant: Going

    def pose(self, share: float) -> Piece:
        giant, nerve = self.giant.bases(share)[0], min(1, share / 0.1, (1 - share) / 0.2)
        bases = {}
        for place, base in self.unit.bases.items():
            fright = nerve * min(1, max(0, 1 - giant.distance_to(base.at) / WARINESS))
            away = heading(giant.at, base.at)
            aside = giant.facing + math.copysign(90, turned(giant.facing, away, 1) - giant.facing)
            facing = turned(base.facing, away + 180, fright)
            bases[place] = replace(base, at=offset(base.at, aside, DODGE * fright), facing=facing)
        return figures.arranged(self.piece, self.unit, bases)


class Attacking(Jostle, frozen=True):
    """Each model lurches so far toward a point and back. A vehicle keeps its facing, which counts."""

    unit: Unit
    at: Point
    lurch: float

    def pose(self, share: float) -> Piece:
        turn = 0 if self.unit.sheet.is_vehicle else min(1, share / 0.12, (1 - share) / 0.2)
        distance = self.lurch * min(1, self.unit.sheet.radius / 2) * math.sin(math.pi * share**0.5)
        bases = {}
        for place, base in self.unit.bases.items():
            toward = heading(base.at, self.at)
            facing = turned(base.facing, toward, 0 if base.spine else turn)
            bases[place] = replace(base, at=offset(base.at, toward, distance), facing=facing)
        return figures.arranged(self.piece, self.unit, bases)


class Reeling(Jostle, frozen=True):
    """A large model rocks under a hit."""

    def pose(self, share: float) -> Piece:
        base, rocking = self.piece.base, math.sin(5 * math.pi * share) * (1 - share)
        return self.piece.moved(offset(base.at, base.facing + 90, 0.16 * rocking), base.facing)
