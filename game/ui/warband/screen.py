"""The page of warbands: the user's own and the ready-made ones, and what can be done with each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.files import writing
from game.scenarios.skirmish import own_warbands
from game.scenarios.skirmish.own_warbands import Kept
from game.scenarios.skirmish.warbands import Warband, shipped_by_name
from game.ui import keys
from game.ui.app import App
from game.ui.kit.easel import Easel
from game.ui.kit.stepping import step_of, stepped
from game.ui.saves.asking import LastChance
from game.ui.screens.page import Deed
from game.ui.umpire import spots
from game.ui.warband.builder import BuilderScreen
from game.ui.warband.easel_page import EaselPage
from game.ui.warband.exits import Exits
from game.ui.warband.founding import FoundingPage
from game.ui.warband.gallery import CHOOSE, Gallery, Hung
from game.ui.warband.guide import builders_guide
from game.ui.warband.printing import print_sheet
from game.ui.warband.verdict import BreachesPage
from game.ui.warband.workbench import Design, Workbench

KEYS = keys.group("shelf")


class WarbandsScreen(EaselPage):
    """It opens at the warband whose file is `at`, or else at the first."""

    guide = staticmethod(builders_guide)

    def __init__(self, app: App, exits: Exits, at: Path | None = None) -> None:
        self._app, self._exits, self.easel = app, exits, Easel()
        deeds: dict[str, Deed] = {
            "back": exits.back,
            "new": self._found,
            "edit": self._edit,
            "copy": self._copy,
            "delete": self._ask_to_delete,
            "print": self._print,
            "play": partial(self._go_to_war, exits.play),
            "campaign": partial(self._go_to_war, exits.campaign),
        }
        super().__init__(Gallery(self.easel), deeds, enter="edit", escape="back")
        self._look_again(at)

    @property
    def hung(self) -> Hung:
        shown: Hung | None = self.widget.values
        assert shown
        return shown

    def handle(self, event: pygame.Event) -> None:
        if step := step_of(event):
            self._choose(stepped(self.hung.every, self.hung.chosen, step))
        elif KEYS.action(event) == "new":
            self._found()
        elif KEYS.action(event) == "delete":
            self._ask_to_delete()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._look_again(self.hung.chosen.path)
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        if key.startswith(CHOOSE):
            self._choose(self.hung.every[int(key.split()[1])])
        elif rule := spots.rule_at(key):
            self._exits.rule(rule)
        else:
            self._list_breaches()

    def _look_again(self, at: Path | None) -> None:
        own = tuple(own_warbands.own_warbands())
        ready_made = tuple(Kept(Path(name), warband) for name, warband in shipped_by_name().items())
        every = own + ready_made
        self.widget.values = Hung(
            own, ready_made, next((each for each in every if each.path == at), every[0])
        )

    def _choose(self, kept: Kept) -> None:
        self.widget.values = self.hung._replace(chosen=kept)

    def _build(self, design: Design, path: Path | None = None) -> None:
        def back(saved: Path | None) -> None:
            self._look_again(saved or self.hung.chosen.path)
            self._app.show(self)

        self._app.show(BuilderScreen(self._app, Workbench(design, path), self._exits, back))

    def _found(self) -> None:
        self._app.open(FoundingPage(self._app, self._build))

    def _edit(self) -> None:
        """Its file is read again first, in case it has been edited elsewhere."""
        self._look_again(path := self.hung.chosen.path)
        chosen = self.hung.chosen
        if chosen.warband is None or chosen.path != path:
            return
        if chosen in self.hung.own:
            self._build(Design.of(chosen.warband), chosen.path)
        else:
            self._build(Design.of(chosen.warband).copied())

    def _copy(self) -> None:
        if warband := self.hung.chosen.warband:
            self._look_again(Workbench(Design.of(warband).copied()).save())

    def _print(self) -> None:
        if warband := self.hung.chosen.warband:
            print_sheet(self._app, Design.of(warband).sheet)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            writing.delete(chosen.path)
            self._look_again(None)

        if (chosen := self.hung.chosen) not in self.hung.own:
            return
        name = chosen.warband.name if chosen.warband else chosen.path.name
        words = f"{name} will be gone for good. Its campaigns keep their own rosters.\n{chosen.path}"
        self._app.open(LastChance(self._app, "Delete", words, delete, "warband"))

    def _list_breaches(self) -> None:
        self._app.open(BreachesPage(self._app, self.hung.chosen.breaches, self._exits.rule))

    def _go_to_war(self, go: Callable[[Warband], None]) -> None:
        if self.hung.chosen.breaches:
            self._list_breaches()
        elif warband := self.hung.chosen.warband:
            go(warband)
