"""Areas marked on the ground, such as a reach or a zone: a faint wash that glows toward a crisp edge."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
import pygame

from game.table.geometry import Point, Polygon, bounds
from game.table.terrain import Battlefield
from game.ui.art.raster import Pixels, blur, rgb, to_surface
from game.ui.kit import palette

RESOLUTION = 12  # pixels per inch at which an area is traced and washed
MOST_PIXELS_ACROSS = 600
MARGIN = 6
SMALLEST_HOLE = 7.0  # square inches: the room that another base takes up is plain without an outline
SMOOTHING = 5  # pixels of an outline that are averaged
PROBE = 5  # pixels across a square that must lie within an area for its middle to be well inside
SAME_PLACE = 0.001  # inches
GLOW_DEPTH = 0.4
FILL, GLOW = 0.07, 0.5


class Region:
    """The union of some polygons. `outlines` are in inches, and so is `box`, which `wash` fills.

    Given a slightly larger area as `short_of`, it has no outline where the two share an edge, as they
    do along an obstacle. A dashed region has no wash.
    """

    def __init__(
        self,
        polygons: Sequence[Polygon],
        colour: str,
        *,
        dashed: bool = False,
        short_of: Sequence[Polygon] = (),
    ) -> None:
        self.colour, self.dashed = colour, dashed
        left, top, right, bottom = bounds([point for polygon in (*polygons, *short_of) for point in polygon])
        self._scale = min(RESOLUTION, MOST_PIXELS_ACROSS / max(1, right - left, bottom - top))
        size = [math.ceil(side * self._scale) + 2 * MARGIN for side in (right - left, bottom - top)]
        corner = left - MARGIN / self._scale, top - MARGIN / self._scale
        self.box = pygame.FRect(corner, (size[0] / self._scale, size[1] / self._scale))
        mask = self._mask(polygons, size)
        holes = self._holes_kept(mask)
        if len(polygons) == 1 and not short_of:
            is_full_fan = math.dist(polygons[0][1], polygons[0][-1]) < SAME_PLACE
            rim = polygons[0][is_full_fan:]  # a fan starts from its centre
            self.outlines = [(*rim, rim[0])]
        else:
            self.outlines = [
                self._traced(part) for part in (*mask.connected_components(SMOOTHING**2), *holes)
            ]
        if short_of:
            self.outlines = list(self._stretches_inside(self._mask(short_of, size)))
        self.wash = None if dashed else self._wash(mask)

    def _stretches_inside(self, larger: pygame.Mask) -> Iterator[Polygon]:
        probe = pygame.Mask((PROBE, PROBE), fill=True)

        def is_well_inside(point: Point) -> bool:
            x, y = (
                (at - corner) * self._scale - PROBE // 2
                for at, corner in zip(point, self.box.topleft, strict=True)
            )
            return larger.overlap_area(probe, (int(x), int(y))) == PROBE**2

        for outline in self.outlines:
            for inside, points in groupby(outline, is_well_inside):
                if inside and len(stretch := tuple(points)) > SMOOTHING:
                    yield stretch

    def _mask(self, polygons: Sequence[Polygon], size: Sequence[int]) -> pygame.Mask:
        sheet = pygame.Surface(size, pygame.SRCALPHA)
        for polygon in polygons:
            pixels = [((x - self.box.x) * self._scale, (y - self.box.y) * self._scale) for x, y in polygon]
            pygame.draw.polygon(sheet, "white", pixels)
        # Blurring closes the slivers between polygons that almost meet.
        return pygame.mask.from_surface(pygame.transform.box_blur(sheet, 1), threshold=140)

    def _holes_kept(self, mask: pygame.Mask) -> list[pygame.Mask]:
        """Fills the small holes in a mask, and returns the others."""
        gaps = mask.copy()
        gaps.invert()
        gaps.erase(gaps.connected_component((0, 0)), (0, 0))
        holes = gaps.connected_components(round(SMALLEST_HOLE * self._scale**2))
        mask.draw(gaps, (0, 0))
        for hole in holes:
            mask.erase(hole, (0, 0))
        return holes

    def _traced(self, part: pygame.Mask) -> Polygon:
        steps = np.array(part.outline(), dtype=float) + 0.5
        for _ in range(2):
            steps = np.mean([np.roll(steps, by - SMOOTHING // 2, axis=0) for by in range(SMOOTHING)], axis=0)
        inches = steps[::3] / self._scale + self.box.topleft
        outline: list[Point] = [(x, y) for x, y in inches.tolist()]
        return (*outline, outline[0])

    def _wash(self, mask: pygame.Mask) -> pygame.Surface:
        inside: Pixels = (pygame.surfarray.array_red(mask.to_surface()) / 255).astype(np.float32)
        nearness_of_edge = 1 - blur(inside, GLOW_DEPTH * self._scale)
        alpha = blur(inside, 0.5) * (FILL + GLOW * nearness_of_edge)
        return to_surface(rgb(self.colour), alpha)


def deployment_zones(field: Battlefield, names: Sequence[str]) -> list[Region]:
    """By side. One that has no zone named has the whole table, which needs no marking."""
    return [deployment_zone(field.zone(name).outline, side) for side, name in enumerate(names) if name]


@lru_cache(maxsize=4)
def deployment_zone(outline: Polygon, side: int) -> Region:
    return Region([outline], palette.SIDE_TEXT[side])
