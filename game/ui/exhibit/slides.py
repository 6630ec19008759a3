"""Anything that fills the window and is shown a step at a time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import pygame

from game.ui.exhibit.caption import CaptionPanel
from game.ui.exhibit.title_bar import TitleBar
from game.ui.kit.buttons import Button
from game.ui.kit.widget import Widget

SECONDS_TO_NOTICE = 1.2
LETTERS_READ_A_SECOND = 30


class Slides(ABC):
    """With no `buttons` it is a picture, and nothing on it looks as if it could be pressed."""

    def __init__(self, count: int) -> None:
        self.count, self.step = count, 0
        self.buttons: tuple[Button, ...] = ()
        self.bar, self.caption = TitleBar(), CaptionPanel()
        self.leaves: Sequence[Widget[Any]] = ()  # any others that take the mouse

    @property
    def widgets(self) -> list[Widget[Any]]:
        return [self.bar, self.caption, *self.leaves]

    @property
    def last(self) -> int:
        """The last step that has anything to show."""
        return self.count - 1

    @property
    def at_rest(self) -> bool:
        """The step has been played to its end."""
        return True

    @property
    def is_finished(self) -> bool:
        """Nothing that was last drawn was a draft."""
        return True

    @property
    def reading_time(self) -> float:
        """In seconds, of the caption that was last drawn."""
        words = self.caption.values.words if self.caption.values else ""
        return SECONDS_TO_NOTICE + len(words) / LETTERS_READ_A_SECOND

    def show(self, step: int, at_end: bool = False) -> None:
        self.step = step

    def take_pains(self, one_step: bool) -> None:
        """It is being photographed, so it should cut rather than glide, and use no stand-ins."""
        return

    def handle(self, event: pygame.Event) -> list[str]:
        """The keys of the spots that it clicks."""
        return [key for widget in self.widgets if (key := widget.handle(event))]

    def update(self, seconds: float) -> None:
        return

    @abstractmethod
    def draw(self, surface: pygame.Surface) -> None: ...

    def close(self) -> None:
        return
