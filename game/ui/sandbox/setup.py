"""The screen that begins a sandbox, and opens what has been saved from one."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.engine.game import Game
from game.files.errors import BadInput
from game.scenarios.match import Match
from game.scenarios.sandbox.sources import source_at
from game.ui.app import CONFIRMING, App, is_key
from game.ui.kit.repeating import HeldKey
from game.ui.kit.stepping import step_of, stepped
from game.ui.sandbox.setup_form import SetupForm
from game.ui.screens import scenery
from game.ui.screens.draft import random_seed
from game.ui.screens.page import Deed, Page

Opener = Callable[[Path], None]


class SandboxSetup(Page):
    """A map or a scenario that is dropped on the window is taken up."""

    def __init__(
        self,
        app: App,
        start: Callable[[Match, Game[Any]], None],
        back: Deed,
        open_lesson: Opener,
        open_scenario: Opener,
    ) -> None:
        self.form = form = SetupForm()
        self._openers = {"lesson": open_lesson, "scenario": open_scenario}
        self._held = HeldKey()
        deeds = {
            "start": lambda: start(*form.ground.begin(random_seed(), form.is_deployed)),
            "back": back,
            "open": self._open_typed,
        }
        super().__init__(form, deeds, enter="start", escape="back")
        self.scrolls += form.scrolls.values()

    def handle(self, event: pygame.Event) -> None:
        form = self.form
        self._held.notice(event)
        if event.type == pygame.DROPFILE:
            form.take(source_at(Path(event.file)))
        elif form.is_typing and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._type(event)
        elif step := step_of(event):
            form.take(stepped(form.sources, form.ground.source, step))
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        form = self.form
        form.is_typing = key == "path"
        form.refresh()
        match key.split(":"):
            case ["source", place]:
                form.take(form.sources[int(place)])
            case ["begin", how]:
                form.is_deployed = how == "deployed"
            case ["ruleset", ruleset]:
                form.ground = form.ground._replace(ruleset=ruleset)
            case ["path"]:
                form.path.point(form.mouse)
            case [kind, place]:
                self._openers[kind](list(form.saved[kind])[int(place)])

    def update(self, seconds: float) -> None:
        for press in self._held.due(seconds):
            self.handle(press)
        if self.form.preview.poll():
            self.form.refresh()

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)

    def close(self) -> None:
        self.form.preview.close()

    def _type(self, event: pygame.Event) -> None:
        self.form.refresh()
        if is_key(event, *CONFIRMING):
            self._open_typed()
        elif is_key(event, pygame.K_ESCAPE):
            self.form.is_typing = False
        else:
            self.form.path.handle(event)

    def _open_typed(self) -> None:
        if not (typed := self.form.path.text.strip().strip("\"'")):
            raise BadInput("Type the path of a Tiled map (.tmx) or of a scenario (.toml) first.")
        path = Path(typed)
        self.form.take(source_at(path.expanduser() if path.parts[:1] == ("~",) else path))
        self.form.is_typing = False
