"""All that a ruleset adds to a hint or an explanation: an order in words, and drawn on the table."""

from collections.abc import Sequence
from importlib import import_module
from math import dist
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.requests import Choose
from game.rules.common.rolls import compass
from game.table.geometry import Point, heading
from game.ui.play.singling import Focus
from game.ui.table.evidence import inches
from game.ui.table.marks import Mark
from game.ui.table.pieces import Piece

S = TypeVar("S")


class Phrase(NamedTuple):
    """`{who}` and `{whom}` stand for names. `to` is the place that the order is aimed at."""

    text: str
    who: int | None = None
    whom: int | None = None
    to: Point | None = None


class Sketch(NamedTuple):
    marks: Sequence[Mark] = ()
    ghosts: Sequence[Piece] = ()


class Phrasebook(Generic[S]):
    def phrase(self, state: S, order: Any) -> Phrase:
        """Of an open answer, whether or not the rules allow it."""
        raise NotImplementedError

    def sketch(self, state: S, choose: Choose, answer: Any) -> Sketch:
        """Of an order or an option. The pieces that it names are marked in any case."""
        raise NotImplementedError

    def plainly(self, reason: str) -> str:
        """The AI words some reasons to be weighed against others. This is for one that it has chosen."""
        return reason

    def upshot(self, state: S, choose: Choose, answer: Any) -> str:
        """What an order would come to, for one who does not know the rules."""
        return ""

    def focus_on(self, state: S, piece: int) -> Focus:
        """How to ask the AI about one piece."""
        return Focus(piece, state)

    def secrets(self, state: S) -> Sequence[int]:
        """The pieces that must not be named."""
        return ()


def phrasebook_for(ruleset: str) -> Phrasebook[Any]:
    found: Phrasebook[Any] = import_module(f"game.ui.{ruleset}.phrasebook").PHRASEBOOK
    return found


def way(start: Point, end: Point) -> str:
    """Such as "6.5 in to the north-east"."""
    return f"{inches(dist(start, end))} to the {compass(heading(start, end))}"
