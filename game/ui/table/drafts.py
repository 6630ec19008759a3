"""The land stretched from a ready-made size, which is quick enough for a zoom."""

import pygame

from game.ui.art.land import Landscape
from game.ui.art.stretching import blit_stretched
from game.ui.table.camera import Camera

HALVINGS = 2
COARSEST = 0.8  # pixels of a draft to one of the screen, while there is a finer one


class Drafts:
    """The land's ground and props as one, at full size and at smaller ones."""

    def __init__(self, land: Landscape) -> None:
        self._sizes = [land.ground.copy()]
        self._sizes[0].blit(land.props)
        for _ in range(HALVINGS):
            self._sizes.append(pygame.transform.smoothscale_by(self._sizes[-1], 0.5))

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Straight onto the surface if their pixels are alike, which saves a copy of the whole view."""
        table = camera.table
        fine_enough = (
            each for each in reversed(self._sizes) if each.width >= table.w * camera.zoom * COARSEST
        )
        draft = next(fine_enough, self._sizes[0])
        seen, density = camera.seen.clip(table), draft.width / table.w
        left, top, right, bottom = (round(inches * density) for inches in (*seen.topleft, *seen.bottomright))
        source = pygame.Rect(left, top, right - left, bottom - top).clip(draft.get_rect())
        target = camera.covered_by(seen).clip(surface.get_clip())
        is_alike = (surface.get_masks(), surface.get_bitsize()) == (draft.get_masks(), draft.get_bitsize())
        if source and target and is_alike:
            pygame.transform.scale(draft.subsurface(source), target.size, surface.subsurface(target))
        else:
            blit_stretched(surface, draft, pygame.FRect(camera.covered_by(table)), smooth=False)
