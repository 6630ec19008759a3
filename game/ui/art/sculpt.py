"""The sculpt pass: flat SVG layers in, an inked and lamp-lit figure and its ground shadow out.

Shapes are drawn 100 units to the inch, about the origin. The lamp is at the top left.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from msgspec import Struct, structs

from game.ui.art.raster import Pixels, Size, blur, noise, render_svg, rgb, shift, smoothstep, to_surface
from game.ui.art.stretching import blit_enlarged

UNITS_PER_INCH = 100

INK = rgb("#1c1410")
SHADOW = rgb("#101c26")
TO_LAMP = (-0.52, -0.62, 0.59)
GLINT_NORMAL = (-0.29, -0.35, 0.89)  # a slope facing this way mirrors the lamp into the eye
GLINT_TIGHTNESS = 34
GLINT_BRIGHTNESS = 150
SHADOW_PER_HEIGHT = (0.64, 0.77)
DARKEST_SHADOW = 0.62
GRAIN_SIZE = 4
GRAIN_TILE = 256


def _per_channel(*channels: float) -> Pixels:
    return np.array(channels, np.float32)[:, None, None]


# Shade takes less from blue, and light gives more to red: cool shades and warm lights.
DROP_SHADE = _per_channel(0.56, 0.53, 0.42)
SLOPE_SHADE = _per_channel(0.70, 0.68, 0.52)
LAMP_LIGHT = _per_channel(62, 52, 22)


class Layer(Struct, frozen=True):
    """SVG elements that are modelled as one piece. Lengths are in units."""

    svg: str
    puff: float = 4  # how far in from its edge it is rounded; 0 leaves it flat
    height: float = 20  # above the ground, for the ground shadow; 0 casts none
    ink: float = 0.8  # the outline's opacity
    gloss: float = 0  # 1 glints like steel
    drop: float = 4  # the length of its shadow on the layers beneath
    grain: float = 0.03
    relief: float = 1  # the steepness of the rounding

    def placed(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, lift: float = 0
    ) -> "Layer":
        """Scaled, turned clockwise by degrees, then moved and raised."""
        svg = f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{self.svg}</g>'
        return structs.replace(self, svg=svg, height=self.height + lift if self.height else 0)

    def stretched(self, across: float, along: float) -> "Layer":
        """Scaled along each axis by itself; -1 mirrors."""
        return structs.replace(self, svg=f'<g transform="scale({across:g} {along:g})">{self.svg}</g>')


class Sprite(Struct, frozen=True):
    """Two pictures, each centred on the origin. Draw every shadow before any figure."""

    figure: pygame.Surface
    shadow: pygame.Surface
    enlarged: float = 1  # they are to be drawn at so many times their size

    def draw_shadow(self, surface: pygame.Surface, centre: tuple[float, float]) -> None:
        blit_enlarged(surface, self.shadow, centre, self.enlarged, smooth=False)  # too soft to need filtering

    def draw_figure(
        self, surface: pygame.Surface, centre: tuple[float, float], size: float = 1, opacity: float = 1
    ) -> None:
        blit_enlarged(surface, self.figure, centre, self.enlarged * size, smooth=True, opacity=opacity)


def sculpt(
    layers: Sequence[Layer],
    half_size: tuple[float, float],
    pixels_per_inch: float,
    *,
    turn: float = 0,
    supersample: int = 2,
    outline: float = 1.5,
    softness: float = 4,
    sharpen: float = 0,
) -> Sprite:
    """Model `layers`, bottom first, turned clockwise by `turn` degrees before they are lit.

    `half_size` is how far the pictures reach from the origin, and must leave room for the shadow. It is in
    units, as are the width of the `outline` and the `softness` of the shadow.
    """
    scale = pixels_per_inch / UNITS_PER_INCH
    width, height = (2 * max(1, math.ceil(half * scale)) for half in half_size)
    clay = _Clay((width * supersample, height * supersample), scale * supersample, outline)
    for layer in layers:
        clay.add(layer, turn)
    paint, cover = _reduce(clay.paint, supersample), _reduce(clay.cover, supersample)
    colours = paint / cover.clip(1e-3, 1)
    if sharpen:
        surroundings = np.stack([blur(channel, 0.9) for channel in paint]) / (blur(cover, 0.9) + 1e-3)
        colours += (colours - surroundings) * sharpen
    cast = _cast_shadow(clay.heights[::supersample, ::supersample] * scale)
    shadow = blur(cast, softness * scale) * 0.47 + blur(cover, softness * scale * 1.8) * 0.25
    return Sprite(
        to_surface(np.moveaxis(colours, 0, -1), cover), to_surface(SHADOW, shadow.clip(0, DARKEST_SHADOW))
    )


class _Clay:
    """The figure so far. `paint` is premultiplied by `cover`, and has its channels first for speed."""

    def __init__(self, size: Size, scale: float, outline: float) -> None:
        self.size = size
        self.scale = scale
        self.outline = outline * scale
        self.paint = np.zeros((3, *size), np.float32)
        self.cover = np.zeros(size, np.float32)
        self.heights = np.zeros(size, np.float32)
        self.grain = _grain(size, max(1.5, round(GRAIN_SIZE * scale)))

    def add(self, layer: Layer, turn: float) -> None:
        width, height = self.size
        placing = f"translate({width / 2} {height / 2}) scale({self.scale}) rotate({turn})"
        flat = render_svg(f'<g transform="{placing}">{layer.svg}</g>', self.size)
        if (window := self._window(flat, layer)) is None:
            return
        colours = np.moveaxis(pygame.surfarray.pixels3d(flat)[window], -1, 0).astype(np.float32, order="C")
        mask = pygame.surfarray.pixels_alpha(flat)[window].astype(np.float32, order="C") / np.float32(255)
        paint, cover = self.paint[:, window[0], window[1]], self.cover[window]
        if layer.drop:
            drop = layer.drop * self.scale
            paint *= 1 - shift(blur(mask, drop * 0.55), drop * 0.6, drop * 0.75) * DROP_SHADE
        if layer.ink:
            inked = smoothstep(0.04, 0.3, blur(mask, self.outline * 0.62)) * layer.ink
            _lay(paint, cover, INK[:, None, None], inked)
        if layer.puff:
            _light(colours, _slopes(mask, layer.puff * self.scale, layer.relief), layer.gloss)
        if layer.grain:
            colours *= 1 + self.grain[window] * layer.grain
        _lay(paint, cover, colours.clip(0, 255, out=colours), mask)
        np.maximum(self.heights[window], (mask > 0.4) * np.float32(layer.height), out=self.heights[window])

    def _window(self, flat: pygame.Surface, layer: Layer) -> tuple[slice, slice] | None:
        """The part of the picture that the layer, its outline and its shadow can touch."""
        alpha = pygame.surfarray.pixels_alpha(flat)
        columns, rows = np.flatnonzero(alpha.any(axis=1)), np.flatnonzero(alpha.any(axis=0))
        if not len(columns):
            return None
        before = math.ceil(max(self.outline * 2, layer.drop * self.scale)) + 1
        after = before + math.ceil(layer.drop * self.scale)
        return (
            slice(max(0, columns[0] - before), columns[-1] + after + 1),
            slice(max(0, rows[0] - before), rows[-1] + after + 1),
        )


def _lay(paint: Pixels, cover: Pixels, colours: Pixels, mask: Pixels) -> None:
    paint += (colours - paint) * mask
    cover += (1 - cover) * mask


def _slopes(mask: Pixels, puff: float, relief: float) -> tuple[Pixels, Pixels]:
    """How steeply the shape rises along x and y, once it is blown up into a dome."""
    inwards = (blur(mask, puff * 0.8) * 1.3 + blur(mask, puff * 0.3) * 0.7 - 0.9).clip(0, 1.1) / 1.1
    dome = blur(np.sqrt(inwards * (2 - inwards) + 0.02), max(0.6, puff * 0.12)) * (puff * 1.25 * relief)
    along_x, along_y = np.gradient(dome)
    return along_x, along_y


def _light(colours: Pixels, slopes: tuple[Pixels, Pixels], gloss: float) -> None:
    along_x, along_y = slopes
    length = np.sqrt(along_x * along_x + along_y * along_y + 1)

    def facing(direction: tuple[float, float, float]) -> Pixels:
        x, y, z = direction
        return np.asarray((z - along_x * x - along_y * y) / length, np.float32)

    beyond_flat = facing(TO_LAMP) - TO_LAMP[2]
    lit, shaded = np.maximum(beyond_flat, 0), np.minimum(beyond_flat, 0)
    colours *= shaded * SLOPE_SHADE + (1 + lit * 0.5)
    colours += lit * LAMP_LIGHT
    if gloss:
        # Below a half the power is invisible, and would run into denormal numbers, which are slow.
        colours += facing(GLINT_NORMAL).clip(0.5, 1) ** GLINT_TIGHTNESS * (gloss * GLINT_BRIGHTNESS)


def _cast_shadow(heights: Pixels) -> Pixels:
    """Every pixel smeared away from the lamp by its height in pixels, in strides that double."""
    reach = heights.copy()
    stride, tallest = 1, float(heights.max())
    while stride < tallest:
        further = shift(reach, stride * SHADOW_PER_HEIGHT[0], stride * SHADOW_PER_HEIGHT[1]) - stride
        np.maximum(reach, further, out=reach)
        stride *= 2
    return reach.clip(0, 1)


def _reduce(pixels: Pixels, factor: int) -> Pixels:
    samples = [pixels[..., x::factor, y::factor] for x in range(factor) for y in range(factor)]
    return sum(samples[1:], samples[0]) / np.float32(len(samples))


def _grain(size: Size, cell: float) -> Pixels:
    repeats = [math.ceil(length / GRAIN_TILE) for length in size]
    return np.tile(_grain_tile(cell), repeats)[: size[0], : size[1]]


@lru_cache(maxsize=16)
def _grain_tile(cell: float) -> Pixels:
    return noise((GRAIN_TILE, GRAIN_TILE), cell, seed=3, octaves=2)
