"""The screen of saved games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.ai import LEVELS
from game.files.errors import BadInput
from game.files.writing import delete
from game.scenarios.match import PERSON
from game.scenarios.records import Record, folder, read_record
from game.scenarios.records.folder import Listed
from game.ui.app import App
from game.ui.kit.repeating import BROWSING, HeldKey
from game.ui.kit.stepping import stepped
from game.ui.saves.asking import LastChance
from game.ui.saves.ledger import KEYS, KINDS, ROWS_IN_VIEW, Ledger, Shown
from game.ui.screens import scenery
from game.ui.screens.help import Guide, listings
from game.ui.screens.page import Deed, Page

Opener = Callable[[Record], None]

DOUBLE_CLICK = 0.4  # seconds
ROWS_A_PAGE = ROWS_IN_VIEW - 1
STEPS = {"previous": -1, "next": 1, "page-up": -ROWS_A_PAGE, "page-down": ROWS_A_PAGE}
KIND_STEPS = {"previous-kind": -1, "next-kind": 1}
ABOUT = "Enter or a double click resumes a game, or shows a finished one. You can also drop a record here."


def check_players(record: Record) -> None:
    """Before a record is resumed."""
    if unknown := set(record.match.players) - {PERSON, *LEVELS}:
        raise BadInput(
            f"{record.source}: this Hoofbeat has no AI level {min(unknown)!r}. "
            "Watch the replay, and play on from there with another."
        )


class SavedGames(Page):
    """A record that is entered, double-clicked or dropped on it is resumed; or watched, if it is finished."""

    def __init__(self, app: App, resume: Opener, watch: Opener, as_sandbox: Opener, back: Deed) -> None:
        self._app, self._resume_with, self._watch = app, resume, watch
        self._all = folder.listing()
        self._kind, self._row = "all", 0
        self._held = HeldKey(BROWSING)
        self._since_click = DOUBLE_CLICK
        openers = {"resume": self._resume, "watch": watch, "sandbox": as_sandbox, "open": self._take_up}
        deeds: dict[str, Deed] = {key: partial(self._open, opener) for key, opener in openers.items()}
        self._ledger = Ledger()
        super().__init__(self._ledger, deeds | {"delete": self._ask_to_delete, "back": back}, "open", "back")
        self._choose(0)

    @property
    def rows(self) -> tuple[Listed, ...]:
        return tuple(filter(KINDS[self._kind].holds, self._all))

    @property
    def chosen(self) -> Listed | None:
        return self.rows[self._row] if self.rows else None

    def handle(self, event: pygame.Event) -> None:
        self._held.notice(event)
        action = KEYS.own_action(event)
        if event.type == pygame.DROPFILE:
            self._take_up(read_record(Path(event.file)))
        elif action in STEPS:
            self._choose(self._row + STEPS[action])
        elif action in ("first", "last"):
            self._choose(0 if action == "first" else len(self._all))
        elif action in KIND_STEPS:
            self.clicked(f"kind:{stepped(KINDS, self._kind, KIND_STEPS[action])}")
        elif action:
            self._deeds[action]()
        else:
            super().handle(event)

    def guide(self) -> Guide:
        return Guide(KEYS.title, [("Taking up a game", ABOUT)], listings(KEYS.name))

    def clicked(self, key: str) -> None:
        match key.split(":"):
            case ["kind", kind]:
                self._kind = kind
                self._choose(0)
            case ["row", row] if int(row) == self._row and self._since_click < DOUBLE_CLICK:
                self._open(self._take_up)
            case ["row", row]:
                self._since_click = 0
                self._choose(int(row))

    def update(self, seconds: float) -> None:
        self._since_click += seconds
        self._ledger.hang_a_picture()
        for press in self._held.due(seconds):
            self.handle(press)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)

    def _choose(self, row: int) -> None:
        self._row = max(0, min(row, len(self.rows) - 1))
        self.widget.values = Shown(self.rows, self._row, self._kind)

    def _open(self, opener: Opener) -> None:
        if (chosen := self.chosen) is None:
            return
        try:
            record = read_record(chosen.path)
        except BadInput as error:
            self._all[self._all.index(chosen)] = chosen.spoilt_by(error)
            self._choose(self._row)
            raise
        opener(record)

    def _take_up(self, record: Record) -> None:
        (self._watch if record.summary.result else self._resume)(record)

    def _resume(self, record: Record) -> None:
        check_players(record)
        self._resume_with(record)

    def _ask_to_delete(self) -> None:
        if chosen := self.chosen:
            standing = f" ({chosen.summary.standing})" if chosen.summary else ""
            words = f"“{chosen.name}”{standing} will be gone for good."
            self._app.open(LastChance(self._app, "Delete", words, partial(self._delete, chosen)))

    def _delete(self, listed: Listed) -> None:
        delete(listed.path)
        self._all = folder.listing()
        self._choose(self._row)
