"""After an error that nothing expected: keep the game and a report, say where, and offer ways on."""

import platform
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.writing import unused, write_atomically
from game.scenarios.records import Record, folder, read_record, write_record
from game.ui.app import App, Screen
from game.ui.kit import buttons, palette
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.play import BattleScreen
from game.ui.saves import Saver
from game.ui.saves.spare import spare_copy
from game.ui.screens.page import Deed, Page

TITLE = "Something went wrong"
CAUSE = "Hoofbeat met an error that it did not expect ({})."
SAVED = "Your game is saved as\n{}"
IN_MEMORY = "Your game cannot be written anywhere, but you can still resume it."
REPORTED = "A report for the developers is in\n{}"
IF_AGAIN = "If it happens again, watch the replay, and play on from an earlier point."
TO_THE_TITLE = Button("title", "Title screen")


class Ways(NamedTuple):
    resume: Callable[[Record], None]
    replay: Callable[[Record], None]
    title: Deed


class FaultPage(Page):
    """It draws nothing of what lies beneath, which may be what is broken."""

    fills_window = True

    def __init__(self, paragraphs: list[str], *ways: tuple[Button, Deed]) -> None:
        """The last way is the usual one."""
        box = MessageBox(Message(TITLE, "\n\n".join(paragraphs), tuple(button for button, _ in ways)))
        super().__init__(box, {button.key: deed for button, deed in ways}, enter=ways[-1][0].key)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(palette.GROUND)
        super().draw(surface)


def rescue(app: App, error: Exception, saver: Saver | None, ways: Ways) -> None:
    """`saver` is that of the battle on the screen, if there is one."""
    traceback.print_exception(error)
    name = f"Rescued {time.strftime('%Y-%m-%d %H.%M.%S')}"
    words = [CAUSE.format(type(error).__name__)]
    record = _record_of(app.screen, saver)
    if record:
        path = _kept(partial(write_record, record=record), folder.path_for(name))
        words.append(SAVED.format(path) if path else IN_MEMORY)
    report = _report(error).encode(errors="replace")
    if path := _kept(partial(write_atomically, content=report), data_folder() / "faults" / f"{name}.txt"):
        words.append(REPORTED.format(path))
    print(*words, sep="\n", file=sys.stderr)
    if record:
        _abandon(app)
        resume = Button("resume", "Resume", "Enter", buttons.BRASS), partial(ways.resume, record)
        watch = Button("replay", "Watch the replay"), partial(ways.replay, record)
        app.show(FaultPage([*words, IF_AGAIN], (TO_THE_TITLE, ways.title), watch, resume))
    else:
        go_back = Button("back", "Go back", "Enter", buttons.BRASS), app.dismiss
        _cover(app, FaultPage(words, (TO_THE_TITLE, ways.title), go_back))


def _record_of(screen: Screen, saver: Saver | None) -> Record | None:
    """As the game stands; or, if that is what is broken, as it was last autosaved."""
    if not isinstance(screen, BattleScreen):
        return None
    with suppress(Exception):
        return screen.record()
    with suppress(BadInput):
        return read_record(saver.path) if saver else None
    return None


def _kept(write: Callable[[Path], None], wanted: Path) -> Path | None:
    """Where it is wanted, or else among the system's temporary files."""
    with suppress(Exception):
        write(path := unused(wanted))
        return path
    with suppress(Exception):
        return spare_copy(wanted.name, write)
    return None


def _report(error: Exception) -> str:
    machine = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    return f"{machine}\n\n{''.join(traceback.format_exception(error))}"


def _abandon(app: App) -> None:
    """A screen that fails as it closes is gone all the same."""
    for _ in range(len(app.overlays) + 1):
        with suppress(Exception):
            app.show(Screen())


def _cover(app: App, page: FaultPage) -> None:
    """The screen stays beneath it, with whatever the player had not yet saved."""
    with suppress(Exception):
        app.dismiss_down_to(FaultPage)
    with suppress(Exception):
        app.open(page)
