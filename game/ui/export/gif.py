"""Writes a GIF a frame at a time. Each holds only the pixels that changed, in colours of its own."""

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

UNCHANGED = 255  # the index that lets the frame before show through
PALETTE_SAMPLE = 30_000  # pixels
LEAVE_IN_PLACE = 1  # a frame's disposal
TRAILER = b";"

Colours = NDArray[np.uint8]


class Gif:
    """It loops for ever. A frame that is like the last only lengthens it."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []
        self._shown: Colours | None = None
        self._last: tuple[Image.Image, tuple[int, int]] | None = None
        self._seconds = 0.0

    def add(self, surface: pygame.Surface, seconds: float) -> None:
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBX"), np.uint8).reshape(surface.height, -1, 4)
        words = pixels.view(np.uint32)[..., 0]
        changed = (
            np.ones_like(words, bool) if self._shown is None else words != self._shown.view(np.uint32)[..., 0]
        )
        if changed.any():
            self._write_last()
            rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
            part = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            self._last = _indexed(pixels[part][..., :3], changed[part]), (int(columns[0]), int(rows[0]))
            self._shown = pixels
        self._seconds += seconds

    def finish(self) -> bytes:
        self._write_last()
        return b"".join((*self._parts, TRAILER))

    def _write_last(self) -> None:
        """It is held back until its length is known."""
        if self._last is None:
            return
        image, corner = self._last
        if not self._parts:
            self._parts += GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
        self._parts += GifImagePlugin.getdata(
            image,
            corner,
            duration=round(self._seconds * 1000),
            disposal=LEAVE_IN_PLACE,
            transparency=UNCHANGED,
            include_color_table=True,
        )
        self._last, self._seconds = None, 0.0


def _indexed(pixels: Colours, changed: NDArray[np.bool_]) -> Image.Image:
    fresh = pixels[changed]
    sample = Image.fromarray(fresh[None, :: len(fresh) // PALETTE_SAMPLE | 1])
    palette = sample.quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=2)
    indices = np.full(changed.shape, UNCHANGED, np.uint8)
    indices[changed] = np.asarray(
        Image.fromarray(fresh[None]).quantize(palette=palette, dither=Image.Dither.NONE)
    )[0]
    image = Image.fromarray(indices)
    image.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    return image
