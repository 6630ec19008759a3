"""A few words across the table, such as whose turn it is."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import Pen
from game.ui.kit.store import kept
from game.ui.kit.text import Style
from game.ui.table.animations import Animation
from game.ui.table.camera import Camera
from game.ui.table.marks import Level, Mark

HEIGHT = 50
BELOW_THE_TOP = 100
FADING = 0.15  # the share of its time, at each end, in which it fades


class Announcement(Animation, frozen=True):
    words: str
    side: int | None

    def marks(self, share: float) -> Iterator[Mark]:
        yield Banner(self.words, self.side, min(1, share / FADING, (1 - share) / FADING))


class Banner(Mark, frozen=True):
    level = Level.LABEL
    words: str
    side: int | None
    opacity: float

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        picture = _banner(self.words, self.side).copy()
        picture.set_alpha(round(255 * self.opacity))
        middle = camera.viewport.centerx, camera.viewport.top + scale.px(BELOW_THE_TOP)
        surface.blit(picture, picture.get_rect(center=middle))


@kept
def _banner(words: str, side: int | None) -> pygame.Surface:
    style = Style(25, palette.TEXT, "serif")
    area = FRect(0, 0, text.width(words, style) + 82, HEIGHT)
    line, mark = (
        (palette.BRASS, icon("flag", 22, palette.BRASS))
        if side is None
        else (palette.SIDE[side], side_mark(side, 22))
    )
    picture = plates.plate(area.size, plates.PANEL._replace(line=line, line_width=2)).copy()
    pen = Pen()
    pen.picture(mark, (32, area.centery))
    pen.text(words, (56, area.centery), style)
    pen.draw(picture)
    return picture
