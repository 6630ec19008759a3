"""The one interface scale. It follows the window, and the app alone sets it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect, Rect

DESIGN_SIZE = (1600, 900)
# A smaller window is laid out more tightly, down to this many units, before anything shrinks.
TIGHTEST = (1420, 800)
STEPS = 20  # to a whole factor, so that dragging the window's edge does not set all text anew at each pixel
SMALLEST_FACTOR = 0.25

_window = DESIGN_SIZE
_factor = 1.0


def follow(window_size: tuple[int, int], share: float = 1.0) -> None:
    """`share` is of the usual scale for such a window. It grows no further than all still fits."""
    global _window, _factor

    def fit(size: tuple[int, int]) -> float:
        return min(window_size[0] / size[0], window_size[1] / size[1])

    usual = max(fit(DESIGN_SIZE), min(1, fit(TIGHTEST)))
    wanted = max(min(usual * share, fit(TIGHTEST)), SMALLEST_FACTOR)
    _window, _factor = window_size, math.floor(round(wanted * STEPS, 6)) / STEPS


@contextmanager
def borrowed_for(picture_size: tuple[int, int]) -> Iterator[None]:
    """To draw a picture at the usual scale for its size, whatever the window's is."""
    global _window, _factor
    before = _window, _factor
    follow(picture_size)
    try:
        yield
    finally:
        _window, _factor = before


def factor() -> float:
    """Pixels to a unit: 0.9 at 1280x720, 1 at 1600x900, 2.4 at 3840x2160."""
    return _factor


def is_at_its_largest() -> bool:
    return any(have < least * (_factor + 1 / STEPS) for have, least in zip(_window, TIGHTEST, strict=True))


def px(units: float) -> int:
    return round(units * _factor)


def window() -> FRect:
    """The whole window, in units. It is never smaller than `TIGHTEST`."""
    return FRect(0, 0, max(TIGHTEST[0], _window[0] / _factor), max(TIGHTEST[1], _window[1] / _factor))


def in_pixels(area: FRect) -> Rect:
    return Rect(px(area.x), px(area.y), px(area.width), px(area.height))
