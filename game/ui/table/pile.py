"""Labels that are read together, and so keep clear of the panels together."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.ui.kit import scale
from game.ui.table.camera import Camera
from game.ui.table.marks import Caption, Level, Mark, Tag


class Pile(Mark, frozen=True):
    """It moves as one, and no farther than it must to be seen whole."""

    level = Level.LABEL
    labels: Sequence[Tag | Caption]

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        surface.blits(self.placed(camera))

    def placed(self, camera: Camera) -> list[tuple[pygame.Surface, Rect]]:
        laid = [(each.picture, _place_of(each, camera)) for each in self.labels]
        if not laid:
            return []
        whole = laid[0][1].unionall([place for _, place in laid])
        clear = _nearest_clear(whole, camera)
        return [(picture, place.move(clear.x - whole.x, clear.y - whole.y)) for picture, place in laid]


def _place_of(label: Tag | Caption, camera: Camera) -> Rect:
    x, y = camera.to_screen(label.at)
    return label.picture.get_rect(center=(x, y - scale.px(label.raised)))


def _nearest_clear(wanted: Rect, camera: Camera) -> Rect:
    offers = [wanted]
    for panel in camera.panels:
        offers += [
            wanted.move_to(bottom=panel.top),
            wanted.move_to(top=panel.bottom),
            wanted.move_to(right=panel.left),
            wanted.move_to(left=panel.right),
        ]
    in_view = (offer.clamp(camera.viewport) for offer in offers)
    clear = (offer for offer in in_view if offer.collidelist(camera.panels) < 0)
    return min(clear, key=lambda offer: abs(offer.x - wanted.x) + abs(offer.y - wanted.y), default=wanted)
