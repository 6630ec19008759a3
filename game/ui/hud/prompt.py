"""A question from the rules, with its answers as buttons."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import side_mark
from game.ui.kit.layout import dock, docked
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget

WIDTH = 620
PADDING = 16
GAP = 8
BUTTON_HEIGHT = 34
NUMBER_KEYS = 9


class Prompt(NamedTuple):
    question: str
    options: tuple[tuple[str, str], ...]  # a key and its label; the first nine are numbered on key caps
    side: int = 0
    default: str = ""  # the key of the option shown in brass
    always: bool | None = None  # the state of the tick box, or None for no box
    always_label: str = "Always answer so"
    topic: str = ""  # above the question, such as the rule's title


class PromptBar(Widget[Prompt]):
    """It stands where the action bar does, so show one or the other. Reports an option's key, or `ALWAYS`."""

    ALWAYS = "prompt:always"

    def paint(self, pen: Pen, values: Prompt) -> FRect:
        sheet, width = pen.sheet(), min(WIDTH, dock().width)
        right, top = width - PADDING, 14.0
        if values.topic:
            sheet.text(values.topic.upper(), (PADDING, top + 6), text.CAPITALS, room=right - PADDING)
            top += 18
        sheet.picture(side_mark(values.side), (PADDING + 7, top + text.HEADING.line_height / 2))
        top += sheet.paragraph(values.question, (PADDING + 24, top), text.HEADING, right - PADDING - 24) + 10
        left: float = PADDING
        for number, (key, label) in enumerate(values.options, 1):
            finish = buttons.BRASS if key == values.default else buttons.PLAIN
            button = Button(key, label, str(number) if number <= NUMBER_KEYS else "", finish)
            length = min(button.width, right - PADDING)
            if left + length > right:
                left, top = PADDING, top + BUTTON_HEIGHT + GAP
            button.paint(sheet, FRect(left, top, length, BUTTON_HEIGHT))
            left += length + GAP
        top += BUTTON_HEIGHT
        if values.always is not None:
            buttons.tick_box(sheet, self.ALWAYS, values.always_label, (PADDING, top + 22), values.always)
            top += 30
        area = docked(width, top + PADDING)
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS, line_width=1.6))
        pen.paste(sheet, area.topleft)
        return area
