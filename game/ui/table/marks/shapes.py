"""Lines, rings and tinted shapes."""

import pygame

from game.table.bases import Base
from game.table.geometry import Point, cut, last_heading, length, offset
from game.ui.kit import palette, scale
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks.mark import Level, Mark
from game.ui.table.marks.places import is_seen, rim
from game.ui.table.oblongs import Oblong
from game.ui.table.sides import COGGED, draw_cogs, side_of

THINNEST_INKED = 3  # interface units: on a thinner line there would be more ink than colour
LARGEST_CIRCLE = 90  # pixels of radius; a line round a larger one is quicker


class Line(Mark, frozen=True):
    """`width` is in interface units. A `ruled` line has a tick at each inch."""

    points: tuple[Point, ...]
    colour: str
    width: float = 5
    dashed: bool = False
    arrow: bool = False
    ruled: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        unit, points = scale.factor(), camera.all_to_screen(self.points)
        if (span := length(points)) < 1:
            return
        head = min(span, (10 + 2.8 * self.width) * unit) if self.arrow else 0
        shaft = strokes.without_end(points, head * 0.7)
        dash = (5 + 2 * self.width) * unit
        pieces = (
            list(strokes.dashes(shaft, dash, dash * 0.85, camera.viewport)) if self.dashed else [list(shaft)]
        )
        if self.width < THINNEST_INKED:
            strokes.lines(surface, pieces, self.colour, self.width * unit)
        else:
            strokes.inked(surface, pieces, self.colour, self.width * unit, min(1.4, self.width / 3) * unit)
        if not self.arrow:
            draw_cogs(surface, points, self.colour, self.width * unit)
        for inch in range(1, int((span - head) / camera.zoom) + 1) if self.ruled else ():
            so_far = cut(points, inch * camera.zoom)
            across = last_heading(so_far, 0) + 90
            tick = [offset(so_far[-1], across, side * self.width * unit / 2) for side in (-1, 1)]
            strokes.line(surface, tick, palette.OUTLINE, unit)
        if head:
            strokes.pointer(surface, points[-1], last_heading(points, 0), self.colour, head)


class Streak(Line, frozen=True):
    """A line that passes over the pieces."""

    level = Level.AIR


class Ring(Mark, frozen=True):
    """The outline of a base, `margin` inches out from it."""

    base: Base
    colour: str
    margin: float = 0.16
    dashed: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if not is_seen(self.base, self.margin, camera):
            return
        base, unit = self.base, scale.factor()
        radius = (base.radius + self.margin) * camera.zoom
        if side_of(self.colour) == COGGED:  # outward, where the base does not hide them
            draw_cogs(surface, camera.all_to_screen(rim(base, self.margin)), self.colour, unit, outward=True)
        if radius < LARGEST_CIRCLE and not (self.dashed or base.spine or isinstance(base, Oblong)):
            strokes.circle(surface, camera.to_screen(base.at), radius, self.colour, 2.4 * unit, unit)
            return
        outline = camera.all_to_screen(rim(base, self.margin))
        if self.dashed:
            dashes = list(strokes.dashes(outline, 7 * unit, 5 * unit, camera.viewport))
            strokes.lines(surface, dashes, self.colour, 2 * unit)
        else:
            strokes.inked(surface, [outline], self.colour, 2.4 * unit, unit)


class Patch(Mark, frozen=True):
    """A flat shape with a rim."""

    outline: tuple[Point, ...]
    colour: str
    rim: str

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        corners = camera.all_to_screen(self.outline)
        pygame.draw.polygon(surface, self.colour, corners)
        strokes.line(surface, [*corners, corners[0]], self.rim, 1.6 * scale.factor())


class Wash(Mark, frozen=True):
    """A tint over a shape, with a crisp edge. It is cheap enough to follow the mouse."""

    outline: tuple[Point, ...]
    colour: str
    opacity: float = 0.16
    edge: float = 2  # interface units
    dashed: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        strokes.wash(surface, camera.all_to_screen(self.outline), self.colour, self.opacity)
        if self.edge:
            Line((*self.outline, self.outline[0]), self.colour, self.edge, self.dashed).draw(surface, camera)


class Film(Wash, frozen=True):
    """A wash that lies over the pieces."""

    level = Level.AIR
