"""What the table view is told about a piece."""

from typing import NamedTuple, Protocol

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point
from game.ui.art.miniatures import Look
from game.ui.kit import palette, scale
from game.ui.kit.labels import GAUGE_HEIGHT, gauge, pips

GHOSTLY = 0.55  # opacity
SMALLEST_WORDED_ZOOM = 22  # in interface units an inch; farther out, a badge is its icon alone


class Badge(NamedTuple):
    word: str
    icon: str = ""
    colour: str = palette.TEXT


class Meter(Protocol):
    """One row of those that hang under a base."""

    def picture(self, zoom: float) -> pygame.Surface: ...


class Gauge(NamedTuple):
    """Harm that mounts up against a limit, and may pass it."""

    icon: str
    amount: int
    limit: int

    def picture(self, zoom: float) -> pygame.Surface:
        return gauge(*self)


class Health(NamedTuple):
    """The wounds that one of those on a base has `left`."""

    word: str
    icon: str
    left: int
    whole: int
    for_now: int = 0  # of those lost, how many will come back

    def picture(self, zoom: float) -> pygame.Surface:
        return pips(self.word if is_worded(zoom) else "", self.icon, self.left, self.whole, self.for_now)


class Figure(NamedTuple):
    """One miniature of many, so far `ahead` and to the `right` of the middle of their base."""

    look: Look
    ahead: float = 0.0
    right: float = 0.0
    turn: float = 0.0  # degrees clockwise from the base's facing

    @property
    def place(self) -> Point:
        return self.ahead, self.right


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
    gauges: tuple[Meter, ...] = ()
    mount: int | None = None  # the id of a mount that the rules count as a piece of its own
    shows_facing: bool = False  # for a round base, where the rules care
    riders: tuple[int, ...] = ()  # the ids of those aboard whom the rules count as pieces of their own
    ranks: tuple[Figure, ...] = ()  # drawn in place of its one `look`, from the front
    name: str = ""  # shown while it is pointed at
    tray: Look | None = None  # under its ranks

    @property
    def ids(self) -> tuple[int, ...]:
        return (self.id, *self.riders) if self.mount is None else (self.id, self.mount)

    @property
    def figures(self) -> list[tuple[Look, Point]]:
        """Each of its miniatures, with its place."""
        frame = Block(self.base.at, self.base.facing, 0, 0)
        placed = [(each.look, frame.point(*each.place)) for each in self.ranks]
        return placed or [(self.look, self.base.at)]

    @property
    def facings(self) -> list[float]:
        """Of each of its `figures`."""
        return [self.base.facing + each.turn for each in self.ranks] or [self.base.facing]

    def as_ghost(self, opacity: float = GHOSTLY) -> "Piece":
        """For `Scene.ghosts`: faint, and with no words."""
        return replace(self, opacity=opacity, badges=(), gauges=(), name="")

    def moved(self, at: Point, facing: float) -> "Piece":
        return replace(self, base=replace(self.base, at=at, facing=facing))


def is_worded(zoom: float) -> bool:
    return zoom >= SMALLEST_WORDED_ZOOM * scale.factor()


def gauge_drop(number: int) -> float:
    """From the foot of a base to the middle of one of its gauges, in interface units."""
    return 9 + number * (GAUGE_HEIGHT + 1)
