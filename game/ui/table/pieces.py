"""What the table view is told about a piece."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.table.bases import Base
from game.table.geometry import Point
from game.ui.art.miniatures import Look
from game.ui.kit import palette
from game.ui.kit.labels import GAUGE_HEIGHT


class Badge(NamedTuple):
    word: str
    icon: str = ""
    colour: str = palette.TEXT


class Gauge(NamedTuple):
    """Harm that mounts up against a limit, and may pass it."""

    icon: str
    amount: int
    limit: int


class Piece(Struct, frozen=True):
    """`lift` is how far it is off the ground, in inches. A `ready` piece is marked as yet to act."""

    id: int
    look: Look
    base: Base
    badges: tuple[Badge, ...] = ()
    tied_to: int | None = None
    carrying: int = 0
    ready: bool = False
    lift: float = 0.0
    opacity: float = 1.0
    gauges: tuple[Gauge, ...] = ()
    mount: int | None = None  # the id of a mount that the rules count as a piece of its own
    shows_facing: bool = False  # for a round base, where the rules care

    @property
    def ids(self) -> tuple[int, ...]:
        return (self.id,) if self.mount is None else (self.id, self.mount)

    def moved(self, at: Point, facing: float) -> "Piece":
        return replace(self, base=replace(self.base, at=at, facing=facing))


def gauge_drop(number: int) -> float:
    """From the foot of a base to the middle of one of its gauges, in interface units."""
    return 5 + number * (GAUGE_HEIGHT + 1)
