"""A passing message over the table, chiefly why an order was refused."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect

from game.rules import rulebook
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.layout import free_area
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDEST = 520
INDENT, GAP = 44, 8
SECONDS_TO_NOTICE = 2.5
LETTERS_READ_A_SECOND = 20
WORDS = Style(15)


class Notice(NamedTuple):
    words: str
    rule: str


class Toast(Widget[Notice]):
    """At the top of the table, for as long as it takes to read. It takes no clicks."""

    _seconds_left = 0.0
    _panels: tuple[Rect, ...] = ()

    def say(self, words: str, rule: str = "") -> None:
        """With the id of a rule, it is that rule's refusal."""
        self.values = Notice(words, rule)
        self._seconds_left = SECONDS_TO_NOTICE + len(words) / LETTERS_READ_A_SECOND

    def keep_off(self, panels: Iterable[Rect]) -> None:
        if (panels := tuple(panels)) != self._panels:
            self._panels = panels
            self.refresh()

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
        area = self._clear_place(area.move_to(midtop=free_area().midtop))
        pen.panel(area, plates.PANEL._replace(line=colour))
        pen.picture(icon("cross" if values.rule else "scales", 18, colour), (area.x + 23, area.centery))
        pen.text(title, (area.x + INDENT, area.y + 17), title_style)
        pen.paragraph(values.words, (area.x + INDENT, area.y + top), WORDS, WIDEST)
        return area

    def _clear_place(self, usual: FRect) -> FRect:
        """Beside a panel that is in the way, or else beneath it."""
        panels = [FRect([length / scale.factor() for length in panel]) for panel in self._panels]
        places = [usual]
        for panel in filter(usual.colliderect, panels):
            places += usual.move_to(right=panel.left - GAP), usual.move_to(left=panel.right + GAP)
            places.append(usual.move_to(top=panel.bottom + GAP))
        return next(
            (each for each in places if free_area().contains(each) and each.collidelist(panels) < 0), usual
        )
