"""The table's picture for the screen, which never waits for paint."""

import contextlib
import multiprocessing
import os
import sys
from multiprocessing.connection import Connection
from threading import Thread

import pygame
from msgspec.structs import replace

from game.table.tiled import TableMap
from game.table.tiled.drawing import is_quick_to_draw
from game.ui.art.land import picture as pictures
from game.ui.art.land.picture import COARSEST_PAINTED_RESOLUTION, Picture
from game.ui.art.land.plain import paint_plainly

NICENESS = 10


class Landscape:
    """Two layers, so that the grid and overlays can go between: opaque `ground`, and `props` with shadows.

    Both are there at once. A map with no finished picture starts in flat colours; call `poll` every frame.
    """

    def __init__(self, table_map: TableMap) -> None:
        self.pixels_per_inch = pictures.resolution(table_map)
        self.is_all_ours = table_map.artwork is None  # the map has no pictures of its own
        self._painter: _BackgroundPainter | None = None
        if finished := pictures.find(table_map):
            self.pixels_per_inch = round(finished.ground.width / table_map.battlefield.size[0])
        is_slow = table_map.artwork is not None and not is_quick_to_draw(table_map.artwork)
        at_once = replace(table_map, artwork=None) if is_slow else table_map
        self._show(finished or paint_plainly(at_once, self.pixels_per_inch))
        if not finished and (is_slow or self.pixels_per_inch >= COARSEST_PAINTED_RESOLUTION):
            self._painter = _BackgroundPainter(table_map)

    @property
    def painting(self) -> bool:
        """A better picture is on its way."""
        return self._painter is not None

    def poll(self) -> bool:
        """True on the one call that swaps the real painting in, as new surfaces of the same size."""
        if self._painter is None or self._painter.is_alive():
            return False
        finished = self._painter.picture
        self.close()
        if finished:
            self._show(finished)
        return finished is not None

    def close(self) -> None:
        if self._painter:
            self._painter.stop()
            self._painter = None

    def _show(self, picture: Picture) -> None:
        self.ground = pygame.Surface(picture.ground.get_size(), depth=32)
        self.ground.blit(picture.ground)
        has_window = pygame.display.get_surface() is not None
        self.props = picture.props.convert_alpha() if has_window else picture.props


class _BackgroundPainter(Thread):
    """Paints in another process, because painting holds the interpreter. This thread waits and unpacks."""

    def __init__(self, table_map: TableMap) -> None:
        super().__init__(daemon=True)
        self.picture: Picture | None = None
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_paint_to_order, args=(far_end,), daemon=True)
        self._table_map = table_map
        self._process.start()
        far_end.close()
        self.start()

    def run(self) -> None:
        # If the process is stopped or fails, the flat colours stay.
        with self._pipe, contextlib.suppress(EOFError, OSError):
            self._pipe.send(self._table_map)
            self.picture = pictures.decode(self._pipe.recv())

    def stop(self) -> None:
        # Not terminate: SDL turns that signal into a quit event.
        self._process.kill()
        self._process.join()
        self.join()


def _paint_to_order(pipe: Connection) -> None:
    from game.ui.art.land.painting import paint

    if sys.platform != "win32":
        os.nice(NICENESS)
    table_map = pipe.recv()
    encoded = pictures.encode(paint(table_map, pictures.resolution(table_map)), table_map)
    pictures.remember(encoded, table_map)
    pipe.send(encoded)
