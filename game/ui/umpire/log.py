"""Every entry so far, newest first, folded by turn, side and phase. Only the rows in view are laid out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules import rulebook
from game.ui.kit import palette, text
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.umpire import spots
from game.ui.umpire.log_line import GUTTER, ROW_HEIGHT, LogLine
from game.ui.umpire.ruling import Cast, Heading, Ruling, Told

OPEN_SECTIONS = 3  # the newest; older ones fold themselves


class Line(NamedTuple):
    ruling: Ruling
    entry: Told


@dataclass
class Section:
    heading: Heading
    lines: list[Line] = field(default_factory=list)
    is_open: bool | None = None  # None until the player folds or unfolds it


class LogView(NamedTuple):
    area: FRect
    marked: Ruling | None  # the one on the card


class Log(ScrollingWidget[LogView]):
    """Its spots are "section:N" and "line:N:M", counted from the oldest. Each line has a link too."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._cast = cast

    def add(self, ruling: Ruling, entry: Told) -> None:
        if not self.sections or self.sections[-1].heading != ruling.heading:
            self.sections.append(Section(ruling.heading))
        self.sections[-1].lines.append(Line(ruling, entry))
        if self.scroll.offset:  # what is being read stays where it is
            self.scroll.offset += ROW_HEIGHT
        self.refresh()

    def drop_last(self) -> None:
        self.sections[-1].lines.pop()
        if not self.sections[-1].lines:
            self.sections.pop()
        self.refresh()

    def handle(self, event: pygame.Event) -> str | None:
        """It folds by itself."""
        clicked = super().handle(event)
        match (clicked or "").split(":"):
            case ["section", number]:
                self.sections[int(number)].is_open = not self._is_open(int(number))
                self.refresh()
        return clicked

    def ruling_at(self, spot: str | None) -> Ruling | None:
        match (spot or "").split(":"):
            case ["line", number, place]:
                return self.sections[int(number)].lines[int(place)].ruling
        return None

    def paint(self, pen: Pen, values: LogView) -> FRect:
        """It scrolls by whole rows, as if all were of one height, so that few need measuring."""
        area, sheet = values.area, pen.sheet()
        self.scroll.fit(area, area.height + ROW_HEIGHT * self._rows_above_the_last_page(area))
        top = area.top
        for number, place in self._rows_from(round(self.scroll.offset / ROW_HEIGHT)):
            line = None if place is None else self._set(number, place, area)
            row = FRect(area.x, top, area.width, (line.height if line else ROW_HEIGHT) - 2)
            if row.bottom > area.bottom and top > area.top:
                break
            if line and place is not None:
                ruling, entry = self.sections[number].lines[place]
                _paint_line(sheet, row, line, f"line:{number}:{place}", entry.rule)
                if ruling is values.marked:
                    sheet.plate(FRect(row.x, row.y - 1, 2, line.height), Plate(palette.BRASS, radius=0))
            else:
                self._paint_section(sheet, row, number)
            top = row.bottom + 2
        pen.paste(sheet, clip=area)
        self.scroll.paint_bar(pen)
        return area

    def _set(self, number: int, place: int, area: FRect) -> LogLine:
        return LogLine(self.sections[number].lines[place].entry, self._cast, area.width)

    def _rows_above_the_last_page(self, area: FRect) -> int:
        count, room = sum(map(self._row_count, range(len(self.sections)))), area.height
        first = max(0, count - int(room / ROW_HEIGHT))
        for number, place in reversed(list(self._rows_from(first))):
            room -= ROW_HEIGHT if place is None else self._set(number, place, area).height
            if room < 0:
                break
            count -= 1
        return count

    def _is_open(self, number: int) -> bool:
        chosen = self.sections[number].is_open
        return number >= len(self.sections) - OPEN_SECTIONS if chosen is None else chosen

    def _row_count(self, number: int) -> int:
        return 1 + len(self.sections[number].lines) * self._is_open(number)

    def _rows_from(self, skipped: int) -> Iterator[tuple[int, int | None]]:
        """Each row's section, and its line unless it is the heading."""
        for number in reversed(range(len(self.sections))):
            count = self._row_count(number)
            for row in range(skipped, count):
                yield number, count - 1 - row if row else None
            skipped = max(0, skipped - count)

    def _paint_section(self, pen: Pen, row: FRect, number: int) -> None:
        section, is_open = self.sections[number], self._is_open(number)
        line = palette.TRIM if pen.spot(f"section:{number}", row) else ""
        pen.plate(row, Plate(palette.RAISED if is_open else palette.PANEL, line, radius=4))
        pen.picture(icon("unfolded" if is_open else "folded", 10, palette.QUIET), (row.x + 13, row.centery))
        turn, side, phase = section.heading
        if side is not None:
            pen.picture(side_mark(side, 12), (row.x + 32, row.centery))
        style = text.SMALL_STRONG.coloured(palette.TEXT if is_open else palette.QUIET)
        words = " · ".join(filter(None, (turn, text.sentence(phase))))
        indent = 26 if side is None else 45
        pen.text(words, (row.x + indent, row.centery), style, room=row.width - indent - 40)
        pen.text(str(len(section.lines)), (row.right - 9, row.centery), text.NOTE, RIGHT)


def _paint_line(pen: Pen, row: FRect, line: LogLine, key: str, rule: str) -> None:
    """The line under the mouse is framed, and shows its link in its gutter."""
    end = FRect(row.right - GUTTER, row.y, GUTTER, row.height)
    is_on_line = pen.spot(key, row.inflate(0, 2))
    is_on_link = spots.link(pen, key.replace(":", " "), rule, end)
    if is_pointed_at := is_on_line or is_on_link:
        pen.plate(row, Plate(palette.PANEL, palette.LINE, radius=4))
    line.paint(pen, row)
    if is_pointed_at and rule in rulebook.rules():
        pen.plate(end, Plate(palette.BRASS if is_on_link else palette.RAISED, palette.TRIM, radius=4))
        pen.picture(icon("book", 14, palette.INK if is_on_link else palette.BRASS), end.center)
