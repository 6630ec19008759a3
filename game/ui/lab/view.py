"""What the panels of the results are given to show."""

from typing import NamedTuple

from game.lab.findings import Findings
from game.lab.study import Study, Trial
from game.ui.lab.run import Reading


class View(NamedTuple):
    """`picked` is the place of the trial that was clicked, if any. The rest are the panels' switches."""

    reading: Reading
    is_running: bool = True
    picked: int | None = None
    tab: str = "figures"
    rules: str = "fired"
    layer: str = "went"
    sides: str = "both"

    @property
    def study(self) -> Study:
        return self.reading.study

    @property
    def place(self) -> int:
        """Of the trial on show, which is the one that the verdict speaks of until another is picked."""
        if self.picked is not None:
            return self.picked
        return 0 if self.is_running else self.study.fairest or 0

    @property
    def trial(self) -> Trial:
        return self.study.trials[self.place]

    @property
    def found(self) -> Findings:
        return self.trial.findings
