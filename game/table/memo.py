"""Measurements that hold until a base moves near to where they were made."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar, cast

from msgspec import Struct

from game.table.bases import Base
from game.table.geometry import Point

T = TypeVar("T")
Layout = Mapping[int, Base]  # the base of each piece, at one moment

MOST_REMEMBERED = 2048


class Scope(Struct, frozen=True):
    """An ellipse: wherever one can go on a way from start to end that is at most `inches` long."""

    start: Point
    end: Point
    inches: float

    def touches(self, base: Base) -> bool:
        """It may, at least."""
        return math.dist(self.start, base.at) + math.dist(base.at, self.end) <= self.inches + 2 * base.extent


class Memo:
    """In a crowd, most of what was measured before a move is too far off to be changed by it."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Any, Layout]] = {}

    def recall(self, key: Hashable, scope: Scope, layout: Layout, measure: Callable[[], T]) -> T:
        """The key must hold all that the answer depends on, but for the bases within its scope."""
        known = self._known.get(key)
        answer = cast(T, known[0]) if known and _is_alike_within(scope, known[1], layout) else measure()
        if len(self._known) >= MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = answer, layout
        return answer


def _is_alike_within(scope: Scope, then: Layout, now: Layout) -> bool:
    return then is now or not any(scope.touches(base) for _, base in then.items() ^ now.items())
