"""A peek at a rule's entry in the rulebook, beside the column."""

from typing import NamedTuple

from pygame import FRect

from game.rules.rulebook import Rule
from game.ui.kit import palette, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.rulebook.scribe import Scribe

WIDTHS = (460, 620)  # it is widened if it is long
PADDING = 16
HEAD_HEIGHT, FOOT_HEIGHT = 44, 32
TALLEST = 620
TEXT_SIZE = 15.5
THERE_IS_MORE = "The rulebook has more"
PAPER = Plate(palette.PAPER, radius=4, foot="#e8dab6")


class Opened(NamedTuple):
    rule: Rule
    room: FRect  # it stands at the top right of this
    is_link: bool  # a click opens the rulebook


class RulePage(Widget[Opened]):
    """A long entry is cut short, at the end of a table or of a kind of note."""

    def paint(self, pen: Pen, values: Opened) -> FRect:
        most = min(TALLEST, values.room.height) - HEAD_HEIGHT - FOOT_HEIGHT - 2 * PADDING
        for width in WIDTHS:
            scribe = Scribe(pen.sheet(), values.rule, width - 2 * PADDING - 12, TEXT_SIZE, with_links=False)
            ends = scribe.write()
            if ends[-1] <= most:
                break
        height = max([ends[0], *(end for end in ends if end <= most)])
        paper = FRect(0, values.room.y + HEAD_HEIGHT, width - 12, round(height) + PADDING + 2)
        paper.right = values.room.right - 6
        area = FRect(paper.x - 6, values.room.y, width, paper.height + HEAD_HEIGHT + FOOT_HEIGHT)
        pen.panel(area)
        pen.plate(paper, PAPER)
        corner = paper.x + PADDING, paper.y + PADDING - 4
        pen.paste(scribe.sheet, corner, FRect(paper.x, corner[1], paper.width, height))
        _paint_edges(pen, area.inflate(-2 * PADDING - 12, 0), values, is_whole=height == ends[-1])
        return area


def _paint_edges(pen: Pen, inner: FRect, values: Opened, is_whole: bool) -> None:
    middle = inner.y + HEAD_HEIGHT / 2 + 1
    taken = pen.text(values.rule.id, (inner.right, middle), text.NOTE, RIGHT)
    pen.text(values.rule.title, (inner.x, middle), Style(20, face="serif"), room=inner.width - taken - 10)
    middle = inner.bottom - FOOT_HEIGHT / 2
    if values.is_link:
        pen.picture(icon("book", 14, palette.BRASS), (inner.x + 7, middle))
        pen.text(
            "Click to open the rulebook", (inner.x + 22, middle), text.SMALL_STRONG.coloured(palette.BRASS)
        )
    if not is_whole:
        pen.text(THERE_IS_MORE, (inner.right, middle), text.NOTE, RIGHT)
