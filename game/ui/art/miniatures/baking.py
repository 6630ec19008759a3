"""Sculpts a look into pictures."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from msgspec import structs

from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.index import index
from game.ui.art.miniatures.look import COUNTER, TRAY, Look, View
from game.ui.art.miniatures.parts import parts
from game.ui.art.raster import Pixels, Size, alpha_of, blit_centred, render_svg
from game.ui.art.sculpt import SHADOW_PER_HEIGHT, UNITS_PER_INCH, Layer, Sprite, sculpt

FACING_UP = 270
SURVEY_REACH = 640  # units from the origin within which all art lies
SURVEY_CELL = 8
BLUR_MARGIN = 16
FINE_PIXELS_PER_INCH = 80  # coarser bakes are supersampled up to this
MOST_SUPERSAMPLING = 4
FINE_PIXELS_ACROSS = 480  # but no further than this, or a giant would be slow to bake
TABLE_SCALE = 60  # pixels per inch below which a miniature needs a bolder line to be read
PORTRAIT_FILL = 0.94
FINEST_DRAFT_PUFF = 6  # units
WINGSPAN = 280  # units


def bake(view: View, *, draft: bool = False) -> Sprite:
    layers, footprint = _assembled(view.look)
    layers = [_roughed_out(layer) for layer in layers] if draft else layers
    return _sculpt(layers, footprint, view.facing - FACING_UP, view.pixels_per_inch, draft=draft)


@lru_cache(maxsize=64)
def portrait(look: Look, size: Size, sideways: bool = False) -> pygame.Surface:
    """The miniature as large as fits in `size`, on a clear ground. Shared: do not draw on it.

    It faces up, unless it is `sideways` or has wings that a tall picture would have no room for.
    """
    layers, footprint = _assembled(look)
    across, along = np.ptp(footprint, axis=0)
    is_turned = sideways or (not look.titan and across > max(along, WINGSPAN) and size[1] > size[0])
    covered = footprint @ np.array([[0, 1], [-1, 0]]) if is_turned else footprint
    low, high = covered.min(axis=0), covered.max(axis=0)
    scale = float((np.array(size) / (high - low + SURVEY_CELL)).min()) * PORTRAIT_FILL
    sprite = _sculpt(layers, footprint, 90 * is_turned, scale * UNITS_PER_INCH)
    x, y = (np.array(size) - (low + high) * scale) / 2
    picture = pygame.Surface(size, pygame.SRCALPHA)
    blit_centred(picture, sprite.figure, (x, y))
    return picture


def counter(pixels_per_inch: float) -> Sprite:
    """A shard of wyrdstone."""
    return _counter(max(1, round(pixels_per_inch)))


@lru_cache(maxsize=128)
def _counter(pixels_per_inch: int) -> Sprite:
    return bake(View(COUNTER, FACING_UP, pixels_per_inch))


@lru_cache(maxsize=256)
def _assembled(look: Look) -> tuple[list[Layer], Pixels]:
    layers = parts(index().counter) if look == COUNTER else compose(look)
    if look.role == TRAY and look.base:  # a long one would not fit the survey
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * look.base * UNITS_PER_INCH / 2
        return layers, corners.astype(np.float32)
    return layers, _footprint(layers)


def _roughed_out(layer: Layer) -> Layer:
    """Without the modelling that is about a pixel deep in a draft, and takes half of its time."""
    return structs.replace(layer, drop=0, grain=0, puff=layer.puff * (layer.puff > FINEST_DRAFT_PUFF))


def _footprint(layers: Sequence[Layer]) -> Pixels:
    """Points, in units, that the art covers. A rough drawing finds them, so no file need state its size."""
    cells = 2 * SURVEY_REACH // SURVEY_CELL
    view_box = (-SURVEY_REACH, -SURVEY_REACH, 2 * SURVEY_REACH, 2 * SURVEY_REACH)
    survey = render_svg("".join(layer.svg for layer in layers), (cells, cells), view_box)
    return ((np.argwhere(alpha_of(survey)) + 0.5) * SURVEY_CELL - SURVEY_REACH).astype(np.float32)


def _sculpt(
    layers: Sequence[Layer], footprint: Pixels, turn: float, pixels_per_inch: float, *, draft: bool = False
) -> Sprite:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    covered = footprint @ np.array([[cos, sin], [-sin, cos]])
    shadow_length = np.array(SHADOW_PER_HEIGHT) * max(layer.height for layer in layers)
    half_width, half_height = np.maximum(-covered.min(axis=0), covered.max(axis=0) + shadow_length)
    is_small = pixels_per_inch < TABLE_SCALE
    inches_across = 2 * min(half_width, half_height) / UNITS_PER_INCH
    fine = min(FINE_PIXELS_PER_INCH, FINE_PIXELS_ACROSS / inches_across)
    sprite = sculpt(
        layers,
        (half_width + BLUR_MARGIN, half_height + BLUR_MARGIN),
        pixels_per_inch,
        turn=turn,
        supersample=1 if draft else min(MOST_SUPERSAMPLING, math.ceil(fine / pixels_per_inch)),
        outline=1.7 if is_small else 1.4,
        softness=3.5,
        sharpen=0.45 if is_small else 0.15,
    )
    return Sprite(trimmed(sprite.figure), trimmed(sprite.shadow))


def trimmed(picture: pygame.Surface) -> pygame.Surface:
    """Less its clear margins, and still centred."""
    whole, used = picture.get_rect(), _used(picture)
    spare_x, spare_y = min(used.left, whole.right - used.right), min(used.top, whole.bottom - used.bottom)
    # One clear pixel stays, for turning and scaling to fade into.
    return picture.subsurface(whole.inflate(2 - 2 * spare_x, 2 - 2 * spare_y).clip(whole)).copy()


def _used(picture: pygame.Surface) -> pygame.Rect:
    """Its bounding rectangle, in a tenth of the time that pygame takes."""
    pixels, alpha = pygame.surfarray.pixels2d(picture), np.uint32(picture.get_masks()[3] & 0xFFFFFFFF)
    columns, rows = (np.flatnonzero(np.bitwise_or.reduce(pixels, axis) & alpha).tolist() for axis in (1, 0))
    if not columns:
        return pygame.Rect()
    return pygame.Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])
