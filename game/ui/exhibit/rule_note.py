"""A rule in its own words. In a picture it lies over the log, unless the umpire's card has them."""

import re
from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.ui.kit import palette, plates, text
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

PADDING, HEAD = 14, 56
WORDS = Style(13, palette.SOFT)
FULL_STOP = re.compile(r"\.(?=\s)")


class Note(NamedTuple):
    area: FRect
    rule: str


class RuleNote(Widget[Note]):
    def paint(self, pen: Pen, values: Note) -> FRect:
        area, rule = values.area, rulebook.rules()[values.rule]
        left, room = area.x + PADDING, area.width - 2 * PADDING
        pen.plate(area.inflate(PADDING, 4), Plate(palette.GROUND, radius=0))
        pen.plate(area, plates.PANEL)
        pen.text("THE RULE", (left, area.y + 18), text.CAPITALS)
        pen.text(rule.title, (left, area.y + 39), text.HEADING, room=room)
        lines = int(area.height - HEAD - 6) // WORDS.line_height
        pen.paragraph(_opening(rule.text, room, lines), (left, area.y + HEAD), WORDS, room, lines)
        return area


def _opening(words: str, room: float, lines: int) -> str:
    """As many whole sentences as fit."""
    openings = [words, *(words[: stop.end()] for stop in reversed(list(FULL_STOP.finditer(words))))]
    return next((each for each in openings if len(text.wrapped(each, WORDS, room)) <= lines), words)
