"""Which part of the table is seen, and how large."""

import math
from collections.abc import Iterable, Sequence

import pygame

from game.table.geometry import Point, between, bounds
from game.ui.settings import kept

ZOOM_STEP = 1.25
USUAL_INCHES_HIGH = 24
FEWEST_INCHES_HIGH = 7
SURROUND = 0.8  # inches seen beyond the edges when the whole table is in view
EASE = 9.0  # of a glide: it covers all but 1/e of the way in a ninth of a second
LEFT_ALONE = 3.0  # seconds for which the camera follows nothing after the player has moved it
ELBOW_ROOM = 2.5  # inches kept round what is brought into view


class Camera:
    """`centre` is the point of the table in the middle of the viewport; `zoom` is in pixels per inch.

    `clear` is the part of the viewport that no panel ever covers, and `panels` are those now on show.
    Unless it `follows`, the action does not move it.
    """

    def __init__(self, table_size: Point, viewport: pygame.Rect, clear: pygame.Rect | None = None) -> None:
        self.table_size = table_size
        self.viewport, self.clear = viewport, clear or viewport
        self.panels: Sequence[pygame.Rect] = ()
        self.centre = self._wanted_centre = self._middle
        self.zoom = self._wanted_zoom = self._whole_table_zoom
        self.follows = True
        self.is_filming = False  # for an export, which the player's settings do not touch
        self.was_zooming = False  # when this frame began
        self._anchor: tuple[Point, Point] | None = None
        self._before_overview: tuple[Point, float] | None = None
        self._interest: Sequence[Point] = ()
        self._since_handled = LEFT_ALONE
        self._is_zoomed_by_hand = False

    @property
    def is_calm(self) -> bool:
        """Motion is reduced: it cuts, and nothing that it shows may shake, flash or pulse."""
        return kept.current().reduced_motion and not self.is_filming

    @property
    def zooming(self) -> bool:
        return self.zoom != self._wanted_zoom

    @property
    def moving(self) -> bool:
        return self.zooming or self.centre != self._wanted_centre

    @property
    def origin(self) -> tuple[int, int]:
        """The table's top left corner on the screen. Whole pixels keep the land and pieces in step."""
        x, y = self.viewport.center
        return round(x - self.centre[0] * self.zoom), round(y - self.centre[1] * self.zoom)

    @property
    def table(self) -> pygame.FRect:
        return pygame.FRect((0, 0), self.table_size)

    @property
    def seen(self) -> pygame.FRect:
        """The viewport, in inches."""
        view = self.viewport
        return pygame.FRect(self.to_table(view.topleft), (view.w / self.zoom, view.h / self.zoom))

    def to_screen(self, point: Point) -> Point:
        left, top = self.origin
        return left + point[0] * self.zoom, top + point[1] * self.zoom

    def all_to_screen(self, points: Iterable[Point]) -> list[Point]:
        (left, top), zoom = self.origin, self.zoom
        return [(left + x * zoom, top + y * zoom) for x, y in points]

    def in_pixels(self, box: pygame.FRect) -> pygame.Rect:
        return pygame.Rect(self.to_screen(box.topleft), (box.width * self.zoom, box.height * self.zoom))

    def covered_by(self, box: pygame.FRect) -> pygame.Rect:
        """With each edge at its nearest pixel, so that boxes which meet leave no gap."""
        (left, top), (right, bottom) = (
            map(round, at) for at in self.all_to_screen((box.topleft, box.bottomright))
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def to_table(self, pixel: Point) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.zoom, (pixel[1] - top) / self.zoom

    def resize(self, viewport: pygame.Rect, clear: pygame.Rect) -> None:
        growth = viewport.height / self.viewport.height
        self.viewport, self.clear = viewport, clear
        self.zoom = self._wanted_zoom = self._allowed_zoom(self._wanted_zoom * growth)
        self.centre = self._wanted_centre = self._allowed_centre(self._wanted_centre)

    def pan(self, pixels: Point) -> None:
        """The player drags the table this far."""
        x, y = self.centre
        self._anchor, self._since_handled = None, 0.0
        self.centre = self._wanted_centre = self._allowed_centre(
            (x - pixels[0] / self.zoom, y - pixels[1] / self.zoom)
        )

    def zoom_by(self, steps: float, about: Point) -> None:
        """The player zooms. What is under the pixel `about` stays there."""
        self._anchor, self._since_handled, self._before_overview = (self.to_table(about), about), 0.0, None
        self._is_zoomed_by_hand = True
        wanted = self._wanted_zoom * ZOOM_STEP**steps
        self._wanted_zoom = self._allowed_zoom(math.ceil(wanted) if steps > 0 else math.floor(wanted))

    def toggle_overview(self) -> None:
        """It comes back to where it was, or to the action if that has moved on since."""
        if self._before_overview:
            self._glide(*self._before_overview)
            self._before_overview = None
            self.bring_into_view(self._interest)
        else:
            self._before_overview = self._wanted_centre, self._wanted_zoom
            self._glide(self._middle, self._whole_table_zoom)

    def show_whole_table(self) -> None:
        self._before_overview = None
        self._glide(self._middle, self._whole_table_zoom)

    def close_in(self, points: Sequence[Point]) -> None:
        """Go to the usual zoom, with these points in view."""
        self._before_overview = None
        self._glide(points[0], self.viewport.height / USUAL_INCHES_HIGH)
        self.bring_into_view(points)

    def zoom_to_fit(self, points: Sequence[Point], margin: float) -> float:
        """The closest at which these points, and `margin` pixels round them, are in the clear."""
        left, top, right, bottom = bounds(points)
        sides = zip(self.clear.size, (right - left, bottom - top), strict=True)
        return math.floor(min((pixels - 2 * margin) / max(1, inches) for pixels, inches in sides))

    def look_at(self, points: Sequence[Point], zoom: float) -> None:
        """Put them in the middle of the clear."""
        left, top, right, bottom = bounds(points)
        zoom, (x, y) = self._allowed_zoom(zoom), between((left, top), (right, bottom), 0.5)
        west, north, east, south = self._reach_of_view(self.clear, zoom, 0)
        self._before_overview = None
        self._glide((x + (west - east) / 2, y + (north - south) / 2), zoom)

    def arrive(self) -> None:
        """Cut a glide short."""
        self.centre, self.zoom = self._wanted_centre, self._wanted_zoom

    def follow(self, points: Sequence[Point], inches_high: float = 0) -> None:
        """Keep the action in view, unless the player is looking at something else.

        The view is made `inches_high`, or higher if the points need it, unless he has chosen a zoom himself.
        The panels at the bottom are mostly away while he only watches.
        """
        if not self.follows or self._since_handled < LEFT_ALONE:
            return
        area = self.clear.union((self.clear.x, self.viewport.bottom - 1, 1, 1))
        foot = area.centerx, (self.clear.bottom + area.bottom) // 2
        area = self.clear if any(panel.collidepoint(foot) for panel in self.panels) else area
        if points and inches_high and not (self._is_zoomed_by_hand or self._before_overview):
            self._zoom_for(points, area, self.viewport.height / inches_high)
        self._frame(points, area)

    def bring_into_view(self, points: Sequence[Point]) -> None:
        self._frame(points, self.clear)

    def update(self, seconds: float) -> None:
        self._since_handled += seconds
        self.was_zooming = self.zooming
        share = 1.0 if self.is_calm else 1 - math.exp(-EASE * seconds)
        self.zoom += (self._wanted_zoom - self.zoom) * min(1.0, share * (2 if self._anchor else 1))
        if math.isclose(self.zoom, self._wanted_zoom, rel_tol=0.004):
            self.zoom = self._wanted_zoom
        if self._anchor:
            self.centre = self._wanted_centre = self._allowed_centre(self._centre_showing(*self._anchor))
            self._anchor = self._anchor if self.zooming else None
        self.centre = between(self.centre, self._wanted_centre, share)
        if math.dist(self.centre, self._wanted_centre) * self.zoom < 1:
            self.centre = self._wanted_centre

    @property
    def _middle(self) -> Point:
        """The centre that puts the whole table in the clear."""
        left, top, right, bottom = self._reach_of_view(self.clear, self._whole_table_zoom, 0)
        return (self.table_size[0] + left - right) / 2, (self.table_size[1] + top - bottom) / 2

    @property
    def _whole_table_zoom(self) -> float:
        fits = (
            pixels / (inches + 2 * SURROUND)
            for pixels, inches in zip(self.clear.size, self.table_size, strict=True)
        )
        return max(1, math.floor(min(fits)))

    def _glide(self, centre: Point, zoom: float) -> None:
        self._anchor = None
        self._wanted_zoom = self._allowed_zoom(zoom)
        self._wanted_centre = self._allowed_centre(centre, self._wanted_zoom)

    def _centre_showing(self, point: Point, pixel: Point) -> Point:
        x, y = self.viewport.center
        return point[0] - (pixel[0] - x) / self.zoom, point[1] - (pixel[1] - y) / self.zoom

    def _filling_the_view(self, centre: Point) -> Point:
        """The nearest centre from which as little as can be is seen of the room beyond the table."""
        (width, depth), zoom = self.table_size, self._wanted_zoom
        across, down = min(width, self.viewport.w / zoom) / 2, min(depth, self.viewport.h / zoom) / 2
        return min(max(centre[0], across), width - across), min(max(centre[1], down), depth - down)

    def _zoom_for(self, points: Sequence[Point], area: pygame.Rect, closest: float) -> None:
        """It backs off by whole steps, so that like actions are seen at one zoom."""
        left, top, right, bottom = bounds(points)
        fitting = min(area.w / (right - left + 2 * ELBOW_ROOM), area.h / (bottom - top + 2 * ELBOW_ROOM))
        steps = max(0, math.ceil(math.log(closest / fitting, ZOOM_STEP)))
        if (zoom := self._allowed_zoom(closest / ZOOM_STEP**steps)) != self._wanted_zoom:
            self._wanted_zoom = zoom
            self._glide(self._filling_the_view(between((left, top), (right, bottom), 0.5)), zoom)

    def _frame(self, points: Sequence[Point], area: pygame.Rect) -> None:
        """Stay put if the points are in the area, and otherwise centre them. At the least, show the first."""
        if not points:
            return
        self._interest = points
        if self._showing(points, area, self._wanted_centre) != self._wanted_centre:
            left, top, right, bottom = bounds(points)
            centre = self._filling_the_view(between((left, top), (right, bottom), 0.5))
            self._glide(
                self._showing(points[:1], area, self._showing(points, area, centre)), self._wanted_zoom
            )

    def _showing(self, points: Sequence[Point], area: pygame.Rect, centre: Point) -> Point:
        """The nearest centre from which the points are in an area of the screen."""
        left, top, right, bottom = self._reach_of_view(area, self._wanted_zoom, ELBOW_ROOM)
        west, north, east, south = bounds(points)
        wanted = (
            min(max(centre[0], east - right), west + left),
            min(max(centre[1], south - bottom), north + top),
        )
        return self._allowed_centre(wanted, self._wanted_zoom)

    def _reach_of_view(self, area: pygame.Rect, zoom: float, less: float) -> list[float]:
        """Inches from the centre to the left, top, right and bottom of an area of the screen."""
        x, y = self.viewport.center
        return [
            pixels / zoom - less for pixels in (x - area.left, y - area.top, area.right - x, area.bottom - y)
        ]

    def _allowed_zoom(self, zoom: float) -> float:
        """Whole numbers, because miniatures are sculpted at those."""
        return round(max(self._whole_table_zoom, min(zoom, self.viewport.height / FEWEST_INCHES_HIGH)))

    def _allowed_centre(self, centre: Point, zoom: float | None = None) -> Point:
        """Any edge of the table can be brought clear of the panels, and no farther."""
        left, top, right, bottom = self._reach_of_view(self.clear, zoom or self.zoom, SURROUND)
        width, depth = self.table_size
        mid_x, mid_y = (width + left - right) / 2, (depth + top - bottom) / 2
        return (
            min(max(centre[0], min(left, mid_x)), max(width - right, mid_x)),
            min(max(centre[1], min(top, mid_y)), max(depth - bottom, mid_y)),
        )
