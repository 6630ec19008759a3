"""The screen on which an experiment is chosen: what the keys and the mouse do."""

from collections.abc import Callable

import pygame

from game.lab.experiment import Experiment, planned
from game.ui.app import App
from game.ui.lab.form import GAMES, LAST, VALUES, PlanForm
from game.ui.lab.plan import Plan
from game.ui.screens.page import Deed
from game.ui.screens.setup import DraftScreen


class PlanScreen(DraftScreen):
    """`results` leads back to the last experiment, if there was one."""

    def __init__(
        self, app: App, plan: Plan, start: Callable[[Experiment], None], back: Deed, results: Deed | None
    ) -> None:
        self.plan, form = plan, PlanForm(plan, has_results=results is not None)
        deeds = {"start": lambda: start(planned(plan.request())), "back": back}
        super().__init__(app, plan.draft, form, deeds | ({LAST.key: results} if results else {}))
        self.scrolls.append(form.sweep_scroll)
        self._boxes = {GAMES: plan.games, VALUES: plan.typed}

    def handle(self, event: pygame.Event) -> None:
        self._follow_draft()
        if (box := self._boxes.get(self.form.focus)) and box.handle(event):
            self.form.refresh()
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        plan = self.plan
        match key.split(":", 1):
            case ["level-0" | "level-1" as side, level]:
                plan.levels[int(side[-1])] = level
            case ["games", count]:
                plan.games.set(count)
            case ["swap"]:
                plan.swap = not plan.swap
            case ["balance"]:
                plan.balance = not plan.balance
            case ["sweep", name]:
                plan.sweep(name)
            case ["value", value]:
                plan.values ^= {value}
            case ["entry", name] if box := self._boxes.get(name):
                box.set(box.text, selected=name != self.form.focus)
        super().clicked(key)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._follow_draft()

    def _follow_draft(self) -> None:
        if self.plan.follow_draft():
            self.form.refresh()
