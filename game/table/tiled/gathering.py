"""Gathers the pictures that Tiled shows of a map: its tile layers, tile objects and image layers."""

import math
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple, get_args
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.names import slug
from game.table.geometry import Bounds, Point, cross, offset, on_grain
from game.table.tiled.artwork import ArtLayer, Artwork, RenderOrder, Stamp, TileGrid, packed_cells
from game.table.tiled.classes import class_of, properties_of
from game.table.tiled.cutting import Cutter
from game.table.tiled.document import number, object_place
from game.table.tiled.layers import Placing, flat_layers, layer_place
from game.table.tiled.properties import KINDS, piece_from
from game.table.tiled.survey import Survey
from game.table.tiled.tile_data import FLIPPED_ACROSS, FLIPPED_DOWN, TILE_NUMBER_MASK, tile_number
from game.table.tiled.tilesets import Tileset, Tilesets

MOST_TIMES_COVERED = 100
PAINTED_CLASSES = {*KINDS, "decal"}


class TileObject(NamedTuple):
    item: Element
    tileset: Tileset
    gid: int
    box: Bounds

    @property
    def tile(self) -> int:
        return self.gid & TILE_NUMBER_MASK


class Gatherer:
    """`cells` are the tiles of each tile layer. It tells the survey which tiles need no painting."""

    def __init__(
        self, source: Element, cells: dict[Element, list[int]], tilesets: Tilesets, survey: Survey
    ) -> None:
        self._cells, self._tilesets, self._survey = cells, tilesets, survey
        self._layers = [(layer, placing) for layer, placing in flat_layers(source) if placing.visible]
        self._objects = {layer: self._tile_objects(layer) for layer, _ in self._layers}
        self._cutter = Cutter(survey)
        self._cutouts: dict[int, int] = {}
        self._covered = 0.0  # square inches

    def artwork(self, grid: TileGrid, folder: Path) -> Artwork | None:
        laid = {tile for layer, _ in self._layers for tile in self._used_in(layer)}
        self._cutouts = self._cutter.tiles(self._tilesets, laid, self._areas())
        own = {tile for tile, cutout in self._cutouts.items() if not self._cutter.cutouts[cutout].is_hole}
        # A tile layer cannot follow a piece that is moved.
        fixed = {tile for tile in own if "piece" not in self._properties_of(tile)}
        layers: list[ArtLayer] = []
        is_raised = False
        for layer, placing in self._layers:
            is_raised = is_raised or self._needs_painting(layer, own)
            if layer.tag == "layer":
                holes = self._cutouts.keys() - own if layers else set()
                cells, stamps = self._tiles(layer, fixed | holes), []
            elif layer.tag == "objectgroup":
                shown = (each for each in self._objects[layer] if each.tile in own)
                cells, stamps = b"", [self._tile_object(each, placing) for each in shown]
            else:
                cells, stamps = b"", self._image(layer, placing, grid, folder)
            if cells or stamps:
                layers.append(ArtLayer(placing.tint, is_raised, cells, placing.shift, tuple(stamps)))
        if self._covered > MOST_TIMES_COVERED * math.prod(self._survey.table_size):
            self._survey.spoken_of |= own
            self._survey.warn(
                f"its pictures cover the table more than {MOST_TIMES_COVERED} times. "
                "Hoofbeat's own art is used instead."
            )
            return None
        self._survey.pictured = own
        return Artwork(grid, tuple(self._cutter.cutouts), tuple(layers)) if layers else None

    def _tile_objects(self, layer: Element) -> list[TileObject]:
        """Those that are shown, in the order of drawing."""
        found = []
        for item in layer.findall("object[@gid]"):
            with within(f"{layer_place(layer)}: {object_place(item.get('id', '0'), item.get('name'))}"):
                gid = tile_number(item.attrib["gid"])
                if item.get("visible") != "0" and (tileset := self._tilesets.holding(gid)):
                    box = tileset.box_of_object(gid & TILE_NUMBER_MASK, _pair(item, "width", "height"))
                    found.append(TileObject(item, tileset, gid, box))
        if layer.get("draworder") != "index":
            found.sort(key=lambda each: _pair(each.item, "x", "y")[1])
        return found

    def _areas(self) -> dict[int, float]:
        """The most pixels of the map that any object stretches each tile over."""
        areas: dict[int, float] = {}
        for each in chain(*self._objects.values()):
            left, top, right, bottom = each.box
            areas[each.tile] = max(areas.get(each.tile, 0), abs((right - left) * (bottom - top)))
        return areas

    def _used_in(self, layer: Element) -> set[int]:
        return {gid & TILE_NUMBER_MASK for gid in set(self._cells.get(layer, ()))} - {0}

    def _properties_of(self, tile: int) -> dict[str, str]:
        tileset = self._tilesets.holding(tile)
        return tileset.properties_of(tile) if tileset else {}

    def _needs_painting(self, layer: Element, own: set[int]) -> bool:
        unpictured = self._used_in(layer) | {each.tile for each in self._objects[layer]}
        classes = {each.class_of(tile) for tile in unpictured - own if (each := self._tilesets.holding(tile))}
        pictured = {each.item for each in self._objects[layer] if each.tile in own}
        plain = (item for item in layer.findall("object") if item not in pictured)
        classes |= {class_of(item) for item in plain if item.get("visible") != "0"}
        return bool(classes & PAINTED_CLASSES)

    def _tiles(self, layer: Element, shown: set[int]) -> bytes:
        if not (used := self._used_in(layer) & shown):
            return b""
        renumbered = {}
        for gid, count in Counter(self._cells[layer]).items():
            if (tile := gid & TILE_NUMBER_MASK) in used:
                renumbered[gid] = gid - tile + self._cutouts[tile] + 1
                size = self._cutter.cutouts[self._cutouts[tile]].size
                self._covered += count * math.prod((*size, *self._survey.inches_per_pixel))
        return packed_cells([renumbered.get(gid, 0) for gid in self._cells[layer]])

    def _tile_object(self, found: TileObject, placing: Placing) -> Stamp:
        item, cutout = found.item, self._cutouts[found.tile]
        left, top, right, bottom = found.tileset.fitted(found.box, self._cutter.natural[cutout])
        left, right = (right, left) if found.gid & FLIPPED_ACROSS else (left, right)
        top, bottom = (bottom, top) if found.gid & FLIPPED_DOWN else (top, bottom)
        (x, y), turn = _pair(item, "x", "y"), number(item.get("rotation", "0"), "rotation")
        pivot = x + placing.shift[0], y + placing.shift[1]
        corners = [
            offset(offset(pivot, turn, along), turn + 90, down)
            for along, down in ((left, top), (right, top), (left, bottom))
        ]
        piece = piece_from(self._properties_of(found.tile) | properties_of(item))
        return self._stamp(cutout, corners, piece=piece)

    def _image(self, layer: Element, placing: Placing, grid: TileGrid, folder: Path) -> list[Stamp]:
        if (image := layer.find("image")) is None or not (image.get("source") or len(image)):
            return []
        try:
            cutout = self._cutter.whole(image, folder)
        except BadInput as error:
            self._survey.warn(f"{layer_place(layer)}: {error}. It is not drawn.")
            return []
        spans = []
        for axis, key in enumerate(("repeatx", "repeaty")):
            start, length, count = placing.shift[axis], self._cutter.natural[cutout][axis], 1
            if layer.get(key) == "1":
                first, last = (
                    (inches - grid.origin[axis]) / grid.inches_per_pixel[axis]
                    for inches in (0, self._survey.table_size[axis])
                )
                start = first - (first - start) % length
                count = math.ceil((last - start) / length)
            spans.append((start, start + count * length, count))
        (left, right, across), (top, bottom, down) = spans
        return [self._stamp(cutout, [(left, top), (right, top), (left, bottom)], (across, down))]

    def _stamp(
        self, cutout: int, pixels: list[Point], repeats: tuple[int, int] = (1, 1), piece: str = ""
    ) -> Stamp:
        corners = tuple(on_grain(self._survey.on_table(corner)) for corner in pixels)
        self._covered += min(abs(cross(*corners)), math.prod(self._survey.table_size))
        return Stamp(cutout, corners, repeats, piece)


def grid_of(source: Element, sizes: dict[str, int], survey: Survey) -> TileGrid:
    orders = get_args(RenderOrder)
    order = next((each for each in orders if each == slug(source.get("renderorder", ""))), orders[0])
    tile = sizes["tilewidth"], sizes["tileheight"]
    return TileGrid(sizes["width"], sizes["height"], tile, survey.inches_per_pixel, survey.origin, order)


def _pair(item: Element, first: str, second: str) -> Point:
    return number(item.get(first, "0"), first), number(item.get(second, "0"), second)
