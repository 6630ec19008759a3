"""The overlay from which a picture, a film or the log is exported."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui import keys
from game.ui.app import CONFIRMING, App, Screen, is_key
from game.ui.export import files, filming
from game.ui.export.filming import Footage, Job, Progress
from game.ui.export.rulings import footage_of_ruling
from game.ui.hud import Action
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.choices import Choice, paint_choice
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.play.fitting import Fitting
from game.ui.theatre import Theatre

KEYS = keys.group("dialog")
WIDTH, PADDING = 600, 28
BUTTON_SIZE = (130, 38)
WORK_A_FRAME = 0.03  # seconds
SUFFIXES = (".png", ".gif", ".txt")


class Desk(NamedTuple):
    choices: tuple[Choice, ...]
    progress: Progress | None = None
    saved: Path | None = None
    copy_label: str = "Copy the path"


class ExportMenu(Screen):
    """Given a theatre, it exports the ruling on the umpire's card. It dismisses itself."""

    def __init__(self, app: App, subject: Theatre | Footage) -> None:
        self._app = app
        self._footage = footage = footage_of_ruling(subject) if isinstance(subject, Theatre) else subject
        self._idle = Desk(
            (
                Choice(
                    ".png", "picture", "A picture", f"A PNG of {footage.what}, with its measurements.", "1"
                ),
                Choice(".gif", "film", "An animation", f"A GIF of {footage.whole}, as it is played.", "2"),
                Choice(
                    ".txt", "log", "The log", "As text: every roll, with its modifiers and its rule.", "3"
                ),
            )
        )
        self.box = _Box(self._idle)
        self._job: tuple[str, Job] | None = None
        self._has_said_so = False

    def handle(self, event: pygame.Event) -> None:
        chosen = keys.numbered(event, SUFFIXES) or KEYS.own_action(event) or self.box.handle(event)
        if chosen == "close" or is_key(event, pygame.K_ESCAPE):
            (self._stop if self._job else self._app.dismiss)()
        elif self._job:
            return
        elif is_key(event, *CONFIRMING):
            self._app.dismiss()
        elif chosen == "copy":
            self._copy()
        elif chosen == ".txt":
            self._keep(chosen, self._footage.log().encode(errors="replace"))
        elif chosen:
            files.check_writable(files.exports_folder(), is_folder=True)
            self._job = chosen, (filming.shot if chosen == ".png" else filming.film)(self._footage)
            self.box.values = self._idle._replace(progress=Progress("Setting the table", 0))
            self._has_said_so = False

    def update(self, seconds: float) -> None:
        if not (self._job and self._has_said_so):
            return
        (suffix, job), until = self._job, time.monotonic() + WORK_A_FRAME
        try:
            while not (progress := next(job)).is_waiting and time.monotonic() < until:
                pass
            self.box.values = self._idle._replace(progress=progress)
        except StopIteration as done:
            self._stop()
            self._keep(suffix, done.value)

    def draw(self, surface: pygame.Surface) -> None:
        self.box.draw(surface)
        self._has_said_so = True

    def close(self) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._job:
            self._job[1].close()
        self._job, self.box.values = None, self._idle

    def _keep(self, suffix: str, content: bytes) -> None:
        self.box.values = self._idle._replace(saved=files.keep(self._footage.name, suffix, content))

    def _copy(self) -> None:
        if (desk := self.box.values) and desk.saved:
            try:
                pygame.scrap.put_text(str(desk.saved))
                self.box.values = desk._replace(copy_label="Copied")
            except (pygame.error, UnicodeError):
                self.box.values = desk._replace(copy_label="No clipboard")


class ExportTool(Fitting):
    """Puts "Export" among a battle's tools."""

    def __init__(self, app: App, theatre: Theatre) -> None:
        self._app, self._theatre = app, theatre

    def tools(self) -> Sequence[Action]:
        about = "Save the ruling on the umpire's card as a picture or a GIF, or the log as text"
        return (Action("export", "export", "Export", KEYS.key("export"), about=about),)

    def do(self, action: str) -> bool:
        if action == "export":
            self._app.open(ExportMenu(self._app, self._theatre))
        return action == "export"


class _Box(Widget[Desk]):
    def paint(self, pen: Pen, values: Desk) -> FRect:
        sheet, room, top = pen.sheet(), WIDTH - 2 * PADDING, 72.0
        sheet.text("Export", (PADDING, 40), text.TITLE)
        for choice in values.choices:
            top += paint_choice(sheet, choice, (PADDING, top), room, is_dimmed=bool(values.progress))
        top += 6 + _paint_state(sheet, values, FRect(PADDING, top + 6, room, 52))
        foot = FRect((0, top + 12), BUTTON_SIZE).move_to(right=WIDTH - PADDING)
        label, finish = ("Stop", buttons.PLAIN) if values.progress else ("Done", buttons.BRASS)
        Button("close", label, "Esc", finish).paint(sheet, foot)
        if values.saved:
            Button("copy", values.copy_label, KEYS.key("copy")).paint(
                sheet, foot.move_to(width=170).move(-180, 0)
            )
        area = FRect(0, 0, WIDTH, foot.bottom + PADDING).move_to(center=scale.window().center)
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area


def _paint_state(pen: Pen, desk: Desk, area: FRect) -> float:
    """Returns its height."""
    if desk.progress:
        bar = FRect(area.x, area.y + 28, area.width, 12)
        pen.text(f"{desk.progress.words}{text.ELLIPSIS}", (area.x, area.y + 10), text.STRONG)
        pen.plate(bar, plates.WELL)
        pen.plate(bar.move_to(width=max(12, round(bar.width * desk.progress.share))), Plate(palette.BRASS))
        return area.height
    heading, colour = ("SAVED AS", palette.GOOD) if desk.saved else ("FILES GO TO", palette.QUIET)
    pen.text(heading, (area.x, area.y + 10), text.CAPITALS.coloured(colour))
    path, style = (
        desk.saved or files.exports_folder(),
        Style(14, palette.TEXT if desk.saved else palette.QUIET),
    )
    return max(area.height, 22 + pen.paragraph(str(path), (area.x, area.y + 22), style, area.width, 8))
