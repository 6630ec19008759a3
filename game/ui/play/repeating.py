"""The last order, kept so that another can be given its like."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.requests import Refusal
from game.rules.common.rolls import compass
from game.table.geometry import Point, heading
from game.ui.table.evidence import inches

C = TypeVar("C")

NOTHING_TO_REPEAT = "Give one an order first. Repeat gives its like to the next."
NOBODY_SELECTED = "Select one of your own first."


@dataclass(frozen=True)
class Precedent(Generic[C]):
    """`like` makes the order for whomever a commander has selected, or raises a `Refusal`."""

    words: str  # such as "charge Gorrak"
    like: Callable[[C], object]


def way_in_words(shift: Point) -> str:
    return f"{compass(heading((0, 0), shift))}, {inches(math.hypot(*shift))}"


def impossible(reason: str, who: int | None = None, whom: int | None = None) -> Refusal:
    """No rule forbids it: there is just no like order to give."""
    return Refusal("", reason, who, whom)
