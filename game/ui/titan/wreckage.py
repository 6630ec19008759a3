"""Harm as it is seen: sparks, fireballs, falling models, burning wrecks and their explosions."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.table.bases import Base
from game.table.geometry import Point, heading, offset
from game.ui.kit import palette
from game.ui.table.animations import FLAMES, GOLDEN, Animation
from game.ui.table.marks import Film, Mark, rim
from game.ui.table.pieces import Piece
from game.ui.titan.lights import ASH, SOOT, SPARK, Billow, Ray, Tremor, cloud, scattered

BILLOWS, SPARKS, PLUMES = 22, 7, 14
WIDEST_FIREBALL = 10  # inches in radius
WIND = 325  # the heading on which smoke drifts
RISING = 1.3  # seconds for which a puff of a wreck's smoke is seen


def sparks(at: Point, reach: float, colour: str, age: float) -> Iterator[Mark]:
    yield cloud(at, reach * (0.6 + 0.4 * age), colour, 1 - age)
    yield cloud(at, reach * 0.4, FLAMES[0], 1 - 1.5 * age)
    for number in range(SPARKS):
        way, far = 360 * GOLDEN * number + 99 * at[0], reach * (0.8 + number * GOLDEN % 1)
        if age < 0.8:
            yield Ray((offset(at, way, far * age), offset(at, way, far * age**0.6)), SPARK, 0.08)


def fireball(at: Point, radius: float, age: float, colour: str = FLAMES[2]) -> Iterator[Mark]:
    """It swells, cools from the outside in, and is left as smoke."""
    swell, heats = 1 - (1 - age) ** 3, (FLAMES[0], FLAMES[1], colour, FLAMES[3], FLAMES[4], SOOT)
    yield cloud(at, 1.5 * radius, colour, 0.7 * (1 - 1.6 * age))
    for number in range(BILLOWS):
        outward = 1 - number / BILLOWS
        heat = heats[min(len(heats) - 1, int(len(heats) * (0.7 * age + 0.6 * outward)))]
        middle = offset(at, 360 * GOLDEN * number, 0.75 * radius * swell * outward**0.5)
        yield Billow(middle, radius * (0.25 + 0.3 * swell), heat, 2.2 * (1 - age), number)
    yield from sparks(at, radius, FLAMES[1], 2 * age) if age < 0.5 else ()


class Damaging(Animation, frozen=True):
    """Something bursts aboard a vehicle."""

    base: Base

    def marks(self, share: float) -> Iterator[Mark]:
        yield from fireball(scattered(self.base.at, 3, 0.5 * self.base.radius), 0.7 * self.base.radius, share)


class Falling(Animation, frozen=True):
    """The slain spin away from what slew them, redden and fade."""

    slain: tuple[Piece, ...]
    source: Point

    def ghosts(self, share: float) -> Iterator[Piece]:
        thrown = 1 - (1 - share) ** 4
        for each in self.slain:
            base = each.base
            at = offset(base.at, heading(self.source, base.at), 0.4 * thrown)
            fallen = each.moved(at, base.facing + 35 * thrown / max(1, base.radius))
            yield replace(fallen, opacity=min(1, 2 * (1 - share)))

    def marks(self, share: float) -> Iterator[Mark]:
        for each in self.ghosts(share):
            base = each.base
            yield Film(tuple(rim(base, 0, 15)), palette.STRUCK, 0.5 * (1 - share), edge=0)
            for number in range(round(5 * base.radius)):
                at = offset(base.at, 360 * GOLDEN * number, base.extent * (0.8 + 0.5 * share))
                yield Billow(at, base.radius * (0.5 + 0.4 * share), ASH, 0.5 * (1 - share), number)
            if base.radius > 2:
                yield Tremor.of(3 * (1 - share) ** 3, share * self.seconds)


class Burning(Animation, frozen=True):
    """A wreck stands in its smoke while the dice say whether it explodes, and is then lifted off."""

    wreck: Piece

    def ghosts(self, share: float) -> Iterator[Piece]:
        yield replace(self.wreck, opacity=min(1, (1 - share) / 0.15))

    def marks(self, share: float) -> Iterator[Mark]:
        base, dying = self.wreck.base, min(1, (1 - share) / 0.15)
        for number in range(PLUMES):
            age = (share * self.seconds / RISING + number / PLUMES) % 1
            seat = scattered(base.at, number % 4, 0.6 * base.radius)
            colour = FLAMES[1] if age < 0.12 else FLAMES[2] if age < 0.3 else SOOT
            at = offset(seat, WIND, 1.5 * base.radius * age)
            yield Billow(at, base.radius * (0.3 + 0.5 * age), colour, (1 - age) * dying, number)


class Lying(Animation, frozen=True):
    """A wreck whose explosion is being ruled on, which may well outlast its fire."""

    wreck: Piece

    def ghosts(self, share: float) -> Iterator[Piece]:
        yield self.wreck


class Exploding(Animation, frozen=True):
    """A shock wave runs out to so many `inches` from a base, with fire behind it."""

    base: Base
    inches: float

    def marks(self, share: float) -> Iterator[Mark]:
        base, front = self.base, self.inches * (1 - (1 - min(1, 2 * share)) ** 2)
        if share < 0.5:
            wave = tuple(rim(base, front, 6))
            yield Film(wave, FLAMES[0], 0.55 * (1 - 2 * share), edge=0)
            yield Ray(wave, FLAMES[1], 0.5 * (1 - 2 * share))
        for number, at in enumerate(rim(base, 0.9 * front, 12)):
            yield Billow(at, 1 + 0.14 * front, ASH, 0.6 * (1 - share), number)
        yield from fireball(base.at, min(WIDEST_FIREBALL, base.extent + 0.6 * self.inches), share)
        yield Tremor.of(min(6, 2 + 0.5 * self.inches) * (1 - share) ** 2, share * self.seconds)
