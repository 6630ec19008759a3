"""Whether the batches of a sweep differ by more than noise, and which is the fairest."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from game.lab.findings import balance_of, winner_of
from game.lab.observing import Result
from game.lab.statistics import EVEN, SIGNIFICANCE, holm, sign_test
from game.lab.tally import Tally
from game.rules.common.words import counted


class Difference(Struct, frozen=True):
    """How the first side's score changes from the sweep's first batch, over the seeds that both played.

    A win scores 1, and an undecided game a half. `p_value` allows for the sweep's other comparisons.
    """

    pairs: int
    change: float
    p_value: float
    more_than_noise: bool

    @property
    def words(self) -> str:
        judgement = "more than noise" if self.more_than_noise else "could be noise"
        chance = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.2g}"
        change, seeds = f"{self.change:+.0%}".replace("-", "−"), counted(self.pairs, "seed")
        return f"{change} on {seeds}, {judgement} ({chance})" if self.change else f"no change on {seeds}"


class Extremes(NamedTuple):
    """The places of the batches in which the first side does worst and best, and the change between."""

    worst: int
    best: int
    difference: Difference


def differences(tallies: Sequence[Tally]) -> list[Difference | None]:
    """One for each batch. The first has none."""
    first, *others = tallies
    changes = [_changes(first, each) for each in others]
    return [None, *map(_difference, changes, holm(list(map(_p_value, changes))))]


def extremes(tallies: Sequence[Tally]) -> Extremes | None:
    """If they differ by more than noise. They are picked out of all pairs, so p allows for as many."""
    scores = {
        at: fmean(map(_score, each.results.values())) for at, each in enumerate(tallies) if each.results
    }
    if len(scores) < 2:
        return None
    worst, best = min(scores, key=scores.__getitem__), max(scores, key=scores.__getitem__)
    changes = _changes(tallies[worst], tallies[best])
    difference = _difference(changes, min(1.0, _p_value(changes) * math.comb(len(tallies), 2)))
    return Extremes(worst, best, difference) if difference.more_than_noise else None


def contenders(tallies: Sequence[Tally], among: Sequence[int]) -> list[int]:
    """Those that might yet prove the fairest, with the fairest so far first."""
    balances = {place: balance_of(tallies[place]) for place in among}
    bar = min(balance.most_tilt for balance in balances.values())
    left = (place for place in among if balances[place].least_tilt <= bar)
    return sorted(left, key=lambda place: balances[place].tilt)


def _changes(before: Tally, after: Tally) -> list[float]:
    paired = (number for number in after.results if number in before.results)
    return [_score(after.results[number]) - _score(before.results[number]) for number in paired]


def _p_value(changes: list[float]) -> float:
    return sign_test(sum(by > 0 for by in changes), sum(by < 0 for by in changes))


def _difference(changes: list[float], p_value: float) -> Difference:
    change = round(sum(changes) / (len(changes) or 1), 4)
    return Difference(len(changes), change, p_value, p_value < SIGNIFICANCE)


def _score(result: Result) -> float:
    winner = winner_of(result)
    return EVEN if winner is None else float(winner == 0)
