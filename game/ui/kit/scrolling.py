"""A window onto something taller than its room."""

import pygame
from pygame import FRect

from game.ui.kit import palette, scale
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.widget import V, Widget

WHEEL_STEP = 52
BAR_WIDTH = 4
GRIP_WIDTH = 12  # how wide the bar is to the mouse
SHORTEST_THUMB = 24
PAGE_SHARE = 0.85  # of the area, so that a line or two stay in view


class Scroll:
    """Moved by the wheel, or by dragging its bar, which stands just right of the area."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._area = FRect()
        self._hidden = 0.0
        self._is_dragged = False

    def fit(self, area: FRect, height: float) -> None:
        self._area, self._hidden = area, max(0, height - area.height)
        self._move_to(self.offset)

    def show(self, pen: Pen, sheet: Pen, area: FRect, height: float, colour: str = palette.TRIM) -> None:
        """Paste in a sheet that was laid out from a height of 0."""
        self.fit(area, height)
        pen.paste(sheet, (0, area.top - self.offset), area)
        self.paint_bar(pen, colour)

    def reveal(self, top: float, bottom: float) -> None:
        """Move as little as brings this part of the sheet into view."""
        self._move_to(min(top, max(self.offset, bottom - self._area.height)))

    def turn(self, pages: int) -> None:
        self._move_to(self.offset + pages * round(self._area.height * PAGE_SHARE))

    def paint_bar(self, pen: Pen, colour: str = palette.TRIM) -> None:
        if not self._hidden:
            return
        track = FRect(self._area.right + 2, self._area.top, BAR_WIDTH, self._area.height)
        length = round(max(SHORTEST_THUMB, track.height**2 / (track.height + self._hidden)))
        top = track.top + (track.height - length) * self.offset / self._hidden
        pen.plate(track, Plate(colour, opacity=0.25))
        pen.plate(FRect(track.x, top, BAR_WIDTH, length), Plate(colour))

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Whether the event moved it."""
        before, area = self.offset, scale.in_pixels(self._area)
        if event.type == pygame.MOUSEWHEEL and area.collidepoint(mouse):
            self._move_to(self.offset - event.y * WHEEL_STEP)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            grip = pygame.Rect(area.right, area.top, scale.px(GRIP_WIDTH), area.height)
            self._is_dragged = grip.collidepoint(mouse)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_dragged = False
        if self._is_dragged:
            share = (mouse[1] - area.top) / area.height
            self._move_to(share * (self._hidden + self._area.height) - self._area.height / 2)
        return self.offset != before

    def _move_to(self, offset: float) -> None:
        self.offset = min(max(0, offset), self._hidden)


class ScrollingWidget(Widget[V]):
    """A widget with one scroll. When its values change it reveals the part `wanted`, as (top, bottom)."""

    def __init__(self, values: V | None = None) -> None:
        super().__init__(values)
        self.scroll = Scroll()
        self._revealed_for: V | None = None

    def handle(self, event: pygame.Event) -> str | None:
        clicked = super().handle(event)
        if self.scroll.handle(event, self.mouse):
            self._scrolled()
        return clicked

    def turn(self, pages: int) -> None:
        self._lay_out()
        self.scroll.turn(pages)
        self._scrolled()

    def settle(self, area: FRect, height: float, wanted: tuple[float, float]) -> None:
        """Call it in `paint`, before the scroll shows its sheet."""
        self.scroll.fit(area, height)
        if self.values != self._revealed_for:
            self._revealed_for = self.values
            self.scroll.reveal(*wanted)

    def _scrolled(self) -> None:
        """It must be painted again, but whatever sheet it keeps still holds."""
        super().refresh()
