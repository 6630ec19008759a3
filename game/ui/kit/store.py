"""Keeps the kit's pictures, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.ui.kit import scale

P = ParamSpec("P")

MOST_BYTES = 96_000_000
OVERHEAD = 600  # bytes for each picture's key and header, so that tiny ones count too


class Store:
    """The picture longest unused makes room."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorates a function whose picture depends on nothing but its arguments and the scale."""

        @wraps(draw)
        def kept(*args: P.args, **named: P.kwargs) -> Surface:
            key = (draw, scale.factor(), args, *named.items())
            if (picture := self._pictures.get(key)) is not None:
                self._pictures.move_to_end(key)
                return picture
            picture = self._pictures[key] = draw(*args, **named)
            self._room -= _bytes(picture)
            while self._room < 0:
                self._room += _bytes(self._pictures.popitem(last=False)[1])
            return picture

        return kept


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + OVERHEAD


kept = Store(MOST_BYTES).keep
