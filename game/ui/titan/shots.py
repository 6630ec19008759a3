"""How each kind of shot or blow leaves, flies and lands."""

import math
from collections.abc import Iterator
from typing import ClassVar

from game.table.geometry import Point, between, heading, offset
from game.ui.sound import Sound
from game.ui.table.animations import FLAMES, GOLDEN, SMOKE, Animation, line_of_fire
from game.ui.table.marks import Mark
from game.ui.titan.lights import ASH, Billow, Ray, Tremor, cloud, scattered
from game.ui.titan.wreckage import fireball, sparks


class Shot(Animation, frozen=True, kw_only=True):
    """One of a volley, which takes a `span` of the volley's time, from the share at which it `begins`.

    It flies for the share of its span that is its kind's `flight`, and then bursts. Its `report` is heard
    as it leaves, and any `impact` as it hits.
    """

    start: Point
    end: Point
    colour: str
    size: float
    hits: bool
    begins: float
    span: float
    flight: ClassVar[float] = 0.55
    report: ClassVar[str] = "gun"
    impact: ClassVar[str] = ""

    def marks(self, share: float) -> Iterator[Mark]:
        if not 0 <= (age := (share - self.begins) / self.span) < 1:
            return
        yield from self.leaving(age)
        if age < self.flight:
            yield from self.flying(age / self.flight)
        else:
            yield from self.landing((age - self.flight) / (1 - self.flight))

    def calm_marks(self, share: float) -> Iterator[Mark]:
        yield line_of_fire((self.start, self.end), self.colour)

    def sounds(self) -> Iterator[Sound]:
        yield Sound(self.report, after=self.begins * self.seconds)
        if self.impact and self.hits:
            yield Sound(self.impact, after=(self.begins + self.flight * self.span) * self.seconds)

    def leaving(self, age: float) -> Iterator[Mark]:
        if (flash := 1 - age / 0.3) > 0:
            yield cloud(self.ahead(self.size), 0.3 + 1.6 * self.size, self.colour, flash)
            yield cloud(self.ahead(self.size), 0.15 + 0.8 * self.size, FLAMES[0], flash)

    def flying(self, gone: float) -> Iterator[Mark]:
        raise NotImplementedError

    def landing(self, age: float) -> Iterator[Mark]:
        if self.hits:
            yield from sparks(self.end, 0.4 + 3 * self.size, self.colour, age)
        else:
            yield Billow(self.end, (0.5 + 2.5 * self.size) * (0.6 + age), ASH, 0.8 * (1 - age))

    def ahead(self, inches: float, aside: float = 0) -> Point:
        way = heading(self.start, self.end)
        return offset(offset(self.start, way, inches), way + 90, aside)

    @property
    def range(self) -> float:
        return math.dist(self.start, self.end)


class Tracer(Shot, frozen=True):
    flight = 0.7

    def flying(self, gone: float) -> Iterator[Mark]:
        tip = gone * self.range
        yield Ray(
            (self.ahead(max(0, tip - 1.4 - 10 * self.size)), self.ahead(tip)), self.colour, self.size, True
        )


class Beam(Shot, frozen=True):
    flight, report = 0.08, "beam"

    def flying(self, gone: float) -> Iterator[Mark]:
        yield Ray((self.start, self.ahead(gone * self.range)), self.colour, self.size, glows=True)

    def landing(self, age: float) -> Iterator[Mark]:
        yield Ray(self.course(age), self.colour, self.size * (1 - age**3), glows=True)
        yield from super().landing(age)

    def course(self, age: float) -> tuple[Point, ...]:
        return self.start, self.end


class BlastBeam(Beam, frozen=True):
    impact = "blast"

    def landing(self, age: float) -> Iterator[Mark]:
        yield from fireball(self.end, 6 * self.size, age, self.colour) if self.hits else ()
        yield from super().landing(age)


class Lightning(Beam, frozen=True):
    def course(self, age: float) -> tuple[Point, ...]:
        """It forks anew several times."""
        count, seed = math.ceil(self.range / 1.1), int(4 * age) + 40 * self.begins
        kinks = (
            self.ahead(self.range * step / count, 0.7 * math.sin(step * step + 5 * seed))
            for step in range(1, count)
        )
        return self.start, *kinks, self.end


class Shell(Shot, frozen=True):
    """Even one that goes wide bursts."""

    flight, report, impact = 0.35, "cannon", "blast"

    def leaving(self, age: float) -> Iterator[Mark]:
        for number in range(5):
            at = scattered(self.ahead((1 + number) * self.size * (0.6 + age)), number, self.size * age)
            yield Billow(at, self.size * (1.8 + 2.4 * age), SMOKE, 0.7 * (1 - age), number)
        yield from super().leaving(age)

    def flying(self, gone: float) -> Iterator[Mark]:
        for back in range(8, 0, -1):
            at = self.place(max(0, gone - back * 1.1 * self.size / self.range))
            yield cloud(
                at, self.size * (1 + 0.08 * back), SMOKE if back > 3 else self.colour, 0.9 - back / 10
            )
        yield from [cloud(self.place(gone), 0.8 * self.size, FLAMES[0], 1)] * 2

    def place(self, gone: float) -> Point:
        return between(self.start, self.end, gone)

    def landing(self, age: float) -> Iterator[Mark]:
        yield from fireball(self.end, self.size * (6.5 if self.hits else 3.5), age, self.colour)
        if self.hits:
            yield Tremor.of(5 * self.size * (1 - age) ** 2, age * self.span * self.seconds)


class Missile(Shell, frozen=True):
    flight, report = 0.6, "fire"

    def place(self, gone: float) -> Point:
        bend = (self.begins * 23 * GOLDEN + 0.2) % 1 - 0.5
        return self.ahead(gone**1.4 * self.range, 0.3 * self.range * bend * math.sin(math.pi * gone))


class Cut(Shot, frozen=True):
    """A blow, as an arc swept across the place where it lands."""

    flight, report = 0.4, "swing"

    def leaving(self, age: float) -> Iterator[Mark]:
        reach, hand = 0.4 + 8 * self.size, 1 if int(self.begins * 97) % 2 else -1
        way = heading(self.start, self.end)
        pivot, front = offset(self.end, way, -reach), min(1, age / (2 * self.flight))
        for step in range(8):
            turns = (hand * 150 * (front * (0.3 + 0.7 * (step + end) / 8) - 0.5) for end in (0, 1))
            points = tuple(offset(pivot, way + turn, reach) for turn in turns)
            yield Ray(points, self.colour, self.size * (step + 1) / 8 * min(1, 3 * (1 - age)), glows=step > 3)

    def flying(self, gone: float) -> Iterator[Mark]:
        yield from ()

    def landing(self, age: float) -> Iterator[Mark]:
        yield from super().landing(age) if self.hits else ()
