"""The land and its grid, filtered for one zoom, in squares that are made a few at a time."""

import math
from collections.abc import Iterator

import pygame

from game.table.hexes import HexBoard
from game.ui.art import enlarging
from game.ui.art.land import Landscape
from game.ui.art.raster import Size, opaque_sheet
from game.ui.table.camera import Camera
from game.ui.table.grids import ruling

SOURCE_PIXELS, SCREEN_PIXELS = 192, 360  # along a tile's side, at most
PIXELS_A_FRAME = 600_000  # read and written
SHARE_OF_A_LARGE_VIEW = 0.25  # if that is more, or it would take a second to come sharp
SOFT = 1.2  # times the painting's size: from here on, plain filtering would blur it
ENLARGING_COST = 2.5  # against plain filtering
MOST_PIXELS = 24_000_000

Place = tuple[int, int]


class Tiles:
    def __init__(self, land: Landscape, board: HexBoard | None, zoom: float, grid: bool) -> None:
        self.are_for = zoom, grid
        self._land, self._board, self._zoom, self._grid = land, board, round(zoom), grid
        self._inches = max(1, min(SOURCE_PIXELS // land.pixels_per_inch, SCREEN_PIXELS // max(1, self._zoom)))
        self._is_enlarged = zoom >= SOFT * land.pixels_per_inch
        self._made: dict[Place, pygame.Surface] = {}

    def fill_the_view(self, camera: Camera) -> bool:
        return all(place in self._made for place in self._in_view(camera))

    def make_some(self, camera: Camera) -> bool:
        """As many of those in view as a frame can afford. False if none was missing."""
        places, pixels = list(self._in_view(camera)), (self._inches * self._zoom) ** 2
        if len(self._made) * pixels > MOST_PIXELS:
            self._made = {place: self._made[place] for place in places if place in self._made}
        missing = [place for place in places if place not in self._made]
        work = pixels + (self._inches * self._land.pixels_per_inch) ** 2
        allowance = max(PIXELS_A_FRAME, SHARE_OF_A_LARGE_VIEW * math.prod(camera.viewport.size))
        affordable = allowance / (work * ENLARGING_COST if self._is_enlarged else work)
        for place in missing[: max(1, int(affordable))]:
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
        ruled = ruling(self._board, self._corner(place), self._inches, self._zoom, self._grid)
        return (self._enlarged if self._is_enlarged else self._filtered)(source, (width, height), ruled)

    def _filtered(self, source: pygame.Rect, size: Size, ruled: pygame.Surface | None) -> pygame.Surface:
        tile = pygame.transform.smoothscale(self._land.ground.subsurface(source), size, opaque_sheet(size))
        if ruled:
            tile.blit(ruled)
        tile.blit(pygame.transform.smoothscale(self._land.props.subsurface(source), size))
        return tile

    def _enlarged(self, source: pygame.Rect, size: Size, ruled: pygame.Surface | None) -> pygame.Surface:
        """The props are enlarged with the ground, so the grid is rubbed out where they stand."""
        land = self._land
        whole = enlarging.with_rim(land.ground, source)
        whole.blit(land.props, area=source.inflate(2 * enlarging.RIM, 2 * enlarging.RIM))
        tile = enlarging.enlarged(whole, size)
        if land.is_all_ours:
            enlarging.roughen(tile)
        if ruled:
            open_ground = pygame.transform.scale(_gaps_in(land.props.subsurface(source)), size)
            open_ground.blit(ruled, special_flags=pygame.BLEND_RGBA_MULT)
            tile.blit(open_ground)
        return tile


def _gaps_in(picture: pygame.Surface) -> pygame.Surface:
    """White, and as opaque as the picture is clear."""
    gaps = pygame.Surface(picture.size, pygame.SRCALPHA)
    gaps.fill("white")
    pygame.surfarray.pixels_alpha(gaps)[:] = ~pygame.surfarray.pixels_alpha(picture)
    return gaps
