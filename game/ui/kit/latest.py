"""For what is asked in every frame, and seldom changes."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Latest(Generic[P, R]):
    """A function that repeats its last result while its arguments are equal. They need not be hashable."""

    def __init__(self, work: Callable[P, R]) -> None:
        self._work = work
        self._last: tuple[object, R] | None = None

    def __call__(self, *args: P.args, **named: P.kwargs) -> R:
        if self._last is None or self._last[0] != (args, named):
            self._last = (args, named), self._work(*args, **named)
        return self._last[1]
