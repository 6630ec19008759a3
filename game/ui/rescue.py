"""After an error that nothing expected: keep the game and a report, say where, and offer ways on."""

import platform
import re
import sys
import time
import traceback
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

import pygame

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.spare import spare_copy
from game.files.writing import unused, write_atomically
from game.scenarios.records import Record, folder, read_record, write_record
from game.ui.app import App, Screen
from game.ui.kit import buttons, palette
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.saves.retreat import a_turn_back, playable
from game.ui.screens.page import Deed, Page

TITLE = "Something went wrong"
CAUSE = "Hoofbeat met an error that it did not expect ({})."
SAVED = "Your {} is saved as\n{}"
IN_MEMORY = "Your game cannot be written anywhere, but you can still resume it."
REPORTED = "A report for the developers is in\n{}"
TAKEN_BACK = "It resumes from before your last order, which led to the error. Try another."
IF_AGAIN = "If it happens again, go back a turn and play it another way."
QUIT = Button("quit", "Quit")
TO_THE_TITLE = Button("title", "Title screen")
A_TURN_BACK = Button("earlier", "Back a turn")
RESUME = Button("resume", "Resume", "Enter", buttons.BRASS)
GO_BACK = Button("back", "Go back", "Enter", buttons.BRASS)

Way = tuple[Button, Deed]


class Engagement(NamedTuple):
    """A battle in hand: how to record it, how to take a record of it up, and its autosave if it has one."""

    record: Callable[[], Record]
    resume: Callable[[Record], None]
    autosave: Path | None = None


class Salvage(NamedTuple):
    """What a screen has saved, and where. With a way to `resume` from that, it is not gone back to."""

    what: str
    path: Path
    resume: Deed | None = None


@runtime_checkable
class Salvageable(Protocol):
    """A screen with work of the player's on it, other than a battle."""

    def salvage(self) -> Salvage | None: ...


class FaultPage(Page):
    """It draws nothing of what lies beneath, which may be what is broken."""

    fills_window = True

    def __init__(self, paragraphs: list[str], *ways: Way) -> None:
        """The last way is the usual one."""
        box = MessageBox(Message(TITLE, "\n\n".join(paragraphs), tuple(button for button, _ in ways)))
        super().__init__(box, {button.key: deed for button, deed in ways}, enter=ways[-1][0].key)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(palette.GROUND)
        super().draw(surface)


class Rescuer:
    """An error that comes again leaves one report, and a battle one rescued save unless it has gone back."""

    def __init__(self, app: App, title: Deed) -> None:
        self._app, self._to_the_title = app, (TO_THE_TITLE, title)
        self._last_saved: tuple[Record, Path] | None = None

    def rescue(self, error: Exception, battle: Engagement | None) -> None:
        """If even its own page cannot be drawn it raises that error, once all is saved."""
        traceback.print_exception(error)
        cause = CAUSE.format(type(error).__name__)
        reported = [REPORTED.format(path)] if (path := _report(error)) else []
        if battle and (record := _record_of(battle)):
            self._rescue_battle(battle, record, cause, reported)
        else:
            self._rescue_screen(cause, reported)
        self._app.top.draw(self._app.surface)

    def _rescue_battle(self, battle: Engagement, stood: Record, cause: str, reported: list[str]) -> None:
        record = playable(stood)
        saved = SAVED.format("game", path) if (path := self._save(record)) else IN_MEMORY
        _abandon(self._app)
        if battle.autosave:
            with suppress(Exception):  # as it closed, the battle may have saved what cannot be played on
                write_record(battle.autosave, record)
        print(cause, saved, *reported, sep="\n", file=sys.stderr)
        words = [cause, saved, *reported, IF_AGAIN if record is stood else TAKEN_BACK]
        earlier = A_TURN_BACK, lambda: battle.resume(a_turn_back(record))
        self._app.show(FaultPage(words, self._to_the_title, earlier, (RESUME, lambda: battle.resume(record))))

    def _rescue_screen(self, cause: str, reported: list[str]) -> None:
        """It stays beneath the page, with whatever the player had not yet saved."""
        app, salvage = self._app, _salvage_from(self._app.screen)
        words = [cause, *([SAVED.format(salvage.what, salvage.path)] if salvage else []), *reported]
        print(*words, sep="\n", file=sys.stderr)
        ways: list[Way] = [(QUIT, app.quit), self._to_the_title]
        if salvage and salvage.resume:
            ways.append((RESUME, salvage.resume))
        elif not app.is_blank:
            ways.append((GO_BACK, app.dismiss))
        with suppress(Exception):
            app.dismiss_down_to(FaultPage)
        with suppress(Exception):
            app.open(FaultPage(words, *ways))

    def _save(self, record: Record) -> Path | None:
        wanted = unused(folder.path_for(f"Rescued {time.strftime('%Y-%m-%d %H.%M.%S')}"))
        if self._last_saved:
            last, last_path = self._last_saved
            if last.match == record.match and last.end <= record.end:
                wanted = last_path
        if path := _kept(partial(write_record, record=record), wanted):
            self._last_saved = record, path
        return path


def _record_of(battle: Engagement) -> Record | None:
    """As the game stands; or, if that is what is broken, as it was last autosaved."""
    with suppress(Exception):
        return battle.record()
    with suppress(BadInput):
        return read_record(battle.autosave) if battle.autosave else None
    return None


def _salvage_from(screen: Screen) -> Salvage | None:
    with suppress(Exception):
        return screen.salvage() if isinstance(screen, Salvageable) else None
    return None


def _kept(write: Callable[[Path], None], wanted: Path) -> Path | None:
    """Where it is wanted, or else among the system's temporary files."""
    with suppress(Exception):
        write(wanted)
        return wanted
    with suppress(Exception):
        return spare_copy(wanted.name, write)
    return None


def _report(error: Exception) -> Path | None:
    """Its file is named for the error and the calls that led to it."""
    trace = "".join(traceback.format_exception(error))
    calls = "".join(re.findall(r'File ".*", line \d+', trace))
    name = f"{type(error).__name__}-{zlib.crc32(calls.encode(errors='replace')):08x}.txt"
    machine = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    content = f"{machine}\n\n{trace}".encode(errors="replace")
    return _kept(partial(write_atomically, content=content), data_folder() / "faults" / name)


def _abandon(app: App) -> None:
    """A screen that fails as it closes is gone all the same."""
    for _ in range(len(app.overlays) + 1):
        with suppress(Exception):
            app.show(Screen())
