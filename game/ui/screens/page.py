"""What the screens have in common: one widget over a backdrop, with a deed for each button."""

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from pygame import FRect

from game.ui.app import CONFIRMING, Screen
from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.widget import Widget

Deed = Callable[[], None]

SHEET_SIZE = (1360, 760)  # fits the tightest window
PADDING = 18
BUTTON_HEIGHT = 44
NARROWEST_BUTTON = 170


class Page(Screen):
    """`deeds` go by the keys of the widget's spots. Enter and Escape do those that they name."""

    def __init__(
        self, widget: Widget[Any], deeds: Mapping[str, Deed], enter: str = "", escape: str = ""
    ) -> None:
        self.widget = widget
        self.scrolls: list[Scroll] = []
        self._deeds = deeds
        self._shortcuts = dict.fromkeys(CONFIRMING, enter) | {pygame.K_ESCAPE: escape}

    def handle(self, event: pygame.Event) -> None:
        chosen = self._shortcuts.get(event.key) if event.type == pygame.KEYDOWN else self.widget.handle(event)
        for scroll in self.scrolls:
            if scroll.handle(event, self.widget.mouse):
                self.widget.refresh()
        if chosen and chosen in self._deeds:
            self._deeds[chosen]()
        elif chosen:
            self.clicked(chosen)

    def clicked(self, key: str) -> None:
        """A spot that has no deed."""

    def draw(self, surface: pygame.Surface) -> None:
        self.widget.draw(surface)


def sheet_area() -> FRect:
    return FRect((0, 0), SHEET_SIZE).move_to(center=scale.window().center)


def paint_buttons(pen: Pen, bottom_right: tuple[float, float], *row: Button) -> None:
    right, bottom = bottom_right
    for button in reversed(row):
        width = max(NARROWEST_BUTTON, button.width)
        button.paint(pen, FRect(right - width, bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT))
        right -= width + 12


def titled(pen: Pen, area: FRect, title: str) -> FRect:
    """A panel. Returns the room inside it."""
    pen.panel(area)
    pen.text(title.upper(), (area.x + PADDING, area.y + 24), text.CAPITALS)
    return FRect(area.x + PADDING, area.y + 40, area.width - 2 * PADDING, area.height - 40 - PADDING)


def heading(pen: Pen, words: str, corner: tuple[float, float], room: float) -> float:
    """With a rule after it. Returns its height."""
    left, middle = corner[0], corner[1] + 12
    width = pen.text(words, (left, middle), text.HEADING.coloured(palette.BRASS), room=room)
    pen.rule((left + width + 10, middle + 1), room - width - 10)
    return 28
