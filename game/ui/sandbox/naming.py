"""The dialog that saves a sandbox as a lesson or a scenario, under a name."""

import os
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.files.errors import BadInput
from game.scenarios.sandbox.folders import LESSONS, LONGEST_TITLE, SCENARIOS, path_for
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING, WIDTH, Message, MessageBox
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.play import BattleScreen
from game.ui.screens.page import BUTTON_HEIGHT, Page, paint_buttons
from game.ui.screens.typing_page import TypingPage

KINDS = {"lesson": (LESSONS, save_lesson), "scenario": (SCENARIOS, save_scenario)}
ABOUT = {
    "lesson": "It holds the table as it was after your last edit, and each order, answer and die since then. "
    "Its captions can be rewritten in the file.",
    "scenario": "It starts from the table as it now stands, and ends with a rout or with its objectives.",
}
CHOICES = (Button("cancel", "Cancel", "Esc"), Button("save", "Save", "Enter", buttons.BRASS))
WATCH, CARRY_ON = Button("watch", "Watch it"), Button("ok", "Carry on", "Enter", buttons.BRASS)
MOST_LINES = 6

Watch = Callable[[Path], None]


class NameDialog(TypingPage):
    """If the file cannot be made, it shows why and stays."""

    def __init__(self, screen: BattleScreen, kind: str, watch: Watch) -> None:
        self._screen, self._app, self._kind, self._watch = screen, screen.app, kind, watch
        entry, deeds = TextEntry(limit=LONGEST_TITLE), {"save": self._try, "cancel": self._app.dismiss}
        super().__init__(_Form(kind, entry), entry, deeds, enter="save", escape="cancel")

    def _try(self, may_replace: bool = False) -> None:
        title, (folder, save) = self.entry.text.strip(), KINDS[self._kind]
        try:
            path = path_for(folder, title)
            if os.path.lexists(path) and not may_replace:
                self._ask_to_replace(path.name)
                return
            save(self._screen.match, self._screen.battle.session.game, title, path)
        except BadInput as error:
            self.widget.values = str(error)
            return
        self._app.dismiss()
        self._say_where(path)

    def _say_where(self, path: Path) -> None:
        def watch() -> None:
            self._app.dismiss()
            self._watch(path)

        row = (WATCH, CARRY_ON) if self._kind == "lesson" else (CARRY_ON,)
        words = f"It is listed under Sandbox, on the title screen. Its file is\n{path}"
        box = MessageBox(Message(f"The {self._kind} is saved", words, row))
        self._app.open(Page(box, {"watch": watch, "ok": self._app.dismiss}, enter="ok", escape="ok"))

    def _ask_to_replace(self, name: str) -> None:
        def replace() -> None:
            self._app.dismiss()
            self._try(may_replace=True)

        row = (Button("yes", "Replace"), Button("no", "Keep it", "Esc", buttons.BRASS))
        box = MessageBox(
            Message(f"Replace this {self._kind}?", f"You already have a file called {name}.", row)
        )
        self._app.open(Page(box, {"yes": replace, "no": self._app.dismiss}, enter="no", escape="no"))


class _Form(Widget[str]):
    """Its value is what went wrong, if anything did."""

    def __init__(self, kind: str, entry: TextEntry) -> None:
        super().__init__("")
        self._kind, self._entry = kind, entry

    def paint(self, pen: Pen, values: str) -> FRect:
        room, words = WIDTH - 2 * PADDING, values or ABOUT[self._kind]
        note = Style(14, palette.BAD if values else palette.QUIET)
        height = len(text.wrapped(words, note, room, MOST_LINES)) * note.line_height
        area = FRect(0, 0, WIDTH, 146 + height + BUTTON_HEIGHT + PADDING).move_to(
            center=scale.window().center
        )
        left = area.x + PADDING
        pen.panel(area)
        pen.text(f"Save as a {self._kind}", (left, area.y + 40), text.TITLE)
        self._entry.paint(pen, "name", FRect(left, area.y + 72, room, 42), True, "Its name", Style(17))
        pen.paragraph(words, (left, area.y + 126), note, room, MOST_LINES)
        paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), *CHOICES)
        return area
