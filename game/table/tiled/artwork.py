"""A map's own pictures, held by value: only the tiles that it uses, and where each goes."""

import struct
import zlib
from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.table.arranging import Motion
from game.table.geometry import Point
from game.table.tiled.document import LARGEST_NUMBER, MOST_TILES_A_SIDE
from game.table.tiled.tile_data import BYTES_PER_TILE, TILE_NUMBER_MASK

Count = Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
Lines = Annotated[int, Meta(ge=1, le=MOST_TILES_A_SIDE)]
Share = Annotated[float, Meta(ge=0, le=1)]
Scale = Annotated[float, Meta(gt=0, le=LARGEST_NUMBER)]
Tint = tuple[Share, Share, Share, Share]  # what red, green, blue and alpha are multiplied by
RenderOrder = Literal["right-down", "right-up", "left-down", "left-up"]

UNTINTED = (1.0, 1.0, 1.0, 1.0)


class Cutout(Struct, frozen=True):
    """One tile's picture, or an image layer's. In a tile layer it has this `size` and `shift`, in map pixels.

    One that `is_hole` stands for a tile of our own ground, which shows through in its shape.
    """

    picture: bytes
    size: Point
    shift: Point = (0.0, 0.0)
    is_hole: bool = False


class Stamp(Struct, frozen=True):
    """A cutout placed freely. `corners` are where its top left, top right and bottom left go, in inches."""

    cutout: int
    corners: tuple[Point, ...]
    repeats: tuple[Count, Count] = (1, 1)
    piece: str = ""


class ArtLayer(Struct, frozen=True):
    """Tiles or stamps. One that `is_raised` lies over the roads, water and floors that we paint."""

    tint: Tint = UNTINTED
    is_raised: bool = False
    cells: bytes = b""
    shift: Point = (0.0, 0.0)
    stamps: tuple[Stamp, ...] = ()


class TileGrid(Struct, frozen=True):
    """`origin` is where the map's first pixel lies on the table."""

    columns: Lines
    rows: Lines
    tile: tuple[Count, Count]
    inches_per_pixel: tuple[Scale, Scale]
    origin: Point = (0.0, 0.0)
    order: RenderOrder = "right-down"


class Artwork(Struct, frozen=True):
    """Layers go from the bottom up."""

    grid: TileGrid
    cutouts: tuple[Cutout, ...]
    layers: tuple[ArtLayer, ...]

    def rearranged(self, motions: dict[str, Motion], gone: Collection[str]) -> "Artwork":
        def moved(stamp: Stamp) -> Stamp:
            motion = motions.get(stamp.piece)
            return replace(stamp, corners=motion.of(stamp.corners)) if motion else stamp

        layers = (
            replace(layer, stamps=tuple(moved(each) for each in layer.stamps if each.piece not in gone))
            for layer in self.layers
        )
        return replace(self, layers=tuple(layers))

    def is_sound(self) -> bool:
        """Whether one that came from a record holds together."""
        try:
            cells = {
                cell & TILE_NUMBER_MASK
                for layer in self.layers
                for cell in cells_of(layer, self.grid)
                if cell
            }
        except (zlib.error, struct.error):
            return False
        stamps = [stamp for layer in self.layers for stamp in layer.stamps]
        used = {cell - 1 for cell in cells} | {stamp.cutout for stamp in stamps}
        return used <= set(range(len(self.cutouts))) and all(len(stamp.corners) == 3 for stamp in stamps)


def packed_cells(cells: Sequence[int]) -> bytes:
    """Each is 0, or a cutout's place counted from 1 with Tiled's flags on top."""
    return zlib.compress(struct.pack(f"<{len(cells)}I", *cells))


def cells_of(layer: ArtLayer, grid: TileGrid) -> Sequence[int]:
    if not layer.cells:
        return ()
    count = grid.columns * grid.rows
    return struct.unpack(f"<{count}I", zlib.decompressobj().decompress(layer.cells, count * BYTES_PER_TILE))
