"""Leads from the lab's form to its results and back, and remembers both."""

from collections.abc import Callable

from msgspec.structs import replace

from game.lab.experiment import Experiment, planned
from game.scenarios.match import PERSON
from game.scenarios.records import Record
from game.ui.app import App
from game.ui.lab import run
from game.ui.lab.plan import Plan
from game.ui.lab.planning import PlanScreen
from game.ui.lab.results import Exits, ResultsScreen, Sitting
from game.ui.lab.view import View
from game.ui.screens.draft import Draft
from game.ui.screens.page import Deed


class Lab:
    """`replay` is given a record, and the way back from it."""

    def __init__(
        self, app: App, draft: Draft, replay: Callable[[Record, Deed], None], rulebook: Callable[[str], None]
    ) -> None:
        self._app, self._plan = app, Plan(draft)
        self._exits = Exits(self._form, self._again, lambda record: replay(record, self._results), rulebook)
        self._sitting: Sitting | None = None
        self._leave: Deed = app.quit

    def enter(self, draft: Draft, leave: Deed) -> None:
        """The draft is the set-up screen's own, so what is tested here can be played there."""
        plan, self._leave = self._plan, leave
        plan.take_up(draft)
        plan.levels = [
            level if player == PERSON else player
            for level, player in zip(plan.levels, draft.players, strict=True)
        ]
        self._form()

    def _form(self) -> None:
        results = self._results if self._sitting else None
        self._app.show(PlanScreen(self._app, self._plan, self._start, self._leave, results))

    def _start(self, experiment: Experiment) -> None:
        begun = run.Run(experiment, run.all_cores_for(experiment))
        self._sitting = Sitting(begun, View(begun.reading), self._plan.draft.version)
        self._results()

    def _again(self) -> None:
        """On the same seeds, so that only a change of the scenario changes the result."""
        assert self._sitting
        self._plan.follow_draft()
        seed = self._sitting.run.experiment.request.seed
        self._start(planned(replace(self._plan.request(), seed=seed)))

    def _results(self) -> None:
        assert self._sitting
        self._app.show(ResultsScreen(self._app, self._sitting, self._plan.draft, self._exits))
