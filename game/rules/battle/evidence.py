"""What the battle rules measure, as events and refusals show it."""

from msgspec import Struct

from game.table.blocks import Block, gap, nearest_points
from game.table.evidence import Manner, Span
from game.table.geometry import Point, Polygon, on_grain


class March(Struct, frozen=True):
    """The poses that a unit went through, from its first to its last. A flight is a `LEAP`."""

    unit: int
    poses: tuple[Block, ...]
    manner: Manner


class Arc(Struct, frozen=True):
    """The front quarter of a block."""

    block: Block
    reach: float


class Aura(Struct, frozen=True):
    """All within a distance of a block."""

    block: Block
    inches: float
    label: str


class Template(Struct, frozen=True):
    """With the bases that lie wholly under it, and those only partly."""

    outline: Polygon
    covered: tuple[Block, ...] = ()
    grazed: tuple[Block, ...] = ()
    breath: bool = False


class Flight(Struct, frozen=True):
    """A shot: from its `muzzle`, meant for `aim`, to where it `lands`, and on to the end of its `bounce`."""

    muzzle: Point
    aim: Point
    lands: Point | None = None
    bounce: Point | None = None
    struck: tuple[Block, ...] = ()


class Sent(Struct, frozen=True):
    """So many hits or attacks, dealt out to a piece."""

    piece: int
    count: int
    what: str = "hit"


class Loss(Struct, frozen=True):
    """The wounds that a piece has lost, and where its fallen stood."""

    piece: int
    wounds: int
    fallen: tuple[Block, ...] = ()


def span(one: Block, other: Block) -> Span:
    start, end = nearest_points(one, other)
    return Span(on_grain(start), on_grain(end), round(gap(one, other), 2))
