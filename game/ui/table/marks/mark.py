"""What every mark is."""

from enum import IntEnum
from typing import ClassVar

import pygame
from msgspec import Struct

from game.ui.table.camera import Camera
from game.ui.table.page import Page


class Level(IntEnum):
    """In the order of drawing. The pieces come between the first two."""

    GROUND = 0
    AIR = 1
    LABEL = 2


class Precedence(IntEnum):
    """In the order of choosing a place for words. The pieces' gauges and badges come after the first."""

    BOARD = 0
    FIGURE = 1
    NAME = 2
    LABEL = 3
    SIGNPOST = 4
    LEGEND = 5


class Mark(Struct, frozen=True):
    level: ClassVar[Level] = Level.GROUND

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        raise NotImplementedError


class Words(Mark, frozen=True):
    """Any mark with text. It does not draw itself, but asks the frame's page for room."""

    level = Level.LABEL
    precedence: ClassVar[Precedence] = Precedence.FIGURE

    def lay(self, page: Page) -> None:
        raise NotImplementedError

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """On a page of its own."""
        self.lay(page := Page(camera))
        page.draw(surface)
