"""A question from the rules, with its answers as buttons."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import side_mark
from game.ui.kit.layout import dock, docked
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import ScrollingWidget

WIDTH = 620
PADDING = 16
GAP = 8
BUTTON_HEIGHT = 34
NUMBER_KEYS = 9
TALLEST_ANSWERS = 230  # beyond this they scroll
WIDEST_NOTED = 260
NOTE = text.SMALL.coloured(palette.SOFT)


class Prompt(NamedTuple):
    question: str
    options: tuple[tuple[str, str], ...]  # a key and its label; the first nine are numbered on key caps
    side: int = 0
    default: str = ""  # the key of the option shown in brass
    always: bool | None = None  # the state of the tick box, or None for no box
    always_label: str = "Always answer so"
    topic: str = ""  # above the question, such as the rule's title
    notes: tuple[str, ...] = ()  # beside each option, such as its odds


class PromptBar(ScrollingWidget[Prompt]):
    """It stands where the action bar does, so show one or the other. Reports an option's key, or `ALWAYS`."""

    ALWAYS = "prompt:always"

    def paint(self, pen: Pen, values: Prompt) -> FRect:
        sheet, answers, width = pen.sheet(), pen.sheet(), min(WIDTH, dock().width)
        right, top = width - PADDING, 14.0
        if values.topic:
            sheet.text(values.topic.upper(), (PADDING, top + 6), text.CAPITALS, room=right - PADDING)
            top += 18
        sheet.picture(side_mark(values.side), (PADDING + 7, top + text.HEADING.line_height / 2))
        top += sheet.paragraph(values.question, (PADDING + 24, top), text.HEADING, right - PADDING - 24) + 10
        left = docked(width, 0).x + PADDING
        height = (_paint_list if any(values.notes) else _paint_rows)(answers, values, left, right - PADDING)
        room = FRect(left, top, right - PADDING, min(height, TALLEST_ANSWERS))
        top = room.bottom
        if values.always is not None:
            buttons.tick_box(sheet, self.ALWAYS, values.always_label, (PADDING, top + 22), values.always)
            top += 30
        area = docked(width, top + PADDING)
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS, line_width=1.6))
        pen.paste(sheet, area.topleft)
        room = room.move(0, area.y).inflate(4, 0)
        self.settle(room, height, (0, 0))
        self.scroll.show(pen, answers, room, height)
        return area


def _buttons(prompt: Prompt) -> list[Button]:
    return [
        Button(
            key,
            label,
            str(number) * (number <= NUMBER_KEYS),
            buttons.BRASS if key == prompt.default else buttons.PLAIN,
        )
        for number, (key, label) in enumerate(prompt.options, 1)
    ]


def _paint_rows(pen: Pen, prompt: Prompt, left: float, room: float) -> float:
    """As many to a row as fit. Returns their height."""
    across = top = 0.0
    for button in _buttons(prompt):
        length = min(button.width, room)
        if across + length > room:
            across, top = 0, top + BUTTON_HEIGHT + GAP
        button.paint(pen, FRect(left + across, top, length, BUTTON_HEIGHT))
        across += length + GAP
    return top + BUTTON_HEIGHT


def _paint_list(pen: Pen, prompt: Prompt, left: float, room: float) -> float:
    """One under another, each with its note. Returns their height."""
    listed, top = _buttons(prompt), 0.0
    length = min(WIDEST_NOTED, max(button.width for button in listed))
    beside = room - length - 12
    for button, note in zip(listed, prompt.notes, strict=True):
        words = len(text.wrapped(note, NOTE, beside)) * NOTE.line_height
        height = max(BUTTON_HEIGHT, words)
        button.paint(pen, FRect(left, top + (height - BUTTON_HEIGHT) / 2, length, BUTTON_HEIGHT))
        pen.paragraph(note, (left + room - beside, top + (height - words) / 2), NOTE, beside)
        top += height + GAP / 2
    return top - GAP / 2
