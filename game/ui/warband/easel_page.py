"""A page against the dusk, on which portraits appear as they are painted."""

import pygame

from game.ui.kit.easel import Easel
from game.ui.screens import scenery
from game.ui.screens.page import Page


class EaselPage(Page):
    easel: Easel

    def draw(self, surface: pygame.Surface) -> None:
        if self.easel.poll():
            self.widget.refresh()
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)
