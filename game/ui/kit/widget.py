"""A part of a screen that is laid out once, and again only when something about it changes."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

import pygame
from pygame import FRect, Rect

from game.ui.kit import scale
from game.ui.kit.pen import Pen
from game.ui.kit.press import Press
from game.ui.settings import kept

V = TypeVar("V")

POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Widget(ABC, Generic[V]):
    """Shows plain values, and places itself in the window. With None for values it is not there.

    Set `values` as often as you like, every frame even: equal values cost nothing. Give `handle` every
    event, so that it knows where the mouse is.
    """

    def __init__(self, values: V | None = None) -> None:
        self.values = values
        self.mouse = (-1, -1)
        self._pen = Pen()
        self._rect = Rect()
        self._painted_for: object = None
        self._press = Press()

    @abstractmethod
    def paint(self, pen: Pen, values: V) -> FRect:
        """Lay everything out, and return the area that it takes."""

    @property
    def pen(self) -> Pen:
        """The same one, for as long as it looks the same."""
        self._lay_out()
        return self._pen

    @property
    def rect(self) -> Rect:
        """In pixels; empty while it is not there."""
        self._lay_out()
        return self._rect

    @property
    def spots(self) -> dict[str, Rect]:
        """Each place that answers to the mouse, in pixels, by the key that it reports."""
        return self.pen.spots

    @property
    def hovered(self) -> str | None:
        return self.pen.hovered

    def covers(self, point: tuple[int, int]) -> bool:
        return self.rect.collidepoint(point)

    def handle(self, event: pygame.Event) -> str | None:
        """The key of the spot that the event clicks, if it does."""
        if event.type in POINTING:
            self.mouse = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = (-1, -1)
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return self.hovered if is_click else None

    def draw(self, surface: pygame.Surface) -> None:
        self._press.draw(surface, self.pen)

    def refresh(self) -> None:
        """For a widget with state of its own, when that has changed."""
        self._painted_for = None

    def _lay_out(self) -> None:
        wanted = (self.values, scale.factor(), scale.window(), kept.current().keys)
        if wanted != self._painted_for:
            self._painted_for = wanted
            self._repaint(self._pen.hovered)
        under = (key for key, spot in reversed(self._pen.spots.items()) if spot.collidepoint(self.mouse))
        if (hovered := next(under, None)) != self._pen.hovered:
            self._repaint(hovered)

    def _repaint(self, hovered: str | None) -> None:
        self._pen = Pen(hovered)
        self._rect = Rect() if self.values is None else scale.in_pixels(self.paint(self._pen, self.values))
