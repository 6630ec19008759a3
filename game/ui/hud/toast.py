"""A passing message over the table, chiefly why an order was refused."""

from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.ui.kit import palette, plates, text
from game.ui.kit.icons import icon
from game.ui.kit.layout import free_area
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDEST = 520
INDENT = 44
SECONDS_TO_NOTICE = 2.5
LETTERS_READ_A_SECOND = 20
WORDS = Style(15)


class Notice(NamedTuple):
    words: str
    rule: str


class Toast(Widget[Notice]):
    """At the top of the table, for as long as it takes to read. It takes no clicks."""

    _seconds_left = 0.0

    def say(self, words: str, rule: str = "") -> None:
        """With the id of a rule, it is that rule's refusal."""
        self.values = Notice(words, rule)
        self._seconds_left = SECONDS_TO_NOTICE + len(words) / LETTERS_READ_A_SECOND

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.values = None

    def paint(self, pen: Pen, values: Notice) -> FRect:
        colour = palette.BAD if values.rule else palette.BRASS
        title, title_style = rulebook.title(values.rule).upper(), text.CAPITALS.coloured(colour)
        lines = text.wrapped(values.words, WORDS, WIDEST)
        width = max(text.width(title, title_style), *(text.width(line, WORDS) for line in lines))
        top = 26 if title else 10
        area = FRect(0, 0, INDENT + width + 18, top + len(lines) * WORDS.line_height + 10)
        area.midtop = free_area().midtop
        pen.panel(area, plates.PANEL._replace(line=colour))
        pen.picture(icon("cross" if values.rule else "scales", 18, colour), (area.x + 23, area.centery))
        pen.text(title, (area.x + INDENT, area.y + 17), title_style)
        pen.paragraph(values.words, (area.x + INDENT, area.y + top), WORDS, WIDEST)
        return area
