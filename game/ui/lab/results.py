"""The screen of an experiment, while it is played and afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.files.errors import BadInput
from game.rules.common.words import counted
from game.scenarios.records import Record
from game.ui.app import App, Screen
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message
from game.ui.lab import frame, saving
from game.ui.lab.details import Details
from game.ui.lab.heat_map import HeatMap
from game.ui.lab.run import Run
from game.ui.lab.verdict import SweepList, VerdictCard
from game.ui.lab.view import View
from game.ui.lab.waiting import STOP, Waiting
from game.ui.screens import scenery
from game.ui.screens.browsing import PageSaved
from game.ui.screens.draft import Draft
from game.ui.screens.help import Guide, listings
from game.ui.screens.page import Deed

SECONDS_BETWEEN_READINGS = 1
PAGES = {"page-up": -1, "page-down": 1}
ABOUT = "The verdict says whether the scenario is fair, as the computer plays it. The tabs say why."
COPY_LABEL = "Copy the command"
WATCHING = Message(
    "Fetching the game",
    "One that has not been fetched before is played again from its seed, which takes a few seconds.",
    (Button(STOP, "Cancel", "Esc"),),
)
SAVING = Message(
    "Saving the report",
    "The games that it names are fetched, and then its plots are drawn. That takes some seconds.",
    (Button(STOP, "Leave the records out", "Esc"),),
)


@dataclass
class Sitting:
    """All that outlasts the screen. `version` is that of the draft from which the run was made."""

    run: Run
    view: View
    version: object


class Exits(NamedTuple):
    back: Deed
    again: Deed
    replay: Callable[[Record], None]
    rulebook: Callable[[str], None]


class ResultsScreen(Screen):
    """Closing it stops the games, and keeps those that have finished."""

    def __init__(self, app: App, sitting: Sitting, draft: Draft, exits: Exits) -> None:
        self._app, self._draft, self._exits = app, draft, exits
        self._sitting, self._run = sitting, sitting.run
        self.frame, self.verdict, self.sweep = frame.Frame(), VerdictCard(), SweepList()
        self.map, self.details = HeatMap(), Details()
        self._widgets = (self.frame, self.verdict, self.sweep, self.map, self.details)
        self._deeds = {
            "back": exits.back,
            frame.AGAIN.key: exits.again,
            frame.STOP.key: self._run.laboratory.stop,
            frame.SAVE.key: self._save,
            frame.COPY: self._copy_command,
        }
        self._since_reading, self._copy_label = 0.0, COPY_LABEL
        self._is_outdated = draft.version != sitting.version

    @property
    def view(self) -> View:
        return self._sitting.view

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._press(event)
        for key in filter(None, [widget.handle(event) for widget in self._widgets]):
            self._do(key)

    def update(self, seconds: float) -> None:
        self._since_reading += seconds
        if self.map.preview.poll():
            self.map.refresh()
        if not self.view.is_running:  # not before: reading a scenario uses the table, which serves one thread
            if self._draft.follow_files(seconds):
                self._is_outdated = self._draft.version != self._sitting.version
        elif self._run.games.done():
            self._finish()
        elif self._since_reading >= SECONDS_BETWEEN_READINGS:
            self._since_reading = 0
            self._change(reading=self._run.reading)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        self.frame.values = self._status()
        self.verdict.values = self.map.values = self.details.values = self.view
        self.sweep.values = self.view if len(self.view.study.trials) > 1 else None
        for widget in self._widgets:
            widget.draw(surface)

    def close(self) -> None:
        self._run.halt()
        self.map.preview.close()

    def guide(self) -> Guide:
        return Guide("Playtest lab", [("The results", ABOUT)], listings(frame.KEYS.name))

    def _change(self, **changes: Any) -> None:
        self._sitting.view = self.view._replace(**changes)

    def _finish(self) -> None:
        self._change(reading=self._run.reading, is_running=False)
        self._run.games.result()
        if notices := self._run.laboratory.notices:
            self._app.tell("Some games went wrong", "\n".join(notices))

    def _press(self, press: pygame.Event) -> None:
        action = frame.KEYS.own_action(press)
        if action == "cancel":
            self._do(frame.STOP.key if self.view.is_running else "back")
        elif action in PAGES:
            self.details.turn(PAGES[action])
        elif action:
            self._do(action)

    def _do(self, key: str) -> None:
        match key.split(":", 1):
            case [deed] if deed in self._deeds:
                self._deeds[deed]()
            case ["picked", place]:
                self._change(picked=int(place))
            case ["tab" | "rules" as switch, value]:
                self._change(**{switch: value})
                self.details.scroll.offset = 0
            case ["layer" | "sides" as switch, value]:
                self._change(**{switch: value})
            case ["rule", rule]:
                self._exits.rulebook(rule)
            case ["watch", game]:
                self._watch(self.view.place, int(game))

    def _watch(self, trial: int, game: int) -> None:
        def show(record: Record | None) -> None:
            if waiting.is_stopped:
                return
            if record is None:
                raise BadInput(f"game {game} left no record that can be watched.")
            self._exits.replay(record)

        waiting = Waiting(self._app, self._run, WATCHING, partial(self._run.record_of, trial, game), show)
        self._app.open(waiting)

    def _save(self) -> None:
        def tell(kept: saving.Kept) -> None:
            self._app.open(PageSaved(self._app, kept.page, "report", kept.words))

        if self.view.is_running or not self.view.study.games:
            return
        chore = partial(saving.save, self._run.laboratory, self.view.study)
        self._app.open(Waiting(self._app, self._run, SAVING, chore, tell))

    def _copy_command(self) -> None:
        try:
            pygame.scrap.put_text(self._run.experiment.request.command)
            self._copy_label = "Copied"
        except (pygame.error, UnicodeError):
            self._copy_label = "No clipboard"

    def _status(self) -> frame.Status:
        view, study, request = self.view, self.view.study, self._run.experiment.request
        news = "The scenario has changed since these games were played." * self._is_outdated
        if self._draft.fault:
            news = "The scenario's file cannot be used now. Go back to see why."
        played = f"{counted(study.games, 'game')} from seed {request.seed}"
        return frame.Status(
            ", ".join(filter(None, (view.found.scenario, view.trial.label))),
            request.command,
            self._run.laboratory.progress if view.is_running else None,
            f"Stopped after {played}" if study.stopped else f"{played}, in {study.seconds:,.0f} s",
            news,
            self._copy_label,
            can_repeat=self._is_outdated or study.stopped,
            can_save=study.games > 0,
        )
