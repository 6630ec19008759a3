"""Icons, from the SVG files in assets/icons/.

Each is drawn about the origin within 24 units, in `currentColor`; a few strokes may overhang by a sixth.
"""

import io
from functools import cache

import pygame

from game.files.places import ASSETS
from game.ui.kit import palette, scale
from game.ui.kit.store import kept

FOLDER = ASSETS / "icons"
OVERHANG = 32 / 24  # the files' view box, over an icon's nominal size
SIDE_MARKS = ("side-smooth", "side-cogged")


@kept
def icon(name: str, size: float = 24, colour: str = palette.TEXT) -> pygame.Surface:
    """`name` is a file's, less ".svg". The icon is centred in a picture a third larger than `size`."""
    return icon_in_pixels(name, 2 * max(1, scale.px(size * OVERHANG / 2)), colour)


def side_mark(side: int, size: float = 14) -> pygame.Surface:
    """The rim of that side's bases, so that sides differ by shape as well as colour."""
    return icon(SIDE_MARKS[side], size, palette.SIDE[side])


def icon_in_pixels(name: str, pixels: int, colour: str) -> pygame.Surface:
    drawing = _source(name).replace("currentColor", colour)
    return pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (pixels, pixels))


@cache
def _source(name: str) -> str:
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
