"""Cuts the tiles that a map uses out of their pictures, opening each picture once and one at a time."""

import math
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from game.files.errors import BadInput
from game.table.geometry import Point
from game.table.tiled import pictures
from game.table.tiled.artwork import Cutout
from game.table.tiled.survey import Survey
from game.table.tiled.tiles import MATERIALS
from game.table.tiled.tilesets import Tileset, Tilesets

KEPT_PIXELS_PER_INCH = 48
NEVER_SHRUNK_BELOW = 128 * 128
MOST_PIXELS_IN_A_CUTOUT = 12_000_000
MOST_PIXELS_KEPT = 40_000_000
MOST_PIXELS_OPENED = 4 * pictures.MOST_PIXELS


class Cutter:
    """A picture that cannot be had is a warning. `natural` holds each cutout's size in its file."""

    def __init__(self, survey: Survey) -> None:
        self.cutouts: list[Cutout] = []
        self.natural: list[Point] = []
        self._survey = survey
        self._opened = self._kept = 0

    def tiles(self, tilesets: Tilesets, laid: set[int], areas: Mapping[int, float]) -> dict[int, int]:
        """Cutouts of the tiles `laid` in layers, and those that objects stretch over `areas`."""
        by_image: defaultdict[tuple[Tileset, Element], list[int]] = defaultdict(list)
        for tile in sorted(laid | areas.keys()):
            if (tileset := tilesets.holding(tile)) is None:
                continue
            if (image := tileset.image_of(tileset.shown(tile))) is not None:
                by_image[tileset, image].append(tile)
        found = {}
        for (tileset, image), tiles in by_image.items():
            try:
                sheet = self._open(image, tileset.folder)
            except BadInput as error:
                self._warn(tileset.place, error, tiles)
                continue
            is_ours = pictures.is_ours(sheet)
            for tile in (each for each in tiles if not is_ours or tileset.class_of(each) in MATERIALS):
                try:
                    found[tile] = self._tile(tileset, tile, sheet, areas.get(tile, 0), tile in laid)
                except BadInput as error:
                    self._warn(tileset.place, error, [tile])
        return found

    def whole(self, image: Element, folder: Path) -> int:
        picture = self._open(image, folder)
        return self._keep(picture, math.prod(picture.size), picture.size)

    def _open(self, image: Element, folder: Path) -> Image.Image:
        if self._opened > MOST_PIXELS_OPENED:
            raise BadInput(f"the map's pictures are over the limit of {MOST_PIXELS_OPENED:,} pixels")
        picture = pictures.open_picture(image, folder)
        self._opened += math.prod(picture.size)
        return picture

    def _tile(self, tileset: Tileset, tile: int, sheet: Image.Image, area: float, is_laid: bool) -> int:
        box = tileset.box_in(tileset.shown(tile), sheet.size)
        picture = sheet if box == (0, 0, *sheet.size) else sheet.crop(box)
        left, top, right, bottom = tileset.box_in_layer(picture.size)
        size = float(right - left), float(bottom - top)
        area = max(area, math.prod(size)) if is_laid else area
        return self._keep(picture, area, size, (left, bottom), pictures.is_ours(sheet))

    def _keep(
        self, picture: Image.Image, area: float, size: Point, shift: Point = (0, 0), is_hole: bool = False
    ) -> int:
        """With no more pixels than can be seen on `area` of the map's."""
        seen = area * math.prod(self._survey.inches_per_pixel) * KEPT_PIXELS_PER_INCH**2
        kept = pictures.shrunk(picture, min(max(seen, NEVER_SHRUNK_BELOW), MOST_PIXELS_IN_A_CUTOUT))
        self._kept += math.prod(kept.size)
        if self._kept > MOST_PIXELS_KEPT:
            raise BadInput(f"the pictures in use are over the limit of {MOST_PIXELS_KEPT:,} pixels")
        self.cutouts.append(Cutout(pictures.packed(kept), size, shift, is_hole))
        self.natural.append(picture.size)
        return len(self.cutouts) - 1

    def _warn(self, place: str, error: BadInput, tiles: list[int]) -> None:
        self._survey.spoken_of.update(tiles)
        self._survey.warn(f"{place}: {error}. Hoofbeat's own art is used instead.")
