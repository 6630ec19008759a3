"""Answers that hang on a small part of a state, and so serve again when the rest has changed."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Memory(Generic[T]):
    """The key must hold all that the answer depends on, or a player's past would sway his choices."""

    def __init__(self, size: int) -> None:
        self._place: Callable[[Hashable], list[T]] = lru_cache(size)(lambda key: [])

    def recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if not (place := self._place(key)):
            place.append(work_out())
        return place[0]
