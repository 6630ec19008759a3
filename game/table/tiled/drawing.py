"""Draws a map's own pictures as Tiled shows them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from PIL import Image
from PIL.Image import Resampling, Transpose

from game.files.errors import BadInput
from game.table.geometry import Point, bounds, cross
from game.table.hexes import HexBoard
from game.table.tiled import pictures, tile_data
from game.table.tiled.artwork import UNTINTED, ArtLayer, Artwork, Stamp, Tint, cells_of
from game.table.tiled.table_map import TableMap

Size = tuple[int, int]

CLEAR = (0, 0, 0, 0)
MOST_WORKING_PIXELS = 20_000_000
LARGEST_PIXEL_ART = 128  # a smaller picture is enlarged in blocks, and a larger one smoothly
MOST_PIXELS_IN_A_CACHED_TILE = 192 * 192
TILES_CACHED = 1024
QUICK_CELLS, CELLS_A_STAMP = 30_000, 40


def draw_artwork(table_map: TableMap, size: Size, is_raised: bool) -> Image.Image | None:
    """The whole table in RGBA: its raised layers, or its others. None if it has no such layer."""
    artwork = table_map.artwork
    layers = [each for each in artwork.layers if each.is_raised == is_raised] if artwork else []
    if not (artwork and layers):
        return None
    easel = _Easel(artwork, table_map.board, table_map.battlefield.size, size)
    for layer in layers:
        easel.lay_tiles(layer)
        for stamp in layer.stamps:
            easel.stamp(stamp, layer.tint)
    return easel.finished()


def is_quick_to_draw(artwork: Artwork) -> bool:
    """Quick enough for the window to wait for."""
    cells = artwork.grid.columns * artwork.grid.rows
    return (
        sum(cells * bool(each.cells) + CELLS_A_STAMP * len(each.stamps) for each in artwork.layers)
        <= QUICK_CELLS
    )


class _Easel:
    """It works at a whole number of pixels a tile, so that tiles meet with no seam, and is resized once."""

    def __init__(self, artwork: Artwork, board: HexBoard | None, inches: Point, size: Size) -> None:
        self._artwork, self._grid, self._board, self._size = artwork, artwork.grid, board, size
        native = [inches[axis] / self._grid.inches_per_pixel[axis] for axis in (0, 1)]
        zoom = [max(1.0, math.floor(size[axis] / native[axis] + 0.5)) for axis in (0, 1)]
        if math.prod((*native, *zoom)) > min(MOST_WORKING_PIXELS, 4 * math.prod(size)):
            tile = self._grid.tile
            zoom = [math.ceil(tile[axis] * size[axis] / native[axis]) / tile[axis] for axis in (0, 1)]
        self._zoom = zoom[0], zoom[1]
        width, height = (max(1, round(native[axis] * zoom[axis])) for axis in (0, 1))
        self._canvas = Image.new("RGBA", (width, height))
        self._scale = width / inches[0], height / inches[1]
        self._picture = cache(self._unpacked)
        self._cached_tile = lru_cache(TILES_CACHED)(self._tile)

    def finished(self) -> Image.Image:
        return self._canvas.resize(self._size, Resampling.BICUBIC)

    def lay_tiles(self, layer: ArtLayer) -> None:
        grid, (across, down) = self._grid, self._zoom
        cells = cells_of(layer, grid)
        shift = [layer.shift[axis] + grid.origin[axis] / grid.inches_per_pixel[axis] for axis in (0, 1)]
        for place, cell_x, cell_y in self._cells_in_order() if cells else ():
            if not (cell := cells[place]):
                continue
            cutout = self._artwork.cutouts[(cell & tile_data.TILE_NUMBER_MASK) - 1]
            is_on_its_side = cell & tile_data.FLIPPED_DIAGONALLY and not self._board
            width, height = cutout.size[::-1] if is_on_its_side else cutout.size
            x, y = cell_x + shift[0] + cutout.shift[0], cell_y + shift[1] + cutout.shift[1]
            left, right = _pixel(x * across), _pixel((x + width) * across)
            top, bottom = _pixel((y - height) * down), _pixel(y * down)
            size = max(1, right - left), max(1, bottom - top)
            make = self._cached_tile if math.prod(size) <= MOST_PIXELS_IN_A_CACHED_TILE else self._tile
            tile, is_opaque = make(cell, size, layer.tint)
            corner = left - (tile.width - size[0]) // 2, top - (tile.height - size[1]) // 2
            if cutout.is_hole:
                self._canvas.paste(CLEAR, corner, tile)
            elif is_opaque:
                self._canvas.paste(tile, corner)
            else:
                self._canvas.alpha_composite(tile, corner)

    def stamp(self, stamp: Stamp, tint: Tint) -> None:
        first, across, down = ((x * self._scale[0], y * self._scale[1]) for x, y in stamp.corners)
        last = across[0] + down[0] - first[0], across[1] + down[1] - first[1]
        box = bounds((first, across, down, last))
        left, top = (max(0, math.floor(edge)) for edge in box[:2])
        right, bottom = (
            min(most, math.ceil(edge)) for most, edge in zip(self._canvas.size, box[2:], strict=True)
        )
        if left >= right or top >= bottom or abs(cross(first, across, down)) < 1:
            return
        lengths = math.dist(first, across) / stamp.repeats[0], math.dist(first, down) / stamp.repeats[1]
        picture = _tinted(_near_size(self._picture(stamp.cutout), lengths, stamp.repeats), tint)
        to_canvas = np.array([across, down]).T - np.array(first)[:, None]
        to_picture = np.diag(picture.size) @ np.linalg.inv(to_canvas)
        start = to_picture @ (left - first[0], top - first[1])
        if min(abs(to_canvas[:, 0])) > 0.5:  # a clear border smooths the edges of one that is askew
            picture, start = picture.crop((-2, -2, picture.width + 2, picture.height + 2)), start + 2
        matrix = np.column_stack([to_picture, start]).flatten().tolist()
        placed = picture.transform(
            (right - left, bottom - top), Image.Transform.AFFINE, matrix, Resampling.BILINEAR
        )
        self._canvas.alpha_composite(placed, (left, top))

    def _cells_in_order(self) -> Iterable[tuple[int, int, int]]:
        """Each one's place in the layer, and its bottom left in the map's pixels."""
        grid = self._grid
        if self._board:
            return sorted(self._hexes(self._board), key=lambda cell: (cell[2], cell[1]))
        rows: Sequence[int] = range(grid.rows)[:: -1 if grid.order.endswith("up") else 1]
        columns: Sequence[int] = range(grid.columns)[:: -1 if grid.order.startswith("left") else 1]
        return (
            (row * grid.columns + column, column * grid.tile[0], (row + 1) * grid.tile[1])
            for row, column in product(rows, columns)
        )

    def _hexes(self, board: HexBoard) -> Iterator[tuple[int, int, int]]:
        grid = self._grid
        for place, (row, column) in enumerate(product(range(grid.rows), range(grid.columns))):
            centre = board.centre(board.hex_of(column, row))
            x, y = ((centre[axis] - grid.origin[axis]) / grid.inches_per_pixel[axis] for axis in (0, 1))
            yield place, _pixel(x - grid.tile[0] // 2), _pixel(y + grid.tile[1] // 2)

    def _unpacked(self, cutout: int) -> Image.Image:
        try:
            return pictures.unpacked(self._artwork.cutouts[cutout].picture)
        except BadInput:
            return Image.new("RGBA", (1, 1))

    def _tile(self, cell: int, size: Size, tint: Tint) -> tuple[Image.Image, bool]:
        """As it is laid, and whether it is opaque. On hexes the diagonal flag means a sixth of a turn."""
        picture = self._picture((cell & tile_data.TILE_NUMBER_MASK) - 1)
        if cell & tile_data.FLIPPED_DIAGONALLY and not self._board:
            picture = picture.transpose(Transpose.TRANSPOSE)
        if cell & tile_data.FLIPPED_ACROSS:
            picture = picture.transpose(Transpose.FLIP_LEFT_RIGHT)
        if cell & tile_data.FLIPPED_DOWN:
            picture = picture.transpose(Transpose.FLIP_TOP_BOTTOM)
        turn = 60 * bool(cell & tile_data.FLIPPED_DIAGONALLY) + 120 * bool(cell & tile_data.TURNED_A_THIRD)
        picture = self._turned(picture, size, turn) if self._board and turn else _resized(picture, size)
        picture = _tinted(picture, tint)
        return picture, picture.getchannel("A").getextrema()[0] == 255

    def _turned(self, picture: Image.Image, size: Size, degrees: int) -> Image.Image:
        """Tiled turns it in the map's pixels, which the canvas may stretch more one way than the other."""
        stretch = self._zoom[1] / self._zoom[0]
        unstretched = _resized(picture, (max(1, round(size[0] * stretch)), size[1]))
        turned = unstretched.rotate(-degrees, Resampling.BILINEAR, expand=True)
        return _resized(turned, (max(1, round(turned.width / stretch)), turned.height))


def _pixel(position: float) -> int:
    """Halves always go the same way, as they do not with `round`."""
    return math.floor(position + 0.5001)


def _resized(picture: Image.Image, size: Size) -> Image.Image:
    is_whole_times = not (size[0] % picture.width or size[1] % picture.height)
    return picture.resize(size, Resampling.NEAREST if is_whole_times else Resampling.LANCZOS)


def _near_size(picture: Image.Image, lengths: Point, repeats: Size) -> Image.Image:
    """Near enough to the size at which it is shown that turning it loses nothing, and repeated."""
    most_times = 8 if max(picture.size) <= LARGEST_PIXEL_ART else 1
    width, height = (
        side * min(most_times, int(length // side)) or max(1, round(length))
        for side, length in zip(picture.size, lengths, strict=True)
    )
    picture = _resized(picture, (width, height))
    if repeats == (1, 1):
        return picture
    if width * height * math.prod(repeats) > MOST_WORKING_PIXELS * 4:  # each is then far less than a pixel
        return picture.resize((1, 1), Resampling.BOX)
    row = np.tile(np.asarray(picture), (1, repeats[0], 1))  # across first, since whole rows copy quickly
    return Image.fromarray(np.tile(row, (repeats[1], 1, 1)))


def _tinted(picture: Image.Image, tint: Tint) -> Image.Image:
    if tint == UNTINTED:
        return picture
    return picture.point([round(level * share) for share in tint for level in range(256)])
