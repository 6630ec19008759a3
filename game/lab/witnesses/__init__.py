"""What the lab must be told about the pieces of a ruleset. Each has a module here, with its `WITNESS`."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine.journal import Entry
from game.table.geometry import Point

S = TypeVar("S", contravariant=True)


class Lot(StrEnum):
    IN_PLAY = "in-play"
    OUT = "out"
    GONE = "gone"  # off the table, and alive
    ABSENT = "absent"  # it took no part


class Move(NamedTuple):
    piece: int
    points: Sequence[Point]
    is_bolt: bool = False


class Terms(NamedTuple):
    """A ruleset's own words for what a side brings, for one of its pieces, and for running out of control."""

    force: str
    piece: str
    to_bolt: str
    a_bolt: str


class Witness(Protocol[S]):
    """Places are in inches, as the map is painted."""

    terms: Terms

    def lot(self, state: S, piece: int) -> Lot: ...

    def place(self, state: S, piece: int) -> Point | None: ...

    def felled_by(self, after: S, piece: int, ruling: Sequence[Entry]) -> int | None:
        """Who put it out, in the ruling that led to this state."""

    def moves(self, state: S, evidence: Iterable[object]) -> Iterator[Move]: ...

    def zones(self, state: S) -> tuple[str, str]:
        """Where each side set up. Both are empty if that is not a matter of zones."""


def witness_of(ruleset: str) -> Witness[Any]:
    witness: Witness[Any] = import_module(f"{__name__}.{ruleset}").WITNESS
    return witness
