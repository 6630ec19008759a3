"""The land and its grid, filtered for one zoom, in squares that are made a few at a time."""

import math
from collections.abc import Iterator

import pygame

from game.table.hexes import HexBoard
from game.ui.art.land import Landscape
from game.ui.art.raster import opaque_sheet
from game.ui.table.camera import Camera
from game.ui.table.grids import ruling

SOURCE_PIXELS = 192  # along a tile's side
PIXELS_A_FRAME = 600_000  # read and written
MOST_PIXELS = 24_000_000

Place = tuple[int, int]


class Tiles:
    def __init__(self, land: Landscape, board: HexBoard | None, zoom: float, grid: bool) -> None:
        self.are_for = zoom, grid
        self._land, self._board, self._zoom, self._grid = land, board, round(zoom), grid
        self._inches = max(1, SOURCE_PIXELS // land.pixels_per_inch)
        self._made: dict[Place, pygame.Surface] = {}

    def fill_the_view(self, camera: Camera) -> bool:
        return all(place in self._made for place in self._in_view(camera))

    def make_some(self, camera: Camera) -> bool:
        """As many of those in view as a frame can afford. False if none was missing."""
        places, pixels = list(self._in_view(camera)), (self._inches * self._zoom) ** 2
        if len(self._made) * pixels > MOST_PIXELS:
            self._made = {place: self._made[place] for place in places if place in self._made}
        missing = [place for place in places if place not in self._made]
        affordable = max(1, PIXELS_A_FRAME // (pixels + SOURCE_PIXELS**2))
        for place in missing[:affordable]:
            self._made[place] = self._tile(place)
        return bool(missing)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        for place in self._in_view(camera):
            if tile := self._made.get(place):
                surface.blit(tile, camera.to_screen(self._corner(place)))

    def _in_view(self, camera: Camera) -> Iterator[Place]:
        seen, step = camera.seen.clip(camera.table), self._inches
        for row in range(int(seen.top // step), math.ceil(seen.bottom / step)):
            for column in range(int(seen.left // step), math.ceil(seen.right / step)):
                yield column, row

    def _corner(self, place: Place) -> tuple[int, int]:
        return place[0] * self._inches, place[1] * self._inches

    def _tile(self, place: Place) -> pygame.Surface:
        land, side = self._land, self._inches * self._land.pixels_per_inch
        source = pygame.Rect(place[0] * side, place[1] * side, side, side).clip(land.ground.get_rect())
        width, height = (round(pixels * self._zoom / land.pixels_per_inch) for pixels in source.size)
        size = width, height
        tile = pygame.transform.smoothscale(land.ground.subsurface(source), size, opaque_sheet(size))
        if ruled := ruling(self._board, self._corner(place), self._inches, self._zoom, self._grid):
            tile.blit(ruled)
        tile.blit(pygame.transform.smoothscale(land.props.subsurface(source), size))
        return tile
