"""Sets a table on the page, with its columns as wide as their words need."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect

from game.rules.references import Mention
from game.rules.searching import Found
from game.rules.tables import Table
from game.ui.kit import palette, prose, text
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.prose import Run
from game.ui.kit.text import Style
from game.ui.rulebook import inks

PADDING = 8
MOST_SLACK = 30  # added to each column of a table that has room to spare
HEAD = Plate("#4a3624", radius=4)
STRIPE = Plate(palette.PAPER_LINE, radius=3, opacity=0.38)
# A grid's cells are tinted by the roll that they need, so that its pattern shows at a glance.
NEEDS = {"2+": "#7fa650", "3+": "#b4bd62", "4+": "#e6cb72", "5+": "#e0a05a", "6+": "#cf7455"}


class RuledTable:
    """`mentions` finds the links in a cell's words. A row's own link, if it has one, is on its name."""

    def __init__(
        self,
        table: Table,
        room: float,
        size: float,
        found: Found,
        mentions: Callable[[str], Iterable[Mention]],
    ) -> None:
        self.first_find: float | None = None
        self._table, self._found, self._mentions = table, found, mentions
        self._plain, self._strong = Style(size - 0.5, palette.INK), Style(size - 0.5, palette.INK, "bold")
        self._heading = Style(size - 1.5, inks.ON_INK, "bold")
        self._columns = range(len(table.columns))
        self._figures = [table.holds_figures(column) for column in self._columns]
        self._named = (
            self._figures.index(False) if False in self._figures else 0
        )  # the column that names a row
        self._widths = self._shared_out(room)

    def paint(self, pen: Pen, top: float) -> float:
        """Returns its bottom."""
        table, pitch = self._table, self._heading.line_height
        if table.across:
            pen.plate(FRect(self._widths[0], top, sum(self._widths[1:]), pitch + 12), HEAD)
            middle = self._widths[0] + sum(self._widths[1:]) / 2, top + pitch / 2 + 4
            pen.text(table.across, middle, self._heading.coloured(palette.BRASS), CENTRE)
            top += pitch + 4
        top = self._paint_row(pen, top, [[Run(words, self._heading)] for words in table.columns], HEAD) + 1
        for number, row in enumerate(table.rows):
            cells = [self._cell(number, column) for column in self._columns]
            if self.first_find is None and any(run.highlight for cell in cells for run in cell):
                self.first_find = top
            if table.across:
                self._tint(pen, top, row)
            top = self._paint_row(pen, top, cells, STRIPE if number % 2 and not table.across else None)
        pen.rule((0, top + 1), sum(self._widths), palette.PAPER_LINE)
        return top + 2

    def _cell(self, number: int, column: int) -> list[Run]:
        words, own = self._table.rows[number][column], self._table.links
        links: Iterable[Mention] = ()
        if column != self._named:
            links = self._mentions(words)
        elif own and own[number]:
            links = [Mention(0, len(words), own[number])]
        return inks.inked(words, self._style(column), self._found, links)

    def _style(self, column: int) -> Style:
        return self._strong if column == 0 else self._plain

    def _paint_row(self, pen: Pen, top: float, cells: list[list[Run]], ground: Plate | None) -> float:
        pitch = self._plain.line_height
        wrapped = [
            prose.wrapped(cell, width - PADDING) for cell, width in zip(cells, self._widths, strict=True)
        ]
        height, left = max(map(len, wrapped)) * pitch + 6, 0.0
        if ground:
            pen.plate(FRect(0, top, sum(self._widths), height), ground)
        for lines, width, is_figure in zip(wrapped, self._widths, self._figures, strict=True):
            for number, line in enumerate(lines):
                indent = (width - prose.width(line)) / 2 if is_figure else PADDING - 1
                prose.write_line(pen, line, (left + indent, top + 3 + (number + 0.5) * pitch))
            left += width
        return top + height

    def _tint(self, pen: Pen, top: float, row: Sequence[str]) -> None:
        left = 0.0
        for column, (words, width) in enumerate(zip(row, self._widths, strict=True)):
            area = FRect(left + 1, top + 1, width - 2, self._plain.line_height + 4)
            if column == 0:
                pen.plate(area, STRIPE)
            elif words in NEEDS:
                pen.plate(area, Plate(NEEDS[words], radius=3, opacity=0.5))
            left += width

    def _shared_out(self, room: float) -> list[float]:
        """What is short is taken from the widest columns, which then wrap."""
        widths = [self._natural_width(column) for column in self._columns]
        if self._table.across:
            widths[1:] = [max(widths[1:])] * len(widths[1:])
        slack = min(MOST_SLACK, (room - sum(widths)) / len(widths))
        if slack >= 0:
            return [int(width + slack) for width in widths]
        for count, column in enumerate(sorted(self._columns, key=widths.__getitem__)):
            widths[column] = min(widths[column], room / (len(widths) - count))
            room -= widths[column]
        return widths

    def _natural_width(self, column: int) -> float:
        cells = (text.width(row[column], self._style(column)) for row in self._table.rows)
        return max(text.width(self._table.columns[column], self._heading), *cells) + 2 * PADDING
