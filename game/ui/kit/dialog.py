"""A message with a row of buttons, in the middle of the window."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDTH = 540
PADDING = 28
BUTTON_HEIGHT = 38
NARROWEST_BUTTON = 120
MOST_LINES = 22


class Message(NamedTuple):
    title: str
    words: str
    buttons: tuple[Button, ...]


class MessageBox(Widget[Message]):
    def paint(self, pen: Pen, values: Message) -> FRect:
        sheet, room = pen.sheet(), WIDTH - 2 * PADDING
        sheet.text(values.title, (PADDING, 40), text.TITLE, room=room)
        top = 92 + sheet.paragraph(values.words, (PADDING, 70), Style(15, palette.QUIET), room, MOST_LINES)
        right: float = WIDTH - PADDING
        for button in reversed(values.buttons):
            width = max(NARROWEST_BUTTON, button.width)
            button.paint(sheet, FRect(right - width, top, width, BUTTON_HEIGHT))
            right -= width + 10
        area = FRect(0, 0, WIDTH, top + BUTTON_HEIGHT + PADDING).move_to(center=scale.window().center)
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area
