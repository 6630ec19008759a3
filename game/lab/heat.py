"""Where on the table things happen, counted by the square inch."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct, field

from game.table.geometry import Point

Square = tuple[int, int]  # the whole inches of its top left corner
Counts = Counter[Square]

SAMPLES_AN_INCH = 2


class Heat(Struct, frozen=True):
    """`went` and `fell` have counts for each side. A move counts once in each square that it crosses."""

    went: tuple[Counts, Counts] = field(default_factory=lambda: (Counts(), Counts()))
    fell: tuple[Counts, Counts] = field(default_factory=lambda: (Counts(), Counts()))
    bolted: Counts = field(default_factory=Counts)

    @property
    def layers(self) -> Iterable[Counts]:
        return *self.went, *self.fell, self.bolted

    def add(self, other: "Heat") -> None:
        for own, more in zip(self.layers, other.layers, strict=True):
            own.update(more)


def square_of(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def squares_along(line: Sequence[Point]) -> set[Square]:
    squares = set()
    for (x0, y0), (x1, y1) in pairwise(line):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) * SAMPLES_AN_INCH)
        shares = (step / steps for step in range(steps + 1)) if steps else ()
        squares |= {square_of((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)) for share in shares}
    return squares
