"""All that lies still under the pieces: the land, regions, the vignette and the marks on the ground."""

from collections.abc import Sequence

import pygame

from game.table.tiled import TableMap
from game.ui.art.land import Landscape
from game.ui.art.stretching import blit_stretched
from game.ui.kit import scale
from game.ui.table import room, strokes
from game.ui.table.camera import Camera
from game.ui.table.drafts import Drafts
from game.ui.table.marks import Mark
from game.ui.table.regions import Region
from game.ui.table.sides import draw_cogs
from game.ui.table.tiles import Tiles


class Backdrop:
    """Drawn again only when the view changes.

    At rest and in a pan the land comes from tiles that are filtered for the zoom. While the zoom is
    changing, the visible part of the nearest ready-made size is stretched instead. When the zoom stops, that
    draft stays until the tiles are made, so that no one frame has all the work.
    """

    def __init__(self, table_map: TableMap) -> None:
        self._land, self._board = Landscape(table_map), table_map.board
        self._bare, self._marked = _Snapshot(), _Snapshot()
        self._last_marks: Sequence[Mark] = ()
        self.is_sharp = self._was_zooming = False
        self._start_afresh()

    @property
    def is_finished(self) -> bool:
        """Nothing of the last picture drawn was a draft."""
        return self.is_sharp and not self.is_being_painted

    @property
    def is_being_painted(self) -> bool:
        return self._land.painting

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        grid: bool,
        regions: Sequence[Region],
        marks: Sequence[Mark] = (),
    ) -> None:
        if self._land.poll():
            self._start_afresh()
        view = camera.origin, camera.zoom, camera.moving, tuple(camera.viewport), grid, tuple(regions)
        is_still = view == self._bare.of and (self.is_sharp or self._tiles.make_some(camera))
        if is_still and marks == self._marked.of:
            self._marked.show(surface, camera)
            return
        if is_still:
            self._bare.show(surface, camera)
        else:
            self._ready_tiles(camera, grid)
            self._compose(surface, camera, regions)
            self._bare.of = self._marked.of = None
            if not camera.moving:
                self._bare.take(surface, camera, view)
        for mark in marks:
            mark.draw(surface, camera)
        if is_still and marks == self._last_marks:  # those that follow the mouse are not worth keeping
            self._marked.take(surface, camera, marks)
        self._last_marks = marks

    def close(self) -> None:
        self._land.close()

    def _start_afresh(self) -> None:
        self._drafts, self._tiles = Drafts(self._land), Tiles(self._land, self._board, 0, False)
        self._bare.of = None

    def _ready_tiles(self, camera: Camera, grid: bool) -> None:
        """The frame that ends a zoom has enough to do without making any."""
        if self._tiles.are_for != (camera.zoom, grid):
            self._tiles = Tiles(self._land, self._board, camera.zoom, grid)
        if not (camera.zooming or self._was_zooming):
            self._tiles.make_some(camera)
        self._was_zooming = camera.zooming

    def _compose(self, surface: pygame.Surface, camera: Camera, regions: Sequence[Region]) -> None:
        self.is_sharp = not camera.zooming and self._tiles.fill_the_view(camera)
        room.draw_surround(surface, camera)
        if not self.is_sharp:
            self._drafts.draw(surface, camera)
        if not camera.zooming:
            self._tiles.draw(surface, camera)
        surface.set_clip(camera.viewport.clip(camera.covered_by(camera.table)))
        for region in regions:
            _draw_region(surface, camera, region, smooth=self.is_sharp and not camera.moving)
        surface.set_clip(camera.viewport)
        room.draw_vignette(surface, camera.viewport)


class _Snapshot:
    """A copy of the viewport, and what it is `of`."""

    def __init__(self) -> None:
        self.of: object = None
        self._picture = pygame.Surface((0, 0))

    def take(self, surface: pygame.Surface, camera: Camera, of: object) -> None:
        if self._picture.size != camera.viewport.size:
            self._picture = pygame.Surface(camera.viewport.size, 0, surface)
        self._picture.blit(surface, area=camera.viewport)
        self.of = of

    def show(self, surface: pygame.Surface, camera: Camera) -> None:
        surface.blit(self._picture, camera.viewport)


def _draw_region(surface: pygame.Surface, camera: Camera, region: Region, smooth: bool) -> None:
    if region.wash:
        blit_stretched(surface, region.wash, pygame.FRect(camera.covered_by(region.box)), smooth)
    unit = scale.factor()
    pieces = [camera.all_to_screen(outline) for outline in region.outlines]
    for outline in () if camera.zooming else pieces:  # those frames have enough to do
        draw_cogs(surface, outline, region.colour, 2 * unit)
    if region.dashed:
        pieces = [
            dash for each in pieces for dash in strokes.dashes(each, 11 * unit, 8 * unit, surface.get_clip())
        ]
    strokes.lines(surface, pieces, region.colour, 2 * unit)
