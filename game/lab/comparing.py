"""Whether the batches of a sweep differ by more than noise, and which is the fairest."""

from collections.abc import Sequence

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
        change = f"{self.change * 100:+.0f}".replace("-", "−")
        return f"{change} points on {counted(self.pairs, 'seed')}, {judgement} ({chance})"


def differences(tallies: Sequence[Tally]) -> list[Difference | None]:
    """One for each batch. The first has none."""
    first, *others = tallies
    changes = [
        [
            _score(result) - _score(first.results[at])
            for at, result in each.results.items()
            if at in first.results
        ]
        for each in others
    ]
    p_values = holm([sign_test(sum(by > 0 for by in each), sum(by < 0 for by in each)) for each in changes])
    found = (
        Difference(len(each), round(sum(each) / (len(each) or 1), 4), p_value, p_value < SIGNIFICANCE)
        for each, p_value in zip(changes, p_values, strict=True)
    )
    return [None, *found]


def contenders(tallies: Sequence[Tally], among: Sequence[int]) -> list[int]:
    """Those that might yet prove the fairest, with the fairest so far first."""
    balances = {place: balance_of(tallies[place]) for place in among}
    bar = min(balance.most_tilt for balance in balances.values())
    left = (place for place in among if balances[place].least_tilt <= bar)
    return sorted(left, key=lambda place: balances[place].tilt)


def _score(result: Result) -> float:
    winner = winner_of(result)
    return EVEN if winner is None else float(winner == 0)
