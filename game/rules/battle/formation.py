"""Where each model of a unit stands within it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.table.blocks import Face

GRAZE = 0.01  # models that overlap by no more than this along a face do not mask each other

Base = tuple[float, float]


class Cell(NamedTuple):
    """One model's place: the middle of its front, back from the unit's front and right of its middle."""

    piece: int
    back: float
    right: float
    width: float
    depth: float
    rank: int = 0

    def along(self, face: Face) -> tuple[float, float]:
        """The stretch that it takes up of one of the unit's faces."""
        if face in (Face.FRONT, Face.REAR):
            return self.right - self.width / 2, self.right + self.width / 2
        return self.back, self.back + self.depth

    def inward(self, face: Face) -> float:
        return {Face.FRONT: self.back, Face.REAR: -self.back, Face.LEFT: self.right}.get(face, -self.right)


class Guest(NamedTuple):
    """A character in a unit. With a `post` he stands as near to it as he can."""

    piece: int
    base: Base
    post: float | None = None
    retired: bool = False


class Formation(NamedTuple):
    """`ranks` has the count of models in each. One who is two ranks deep counts in both.

    `middle` is how far right of the whole front the middle of the troops is.
    """

    cells: tuple[Cell, ...]
    width: float
    depth: float
    ranks: tuple[int, ...]
    middle: float


def stands_in_rank(guest: Base, troops: Base) -> bool:
    """character.join: he takes one place, or two in depth. With any other base he stands at the side."""
    return guest[0] == troops[0] and guest[1] in (troops[1], 2 * troops[1])


@lru_cache(maxsize=2048)
def formation(piece: int, base: Base, count: int, files: int, guests: tuple[Guest, ...] = ()) -> Formation:
    """Ranks fill from the middle outward, so losses come off the ends of the rear one."""
    in_rank = [guest for guest in guests if stands_in_rank(guest.base, base)][:files]
    beside = [guest for guest in guests if guest not in in_rank]
    files = min(files, count + len(in_rank))
    width = files * base[0] + sum(guest.base[0] for guest in beside)
    left = -width / 2 + sum(guest.base[0] for guest in beside[1::2])
    rights = [left + (file + 0.5) * base[0] for file in range(files)]
    places = _places(piece, base, count, rights, in_rank)
    cells = (*dict.fromkeys(places.values()), *_at_the_sides(beside, left, left + files * base[0]))
    ranks = [rank for rank, _ in places]
    depth = max(cell.back + cell.depth for cell in cells)
    filled = tuple(ranks.count(rank) for rank in range(max(ranks) + 1))
    return Formation(cells, width, depth, filled, left + files * base[0] / 2)


@lru_cache(maxsize=2048)
def exposed(cells: tuple[Cell, ...], face: Face) -> tuple[Cell, ...]:
    """Those with no other between them and a face."""

    def masks(other: Cell, cell: Cell) -> bool:
        (start, end), (other_start, other_end) = cell.along(face), other.along(face)
        overlap = min(end, other_end) - max(start, other_start)
        return other.inward(face) < cell.inward(face) - GRAZE and overlap > GRAZE

    return tuple(cell for cell in cells if not any(masks(other, cell) for other in cells))


def _places(
    piece: int, base: Base, count: int, rights: Sequence[float], guests: Sequence[Guest]
) -> dict[tuple[int, int], Cell]:
    """By rank and file."""
    middle = (rights[0] + rights[-1]) / 2
    outward = sorted(range(len(rights)), key=lambda file: round(abs(rights[file] - middle), 2))
    taken = count + sum(round(guest.base[1] / base[1]) for guest in guests)
    places: dict[tuple[int, int], Cell] = {}
    free = list(outward)
    for guest in sorted(guests, key=lambda guest: guest.post is None):
        post = guest.post
        file = free[0] if post is None else min(free, key=lambda file: abs(rights[file] - post))
        free.remove(file)
        deep = round(guest.base[1] / base[1])
        rank = max(0, math.ceil(taken / len(rights)) - deep) if guest.retired else 0
        cell = Cell(guest.piece, rank * base[1], rights[file], *guest.base, rank)
        places |= {(rank + behind, file): cell for behind in range(deep)}
    for place in range(taken * len(rights)):
        rank, file = place // len(rights), outward[place % len(rights)]
        if len(places) < taken and (rank, file) not in places:
            places[rank, file] = Cell(piece, rank * base[1], rights[file], *base, rank)
    return places


def _at_the_sides(guests: Sequence[Guest], left: float, right: float) -> Iterator[Cell]:
    """To the right and the left by turns."""
    for number, guest in enumerate(guests):
        width = guest.base[0]
        if number % 2:
            left -= width
            yield Cell(guest.piece, 0.0, left + width / 2, *guest.base)
        else:
            right += width
            yield Cell(guest.piece, 0.0, right - width / 2, *guest.base)
