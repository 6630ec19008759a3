"""Exact odds: a rule is answered with every outcome in turn. Choices take their defaults."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.engine.dice import Dice, Faces, SeededDice
from game.engine.journal import Rolled
from game.engine.readings import Reading, Sorting, Successes
from game.engine.requests import Choose, Each, Event, Request, Roll, Step, Together
from game.engine.resolver import resolve

T = TypeVar("T")
U = TypeVar("U")

WORK_LIMIT = 400_000  # requests answered, or throws of a pool counted; about a second
SAMPLES = 10_000
WORK_A_SAMPLE = 15  # a rule that takes more requests than this gets fewer samples
STEPS_REMEMBERED = 5_000  # few enough for a long batch to fill early, so that its memory is then flat

# An answer, and its chance as a numerator and a denominator. Fractions are too slow for the inner loop.
Branch = tuple[Any, int, int]


class Odds(Struct, Generic[T], frozen=True):
    outcomes: dict[T, Fraction]
    rolls: tuple[Roll, ...]  # each different roll that can come up, with its modifiers, first met first
    samples: int = 0  # 0 when the odds are exact

    @property
    def exact(self) -> bool:
        return not self.samples

    def chance(self, outcome: T) -> Fraction:
        return self.outcomes.get(outcome, Fraction(0))

    def mean(self, measure: Callable[[T], int]) -> float:
        return float(sum(measure(outcome) * chance for outcome, chance in self.outcomes.items()))

    def grouped(self, group_of: Callable[[T], U], order: Callable[[T], Any] | None = None) -> "Odds[U]":
        """Outcomes that come to the same are added up. `order` sorts them first."""
        groups: defaultdict[U, Fraction] = defaultdict(Fraction)
        for outcome in sorted(self.outcomes, key=order) if order else self.outcomes:
            groups[group_of(outcome)] += self.outcomes[outcome]
        return Odds(dict(groups), self.rolls, self.samples)


def odds_of(rule: Callable[[], Step[T]], work_limit: int = WORK_LIMIT, samples: int = SAMPLES) -> Odds[T]:
    """The chance of each result of a rule. Past the work limit they are sampled instead."""
    try:
        enumeration = _Enumeration(rule, work_limit)
    except _TooMuchWork:
        return _sampled(rule, samples)
    outcomes = {result: Fraction(ways, out_of) for result, ways, out_of in enumeration.results}
    return Odds(outcomes, tuple(enumeration.rolls))


def _sampled(rule: Callable[[], Step[T]], samples: int) -> Odds[T]:
    dice = SeededDice(0)
    counts: Counter[T] = Counter()
    rolls: dict[Roll, None] = {}
    work_left = samples * WORK_A_SAMPLE
    while counts.total() < samples and work_left > 0:
        resolution = resolve(rule(), dice)
        work_left -= len(resolution.entries)
        counts[resolution.result] += 1
        rolls.update((entry.roll, None) for entry in resolution.entries if isinstance(entry, Rolled))
    taken = counts.total()
    return Odds({result: Fraction(count, taken) for result, count in counts.items()}, tuple(rolls), taken)


class _TooMuchWork(Exception):
    pass


class _Enumeration:
    """Every way that one rule can go."""

    def __init__(self, rule: Callable[[], Step[Any]], work_limit: int) -> None:
        self.rolls: dict[Roll, None] = {}
        self._work_limit = self._work_left = work_limit
        self._own_work = 0
        self._steps: dict[Hashable, _Enumeration] = {}  # that it is made of, however deep
        self.results = _merged(self._leaves(rule))

    def _leaves(self, rule: Callable[[], Step[Any]]) -> Iterator[Branch]:
        """A generator cannot be copied, so each branch runs the rule again with the answers so far."""
        unexplored: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
        while unexplored:
            answers, ways, out_of = unexplored.pop()
            run, answer, asked = rule(), None, 0
            try:
                while True:
                    request = run.send(answer)
                    if not isinstance(request, (Roll, Each)):
                        answer = _default_answer(request)
                        continue
                    if asked == len(answers):
                        first, *others = self._branches(request)
                        unexplored += [((*answers, a), ways * w, out_of * o) for a, w, o in others]
                        answers, ways, out_of = (*answers, first[0]), ways * first[1], out_of * first[2]
                    answer, asked = answers[asked], asked + 1
            except StopIteration as finished:
                self._spend(asked + 1)
                yield finished.value, ways, out_of

    def _branches(self, request: Roll | Each) -> Sequence[Branch]:
        if isinstance(request, Each):
            return self._folded(request)
        dice = request.dice
        if isinstance(request.reading, Successes):
            self.rolls[request] = None
            return _binomial(dice, request.reading.least(request.bonus))
        if math.comb(len(_kinds(dice, request.reading)) + dice.count - 1, dice.count) > self._work_left:
            raise _TooMuchWork
        self.rolls[request] = None
        return _readings(dice, request.reading, request.bonus)

    def _folded(self, each: Each) -> Sequence[Branch]:
        tallies: Sequence[Branch] = [(each.tally, 1, 1)]
        for item in each.items:
            self._spend(len(tallies))
            tallies = _merged(
                (after, ways * more_ways, out_of * more_out_of)
                for before, ways, out_of in tallies
                for after, more_ways, more_out_of in self._step(each.step, before, item)
            )
        return tallies

    def _step(
        self, step: Callable[[Any, Any], Step[Any]], tally: Hashable, item: Hashable
    ) -> Sequence[Branch]:
        """A step costs its work even if it is remembered, so that the same odds are always exact."""
        key = step, tally, item
        if (known := self._steps.get(key)) is None:
            known = _enumerated(step, tally, item, self._work_limit)
            for part_key, part in (*known._steps.items(), (key, known)):
                if part_key not in self._steps:
                    self._steps[part_key] = part
                    self._work_left -= part._own_work
            self.rolls.update(known.rolls)
        return known.results

    def _spend(self, work: int) -> None:
        self._own_work += work
        self._work_left -= work
        if self._work_left < 0:
            raise _TooMuchWork


@lru_cache(STEPS_REMEMBERED)
def _enumerated(
    step: Callable[[Any, Any], Step[Any]], tally: Hashable, item: Hashable, work_limit: int
) -> _Enumeration:
    """Different attacks have many steps in common, such as the same blow on the same victim."""
    return _Enumeration(partial(step, tally, item), work_limit)


def _default_answer(request: Request) -> object:
    if isinstance(request, Event):
        return None
    if isinstance(request, Together):
        return tuple(_default_answer(choose) for choose in request.choices)
    assert isinstance(request, Choose)
    return request.plan(request.default)


def _merged(branches: Iterator[Branch]) -> list[Branch]:
    """One branch for each different answer, over a common denominator."""
    listed = list(branches)
    common = math.lcm(*{out_of for _, _, out_of in listed})
    totals: defaultdict[Any, int] = defaultdict(int)
    for answer, ways, out_of in listed:
        totals[answer] += ways * (common // out_of)
    return [(answer, ways, common) for answer, ways in totals.items()]


@lru_cache(maxsize=4096)
def _readings(dice: Dice, reading: Reading, bonus: int) -> list[Branch]:
    """Pools are counted by which faces show, not in which order: 8D6 is 1,287 throws, not 1,679,616."""
    orderings, out_of, kinds = math.factorial(dice.count), dice.sides**dice.count, _kinds(dice, reading)

    def ways(faces: Faces) -> int:
        counts = Counter(faces)
        alike = math.prod(kinds[face] ** count for face, count in counts.items())
        return int(alike * orderings // math.prod(map(math.factorial, counts.values())))

    throws = combinations_with_replacement(kinds, dice.count)
    return _merged((reading.read(faces, bonus), ways(faces), out_of) for faces in throws)


@lru_cache(maxsize=4096)
def _kinds(dice: Dice, reading: Reading) -> dict[int, int]:
    """One face of each kind that the reading tells apart, and how many faces it stands for."""
    if not isinstance(reading, Sorting):
        return dict.fromkeys(dice.faces, 1)
    firsts: dict[Hashable, int] = {}
    return Counter(firsts.setdefault(reading.kind(face), face) for face in dice.faces)


@lru_cache(maxsize=1024)
def _binomial(dice: Dice, least: int) -> list[Branch]:
    """Each count of dice that show `least` or more. No pool is too large for this."""
    good = sum(face >= least for face in dice.faces)
    ways = (
        math.comb(dice.count, count) * good**count * (dice.sides - good) ** (dice.count - count)
        for count in range(dice.count + 1)
    )
    return [(count, each, dice.sides**dice.count) for count, each in enumerate(ways) if each]
