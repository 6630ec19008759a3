"""All that lies still under the pieces: the land, the grid, marked regions and the lamp's vignette."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.table.tiled import TableMap
from game.ui.art.land import Landscape
from game.ui.art.raster import noise, rgb, smoothstep, to_surface
from game.ui.kit import scale
from game.ui.kit.store import kept
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.grids import ruling
from game.ui.table.regions import Region

FLOOR = "#2b2119"
BOARD_WIDTH, BOARD_SHADES = 64, (0, -0.12, 0.06, -0.05, 0.1, -0.08)
FRAME = ((0.62, "#0b0a09"), (0.5, "#3a281a"), (0.42, "#5a3d25"), (0.14, "#3a281a"), (0.06, "#1c1410"))
VIGNETTE, VIGNETTE_DEPTH = "#101c26", 0.4
LAMP = (0.45, 0.43)  # as shares of the view
VIGNETTE_BAND = 32  # pixels
TILE_SOURCE_PIXELS = 192
PIXELS_A_FRAME = 900_000  # of tiles, read and written; a draft stands in for the rest until the next frame
MOST_TILE_PIXELS = 24_000_000


class Backdrop:
    """Drawn again only when the view changes.

    At rest and in a pan the land comes from tiles that are filtered for the zoom. While the zoom is
    changing, the visible part of the nearest ready-made size is stretched instead. When the zoom stops, that
    draft stays until the tiles are made, so that no one frame has all the work.
    """

    def __init__(self, table_map: TableMap) -> None:
        self._land, self._board = Landscape(table_map), table_map.board
        self._tile_inches = max(1, TILE_SOURCE_PIXELS // self._land.pixels_per_inch)
        self._picture = pygame.Surface((0, 0))
        self._tiles: dict[tuple[int, int], pygame.Surface] = {}
        self._tiles_are_for: object = None
        self._picture_is_of: object = None
        self.is_sharp = self._was_zooming = False
        self._drafts = self._flattened()

    @property
    def is_finished(self) -> bool:
        """Nothing of the last picture drawn was a draft."""
        return self.is_sharp and not self._land.painting

    def draw(self, surface: pygame.Surface, camera: Camera, grid: bool, regions: Sequence[Region]) -> None:
        if self._land.poll():
            self._drafts, self._tiles_are_for, self._picture_is_of = self._flattened(), None, None
        view = camera.origin, camera.zoom, camera.moving, tuple(camera.viewport), grid, tuple(regions)
        is_same_view = view == self._picture_is_of
        if is_same_view and (self.is_sharp or self._make_tiles(camera, grid)):
            surface.blit(self._picture, camera.viewport)
            return
        if self._tiles_are_for != (camera.zoom, grid):
            self._tiles, self._tiles_are_for = {}, (camera.zoom, grid)
        if not (camera.zooming or self._was_zooming or is_same_view):
            self._make_tiles(camera, grid)
        self._was_zooming = camera.zooming
        self._compose(surface, camera, regions)
        if not camera.moving:
            if self._picture.size != camera.viewport.size:
                self._picture = pygame.Surface(camera.viewport.size, 0, surface)
            self._picture.blit(surface, area=camera.viewport)
        self._picture_is_of = None if camera.moving else view

    def close(self) -> None:
        self._land.close()

    def _flattened(self) -> list[pygame.Surface]:
        """Ground and props as one, at full size, a half and a quarter."""
        drafts = [self._land.ground.copy()]
        drafts[0].blit(self._land.props)
        for _ in range(2):
            drafts.append(pygame.transform.smoothscale_by(drafts[-1], 0.5))
        return drafts

    def _compose(self, surface: pygame.Surface, camera: Camera, regions: Sequence[Region]) -> None:
        self.is_sharp = self._draw_land(surface, camera)
        surface.set_clip(camera.viewport.clip(_on_screen(camera, pygame.FRect((0, 0), camera.table_size))))
        for region in regions:
            _draw_region(surface, camera, region, smooth=self.is_sharp and not camera.moving)
        surface.set_clip(camera.viewport)
        _draw_vignette(surface, camera.viewport)

    def _draw_land(self, surface: pygame.Surface, camera: Camera) -> bool:
        """False if any of it is only a draft."""
        table = pygame.FRect((0, 0), camera.table_size)
        _draw_surround(surface, camera, _on_screen(camera, table))
        places = [] if camera.zooming else list(self._tiles_in_view(camera))
        finished = not camera.zooming and all(place in self._tiles for place in places)
        if not finished:
            sharp_enough = (
                each for each in reversed(self._drafts) if each.width >= table.w * camera.zoom * 0.8
            )
            _draw_draft(surface, camera, next(sharp_enough, self._drafts[0]), table)
        for column, row in places:
            if tile := self._tiles.get((column, row)):
                surface.blit(tile, camera.to_screen((column * self._tile_inches, row * self._tile_inches)))
        return finished

    def _tiles_in_view(self, camera: Camera) -> Iterator[tuple[int, int]]:
        seen, step = _seen(camera).clip((0, 0), camera.table_size), self._tile_inches
        for row in range(int(seen.top // step), math.ceil(seen.bottom / step)):
            for column in range(int(seen.left // step), math.ceil(seen.right / step)):
                yield column, row

    def _make_tiles(self, camera: Camera, grid: bool) -> bool:
        """As many of those in view as a frame can afford. False if none was missing."""
        places, zoom = list(self._tiles_in_view(camera)), round(camera.zoom)
        pixels = (self._tile_inches * zoom) ** 2
        if len(self._tiles) * pixels > MOST_TILE_PIXELS:
            self._tiles = {place: self._tiles[place] for place in places if place in self._tiles}
        missing = [place for place in places if place not in self._tiles]
        affordable = max(1, PIXELS_A_FRAME // (pixels + TILE_SOURCE_PIXELS**2))
        for place in missing[:affordable]:
            self._tiles[place] = self._tile(place, zoom, grid)
        return bool(missing)

    def _tile(self, place: tuple[int, int], zoom: int, grid: bool) -> pygame.Surface:
        land, side = self._land, self._tile_inches * self._land.pixels_per_inch
        source = pygame.Rect(place[0] * side, place[1] * side, side, side).clip(land.ground.get_rect())
        size = [round(pixels * zoom / land.pixels_per_inch) for pixels in source.size]
        tile = pygame.transform.smoothscale(land.ground.subsurface(source), size)
        corner = place[0] * self._tile_inches, place[1] * self._tile_inches
        if ruled := ruling(self._board, corner, self._tile_inches, zoom, grid):
            tile.blit(ruled)
        tile.blit(pygame.transform.smoothscale(land.props.subsurface(source), size))
        return tile


def _seen(camera: Camera) -> pygame.FRect:
    view = camera.viewport
    return pygame.FRect(camera.to_table(view.topleft), (view.w / camera.zoom, view.h / camera.zoom))


def _on_screen(camera: Camera, box: pygame.FRect) -> pygame.Rect:
    (left, top), (right, bottom) = (map(round, camera.to_screen(at)) for at in (box.topleft, box.bottomright))
    return pygame.Rect(left, top, right - left, bottom - top)


def _draw_surround(surface: pygame.Surface, camera: Camera, table: pygame.Rect) -> None:
    """The dark floor, and the table's wooden frame."""
    if table.contains(camera.viewport):
        return
    floor, view = _floorboards(), camera.viewport
    for x in range(view.left, view.right, floor.width):
        for y in range(view.top, view.bottom, floor.height):
            if not table.contains(floor.get_rect(topleft=(x, y)).clip(view)):
                surface.blit(floor, (x, y))
    for inches, colour in FRAME:
        width = max(1, round(inches * camera.zoom))
        outer = table.inflate(2 * width, 2 * width)
        for corner in (outer.topleft, (outer.left, table.bottom)):
            surface.fill(colour, camera.viewport.clip(corner, (outer.w, width)))
        for corner in (outer.topleft, (table.right, outer.top)):
            surface.fill(colour, camera.viewport.clip(corner, (width, outer.h)))


def _draw_draft(surface: pygame.Surface, camera: Camera, draft: pygame.Surface, table: pygame.FRect) -> None:
    """Straight onto the surface if their pixels are alike, which saves a copy of the whole view."""
    seen, density = _seen(camera).clip(table), draft.width / table.w
    left, top, right, bottom = (round(inches * density) for inches in (*seen.topleft, *seen.bottomright))
    source = pygame.Rect(left, top, right - left, bottom - top).clip(draft.get_rect())
    target = _on_screen(camera, seen).clip(surface.get_clip())
    is_alike = (surface.get_masks(), surface.get_bitsize()) == (draft.get_masks(), draft.get_bitsize())
    if source and target and is_alike:
        pygame.transform.scale(draft.subsurface(source), target.size, surface.subsurface(target))
    else:
        _stretch(surface, camera, draft, table, smooth=False)


def _stretch(
    surface: pygame.Surface, camera: Camera, picture: pygame.Surface, box: pygame.FRect, smooth: bool
) -> None:
    """Draws a picture over a box of the table, scaling only the part that is seen."""
    seen, density = _seen(camera).clip(box), picture.width / box.w
    corner = (seen.x - box.x) * density, (seen.y - box.y) * density
    source = pygame.Rect(corner, (seen.w * density + 2, seen.h * density + 2)).clip(picture.get_rect())
    if not (seen and source):
        return
    covered = pygame.FRect([pixels / density for pixels in source]).move(box.topleft)
    target = _on_screen(camera, covered)
    resize = pygame.transform.smoothscale if smooth else pygame.transform.scale
    surface.blit(resize(picture.subsurface(source), target.size), target)


def _draw_region(surface: pygame.Surface, camera: Camera, region: Region, smooth: bool) -> None:
    if region.wash:
        _stretch(surface, camera, region.wash, region.box, smooth)
    unit = scale.factor()
    for outline in region.outlines:
        points = camera.all_to_screen(outline)
        for stretch in strokes.dashes(points, 11 * unit, 8 * unit) if region.dashed else [points]:
            strokes.line(surface, stretch, region.colour, 2 * unit)


@kept
def _floorboards() -> pygame.Surface:
    """A patch that repeats: noise drawn out along the grain, and mirrored so that its ends meet."""
    board, length = scale.px(BOARD_WIDTH), scale.px(BOARD_WIDTH) * len(BOARD_SHADES)
    grain = noise((24, length), 5, seed=2)
    shades = 1 + 0.07 * np.concatenate([grain, grain[::-1]]) + np.repeat(BOARD_SHADES, board)
    shades[:, ::board] = 0.5
    patch = pygame.Surface((2 * length, length))
    patch.blit(pygame.transform.smoothscale(to_surface(rgb(FLOOR) * shades[..., None]), patch.size))
    return patch


def _draw_vignette(surface: pygame.Surface, view: pygame.Rect) -> None:
    for part, corner in _vignette_parts(view.size):
        surface.blit(part, (view.x + corner[0], view.y + corner[1]))


@lru_cache(maxsize=1)
def _vignette_parts(size: tuple[int, int]) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Without its clear middle: blending costs by the pixel, even where it changes nothing."""
    whole, (width, height) = _vignette(size), size
    parts = []
    for top in range(0, height, VIGNETTE_BAND):
        for left, right in pairwise((0, round(width * LAMP[0]), width)):
            half = whole.subsurface(left, top, right - left, min(VIGNETTE_BAND, height - top))
            shaded = half.get_bounding_rect()
            parts.append((half.subsurface(shaded), (left + shaded.x, top + shaded.y)))
    return parts


def _vignette(size: tuple[int, int]) -> pygame.Surface:
    """Darkest far from the lamp, which hangs up and to the left of the middle."""
    shares = np.linspace(0, 1, 128, dtype=np.float32)
    alpha = VIGNETTE_DEPTH * smoothstep(0.36, 0.85, np.hypot(shares[:, None] - LAMP[0], shares - LAMP[1]))
    return pygame.transform.smoothscale(to_surface(rgb(VIGNETTE), alpha), size)
