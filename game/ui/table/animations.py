"""Movement on the screen. An animation changes how a piece is drawn, or adds marks, for a while."""

import math
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.table.evidence import Manner, Trail
from game.table.geometry import Point, between, cut, heading, length, offset
from game.ui.sound import Sound
from game.ui.sound.gaits import gait
from game.ui.sound.soundtrack import Soundtrack
from game.ui.table.marks import Level, Mark, Puff, Streak
from game.ui.table.oblongs import Oblong
from game.ui.table.pieces import Piece

# Inches a second. No move takes longer than LONGEST_GLIDE, but for a bolt, which is worth watching.
SPEEDS = {Manner.WALK: 11, Manner.RUN: 18, Manner.CHARGE: 20, Manner.FORCED: 14, Manner.BOLT: 9}
HOP_SPEED, MISSILE_SPEED = 7, 45
SHORTEST_GLIDE, LONGEST_GLIDE = 0.3, 0.8
STRIDE = 1.6  # inches
TURNING = 0.22  # the share of a glide, at each end, in which a piece swings to or from its course
DUST, SMOKE, ARROW = "#e6d8b4", "#f4f0e6", "#fff4dc"
FLAMES = ("#fff6c8", "#ffd24a", "#ff8a1e", "#e0401a", "#4a3a34")  # from the youngest to the oldest
GOLDEN = 0.618034  # its multiples spread evenly, in no visible order
DUST_SPACING, DUST_TRAIL = 0.4, 3.5


class Animation(Struct, frozen=True):
    """`share` runs from 0 to 1 over its `seconds`."""

    seconds: float

    def pose(self, share: float) -> Piece | None:
        """The piece that it moves, as it is then."""
        return None

    def marks(self, share: float) -> Iterator[Mark]:
        yield from ()

    def ghosts(self, share: float) -> Iterator[Piece]:
        """Miniatures that are no longer any piece's."""
        yield from ()

    def sounds(self) -> Iterator[Sound]:
        yield from ()

    def calm_pose(self, share: float) -> Piece | None:
        """With reduced motion a piece still goes its whole way, but does not bob."""
        return replace(piece, lift=0) if (piece := self.pose(share)) else None

    def calm_marks(self, share: float) -> Iterator[Mark]:
        """With reduced motion there is no dust, fire or tremor."""
        return (mark for mark in self.marks(share) if mark.level is not Level.AIR)


class Jostle(Animation, frozen=True):
    """It leaves a piece where it found it. With reduced motion the piece keeps still."""

    piece: Piece

    def calm_pose(self, share: float) -> Piece:
        return self.piece


class Showing(Animation, frozen=True):
    """Marks that stay as they are, `after` a share of its time."""

    shown: tuple[Mark, ...]
    after: float = 0.0

    def marks(self, share: float) -> Iterator[Mark]:
        yield from self.shown if share >= self.after else ()

    def calm_marks(self, share: float) -> Iterator[Mark]:
        return self.marks(share)


class Glide(Animation, frozen=True):
    """Along a trail, ending with a `facing`; or with none, fading away as it leaves the table."""

    piece: Piece
    trail: Trail
    facing: float | None

    @classmethod
    def along(cls, piece: Piece, trail: Trail, facing: float | None) -> "Glide":
        seconds = max(SHORTEST_GLIDE, length(trail.points) / SPEEDS.get(trail.manner, HOP_SPEED))
        return cls(
            seconds if trail.manner is Manner.BOLT else min(seconds, LONGEST_GLIDE), piece, trail, facing
        )

    def pose(self, share: float) -> Piece:
        points, gone = self.trail.points, self._gone(share)
        behind, here, ahead = (cut(points, gone + step)[-1] for step in (-0.6, 0, 0.6))
        start = self.piece.base.facing
        if self.trail.manner in SPEEDS:
            course = heading(behind, ahead) if behind != ahead else start
            lift = 0.12 * abs(math.sin(math.pi * gone / STRIDE)) * min(1, (1 - share) / TURNING)
        else:
            course, lift = start, math.sin(math.pi * share) * min(2, 0.6 + length(points) / 6)
        facing = turned(start, course, share / TURNING)
        if self.facing is None:
            return replace(self.piece.moved(here, facing), lift=lift, opacity=min(1, (1 - share) / TURNING))
        return replace(self.piece.moved(here, turned(self.facing, facing, (1 - share) / TURNING)), lift=lift)

    def marks(self, share: float) -> Iterator[Mark]:
        """A galloping beast raises dust, which swells and thins behind it."""
        if not self.piece.base.spine or self.trail.manner not in (Manner.RUN, Manner.CHARGE, Manner.BOLT):
            return
        heels = self._gone(share) - self.piece.base.extent
        for number in range(max(0, int((heels - DUST_TRAIL) / DUST_SPACING)), int(heels / DUST_SPACING)):
            age = min(1, (heels - number * DUST_SPACING) / DUST_TRAIL)
            at = offset(cut(self.trail.points, number * DUST_SPACING)[-1], number * 137, 0.1 + 0.3 * age)
            yield Puff(at, 0.3 + 0.5 * age, DUST, 0.6 * (1 - age) * min(1, (1 - share) / 0.1))

    def sounds(self) -> Iterator[Sound]:
        """Of a hop, only the landing is heard."""
        if self.trail.manner in SPEEDS:
            yield gait(self.piece, self.trail.manner, self.seconds)
        elif self.trail.manner is Manner.FALL:
            yield Sound("fall", after=0.8 * self.seconds)
        else:
            yield replace(gait(self.piece, Manner.RUN, 0.2), after=0.9 * self.seconds)

    def _gone(self, share: float) -> float:
        return eased(share, self.trail.manner) * length(self.trail.points)


class Lunge(Jostle, frozen=True):
    """A blow. One who stands alone on a round base turns to deliver it."""

    at: Point

    def pose(self, share: float) -> Piece:
        base, thrust = self.piece.base, math.sin(math.pi * share**0.6)
        toward = heading(base.at, self.at)
        turn = 0 if base.spine or isinstance(base, Oblong) else 2 * thrust
        return self.piece.moved(offset(base.at, toward, 0.3 * thrust), turned(base.facing, toward, turn))

    def sounds(self) -> Iterator[Sound]:
        yield Sound("swing", count=len(self.piece.ranks) or 1)


class Jolt(Jostle, frozen=True):
    """A piece is thrown up by `height` and shaken, as it rears or is struck down."""

    height: float

    def pose(self, share: float) -> Piece:
        base = self.piece.base
        shaken = self.piece.moved(base.at, base.facing + 16 * math.sin(4 * math.pi * share) * (1 - share))
        return replace(shaken, lift=self.height * math.sin(math.pi * share))


class Fade(Animation, frozen=True):
    """A piece that is gone from the table lingers, and is then lifted off."""

    piece: Piece

    def pose(self, share: float) -> Piece:
        going = max(0, 2 * share - 1)
        return replace(self.piece, lift=2 * going, opacity=1 - going, badges=(), ready=False)


class Burst(Animation, frozen=True):
    """A ring of puffs that flies outward."""

    at: Point
    colour: str = DUST

    def marks(self, share: float) -> Iterator[Mark]:
        for degrees in range(0, 360, 40):
            yield Puff(
                offset(self.at, degrees, 0.4 + 0.7 * share**0.5),
                0.25 + 0.2 * share,
                self.colour,
                0.7 * (1 - share),
            )


class Flight(Animation, frozen=True):
    """An arrow; or with a `light`, a ball of it with a tail."""

    start: Point
    end: Point
    light: str = ""

    @classmethod
    def loosed(cls, start: Point, end: Point, late_by: float = 0.0) -> "Flight":
        return cls(0.15 + math.dist(start, end) / MISSILE_SPEED + late_by, start, end)

    def marks(self, share: float) -> Iterator[Mark]:
        tip, along = between(self.start, self.end, share), heading(self.start, self.end)
        if not self.light:
            yield Streak((offset(tip, along, -1.1), tip), ARROW, 1.6, arrow=True)
            return
        for back in range(6, -1, -1):
            yield Puff(offset(tip, along, -0.3 * back * share), 0.55 - 0.05 * back, self.light, 1 - back / 7)
        yield Puff(tip, 0.25, "#ffffff", 1)

    def calm_marks(self, share: float) -> Iterator[Mark]:
        yield line_of_fire((self.start, self.end), self.light or ARROW)


class Stage:
    """The animations that are running, and their sound. Of two that move one piece, the later has its way."""

    def __init__(self, is_calm: Callable[[], bool] = lambda: False) -> None:
        self.soundtrack = Soundtrack()
        self._is_calm = is_calm
        self._running: list[tuple[Animation, float]] = []

    @property
    def busy(self) -> bool:
        """Whether any piece is on the move."""
        return any(animation.pose(share) for animation, share in self._running)

    def play(self, animation: Animation) -> None:
        self._running.append((animation, 0.0))
        self.soundtrack.cue(animation.sounds())

    def clear(self) -> None:
        self._running.clear()
        self.soundtrack.cut()

    def update(self, seconds: float) -> None:
        advanced = ((each, share + seconds / each.seconds) for each, share in self._running)
        self._running = [(each, share) for each, share in advanced if share < 1]

    def posed(self, pieces: Mapping[int, Piece]) -> dict[int, Piece]:
        poses = (
            each.calm_pose(share) if self._is_calm() else each.pose(share) for each, share in self._running
        )
        return {**pieces, **{piece.id: piece for piece in poses if piece}}

    def marks(self) -> list[Mark]:
        drawn = (
            each.calm_marks(share) if self._is_calm() else each.marks(share) for each, share in self._running
        )
        return [mark for marks in drawn for mark in marks]

    def ghosts(self) -> list[Piece]:
        """With reduced motion they fade where they stood."""
        return [
            replace(ghost, base=at_first.base) if self._is_calm() else ghost
            for each, share in self._running
            for ghost, at_first in zip(each.ghosts(share), each.ghosts(0), strict=True)
        ]


def line_of_fire(points: tuple[Point, ...], colour: str) -> Mark:
    """What stands for a shot when motion is reduced."""
    return Streak(points, colour, 2, arrow=True)


def eased(share: float, manner: Manner = Manner.WALK) -> float:
    """A charge gathers speed to the last; anything else slows to a stop."""
    return math.pow(share, 1.6) if manner is Manner.CHARGE else share * share * (3 - 2 * share)


def turned(start: float, end: float, share: float) -> float:
    """The short way round."""
    return start + ((end - start + 180) % 360 - 180) * min(1, share)
