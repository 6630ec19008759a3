"""Pictures as arrays of floats.

Arrays are indexed [x, y], as pygame's are. A mask runs from 0 to 1; a colour channel runs from 0 to 255
and is the last axis.
"""

import io
import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Pixels = NDArray[np.float32]
Size = tuple[int, int]
ViewBox = tuple[float, float, float, float]

FAINTEST_BLUR = 0.25
BLUR_REACH = 2.5  # in standard deviations
OCTAVE_STRENGTH = 0.55
OCTAVE_FINENESS = 2.1


def rgb(colour: str) -> Pixels:
    return np.array(pygame.Color(colour)[:3], np.float32)


def hex_colour(channels: Pixels) -> str:
    return "#" + bytes(np.clip(channels, 0, 255).astype(np.uint8)).hex()


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, taken `share` of the way to `other`."""
    return hex_colour(rgb(colour) * (1 - share) + rgb(other) * share)


def brighten(colour: str, factor: float) -> str:
    """A factor below 1 darkens."""
    return hex_colour(rgb(colour) * factor)


def smoothstep(low: float, high: float, values: Pixels) -> Pixels:
    """0 at `low`, 1 at `high`, and an S-curve between them."""
    share = ((values - low) / (high - low)).clip(0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def blur(mask: Pixels, sigma: float) -> Pixels:
    """A Gaussian blur of a two-dimensional array, whose edges are taken to go on for ever."""
    if sigma < FAINTEST_BLUR:
        return mask
    weights = _bell(sigma)
    return _blur_across(_blur_across(mask.T, weights).T, weights)


@lru_cache(maxsize=256)
def _bell(sigma: float) -> Pixels:
    reach = math.ceil(sigma * BLUR_REACH)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    return np.asarray(weights / weights.sum(), np.float32)


def _blur_across(mask: Pixels, weights: Pixels) -> Pixels:
    reach = len(weights) // 2
    padded = np.empty((len(mask) + 2 * reach, mask.shape[1]), np.float32)
    padded[:reach], padded[reach:-reach], padded[-reach:] = mask[0], mask, mask[-1]
    # As a matrix product the whole sum runs in BLAS, several times faster than adding shifted copies.
    return sliding_window_view(padded, len(weights), axis=0) @ weights


def shift(pixels: Pixels, right: float, down: float) -> Pixels:
    """Moved by whole pixels, either way, with zeros left behind."""
    to_x, from_x = _overlap(pixels.shape[0], round(right))
    to_y, from_y = _overlap(pixels.shape[1], round(down))
    moved = np.zeros_like(pixels)
    moved[to_x, to_y] = pixels[from_x, from_y]
    return moved


def _overlap(length: int, offset: int) -> tuple[slice, slice]:
    kept = max(0, length - abs(offset))
    head, tail = slice(0, kept), slice(length - kept, length)
    return (tail, head) if offset > 0 else (head, tail)


def noise(size: Size, cell: float, seed: int, octaves: int = 3) -> Pixels:
    """Smooth noise about 0 with a standard deviation of 1. Its largest blotches are `cell` pixels wide."""
    random = np.random.default_rng(seed)
    total = np.zeros(size, np.float32)
    for octave in range(octaves):
        spacing = max(1.0, cell / OCTAVE_FINENESS**octave)
        knots = random.standard_normal([int(length / spacing) + 3 for length in size], np.float32)
        total += _stretch(_stretch(knots.T, size[1], spacing).T, size[0], spacing) * OCTAVE_STRENGTH**octave
    return total / (float(total.std()) or 1)


def _stretch(knots: Pixels, length: int, spacing: float) -> Pixels:
    places = np.arange(length, dtype=np.float32) / spacing
    before = places.astype(int)
    share = smoothstep(0, 1, places % 1)[:, None]
    return np.asarray(knots[before] * (1 - share) + knots[before + 1] * share, np.float32)


def render_svg(body: str, size: Size, view_box: ViewBox | None = None) -> pygame.Surface:
    """Draw SVG elements. `view_box` (left, top, width, height) must have the proportions of `size`."""
    box = " ".join(map(str, view_box or (0, 0, *size)))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" viewBox="{box}">'
        f"{body}</svg>"
    )
    return pygame.image.load(io.BytesIO(document.encode()), "art.svg")


def colours_of(surface: pygame.Surface) -> Pixels:
    return pygame.surfarray.array3d(surface).astype(np.float32)


def alpha_of(surface: pygame.Surface) -> Pixels:
    return pygame.surfarray.array_alpha(surface).astype(np.float32) / np.float32(255)


def to_surface(colours: Pixels, alpha: Pixels | None = None) -> pygame.Surface:
    """With `alpha`, `colours` may be a single colour."""
    surface = pygame.Surface(colours.shape[:2] if alpha is None else alpha.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = colours.clip(0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = 255 if alpha is None else (alpha * 255 + 0.5).clip(0, 255)
    return surface


def opaque_sheet(size: Size) -> pygame.Surface:
    """For a small picture that is copied often.

    Its rows are an odd number of pixels apart. Otherwise SDL may copy them past the processor's cache, which
    takes five times as long when they are short.
    """
    return pygame.Surface((size[0] | 1, size[1]), depth=32).subsurface((0, 0), size)


def blit_centred(target: pygame.Surface, picture: pygame.Surface, centre: tuple[float, float]) -> None:
    left, top = centre[0] - picture.get_width() / 2, centre[1] - picture.get_height() / 2
    target.blit(picture, (round(left), round(top)))
