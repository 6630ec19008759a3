"""A map's tilesets, embedded or in files of their own, and what each says of its tiles' pictures."""

from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.locating import located
from game.table.geometry import Bounds, Point
from game.table.tiled.classes import class_of, properties_of
from game.table.tiled.document import number, read_document, whole_number
from game.table.tiled.tile_data import TILE_NUMBER_MASK

# Where a tile object's position lies within it, as shares of its width and height.
ANCHORS = {
    "topleft": (0.0, 0.0), "top": (0.5, 0.0), "topright": (1.0, 0.0),
    "left": (0.0, 0.5), "center": (0.5, 0.5), "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0), "bottom": (0.5, 1.0), "bottomright": (1.0, 1.0),
}  # fmt: skip
UNDESCRIBED = Element("tile")


class Tileset:
    """One sheet cut into tiles, or a collection with a picture for each. Tiles go by the map's numbers."""

    def __init__(self, reference: Element, folder: Path, cell: tuple[int, int]) -> None:
        file = reference.get("source")
        self.place, self._cell = f"tileset {file or reference.get('name', '')!r}", cell
        with within(self.place):
            path = located(file, folder) if file else None
            self._source = read_document(path, "tileset") if path else reference
            self.folder = path.parent if path else folder
            self.first = whole_number(reference.get("firstgid", ""), "firstgid", 1)
            self.tiles = {
                self.first + whole_number(tile.get("id", ""), "a tile's id"): tile
                for tile in self._source.findall("tile")
            }
        self._sheet, self._offset = self._source.find("image"), self._source.find("tileoffset")

    def class_of(self, tile: int) -> str:
        return class_of(self.tiles.get(tile, UNDESCRIBED))

    def properties_of(self, tile: int) -> dict[str, str]:
        return properties_of(self.tiles.get(tile, UNDESCRIBED))

    def shown(self, tile: int) -> int:
        """An animated tile shows its first frame."""
        frame = self.tiles.get(tile, UNDESCRIBED).find("animation/frame")
        return tile if frame is None else self.first + whole_number(frame.get("tileid", ""), "tileid")

    def image_of(self, tile: int) -> Element | None:
        return self._sheet if self._sheet is not None else self.tiles.get(tile, UNDESCRIBED).find("image")

    def box_in(self, tile: int, picture: tuple[int, int]) -> tuple[int, int, int, int]:
        """The part of its image that a tile is."""
        if self._sheet is None:
            own = self.tiles[tile]
            left, top, width, height = (
                whole_number(own.get(key, "0"), key) for key in ("x", "y", "width", "height")
            )
            width, height = width or picture[0] - left, height or picture[1] - top
        else:
            width, height = self._tile_size()
            margin, gap = (whole_number(self._source.get(key, "0"), key) for key in ("margin", "spacing"))
            row, column = divmod(tile - self.first, max(1, (picture[0] - margin + gap) // (width + gap)))
            left, top = margin + column * (width + gap), margin + row * (height + gap)
        if not (left < left + width <= picture[0] and top < top + height <= picture[1]):
            raise BadInput("a tile lies outside its picture")
        return left, top, left + width, top + height

    def box_in_layer(self, natural: Point) -> Bounds:
        """Where a picture of this size is drawn in a tile layer, from the bottom left of its cell."""
        width, height = self._cell if self._source.get("tilerendersize") == "grid" else natural
        return self.fitted(self._shifted((0, -height), (width, height), natural), natural)

    def box_of_object(self, tile: int, size: Point) -> Bounds:
        """From a tile object's position, before it is turned. With no size of its own it has its tile's."""
        natural = self._stated_size(tile)
        width, height = size[0] or natural[0], size[1] or natural[1]
        across, down = ANCHORS.get(self._source.get("objectalignment", ""), ANCHORS["bottomleft"])
        return self._shifted((-across * width, -down * height), (width, height), natural)

    def fitted(self, box: Bounds, natural: Point) -> Bounds:
        """The part of a box that a picture fills."""
        if self._source.get("fillmode") != "preserve-aspect-fit":
            return box
        left, top, right, bottom = box
        scale = min((right - left) / natural[0], (bottom - top) / natural[1])
        spare_x, spare_y = (right - left - natural[0] * scale) / 2, (bottom - top - natural[1] * scale) / 2
        return left + spare_x, top + spare_y, right - spare_x, bottom - spare_y

    def _shifted(self, corner: Point, size: Point, natural: Point) -> Bounds:
        """The tileset's drawing offset is stretched with the tile."""
        offset = self._offset.attrib if self._offset is not None else {}
        left, top = (
            corner[axis]
            + number(offset.get(key, "0"), f"the tile offset's {key}") * size[axis] / natural[axis]
            for axis, key in enumerate("xy")
        )
        return left, top, left + size[0], top + size[1]

    def _tile_size(self) -> tuple[int, int]:
        width, height = (
            whole_number(self._source.get(key, "0"), key) or usual
            for key, usual in zip(("tilewidth", "tileheight"), self._cell, strict=True)
        )
        return width, height

    def _stated_size(self, tile: int) -> Point:
        """By the tileset alone, so that no rule depends on a picture's file."""
        own = self.tiles.get(tile, UNDESCRIBED)
        image = own.find("image")
        stated = own.attrib if image is None else image.attrib | own.attrib
        width, height = (
            whole_number(stated.get(key, "0"), key) or usual
            for key, usual in zip(("width", "height"), self._tile_size(), strict=True)
        )
        return width, height


class Tilesets:
    def __init__(self, source: Element, folder: Path, cell: tuple[int, int]) -> None:
        found = (Tileset(reference, folder, cell) for reference in source.findall("tileset"))
        self.all = sorted(found, key=lambda tileset: tileset.first)

    def holding(self, tile: int) -> Tileset | None:
        place = bisect_right(self.all, tile & TILE_NUMBER_MASK, key=lambda tileset: tileset.first)
        return self.all[place - 1] if place else None
