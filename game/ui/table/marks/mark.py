"""What every mark is."""

from enum import IntEnum
from typing import ClassVar

import pygame
from msgspec import Struct

from game.ui.table.camera import Camera


class Level(IntEnum):
    """In the order of drawing. The pieces come between the first two."""

    GROUND = 0
    AIR = 1
    LABEL = 2


class Mark(Struct, frozen=True):
    level: ClassVar[Level] = Level.GROUND

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        raise NotImplementedError
