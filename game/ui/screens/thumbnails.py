"""Small pictures of tables. A painting is slow to unpack, so that is done aside, and once."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame
from pygame import Surface

from game.table.tiled import TableMap
from game.ui.art.land import Landscape
from game.ui.art.land import picture as pictures
from game.ui.screens import scenery

Size = tuple[int, int]

MOST_KEPT = 64

_painted: dict[tuple[str, Size], Surface] = {}  # by the map's digest


class Thumbnails:
    """Those that one screen asks for, each by a name. They are made one at a time, in the order asked."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Size], Surface] = {}
        self._wanted: dict[tuple[str, Size], TableMap] = {}
        self._unpacking: Future[Surface | None] | None = None

    def of(self, name: str, table_map: TableMap, size: Size) -> Surface | None:
        """None until `poll` has made it."""
        key = name, size
        if key not in self._made and key not in self._wanted:
            if known := _painted.get((pictures.digest(table_map), size)):
                self._made[key] = known
            else:
                self._wanted[key] = table_map
        return self._made.get(key)

    def poll(self) -> bool:
        """True when another has just been made."""
        if not self._wanted:
            return False
        (name, size), table_map = next(iter(self._wanted.items()))
        self._unpacking = self._unpacking or _aside().submit(_of_the_painting, table_map, size)
        if not self._unpacking.done():
            return False
        painting, self._unpacking = self._unpacking.result(), None
        if painting:
            if len(_painted) >= MOST_KEPT:
                _painted.clear()
            _painted[pictures.digest(table_map), size] = painting
        self._made[name, size] = painting or _in_plain_colours(table_map, size)
        del self._wanted[name, size]
        return True


@cache
def _aside() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1)


def _of_the_painting(table_map: TableMap, size: Size) -> Surface | None:
    if (painting := pictures.find(table_map)) is None:
        return None
    whole = Surface(painting.ground.size, depth=32)
    whole.blits([(layer, (0, 0)) for layer in painting])
    return _middle_of(whole, size)


def _in_plain_colours(table_map: TableMap, size: Size) -> Surface:
    landscape = Landscape(table_map)
    landscape.close()
    return _middle_of(scenery.flattened(landscape), size)


def _middle_of(whole: Surface, size: Size) -> Surface:
    """As much of it as has that shape."""
    return pygame.transform.smoothscale(
        whole.subsurface(pygame.Rect((0, 0), size).fit(whole.get_rect())), size
    )
