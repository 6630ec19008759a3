"""The panel that lists a lesson's endings, each with its chance."""

import time
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.engine.journal import Rolled
from game.scenarios.lessons.branching import PromptBook
from game.scenarios.lessons.endings import Endings
from game.scenarios.lessons.telling import Performance
from game.ui.exhibit.caption import USUAL_HEIGHT
from game.ui.kit import layout, palette, plates, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style

WIDTH, PADDING, HEAD = 360, 16, 78
FIGURE_WIDTH = 58
WORK_A_FRAME = 0.012  # seconds
FEWEST_SAMPLES = 20  # that are worth showing, and the step by which the list is brought up to date
MOST_ROWS = 30
ENDING = "ending "


class Row(NamedTuple):
    words: str
    chance: Fraction
    note: str
    is_exact: bool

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
    rows: tuple[Row, ...]
    method: str
    shown: str


class OddsPanel(ScrollingWidget[Reckoning]):
    """It reckons only while it is open. A click on an ending reports a key for `rolls_for`."""

    def __init__(self, book: PromptBook) -> None:
        super().__init__()
        self.is_open = False
        self.endings = Endings(book)
        self._as_written = self.endings.words_for(book.written)
        self._listed_for: object = None

    @property
    def width(self) -> float:
        return WIDTH + layout.MARGIN if self.is_open else 0

    def toggle(self) -> None:
        self.is_open, self.values, self._listed_for = not self.is_open, None, None

    def update(self, shown: Performance) -> None:
        endings, until = self.endings, time.monotonic() + WORK_A_FRAME
        while self.is_open and not endings.is_done and time.monotonic() < until:
            endings.work()
        now = id(shown), endings.is_done, endings.samples // FEWEST_SAMPLES
        if self.is_open and self._listed_for != now:
            self._listed_for, self.values = now, self._reckoning(endings.words_for(shown))

    def rolls_for(self, key: str) -> Sequence[Rolled] | None:
        """Dice that lead to the ending that was clicked."""
        return self.endings.examples.get(key.removeprefix(ENDING)) if key.startswith(ENDING) else None

    def paint(self, pen: Pen, values: Reckoning) -> FRect:
        free, sheet, top = layout.free_area(), pen.sheet(), 0.0
        inner = FRect(free.x + PADDING, free.y, WIDTH - 2 * PADDING, 0)
        for row in values.rows:
            top += _paint_row(sheet, row, inner.move_to(top=top), row.words == values.shown)
        most = free.height - USUAL_HEIGHT - 2 * layout.MARGIN - HEAD - PADDING
        body = FRect(inner.x - 6, free.y + HEAD, inner.width + 12, min(top, most))
        area = FRect(free.topleft, (WIDTH, HEAD + body.height + PADDING / 2))
        pen.panel(area)
        pen.text("How it might end", (inner.x, area.y + 24), Style(20, face="serif"))
        close = FRect(area.right - 38, area.y + 10, 28, 28)
        pen.picture(
            icon("cross", 13, palette.BRASS if pen.spot("odds", close) else palette.QUIET), close.center
        )
        pen.paragraph(values.method, (inner.x, area.y + 39), text.NOTE, inner.width, 2)
        self.scroll.show(pen, sheet, body, top)
        return area

    def _reckoning(self, shown: str) -> Reckoning:
        endings = self.endings
        if not endings.is_done and endings.samples < FEWEST_SAMPLES:
            return Reckoning(
                (), f"Following the lesson's orders with every fall of the dice{text.ELLIPSIS}", shown
            )
        chances = {shown: Fraction(0)} | endings.chances
        ranked = sorted(chances, key=lambda words: -chances[words])
        listed = [each for n, each in enumerate(ranked) if n < MOST_ROWS or each in (shown, self._as_written)]
        is_exact = not endings.samples
        rows = [Row(words, chances[words], self._note(words, shown), is_exact) for words in listed]
        if rest := [chances[words] for words in ranked if words not in listed]:
            rows.append(Row(f"{len(rest)} rarer endings", sum(rest, Fraction(0)), "", is_exact))
        how = f"Sampled from {endings.samples:,} plays{'' if endings.is_done else ' so far'}"
        method = f"{'Exact' if is_exact else how}, with the lesson's own orders. Click an ending to see it."
        return Reckoning(tuple(rows), method, shown)

    def _note(self, words: str, shown: str) -> str:
        notes = ["on screen"] * (words == shown) + ["as written"] * (words == self._as_written)
        return ", ".join(notes).upper()


def _paint_row(pen: Pen, row: Row, place: FRect, is_shown: bool) -> float:
    """Returns its height."""
    sheet, left, room = pen.sheet(), place.x + FIGURE_WIDTH, place.width - FIGURE_WIDTH
    top = place.y + 6 + sheet.paragraph(row.words, (left, place.y + 6), text.SMALL, room, 5)
    if row.note:
        sheet.text(row.note, (left, top + 8), text.CAPITALS._replace(size=10))
        top += 16
    bar = FRect(left, top + 4, room, 4)
    area = FRect(place.x - 6, place.y, place.width + 12, bar.bottom + 7 - place.y)
    if pen.spot(f"{ENDING}{row.words}", area) or is_shown:
        pen.plate(area, plates.STRIPE._replace(line=palette.BRASS if is_shown else palette.LINE))
    colour = palette.BRASS if is_shown else palette.SOFT
    pen.text(row.percent, (left - 10, place.y + 15), text.STRONG.coloured(colour), RIGHT)
    pen.plate(bar, Plate(palette.GROUND, radius=2))
    pen.plate(bar.move_to(width=max(3, round(room * row.chance))), Plate(colour, radius=2))
    pen.paste(sheet)
    return area.height + 2
