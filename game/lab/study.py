"""All that an experiment has found: what the report, the lab's screen and the terminal show."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from game.lab.comparing import Difference, differences, extremes
from game.lab.experiment import Experiment
from game.lab.findings import Findings, findings_of
from game.lab.notable import Notable, notable_games
from game.lab.tally import Tally
from game.lab.verdict import Verdict, verdict_on
from game.lab.witnesses import Terms
from game.table.tiled import TableMap


class Trial(Struct, frozen=True):
    """One batch. A search for balance has `dropped` it if it stopped early, as clearly not the fairest."""

    tally: Tally
    findings: Findings
    difference: Difference | None
    dropped: bool

    @property
    def label(self) -> str:
        """As in "mules=4". It is empty if there is no sweep."""
        return self.tally.batch.label

    @property
    def terms(self) -> Terms:
        return self.tally.batch.terms

    @property
    def table_map(self) -> TableMap:
        return self.tally.batch.match.table_map


class Study(Struct, frozen=True):
    """`featured` is the place of the trial that leads: in a search for balance the fairest, else the first.

    The `notable` games are that trial's. `fairest` is a place too, if a sweep has decided any game.
    """

    experiment: Experiment
    trials: list[Trial]
    featured: int
    fairest: int | None
    verdict: Verdict
    notable: list[Notable]
    stopped: bool
    seconds: float

    @property
    def leading(self) -> Trial:
        return self.trials[self.featured]

    @property
    def games(self) -> int:
        return sum(trial.findings.games for trial in self.trials)

    def as_json(self) -> dict[str, Any]:
        whole: dict[str, Any] = msgspec.to_builtins(self.leading.findings, str_keys=True)
        whole |= {
            "verdict": self.verdict.sentence,
            "reasons": self.verdict.reasons,
            "advice": self.verdict.advice,
            "notable_games": msgspec.to_builtins(self.notable),
            "stopped": self.stopped,
            "seconds": round(self.seconds, 3),
        }
        if len(self.trials) > 1:
            whole["fairest"] = None if self.fairest is None else self.trials[self.fairest].findings.settings
            whole["sweep"] = [
                msgspec.to_builtins(trial.findings, str_keys=True)
                | {"difference": msgspec.to_builtins(trial.difference), "dropped": trial.dropped}
                for trial in self.trials
            ]
        return whole


def study_of(
    experiment: Experiment, tallies: Sequence[Tally], running: Sequence[int], stopped: bool, seconds: float
) -> Study:
    """`running` are the places of the batches that have not been dropped."""
    trials = [
        Trial(tally, findings_of(tally), difference, place not in running)
        for place, (tally, difference) in enumerate(zip(tallies, differences(tallies), strict=True))
    ]
    findings = [trial.findings for trial in trials]
    decided = [place for place in sorted(running) if findings[place].balance.of]
    fairest = min(decided, key=lambda place: findings[place].balance.tilt, default=None)
    featured = (fairest or 0) if experiment.balance else 0
    return Study(
        experiment,
        trials,
        featured,
        fairest if len(trials) > 1 else None,
        verdict_on(experiment, findings, [trial.difference for trial in trials], extremes(tallies), fairest),
        notable_games(tallies[featured], findings[featured].length.unit),
        stopped,
        seconds,
    )
