"""The chances of some outcomes: counted where the dice could all be followed, and sampled where not."""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from game.engine.dice import Faces

T = TypeVar("T", bound=Hashable)

GOLDEN_SECTION = (5**0.5 - 1) / 2  # its multiples fall evenly between 0 and 1, however few are taken


class Path(NamedTuple):
    """The first throws of a play, and the chance that they fall so."""

    thrown: tuple[Faces, ...] = ()
    chance: Fraction = Fraction(1)


class Tally(Generic[T]):
    """What is not `counted` lies down the `uncounted` paths. The `sampled` outcomes share their chance."""

    def __init__(self, counted: Mapping[T, Fraction], uncounted: Sequence[Path]) -> None:
        self.counted, self.uncounted = counted, uncounted
        self.sampled = Counter[T]()
        self._bounds = list(accumulate(path.chance for path in uncounted))

    @property
    def samples(self) -> int:
        return self.sampled.total()

    @property
    def chances(self) -> dict[T, Fraction]:
        chances = dict(self.counted)
        for outcome, count in self.sampled.items():
            chances[outcome] = chances.get(outcome, 0) + self._bounds[-1] * Fraction(count, self.samples)
        return chances

    def is_counted(self, outcome: T) -> bool:
        """No sample has gone into its chance."""
        return not self.uncounted or (outcome in self.counted and outcome not in self.sampled)

    def next_to_sample(self) -> Path:
        """Each path comes up as often as it is likely."""
        return self.uncounted[bisect(self._bounds, self.samples * GOLDEN_SECTION % 1 * self._bounds[-1])]
