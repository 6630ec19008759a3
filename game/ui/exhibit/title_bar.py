"""The bar over an exhibit: what it is called, the rule that it is about, and where the game has got to."""

from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.ui.hud.top_bar import BAR, MIDDLE
from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import TOP_BAR_HEIGHT
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

CLOSE = Button("close", "Close", "Esc")
MOST_MOMENT = 380


class Title(NamedTuple):
    words: str
    rule: str
    can_close: bool
    moment: str = ""
    side: int | None = None


class TitleBar(Widget[Title]):
    """Reports "rule" and "close"."""

    def paint(self, pen: Pen, values: Title) -> FRect:
        area = FRect(0, 0, scale.window().width, TOP_BAR_HEIGHT)
        pen.plate(area, BAR)
        pen.rule((0, area.bottom - 1), area.width, palette.TRIM)
        pen.picture(icon("horseshoe", 22, palette.BRASS), (28, MIDDLE))
        right = area.right - 14
        if values.can_close:
            CLOSE.paint(pen, FRect(right - 120, 7, 120, 34))
        else:
            pen.text("Hoofbeat", (right, MIDDLE), Style(21, palette.BRASS, "black"), RIGHT)
        right -= 140
        if values.moment:
            colour = palette.QUIET if values.side is None else palette.SIDE_TEXT[values.side]
            right -= pen.text(
                values.moment, (right, MIDDLE), text.STRONG.coloured(colour), RIGHT, MOST_MOMENT
            )
            if values.side is not None:
                pen.picture(side_mark(values.side), (right - 14, MIDDLE))
        right -= 40
        left = 50 + pen.text(values.words, (50, MIDDLE), Style(23, face="black"), room=(right - 50) * 0.62)
        if values.rule in rulebook.rules():
            _paint_rule(pen, values, FRect(left + 18, 10, right - left - 18, 28))
        return area


def _paint_rule(pen: Pen, values: Title, room: FRect) -> None:
    words = text.shortened(f"Rule: {rulebook.title(values.rule)}", text.SMALL_STRONG, room.width - 46)
    pill = room.move_to(width=text.width(words, text.SMALL_STRONG) + 46)
    is_hovered = values.can_close and pen.spot("rule", pill)
    pen.plate(pill, Plate(palette.RAISED, palette.BRASS if is_hovered else palette.LINE, 14))
    pen.picture(icon("book", 15, palette.BRASS), (pill.x + 18, MIDDLE))
    pen.text(words, (pill.x + 33, MIDDLE), text.SMALL_STRONG.coloured(palette.SOFT))
