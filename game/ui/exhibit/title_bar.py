"""The bar over an exhibit: what it is called, the rule that it is about, and where the game has got to."""

from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.scenarios.lessons.courses import Course
from game.ui.hud.top_bar import BAR, MIDDLE
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import TOP_BAR_HEIGHT
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

CLOSE = Button("close", "Close", "Esc")
TITLE, RULE, COURSE = Style(23, face="black"), text.SMALL_STRONG, text.SMALL.coloured(palette.QUIET)
GAP = 18
RULE_TRIMMINGS = 46  # the width of its pill, less its words
ARROW = 30


class Title(NamedTuple):
    words: str
    rule: str
    can_close: bool
    moment: str = ""
    side: int | None = None


class TitleBar(Widget[Title]):
    """Reports "rule", "previous-lesson", "next-lesson" and "close". The moment shows if there is room."""

    course: Course | None = None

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
        right -= 120 + GAP
        if self.course and self.course.lessons[1:]:
            right -= _paint_course(pen, self.course, right) + GAP
        left = 50 + pen.text(values.words, (50, MIDDLE), TITLE, room=right - 50) + GAP
        if values.rule in rulebook.rules():
            left += _paint_rule(pen, values, FRect(left, 10, right - left, 28)) + GAP
        if values.moment and text.width(values.moment, text.STRONG) + 24 <= right - left:
            colour = palette.QUIET if values.side is None else palette.SIDE_TEXT[values.side]
            right -= pen.text(values.moment, (right, MIDDLE), text.STRONG.coloured(colour), RIGHT)
            if values.side is not None:
                pen.picture(side_mark(values.side), (right - 14, MIDDLE))
        return area


def _paint_course(pen: Pen, course: Course, right: float) -> float:
    """Returns its width."""
    words = f"Lesson {course.place + 1} of {len(course.lessons)}"
    width = text.width(words, COURSE) + 2 * ARROW + GAP
    whole = FRect(right - width, MIDDLE - ARROW / 2, width, ARROW)
    pen.text(words, whole.center, COURSE, CENTRE)
    for step, way, left in ((-1, "previous", whole.left), (1, "next", whole.right - ARROW)):
        arrow, leads_on = whole.move_to(x=left, width=ARROW), course.neighbour(step) is not None
        finish = buttons.PLAIN if leads_on else buttons.DIMMED
        pen.plate(arrow, finish.under_mouse(leads_on and pen.spot(f"{way}-lesson", arrow)))
        pen.picture(icon(way, 14, finish.ink), arrow.center)
    return width


def _paint_rule(pen: Pen, values: Title, room: FRect) -> float:
    """Returns its width."""
    words = f"Rule: {rulebook.title(values.rule)}"
    if text.width(words, RULE) + RULE_TRIMMINGS > room.width:
        words = "The rule"
    pill = room.move_to(width=text.width(words, RULE) + RULE_TRIMMINGS)
    if pill.width > room.width:
        return 0
    is_hovered = values.can_close and pen.spot("rule", pill)
    pen.plate(pill, Plate(palette.RAISED, palette.BRASS if is_hovered else palette.LINE, 14))
    pen.picture(icon("book", 15, palette.BRASS), (pill.x + 18, MIDDLE))
    pen.text(words, (pill.x + 33, MIDDLE), RULE.coloured(palette.SOFT))
    return pill.width
