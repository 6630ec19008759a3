"""The ground while it is being painted, with the masks and noise that painting it takes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.table.geometry import Point, Polygon, bounds
from game.ui.art.land import shapes
from game.ui.art.raster import Pixels, Size, alpha_of, blur, noise, render_svg, rgb, smoothstep
from game.ui.art.sculpt import SHADOW_PER_HEIGHT, UNITS_PER_INCH

Ramp = Sequence[tuple[float, str]]

# Slopes take more from red than from blue: warm towards the lamp, cool away from it.
SLOPE_TINT = np.array([0.46, 0.42, 0.26], np.float32)


def ramp(values: Pixels, stops: Ramp) -> Pixels:
    """Colours for `values`, blended between stops of (value, colour)."""
    places, colours = [place for place, _ in stops], np.array([rgb(colour) for _, colour in stops])
    return np.stack([np.interp(values, places, channel).astype(np.float32) for channel in colours.T], axis=-1)


@dataclass
class Canvas:
    """`turf` is 1 where grass still shows, and `earth` where bare soil does. Lengths are in inches."""

    pixels_per_inch: int
    corner: Size
    colours: Pixels
    turf: Pixels
    earth: Pixels
    broad: Pixels
    mottle: Pixels
    grit: Pixels

    @classmethod
    def blank(cls, size: Size, pixels_per_inch: int) -> "Canvas":
        return cls(
            pixels_per_inch,
            corner=(0, 0),
            colours=np.zeros((*size, 3), np.float32),
            turf=np.ones(size, np.float32),
            earth=np.zeros(size, np.float32),
            broad=noise(size, 6 * pixels_per_inch, seed=1, octaves=5),
            mottle=noise(size, 0.65 * pixels_per_inch, seed=2),
            grit=noise(size, 0.18 * pixels_per_inch, seed=3, octaves=2),
        )

    @property
    def size(self) -> Size:
        return self.turf.shape[0], self.turf.shape[1]

    def around(self, outlines: Iterable[Polygon], margin: float = 1.5) -> "Canvas":
        """The part that holds these outlines. It shares its pixels with the whole, and is never empty."""
        left, top, right, bottom = bounds([point for outline in outlines for point in outline])
        window = self._span(left - margin, right + margin, 0), self._span(top - margin, bottom + margin, 1)
        arrays = self.colours, self.turf, self.earth, self.broad, self.mottle, self.grit
        corner = self.corner[0] + window[0].start, self.corner[1] + window[1].start
        return Canvas(self.pixels_per_inch, corner, *(array[window] for array in arrays))

    def _span(self, low: float, high: float, axis: int) -> slice:
        start, stop = (
            math.floor(inches * self.pixels_per_inch) - self.corner[axis] for inches in (low, high)
        )
        start = min(max(start, 0), self.size[axis] - 2)
        return slice(start, max(stop, start + 2))

    def pixel(self, point: Point) -> Size:
        """The pixel under a point, or the nearest one."""
        x, y = (int(point[axis] * self.pixels_per_inch) - self.corner[axis] for axis in (0, 1))
        return min(max(x, 0), self.size[0] - 1), min(max(y, 0), self.size[1] - 1)

    def inches(self) -> tuple[Pixels, Pixels]:
        """Each pixel's x as a column, and its y as a row."""
        x, y = (
            (np.arange(self.size[axis], dtype=np.float32) + self.corner[axis]) / self.pixels_per_inch
            for axis in (0, 1)
        )
        return np.asarray(x[:, None], np.float32), np.asarray(y[None, :], np.float32)

    def noise(self, cell: float, seed: int, octaves: int = 3) -> Pixels:
        return noise(self.size, cell * self.pixels_per_inch, seed, octaves)

    def soften(self, mask: Pixels, softness: float) -> Pixels:
        return blur(mask, softness * self.pixels_per_inch)

    def roughen(self, soft_mask: Pixels, amount: float) -> Pixels:
        """Noise in a blurred mask makes its edge ragged. Where the mask is blank it stays so."""
        unevenness = (self.mottle + self.grit / 2) * smoothstep(0, 0.2, soft_mask)
        return np.asarray(soft_mask + unevenness * amount, np.float32)

    def mask(self, svg: str, softness: float = 0) -> Pixels:
        left, top, width, height = (
            pixels * UNITS_PER_INCH / self.pixels_per_inch for pixels in (*self.corner, *self.size)
        )
        return self.soften(alpha_of(render_svg(svg, self.size, (left, top, width, height))), softness)

    def cover(self, outlines: Iterable[Polygon], softness: float = 0, grow: float = 0.02) -> Pixels:
        """A mask of the outlines. They grow a little, so that pieces which touch show no seam."""
        filled = (
            shapes.polygon(outline, shapes.WHITE)
            + shapes.stroke([*outline, outline[0]], shapes.WHITE, 2 * grow)
            for outline in outlines
        )
        return self.mask("".join(filled), softness)

    def tint(self, colour: str | Pixels, mask: NDArray[np.floating]) -> None:
        self.colours += ((rgb(colour) if isinstance(colour, str) else colour) - self.colours) * mask[
            ..., None
        ]

    def resurface(self, colours: Pixels, mask: Pixels, *, is_earth: bool) -> None:
        """Lay something other than grass."""
        self.tint(colours, mask)
        self.turf *= 1 - mask
        self.earth += (is_earth - self.earth) * mask

    def towards_lamp(self, heights: Pixels) -> Pixels:
        """How steeply the ground faces the lamp; negative where it faces away."""
        along_x, along_y = np.gradient(heights * self.pixels_per_inch)
        return np.asarray(along_x * SHADOW_PER_HEIGHT[0] + along_y * SHADOW_PER_HEIGHT[1], np.float32)

    def light(self, heights: Pixels, strength: Pixels | float = 1) -> None:
        self.colours *= 1 + (self.towards_lamp(heights).clip(-0.9, 0.42) * strength)[..., None] * SLOPE_TINT
