"""The panel that lists what might have been, each thing with its chance."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.ui.exhibit.caption import USUAL_HEIGHT
from game.ui.kit import fields, layout, palette, plates, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style

WIDTH, PADDING, HEAD = 380, 16, 122
FIGURE_WIDTH = 62
WORDS, FIGURE = Style(15), Style(16, face="bold")
ASK = "ask"


class Question(StrEnum):
    START = "From the start"
    STEP = "From this step"
    DICE = "Each die"


class Row(NamedTuple):
    """`key` is what a click on it reports. A `heading` stands over it, and a `detail` under its `lines`."""

    key: str
    lines: tuple[str, ...]
    chance: Fraction
    is_exact: bool = True
    is_shown: bool = False
    note: str = ""
    heading: str = ""
    detail: str = ""

    @property
    def percent(self) -> str:
        """A sample is good for no decimal."""
        places = 1 if self.is_exact else 0
        least, percent = 10**-places, float(100 * self.chance)
        if percent < least:
            return f"<{least:g}%"
        figure = "100" if percent == 100 else f"{min(100 - least, percent):.{places}f}"
        return f"{'' if self.is_exact else '~'}{figure}%"


class Reckoning(NamedTuple):
    question: Question
    rows: tuple[Row, ...]
    method: str


class OddsPanel(ScrollingWidget[Reckoning]):
    """Reports its rows, "ask:NAME" for a question, and "odds" for its cross."""

    def paint(self, pen: Pen, values: Reckoning) -> FRect:
        free, sheet, top = layout.free_area(), pen.sheet(), 0.0
        inner = FRect(free.x + PADDING, free.y, WIDTH - 2 * PADDING, 0)
        for row in values.rows:
            if row.heading:
                top += 8 + sheet.paragraph(row.heading, (inner.x, top + 4), text.STRONG, inner.width)
            top += _paint_row(sheet, row, inner.move_to(top=top))
        most = free.height - USUAL_HEIGHT - 2 * layout.MARGIN - HEAD - PADDING
        body = FRect(inner.x - 6, free.y + HEAD, inner.width + 12, min(top, most))
        area = FRect(free.topleft, (WIDTH, HEAD + body.height + PADDING / 2))
        pen.panel(area)
        pen.text("How likely is that?", (inner.x, area.y + 24), Style(20, face="serif"))
        close = FRect(area.right - 38, area.y + 10, 28, 28)
        ink = palette.BRASS if pen.spot("odds", close) else palette.QUIET
        pen.picture(icon("cross", 13, ink), close.center)
        tabs = inner.move_to(y=area.y + 45, height=30)
        fields.choices(pen, ASK, tabs, {each.name: each.value for each in Question}, values.question.name)
        pen.paragraph(values.method, (inner.x, tabs.bottom + 7), text.NOTE, inner.width, 2)
        self.scroll.show(pen, sheet, body, top)
        return area


def question_at(key: str) -> Question | None:
    return Question[key.removeprefix(f"{ASK}:")] if key.startswith(f"{ASK}:") else None


def _paint_row(pen: Pen, row: Row, place: FRect) -> float:
    """Returns its height."""
    sheet, left, room = pen.sheet(), place.x + FIGURE_WIDTH, place.width - FIGURE_WIDTH
    top = place.y + 5
    for line in row.lines:
        top += sheet.paragraph(line, (left, top), WORDS, room)
    if row.detail:
        top += sheet.paragraph(row.detail, (left, top), text.NOTE, room)
    if row.note:
        sheet.text(row.note, (left, top + 8), text.CAPITALS._replace(size=10))
        top += 16
    bar = FRect(left, top + 3, room, 4)
    area = FRect(place.x - 6, place.y, place.width + 12, bar.bottom + 7 - place.y)
    if pen.spot(row.key, area) or row.is_shown:
        pen.plate(area, plates.STRIPE._replace(line=palette.BRASS if row.is_shown else palette.LINE))
    colour = palette.BRASS if row.is_shown else palette.SOFT
    pen.text(row.percent, (left - 10, place.y + 15), FIGURE.coloured(colour), RIGHT)
    pen.plate(bar, Plate(palette.GROUND, radius=2))
    pen.plate(bar.move_to(width=max(3, round(room * row.chance))), Plate(colour, radius=2))
    pen.paste(sheet)
    return area.height + 2
