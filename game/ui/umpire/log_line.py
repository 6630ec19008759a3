"""One entry as the log sets it: who and what, wrapped, and then any dice with what they came to."""

from typing import NamedTuple

from pygame import FRect

from game.engine.journal import Rolled
from game.ui.kit import palette, prose, text
from game.ui.kit.dice import breadth, die, failures, needs
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.prose import Run
from game.ui.umpire.ruling import Cast, Told

ROW_HEIGHT, LINE_HEIGHT = 26, 19  # of its first line, and of each further one
INDENT, GUTTER = 10, 26  # the gutter holds a tick or a cross
LONG_POOL = 4
DIE_SIZE, POOL_DIE_SIZE, DIE_GAP = 18, 14, 2
HAND_WIDTH, GAP = 16, 6
QUIET = text.SMALL.coloured(palette.QUIET)


class Tail(NamedTuple):
    """One line of a roll, set from the right: its dice at these `places`, and then some words."""

    rolled: Rolled
    places: range
    words: str = ""

    @property
    def width(self) -> float:
        words = text.width(self.words, text.NOTE) + GAP if self.words else 0
        return len(self.places) * _pitch(self.rolled) + words + HAND_WIDTH * self._is_marked_by_hand

    def paint(self, pen: Pen, right: float, middle: float) -> None:
        rolled, left, pitch = self.rolled, right - self.width, _pitch(self.rolled)
        if self._is_marked_by_hand:
            pen.picture(icon("by-hand", 12, palette.BRASS), (left + HAND_WIDTH / 2, middle))
            left += HAND_WIDTH
        failed = failures(rolled)
        for number, place in enumerate(self.places):
            picture = die(rolled.faces[place], rolled.roll.dice, _die_size(rolled), faded=place in failed)
            pen.picture(picture, (left + (number + 0.5) * pitch, middle))
        pen.text(self.words, (right, middle), text.NOTE, RIGHT)

    @property
    def _is_marked_by_hand(self) -> bool:
        return self.rolled.by_hand and 0 in self.places


class LogLine:
    """Nothing is cut short. The dice share the last line of the words if there is room."""

    def __init__(self, entry: Told, cast: Cast, width: float) -> None:
        room = width - INDENT - GUTTER
        self._passed = entry.account.passed if isinstance(entry, Rolled) else None
        runs = _runs(entry, cast)
        self._lines = [runs] if prose.width(runs) <= room else prose.wrapped(runs, room)
        self._tails = _tails(entry, room) if isinstance(entry, Rolled) else []
        shares = bool(self._tails) and prose.width(self._lines[-1]) + GAP + self._tails[0].width <= room
        self._first_tail = len(self._lines) - shares
        self.height = ROW_HEIGHT + LINE_HEIGHT * (self._first_tail + len(self._tails) - 1)

    def paint(self, pen: Pen, row: FRect) -> None:
        middle = row.y + ROW_HEIGHT / 2 - 1
        for number, line in enumerate(self._lines):
            prose.write_line(pen, line, (row.x + INDENT, middle + number * LINE_HEIGHT))
        for number, tail in enumerate(self._tails, self._first_tail):
            tail.paint(pen, row.right - GUTTER - 2, middle + number * LINE_HEIGHT)
        if self._passed is not None:
            mark = icon("tick", 12, palette.GOOD) if self._passed else icon("cross", 12, palette.BAD)
            pen.picture(mark, (row.right - GUTTER / 2, middle + self.height - ROW_HEIGHT))


def _runs(entry: Told, cast: Cast) -> list[Run]:
    if isinstance(entry, Rolled):
        who, words = entry.roll.who, cast.purpose(entry)
        name = "" if who is None else cast.name(who)
    else:
        name = "" if entry.who is None or not entry.text.startswith("{who} ") else cast.name(entry.who)
        words = cast.says(entry).removeprefix(name).strip().removesuffix(".")
    if not name:
        return [Run(text.sentence(words), QUIET)]
    return [Run(name, text.SMALL_STRONG), Run(f" {words}", QUIET)]


def _tails(rolled: Rolled, room: float) -> list[Tail]:
    """A roll that can fail is told by what it needed, and any other by its result."""
    account, count = rolled.account, len(rolled.faces)
    words = (account.passed is not None and needs(rolled)) or account.result
    across = max(1, int((room - HAND_WIDTH) / _pitch(rolled)))
    tails = [Tail(rolled, range(first, min(count, first + across))) for first in range(0, count, across)]
    if tails and (last := tails[-1]._replace(words=words)).width <= room:
        return [*tails[:-1], last]
    return [*tails, *(Tail(rolled, range(0), line) for line in text.wrapped(words, text.NOTE, room))]


def _die_size(rolled: Rolled) -> float:
    return POOL_DIE_SIZE if len(rolled.faces) > LONG_POOL else DIE_SIZE


def _pitch(rolled: Rolled) -> float:
    return breadth(rolled.roll.dice, _die_size(rolled)) + DIE_GAP
