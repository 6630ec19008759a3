"""Intervals and tests. docs/lab-figures.md says where each is used."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from msgspec import Struct

SIGNIFICANCE = 0.05
Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)
EVEN = 0.5
MOST_FOR_EXACT_TEST = 5_000


class Rate(Struct, frozen=True):
    """`count` in `of` tries, with its 95% Wilson interval. With no tries there is no `rate`."""

    count: int
    of: int
    rate: float | None
    low: float
    high: float

    @classmethod
    def seen(cls, count: int, of: int) -> "Rate":
        if not of:
            return cls(0, 0, None, 0.0, 1.0)
        middle = (count + Z**2 / 2) / (of + Z**2)
        margin = Z * math.sqrt(count * (of - count) / of + Z**2 / 4) / (of + Z**2)
        return cls(count, of, round(count / of, 4), abs(round(middle - margin, 4)), round(middle + margin, 4))

    @property
    def could_be_even(self) -> bool:
        return self.low <= EVEN <= self.high

    @property
    def tilt(self) -> float:
        """How far it is from even. With no tries, as far as can be."""
        return EVEN if self.rate is None else round(abs(self.rate - EVEN), 4)

    @property
    def least_tilt(self) -> float:
        return max(0.0, self.low - EVEN, EVEN - self.high)

    @property
    def most_tilt(self) -> float:
        return max(self.high - EVEN, EVEN - self.low)

    @property
    def rest(self) -> "Rate":
        return Rate.seen(self.of - self.count, self.of)

    @property
    def words(self) -> str:
        """As in "62% (55–68%)"."""
        return "no games" if self.rate is None else f"{self.rate:.0%} ({self.interval})"

    @property
    def interval(self) -> str:
        return f"{self.low * 100:.0f}–{self.high:.0%}"


def differ(one: Rate, other: Rate) -> bool:
    """By more than noise, as the test of two proportions has it."""
    if not (one.of and other.of):
        return False
    pooled = (one.count + other.count) / (one.of + other.of)
    noise = math.sqrt(pooled * (1 - pooled) * (1 / one.of + 1 / other.of))
    return abs(one.count / one.of - other.count / other.of) > Z * noise


def sign_test(ups: int, downs: int) -> float:
    """The chance that a fair coin would split at least as unevenly."""
    tries, fewer = ups + downs, min(ups, downs)
    if tries > MOST_FOR_EXACT_TEST:
        return min(1.0, 2 * NormalDist(tries / 2, math.sqrt(tries) / 2).cdf(fewer + 0.5))
    return min(1.0, 2 * sum(math.comb(tries, count) for count in range(fewer + 1)) / (1 << tries))


def holm(p_values: Sequence[float]) -> list[float]:
    """Raised to allow for several tests being made at once."""
    adjusted, floor = list(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[place] = floor = max(floor, min(1.0, (len(p_values) - rank) * p_values[place]))
    return adjusted
