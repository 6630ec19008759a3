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
from game.ui.table.marks import Mark, Precedence, Words
from game.ui.table.page import FOR_WORDS, Page, Slip

HEIGHT = 50
BELOW_THE_TOP = 100
FADING = 0.15  # the share of its time, at each end, in which it fades


class Announcement(Animation, frozen=True):
    words: str
    side: int | None

    def marks(self, share: float) -> Iterator[Mark]:
        yield Banner(self.words, self.side, min(1, share / FADING, (1 - share) / FADING))


class Banner(Words, frozen=True):
    precedence = Precedence.BOARD
    words: str
    side: int | None
    opacity: float

    def lay(self, page: Page) -> None:
        picture, view = _banner(self.words, self.side), page.camera.viewport
        picture.set_alpha(round(255 * self.opacity))
        shy = 0 if page.camera.follows else FOR_WORDS  # it would hop about over a table that pans
        page.fit(Slip(picture, (view.centerx, view.top + scale.px(BELOW_THE_TOP))), shy=shy)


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
