"""Measurements that an event or a refusal can show on the table."""

from enum import StrEnum

from msgspec import Struct

from game.table.bases import Base, gap, nearest_cores
from game.table.geometry import Point, heading, offset


class Manner(StrEnum):
    WALK = "walk"
    RUN = "run"
    CHARGE = "charge"
    FORCED = "forced"
    BOLT = "bolt"
    LEAP = "leap"
    FALL = "fall"


class Trail(Struct, frozen=True):
    """The way that a piece's centre went."""

    piece: int
    points: tuple[Point, ...]
    manner: Manner


class SightLine(Struct, frozen=True):
    """`blocker` names what stops the line, or gives cover, at `blocked_at`; it may be the piece `model`."""

    start: Point
    end: Point
    clear: bool
    blocked_at: Point | None = None
    blocker: str = ""
    model: int | None = None


class Span(Struct, frozen=True):
    """A distance that was measured, from base edge to base edge."""

    start: Point
    end: Point
    inches: float

    @classmethod
    def between(cls, one: Base, other: Base) -> "Span":
        start, end = nearest_cores(one, other)
        along = heading(start, end)
        return cls(
            offset(start, along, one.radius), offset(end, along, -other.radius), max(0.0, gap(one, other))
        )
