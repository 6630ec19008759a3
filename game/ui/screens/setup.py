"""The set-up screen: the scenario, the two sides, the options and the seed."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from game.files.locating import is_toml
from game.files.places import MAPS, data_folder
from game.scenarios.finding import IN_A_FOLDER
from game.scenarios.sandbox.folders import SCENARIOS
from game.ui.app import App
from game.ui.screens import scenery
from game.ui.screens.draft import Draft
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.gallery import Gallery
from game.ui.screens.herald import Parade, herald_for
from game.ui.screens.page import Deed, Page
from game.ui.screens.roster import RosterPage
from game.ui.screens.setup_form import SEED, SetupForm


def ask_for_scenario(app: App, draft: Draft, then: Deed) -> None:
    """Opens a dialog whose file the draft takes up."""

    def take(path: Path) -> None:
        draft.take_scenario(str(path))
        then()

    places = {
        **({"Beside this one": draft.own_file.parent} if draft.own_file else {}),
        "Working folder": Path(),
        "My scenarios": data_folder() / SCENARIOS,
        "Home": Path.home(),
        "Shipped": MAPS,
    }
    app.open(FileDialog(app, "Open a scenario", places, is_toml, take, IN_A_FOLDER))


class DraftScreen(Page):
    """A scenario file dropped on the window is taken up, and any scenario is read again when it is saved."""

    def __init__(self, app: App, draft: Draft, form: SetupForm, deeds: Mapping[str, Deed]) -> None:
        self._app, self.draft, self.form = app, draft, form
        draft.renew_forces()
        deeds = {**deeds, "open": lambda: ask_for_scenario(app, draft, form.refresh)}
        super().__init__(self.form, deeds, enter="start", escape="back")
        self.scrolls += [self.form.option_scroll, self.form.spoiler_scroll]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.draft.take_scenario(event.file)
        elif self.form.focus and self.form.box.handle(event):
            self._take_typing()
        else:
            super().handle(event)
            return
        self.form.refresh()

    def clicked(self, key: str) -> None:
        self.form.focus, self.form.reloaded = "", False
        match key.split(":", 2):
            case ["scenario", step]:
                self.draft.step_scenario(int(step))
            case ["gallery", *_]:
                self._show_gallery()
            case ["warband", side, step]:
                self.draft.step_force(int(side), int(step))
            case ["roster", side]:
                self._show_roster(int(side))
            case ["pick", side]:
                self._pick_force(int(side))
            case ["force-file", side]:
                self._ask_for_force(int(side))
            case ["player", side, player]:
                self.draft.players[int(side)] = player
            case ["option", name, value]:
                self.draft.options[name] = value
            case ["entry", name]:
                self.form.focus = name
                self.form.box.set(self.draft.seed if name == SEED else self.draft.options.get(name, ""))
        self.form.refresh()

    def update(self, seconds: float) -> None:
        if self.draft.follow_files(seconds):
            self.form.focus, self.form.reloaded = "", not self.draft.fault
            self.form.refresh()
        if self.form.preview.poll():
            self.form.refresh()

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)

    def close(self) -> None:
        self.form.preview.close()

    def _show_gallery(self) -> None:
        def take(name: str) -> None:
            if name != present:  # which keeps the forces and options that have been chosen for it
                self.draft.take_scenario(name)
            self._app.dismiss()
            self.form.refresh()

        present = self.draft.match().scenario
        self._app.open(Gallery(present, take, self._app.dismiss))

    def _show_roster(self, side: int) -> None:
        self._app.open(RosterPage(self.draft.forces[side].name, side, self._parade(side), self._app.dismiss))

    def _pick_force(self, side: int) -> None:
        def close() -> None:
            self._app.dismiss()
            self.form.refresh()

        if picker := self._parade(side).picker:
            self._app.open(picker.page(self.draft, side, close))

    def _parade(self, side: int) -> Parade:
        return herald_for(self.draft.scenario.ruleset).parade(self.draft.forces[side], side)

    def _ask_for_force(self, side: int) -> None:
        def take(path: Path) -> None:
            self.draft.take_force(side, str(path.resolve()))
            self.form.refresh()

        places = {"Working folder": Path(), "My files": data_folder(), "Home": Path.home()}
        self._app.open(FileDialog(self._app, "Open an army", places, is_toml, take))

    def _take_typing(self) -> None:
        if self.form.focus == SEED:
            self.draft.seed = self.form.box.text
        elif self.form.focus in self.draft.options:
            self.draft.options[self.form.focus] = self.form.box.text


class SetupScreen(DraftScreen):
    def __init__(
        self, app: App, draft: Draft, start: Callable[[Draft], None], back: Deed, lab: Deed = lambda: None
    ) -> None:
        deeds = {"start": lambda: start(draft), "back": back, "lab": lab, "rule-options": self._show_options}
        super().__init__(app, draft, SetupForm(draft), deeds)

    def _show_options(self) -> None:
        self.draft.is_for_a_newcomer = False
        self.form.refresh()
