"""A rule's entry in the rulebook, opened beside the column."""

from typing import NamedTuple

from pygame import FRect

from game.rules.rulebook import Rule
from game.ui.kit import palette, text
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDTHS = (400, 560, 760)  # it is widened until it is short enough
PADDING = 18


class Opened(NamedTuple):
    rule: Rule
    room: FRect  # it stands at the top right of this
    is_link: bool  # a click opens the rulebook


class RulePage(Widget[Opened]):
    def paint(self, pen: Pen, values: Opened) -> FRect:
        for width in WIDTHS:
            sheet = pen.sheet()
            height = _write(sheet, values.rule, width - 2 * PADDING)
            if height <= values.room.height:
                break
        area = FRect(0, 0, width, height).move_to(topright=values.room.topright)
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area


def _write(pen: Pen, rule: Rule, room: float) -> float:
    """Returns the height taken."""
    taken = pen.text(rule.id, (PADDING + room, 29), text.NOTE, RIGHT)
    top = 14 + pen.paragraph(rule.title, (PADDING, 14), Style(20, face="serif"), room - taken - 10) + 4
    top += pen.paragraph(rule.text, (PADDING, top), text.BODY, room)
    for mark, notes in (("RULING", rule.rulings), ("HOUSE", rule.house), ("OPTION", rule.options)):
        for note in notes:
            pen.text(mark, (PADDING, top + 17), text.CAPITALS)
            top += 8 + pen.paragraph(
                note.replace("`", ""), (PADDING + 60, top + 8), text.SMALL.coloured(palette.QUIET), room - 60
            )
    return top + PADDING
