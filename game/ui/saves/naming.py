"""The dialog that asks for a save's name."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from pygame import FRect

from game.files.errors import BadInput
from game.scenarios.records import Summary, folder
from game.ui.app import App
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING, WIDTH
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.saves.asking import LastChance
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons
from game.ui.screens.typing_page import TypingPage

LONGEST_NAME = 60
LONGEST_TITLE = 36  # of a suggested name, so that the round fits after it
ABOUT = "It will be under Saves and replays, on the title screen."
CHOICES = (Button("cancel", "Cancel", "Esc"), Button("save", "Save", "Enter", buttons.BRASS))


class SaveDialog(TypingPage):
    """`save` is given the name and its file. If it raises `BadInput`, the dialog shows why and stays."""

    def __init__(self, app: App, summary: Summary, name: str, save: Callable[[str, Path], None]) -> None:
        self._app, self._save = app, save
        entry = TextEntry(limit=LONGEST_NAME)
        entry.set(name or _free_name(summary), selected=True)
        super().__init__(
            _Form(summary, entry), entry, {"save": self._try, "cancel": app.dismiss}, "save", "cancel"
        )

    def _try(self, may_replace: bool = False) -> None:
        name = self.entry.text.strip()
        try:
            path = folder.path_for(name)
            if os.path.lexists(path) and not may_replace:
                words = f"There is already a save called “{name}”."
                self._app.open(LastChance(self._app, "Replace", words, lambda: self._try(may_replace=True)))
                return
            self._save(name, path)
        except BadInput as error:
            self.widget.values = str(error)
            return
        while self._app.overlays:
            self._app.dismiss()


def _free_name(summary: Summary) -> str:
    plain = f"{summary.title[:LONGEST_TITLE]}, {(summary.round or 'setting up').lower()}"
    names = (f"{plain} ({number})" if number > 1 else plain for number in count(1))
    return next(name for name in names if not os.path.lexists(folder.path_for(name)))


class _Form(Widget[str]):
    """Its value is what went wrong, if anything did."""

    def __init__(self, summary: Summary, entry: TextEntry) -> None:
        super().__init__("")
        self._summary, self._entry = summary, entry

    def paint(self, pen: Pen, values: str) -> FRect:
        room, note = WIDTH - 2 * PADDING, Style(13, palette.BAD if values else palette.QUIET)
        lines = len(text.wrapped(values or ABOUT, note, room, most_lines=6))
        area = FRect(0, 0, WIDTH, 170 + lines * note.line_height + BUTTON_HEIGHT + PADDING)
        area.center = scale.window().center
        left = area.x + PADDING
        pen.panel(area)
        pen.text("Save the game", (left, area.y + 40), text.TITLE)
        sides = " against ".join(self._summary.sides)
        pen.text(sides, (left, area.y + 72), Style(15, palette.QUIET), room=room)
        self._entry.paint(pen, "name", FRect(left, area.y + 98, room, 42), True, "A name", Style(17))
        pen.paragraph(values or ABOUT, (left, area.y + 150), note, room, most_lines=6)
        paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), *CHOICES)
        return area
