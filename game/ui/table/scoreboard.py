"""Both sides' sums, line by line, as a panel on the table."""

import math

import pygame
from pygame import FRect, Rect

from game.rules.common.scores import Score
from game.table.geometry import Point, bounds
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.store import kept
from game.ui.kit.text import Style
from game.ui.table.camera import Camera
from game.ui.table.marks import Precedence, Words
from game.ui.table.page import Page, Slip

NARROWEST, FIGURE_ROOM = 186, 36  # of a column, and of the figures at its right
GUTTER = 24
PADDING, HEAD, ROW, FOOT = 12, 34, 19, 36
CLEARANCE = 40  # interface units between it and the combat


class Scoreboard(Words, frozen=True):
    """It stands `beside` some points, over no piece if it can; with none, in the middle of the view.

    The higher sum wins, unless a rule has named the `winner`.
    """

    precedence = Precedence.BOARD
    armies: tuple[str, str]
    scores: tuple[Score, ...]
    beside: tuple[Point, ...] = ()
    winner: int | None = None

    def picture(self) -> pygame.Surface:
        return _board(self.armies, self.scores, self.winner)

    def lay(self, page: Page) -> None:
        picture = self.picture()
        places = self._places(picture.get_rect(), page.camera)
        page.fit(Slip(picture, next(filter(page.is_open, places), places[0]).center), reach=math.inf)

    def _places(self, board: Rect, camera: Camera) -> list[Rect]:
        """Best first: the side with more room, the other side, above, below."""
        if not self.beside:
            return [board.move_to(center=camera.clear.center)]
        left, top, right, bottom = bounds(camera.all_to_screen(self.beside))
        combat = Rect(left, top, right - left, bottom - top).inflate([2 * scale.px(CLEARANCE)] * 2)
        sides = [board.move_to(midright=combat.midleft), board.move_to(midleft=combat.midright)]
        if combat.centerx <= camera.viewport.centerx:
            sides.reverse()
        return [*sides, board.move_to(midbottom=combat.midtop), board.move_to(midtop=combat.midbottom)]


@kept
def _board(armies: tuple[str, str], scores: tuple[Score, ...], winner: int | None) -> pygame.Surface:
    rows = max(1, *(len(score.parts) for score in scores))
    labels = (part.label for score in scores for part in score.parts)
    width = max([NARROWEST, *(text.width(label, text.SMALL) + FIGURE_ROOM for label in labels)])
    area = FRect(0, 0, len(scores) * (width + GUTTER) - GUTTER + 2 * PADDING, HEAD + rows * ROW + FOOT + 8)
    picture, pen = plates.plate(area.size, plates.PANEL).copy(), Pen()
    for number, score in enumerate(scores):
        column = FRect(PADDING + number * (width + GUTTER), 0, width, area.height)
        is_highest = all(score.total > other.total for other in scores if other.side != score.side)
        _paint_sum(
            pen, column, armies[score.side], score, is_highest if winner is None else winner == score.side
        )
    pen.draw(picture)
    return picture


def _paint_sum(pen: Pen, column: FRect, army: str, score: Score, wins: bool) -> None:
    pen.picture(side_mark(score.side, 14), (column.x + 8, 19))
    pen.text(
        army, (column.x + 21, 19), Style(14, palette.SIDE_TEXT[score.side], "bold"), room=column.width - 21
    )
    for number, part in enumerate(score.parts):
        middle, colour = HEAD + (number + 0.5) * ROW, palette.TEXT if part.value else palette.QUIET
        pen.text(part.label, (column.x, middle), text.SMALL.coloured(colour))
        pen.text(
            f"{part.value:+}" if part.value else "0", (column.right, middle), Style(13, colour, "bold"), RIGHT
        )
    pen.rule((column.x, column.bottom - FOOT - 2), column.width)
    middle, colour = column.bottom - FOOT / 2 - 2, palette.BRASS if wins else palette.TEXT
    pen.text("Wins" if wins else "Total", (column.x, middle), Style(14, colour, "bold"))
    pen.text(str(score.total), (column.right, middle), Style(22, colour, "serif"), RIGHT)
