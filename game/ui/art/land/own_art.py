"""A map's own pictures, under and over what is painted for it."""

from collections.abc import Sequence

import pygame
from PIL import Image, ImageFilter

from game.table.tiled import Feature, TableMap
from game.table.tiled.drawing import draw_artwork
from game.ui.art.land import meadow, roads
from game.ui.art.land.canvas import Canvas
from game.ui.art.raster import Pixels, alpha_of, colours_of

PALER_PER_INCH = 0.08  # of a hill
SEAM = ImageFilter.BoxBlur(3)


def own_art(table_map: TableMap, size: tuple[int, int], is_raised: bool) -> pygame.Surface | None:
    picture = draw_artwork(table_map, size, is_raised)
    if picture and table_map.board and not is_raised:
        picture = _seamless(picture)
    return pygame.image.frombytes(picture.tobytes(), size, "RGBA") if picture else None


def lay_own_art(ground: pygame.Surface, table_map: TableMap, is_raised: bool) -> None:
    if picture := own_art(table_map, ground.size, is_raised):
        ground.blit(picture)


def lay_own_ground(
    canvas: Canvas,
    picture: pygame.Surface,
    elevation: Pixels,
    woods: Sequence[Feature],
    ways: Sequence[Feature],
) -> Pixels:
    """Covers our meadow, and paints hills, woods and roads again on top. Returns where ours still shows."""
    cover = alpha_of(picture)
    canvas.resurface(colours_of(picture), cover, is_earth=False)
    if elevation.any():
        canvas.colours *= 1 + (canvas.soften(elevation, 0.2).clip(0, 2) * cover)[..., None] * PALER_PER_INCH
    if woods:
        meadow.paint_wood_floors(canvas, woods)
    if ways:
        roads.paint_roads(canvas, ways)
    canvas.turf += cover * (1 - canvas.earth)  # banks are cut only in turf
    return 1 - cover


def _seamless(picture: Image.Image) -> Image.Image:
    """Hexes seldom meet exactly. Their own colours go under the cracks, where our grass would show."""
    opaque = picture.getchannel("A").point(lambda level: 255 * (level > 250))
    backing = picture.convert("RGBa").filter(SEAM).convert("RGBA")
    backing.putalpha(opaque.filter(SEAM).point(lambda level: 255 * (level > 110)))
    return Image.alpha_composite(backing, picture)
