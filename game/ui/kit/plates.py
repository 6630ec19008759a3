"""Rounded plates, their shadows, and parchment. Sizes are (width, height) in units."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.art.raster import Pixels, noise, rgb, smoothstep, to_surface
from game.ui.kit import palette, scale
from game.ui.kit.store import kept

Size = tuple[float, float]

PAPER_RADIUS = 7
SCORCH = np.array([22, 31, 46], np.float32)  # taken from the paper's colour at its very edge
SCORCH_REACH = 16
MOTTLE = 0.07  # of the scorch


class Plate(NamedTuple):
    """A rounded rectangle that shades from `fill` at the top to `foot` at the bottom."""

    fill: str
    line: str = ""
    radius: float = 6
    foot: str = ""
    line_width: float = 1
    opacity: float = 1


PANEL = Plate("#2b2722", palette.TRIM, 9, "#1f1c19")
WELL = Plate(palette.GROUND, palette.LINE)
STRIPE = Plate(palette.RAISED, radius=4)
# For each side's miniatures to stand against.
NICHES = (  # of each side, and last of nobody's
    Plate("#4a5d72", "#11161c", 5, "#27313d"),
    Plate("#6b563f", "#1c130b", 5, "#392b1e"),
    Plate("#58564f", "#171614", 5, "#2f2d29"),
)


@kept
def plate(size: Size, look: Plate) -> pygame.Surface:
    width, height = _pixels(size)
    radius = min(look.radius * scale.factor(), width / 2, height / 2)
    line_width = max(1, look.line_width * scale.factor())
    depth = _depth((min(width, 2 * math.ceil(radius + line_width) + 3), height), radius)
    down = np.linspace(0, 1, height, dtype=np.float32)[None, :, None]
    colours = rgb(look.fill) * (1 - down) + rgb(look.foot or look.fill) * down
    if look.line:
        inside = (depth - line_width + 0.5).clip(0, 1)[..., None]
        colours = colours * inside + rgb(look.line) * (1 - inside)
    return _widened(to_surface(colours, (depth + 0.5).clip(0, 1) * look.opacity), width)


@kept
def shadow(size: Size, reach: float = 14, opacity: float = 0.55) -> pygame.Surface:
    """Of a plate of this size. It is larger than the plate by `reach` all round."""
    width, height = _pixels((size[0] + 2 * reach, size[1] + 2 * reach))
    fade = 2 * reach * scale.factor()
    depth = _depth((min(width, 2 * math.ceil(fade) + 3), height), min(fade, width / 2, height / 2))
    return _widened(to_surface(rgb(palette.SHADOW), smoothstep(0, fade, depth) * opacity), width)


@kept
def parchment(size: Size) -> pygame.Surface:
    pixels = _pixels(size)
    depth = _depth(pixels, PAPER_RADIUS * scale.factor())
    mottle = noise(pixels, 40 * scale.factor(), seed=1, octaves=4) * MOTTLE
    edge = 1 - smoothstep(-scale.px(SCORCH_REACH) / 2, scale.px(SCORCH_REACH), depth)
    colours = np.asarray(rgb(palette.PAPER) - (edge + mottle)[..., None] * SCORCH, np.float32)
    return to_surface(colours, (depth + 0.5).clip(0, 1))


def _pixels(size: Size) -> tuple[int, int]:
    return max(1, scale.px(size[0])), max(1, scale.px(size[1]))


def _depth(size: tuple[int, int], radius: float) -> Pixels:
    """How far inside a rounded rectangle each of its pixels lies."""
    across, down = (abs(np.arange(length) - (length - 1) / 2) - length / 2 + radius for length in size)
    across, down = across[:, None], down[None, :]
    beyond = np.hypot(across.clip(min=0), down.clip(min=0)) + np.maximum(across, down).clip(max=0)
    return np.asarray(radius - beyond, np.float32)


def _widened(strip: pygame.Surface, width: int) -> pygame.Surface:
    """With its middle column repeated, which is far quicker than shading a wide plate pixel by pixel."""
    narrow, height = strip.get_size()
    if narrow == width:
        return strip
    end = narrow // 2
    wide = pygame.transform.scale(strip.subsurface(end, 0, 1, height), (width, height))
    pixels, ends = pygame.surfarray.pixels2d(wide), pygame.surfarray.pixels2d(strip)
    pixels[:end], pixels[-end:] = ends[:end], ends[-end:]
    return wide
