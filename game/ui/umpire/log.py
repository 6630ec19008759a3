"""Every entry so far, newest first, folded by turn, side and phase. Only the rows in view are laid out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.journal import Rolled
from game.engine.requests import Event
from game.rules import rulebook
from game.ui.kit import palette, text
from game.ui.kit.dice import breadth, die, needs
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.umpire import spots
from game.ui.umpire.ruling import Cast, Heading, Ruling, Told

ROW_HEIGHT = 26
OPEN_SECTIONS = 3  # the newest; older ones fold themselves
MOST_DICE = 4
DIE_SIZE = 18
LINK_WIDTH = 26
QUIET = text.SMALL.coloured(palette.QUIET)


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
        area, sheet = values.area, pen.sheet()
        self.scroll.fit(area, ROW_HEIGHT * sum(map(self._row_count, range(len(self.sections)))))
        first, hidden = divmod(self.scroll.offset, ROW_HEIGHT)
        row = FRect(area.x, area.top - hidden, area.width, ROW_HEIGHT - 2)
        for number, place in self._rows_from(int(first)):
            if row.top >= area.bottom:
                break
            if place is None:
                self._paint_section(sheet, row, number)
            else:
                line = self.sections[number].lines[place]
                self._paint_line(
                    sheet, row, line.entry, f"line:{number}:{place}", line.ruling is values.marked
                )
            row = row.move(0, ROW_HEIGHT)
        pen.paste(sheet, clip=area)
        self.scroll.paint_bar(pen)
        return area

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
        pen.text(words, (row.x + 45, row.centery), style, room=row.width - 85)
        pen.text(str(len(section.lines)), (row.right - 9, row.centery), text.NOTE, RIGHT)

    def _paint_line(self, pen: Pen, row: FRect, entry: Told, key: str, is_marked: bool) -> None:
        left, right = row.x + 10, row.right - 8 - _paint_pointed(pen, row, key, entry.rule)
        if is_marked:
            pen.plate(FRect(row.x, row.y - 1, 2, ROW_HEIGHT), Plate(palette.BRASS, radius=0))
        if isinstance(entry, Event):
            who, words = entry.who, self._cast.says(entry)
            name = "" if who is None or not entry.text.startswith("{who} ") else self._cast.name(who)
            words = words.removeprefix(name).strip().removesuffix(".")
        else:
            who, words = entry.roll.who, self._cast.purpose(entry)
            name = "" if who is None else self._cast.name(who)
            right = _paint_roll(pen, entry, right, row.centery) - 6
        if name:
            left += pen.text(name, (left, row.centery), text.SMALL_STRONG, room=(right - left) * 0.7) + 5
        pen.text(words if name else text.sentence(words), (left, row.centery), QUIET, room=right - left)


def _paint_pointed(pen: Pen, row: FRect, key: str, rule: str) -> float:
    """The line under the mouse is framed, and shows its link. Returns the width that this takes."""
    end = FRect(row.right - LINK_WIDTH, row.y, LINK_WIDTH, row.height)
    is_on_line = pen.spot(key, row.inflate(0, 2))
    is_on_link = spots.link(pen, key.replace(":", " "), rule, end)
    if not (is_on_line or is_on_link):
        return 0
    pen.plate(row, Plate(palette.PANEL, palette.LINE, radius=4))
    if rule not in rulebook.rules():
        return 0
    pen.plate(end, Plate(palette.BRASS if is_on_link else palette.RAISED, palette.TRIM, radius=4))
    pen.picture(icon("book", 14, palette.INK if is_on_link else palette.BRASS), end.center)
    return LINK_WIDTH


def _paint_roll(pen: Pen, rolled: Rolled, right: float, middle: float) -> float:
    """The dice, then what they needed and whether they got it. Returns where it starts."""
    account, words = rolled.account, rolled.account.result
    if account.passed is not None:
        mark = icon("tick", 12, palette.GOOD) if account.passed else icon("cross", 12, palette.BAD)
        pen.picture(mark, (right - 6, middle))
        right, words = right - 20, needs(rolled) or words
    left = right - pen.text(words, (right, middle), text.NOTE, RIGHT, room=90) - 5
    width = breadth(rolled.roll.dice, DIE_SIZE)
    shown = rolled.faces[: round(MOST_DICE * DIE_SIZE / width)]
    if shown != rolled.faces:
        left -= pen.text(text.ELLIPSIS, (left, middle), text.NOTE, RIGHT)
    for face in reversed(shown):
        left -= width + 2
        pen.picture(die(face, rolled.roll.dice, DIE_SIZE), (left + width / 2 + 1, middle))
    if rolled.by_hand:
        left -= pen.picture(icon("by-hand", 12, palette.BRASS), (left, middle), RIGHT)
    return left
