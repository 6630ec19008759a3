"""A patch of the table's own grass, for a warband to parade on."""

from functools import cache

import numpy as np
from pygame import FRect, Rect, Surface, transform

from game.table.terrain import Battlefield
from game.table.tiled import TableMap
from game.ui.art.land.painting import paint
from game.ui.art.raster import rgb, smoothstep, to_surface
from game.ui.kit import palette, plates, scale
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept

INCHES, PIXELS_PER_INCH = (12, 7), 64
SHADE_SIZE = (96, 56)  # the shading is smooth, so it is worked out small and enlarged
DIMMED, DARKEST = 0.34, 0.8  # under the lamp and in the corners, so that names can be read on it
RIM = Plate("#100e0c", palette.LINE, 5)


def paint_turf(pen: Pen, area: FRect) -> None:
    cloth = area.inflate(-6, -6)
    pen.plate(area, RIM)
    pen.fill(_turf(cloth.size), cloth)


@kept
def _turf(size: plates.Size) -> Surface:
    pixels = max(1, scale.px(size[0])), max(1, scale.px(size[1]))
    picture = transform.smoothscale(
        _grass().subsurface(Rect((0, 0), pixels).fit(_grass().get_rect())), pixels
    )
    across, down = np.meshgrid(
        *(np.linspace(-1, 1, each, dtype=np.float32) for each in SHADE_SIZE), indexing="ij"
    )
    shade = DIMMED + (DARKEST - DIMMED) * smoothstep(0.2, 1.6, np.hypot(across + 0.15, down + 0.2))
    picture.blit(transform.smoothscale(to_surface(rgb(palette.SHADOW), shade), pixels))
    return picture


@cache
def _grass() -> Surface:
    return paint(TableMap(Battlefield(INCHES)), PIXELS_PER_INCH).ground
