"""A dialog with one line to type in."""

from collections.abc import Mapping

import pygame

from game.ui.kit.entry import TextEntry
from game.ui.kit.repeating import HeldKey
from game.ui.kit.widget import Widget
from game.ui.screens.page import Deed, Page


class TypingPage(Page):
    """The form paints the entry, and its value is what went wrong with it. Typing clears that."""

    def __init__(
        self, form: Widget[str], entry: TextEntry, deeds: Mapping[str, Deed], enter: str, escape: str
    ) -> None:
        super().__init__(form, deeds, enter, escape)
        self.entry, self._held = entry, HeldKey()

    def handle(self, event: pygame.Event) -> None:
        self._held.notice(event)
        if self.entry.handle(event):
            self.widget.values = ""
            self.widget.refresh()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        for press in self._held.due(seconds):
            self.handle(press)

    def clicked(self, key: str) -> None:
        self.entry.point(self.widget.mouse)
        self.widget.refresh()
