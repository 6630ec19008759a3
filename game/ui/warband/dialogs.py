"""The builder's questions: a name, or one of several things."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.ui.app import CONFIRMING, App, is_key
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING, WIDTH
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import Pen
from game.ui.kit.stepping import in_a_grid, step_of, stepped
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.saves.asking import after_dismissing
from game.ui.screens.page import BUTTON_HEIGHT, Page, paint_buttons
from game.ui.screens.typing_page import TypingPage
from game.ui.warband.offers import reason_of

CANCEL = Button("cancel", "Cancel", "Esc")
DONE = Button("done", "Done", "Enter", buttons.BRASS)
ROOM = WIDTH - 2 * PADDING
COLUMNS, OPTION_HEIGHT = 3, 42
ABOUT = Style(15, palette.SOFT)


class AskForWords(TypingPage):
    """If `take` refuses what was typed, the dialog says why and stays."""

    def __init__(self, app: App, title: str, entry: TextEntry, take: Callable[[str], None]) -> None:
        def done() -> None:
            try:
                take(entry.text)
            except Refusal as refusal:
                self.widget.values = reason_of(refusal)
            except BadInput as error:
                self.widget.values = str(error)
            else:
                if app.top is self:
                    app.dismiss()

        entry.set(entry.text, selected=True)
        super().__init__(
            _Line(title, entry), entry, {DONE.key: done, CANCEL.key: app.dismiss}, DONE.key, CANCEL.key
        )


class _Asked(NamedTuple):
    title: str
    options: Mapping[str, str]
    about: str
    focus: str | None = None


class AskWhich(Page):
    """`options` are labels by their keys. The arrows lead to one, and Enter or Space takes it."""

    def __init__(
        self, app: App, title: str, options: Mapping[str, str], take: Callable[[str], None], about: str = ""
    ) -> None:
        deeds = {key: after_dismissing(app, partial(take, key)) for key in options}
        self._asked = _Asked(title, options, about)
        super().__init__(_Options(self._asked), deeds | {CANCEL.key: app.dismiss}, escape=CANCEL.key)

    def handle(self, event: pygame.Event) -> None:
        asked = self._asked
        if step := step_of(event, in_a_grid(COLUMNS)):
            self.widget.values = self._asked = asked._replace(focus=stepped(asked.options, asked.focus, step))
        elif asked.focus and is_key(event, *CONFIRMING, pygame.K_SPACE):
            self._deeds[asked.focus]()
        else:
            super().handle(event)


def _framed(pen: Pen, title: str, height: float, *row: Button) -> FRect:
    """With so much `height` between its title and its buttons. Returns the whole."""
    area = FRect(0, 0, WIDTH, 72 + height + BUTTON_HEIGHT + PADDING).move_to(center=scale.window().center)
    pen.panel(area)
    pen.text(title, (area.x + PADDING, area.y + 40), text.TITLE, room=ROOM)
    paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), *row)
    return area


class _Line(Widget[str]):
    def __init__(self, title: str, entry: TextEntry) -> None:
        super().__init__("")
        self._title, self._entry = title, entry

    def paint(self, pen: Pen, values: str) -> FRect:
        area = _framed(pen, self._title, 92, CANCEL, DONE)
        box = FRect(area.x + PADDING, area.y + 72, ROOM, 42)
        self._entry.paint(pen, "entry", box, style=Style(17))
        pen.paragraph(values, (box.x, box.bottom + 8), Style(13, palette.BAD), ROOM, most_lines=2)
        return area


class _Options(Widget[_Asked]):
    def paint(self, pen: Pen, values: _Asked) -> FRect:
        title, options, about, focus = values
        said = len(text.wrapped(about, ABOUT, ROOM)) * ABOUT.line_height + 8 if about else 0
        area = _framed(pen, title, said + -(-len(options) // COLUMNS) * OPTION_HEIGHT + 14, CANCEL)
        pen.paragraph(about, (area.x + PADDING, area.y + 66), ABOUT, ROOM)
        pitch = (ROOM + 6) / COLUMNS
        for number, (key, label) in enumerate(options.items()):
            row, column = divmod(number, COLUMNS)
            corner = area.x + PADDING + column * pitch, area.y + 72 + said + row * OPTION_HEIGHT
            button = Button(
                key, label, "", buttons.BRASS if key == focus else buttons.PLAIN, text.SMALL_STRONG
            )
            button.paint(pen, FRect(corner, (pitch - 6, OPTION_HEIGHT - 6)))
        return area
