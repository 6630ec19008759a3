"""A dialog in which to pick one of the user's files, by browsing or by typing its path."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.files.errors import BadInput
from game.files.locating import is_file, located, nearest_file
from game.ui.app import App
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING
from game.ui.kit.entry import TextEntry
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import Scroll
from game.ui.kit.stepping import step_of
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons
from game.ui.screens.typing_page import TypingPage

SIZE = (860, 660)
PLACES_WIDTH, ROW_PITCH, ROWS = 170, 34, 11
LONGEST_PATH = 400
ABOUT = "Click a file, or type or paste its path. A file can also be dropped on the window."
CHOICES = (Button("cancel", "Cancel", "Esc"), Button("open", "Open", "Enter", buttons.BRASS))
LIT = Plate("#463c2a", palette.BRASS, 5)


class Row(NamedTuple):
    label: str
    path: Path
    is_folder: bool


class FileDialog(TypingPage):
    """It starts in the first of `places` that exists. If `take` raises `BadInput`, it shows why and stays.

    A file called `usual_name` is listed a folder early, so that one click opens it.
    """

    def __init__(
        self,
        app: App,
        title: str,
        places: Mapping[str, Path],
        is_wanted: Callable[[Path], bool],
        take: Callable[[Path], None],
        usual_name: str = "",
    ) -> None:
        self._app, self._is_wanted, self._take = app, is_wanted, take
        self._usual_name = usual_name
        entry = TextEntry(limit=LONGEST_PATH)
        self.form = _Browser(title, {name: path for name, path in places.items() if _is_folder(path)}, entry)
        super().__init__(
            self.form, entry, {"open": self._open_typed, "cancel": app.dismiss}, "open", "cancel"
        )
        self.scrolls.append(self.form.scroll)
        self._go_to(next(iter(self.form.places.values()), Path()))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._go_to(Path(event.file))
        elif (step := step_of(event)) and self.form.rows:
            self._step(step)
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        match key.split(":", 1):
            case ["row", row]:
                self._go_to(self.form.rows[int(row)].path)
            case ["place", name]:
                self._go_to(self.form.places[name])
            case _:
                super().clicked(key)

    def _step(self, step: int) -> None:
        form = self.form
        form.chosen = max(0, min(form.chosen + step, len(form.rows) - 1))
        self.entry.set(str(form.rows[form.chosen].path), selected=True)
        form.scroll.reveal(form.chosen * ROW_PITCH, (form.chosen + 1) * ROW_PITCH)
        form.refresh()

    def _open_typed(self) -> None:
        typed = os.path.expanduser(self.entry.text.strip().strip("\"'"))  # noqa: PTH111 (this never raises)
        self._go_to(located(typed, self.form.folder))

    def _go_to(self, path: Path) -> None:
        self.form.values = ""
        try:
            if _is_folder(path):
                self._list(path.resolve())
            elif is_file(path):
                self._take(path)
                self._app.dismiss_down_to(FileDialog)
            else:
                raise BadInput(f"{path}: no such file{nearest_file(path)}")
        except BadInput as error:
            self.form.values = str(error)
        self.form.refresh()

    def _list(self, folder: Path) -> None:
        try:
            shown = [path for path in folder.iterdir() if path.name.isprintable() and path.name[0] != "."]
        except OSError as error:
            raise BadInput(f"{folder}: cannot be read: {error.strerror}") from None
        rows = [Row(path.name, path, _is_folder(path)) for path in shown]
        rows = [row for row in rows if row.is_folder or self._is_wanted(row.path)]
        within = (row.path / self._usual_name for row in rows if row.is_folder and self._usual_name)
        rows += [Row(str(path.relative_to(folder)), path, False) for path in within if is_file(path)]
        rows.sort(key=lambda row: (not row.is_folder, row.label.lower()))
        up = [Row("Up one folder", folder.parent, True)] if folder.parent != folder else []
        self.form.folder, self.form.rows, self.form.chosen, self.form.scroll.offset = folder, up + rows, -1, 0
        self.entry.set(os.path.join(folder, ""), selected=True)  # noqa: PTH118 (for the closing slash)


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (this never raises)


class _Browser(Widget[str]):
    """Its value is what went wrong, if anything did."""

    def __init__(self, title: str, places: Mapping[str, Path], entry: TextEntry) -> None:
        super().__init__("")
        self._title, self.places, self._entry = title, places, entry
        self.folder, self.chosen, self.scroll = Path(), -1, Scroll()
        self.rows: list[Row] = []

    def paint(self, pen: Pen, values: str) -> FRect:
        area = FRect((0, 0), SIZE).move_to(center=scale.window().center)
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        pen.text(self._title, (inner.x, area.y + 40), text.TITLE)
        self._entry.paint(pen, "path", FRect(inner.x, area.y + 70, inner.width, 38), picture="folder")
        well = FRect(inner.x + PLACES_WIDTH + 12, area.y + 120, 0, ROWS * ROW_PITCH + 12)
        well.width = inner.right - well.x
        for number, (name, path) in enumerate(self.places.items()):
            finish = buttons.BRASS if path.resolve() == self.folder else buttons.PLAIN
            place = FRect(inner.x, well.y + number * 42, PLACES_WIDTH, 36)
            Button(f"place:{name}", name, finish=finish).paint(pen, place)
        pen.plate(well, plates.WELL)
        self._paint_rows(pen, well.inflate(-20, -12))
        note = Style(13, palette.BAD if values else palette.QUIET)
        pen.paragraph(values or ABOUT, (inner.x, well.bottom + 8), note, inner.width, most_lines=4)
        paint_buttons(pen, (inner.right, area.bottom - BUTTON_HEIGHT / 2), *CHOICES)
        return area

    def _paint_rows(self, pen: Pen, body: FRect) -> None:
        height, sheet = len(self.rows) * ROW_PITCH, pen.sheet()
        self.scroll.fit(body, height)
        first = int(self.scroll.offset // ROW_PITCH)
        for number, row in enumerate(self.rows[first : first + ROWS + 1], first):
            line = FRect(body.x, number * ROW_PITCH, body.width, ROW_PITCH - 2)
            if sheet.spot(f"row:{number}", line) or number == self.chosen:
                sheet.plate(line, LIT)
            emblem = ("folder", 18, palette.QUIET) if row.is_folder else ("flag", 18, palette.BRASS)
            sheet.picture(icon(*emblem), (line.x + 20, line.centery))
            style = text.BODY if row.is_folder else text.STRONG
            sheet.text(row.label, (line.x + 42, line.centery), style, room=line.width - 52)
        self.scroll.show(pen, sheet, body, height)
        if len(self.rows) <= 1:
            pen.text("Nothing here can be opened.", body.center, Style(15, palette.QUIET), CENTRE)
