"""How the dice have treated each side, against the range that fair dice stay within."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.game import Action, Place
from game.engine.journal import Rolled
from game.engine.likelihood import chance_to_pass

TAIL = 0.025  # the most chance that is left out at either end of a range
ROUNDING = 1e-12
MOST_FACES = 12  # a die with more has its faces counted in bins
BINS = 10


class Count(NamedTuple):
    """How often something happened in so many `tries`. Fair dice give `low` to `high` 95% of the time."""

    seen: int
    tries: int
    expected: float
    low: int
    high: int

    @classmethod
    def of(cls, seen: int, chances: Sequence[float]) -> "Count":
        """Exact, for tries that each have a chance of their own."""
        spread = np.ones(1)
        for chance in chances:
            spread = np.convolve(spread, (1 - chance, chance))
        below, above = (int(np.sum(np.cumsum(ends) <= TAIL + ROUNDING)) for ends in (spread, spread[::-1]))
        return cls(seen, len(chances), math.fsum(chances), below, len(chances) - above)

    @property
    def is_usual(self) -> bool:
        return self.low <= self.seen <= self.high


class Luck(NamedTuple):
    """One side's. `faces` has a count for each bin of faces, for each kind of die that it has rolled.

    `unjudged` rolls could pass or fail, but their chance is not known.
    """

    faces: dict[Dice, dict[range, Count]]
    passes: Count
    unjudged: int


class Reckoning(NamedTuple):
    """Dice that were set `by_hand`, and rolls that were `nobodys`, are only counted."""

    sides: list[Luck]
    by_hand: int
    nobodys: int


def reckon(
    actions: Iterable[Action[Any]], side_of: Callable[[Any, int], int], sides: Sequence[int]
) -> Reckoning:
    """`side_of` gives a piece's side in a state."""
    rolls: dict[int, list[Rolled]] = {side: [] for side in sides}
    by_hand = nobodys = 0
    for action in actions:
        for rolled in (entry for entry in action.entries if isinstance(entry, Rolled)):
            side = None if rolled.roll.who is None else side_of(action.before, rolled.roll.who)
            if rolled.by_hand:
                by_hand += len(rolled.faces)
            elif side is not None and side in rolls:
                rolls[side].append(rolled)
            else:
                nobodys += 1
    return Reckoning([luck_of(each) for each in rolls.values()], by_hand, nobodys)


def luck_of(rolls: Sequence[Rolled]) -> Luck:
    shown: defaultdict[Dice, Counter[int]] = defaultdict(Counter)
    for rolled in rolls:
        shown[replace(rolled.roll.dice, count=1)].update(rolled.faces)
    tests = [rolled for rolled in rolls if rolled.account.passed is not None]
    known = [(rolled, chance) for rolled in tests if (chance := chance_to_pass(rolled.roll)) is not None]
    in_doubt = [(rolled, chance) for rolled, chance in known if ROUNDING < chance < 1 - ROUNDING]
    passed = sum(bool(rolled.account.passed) for rolled, _ in in_doubt)
    return Luck(
        {die: _binned(die, faces) for die, faces in shown.items()},
        Count.of(passed, [chance for _, chance in in_doubt]),
        len(tests) - len(known),
    )


def bins_of(die: Dice) -> list[range]:
    width = 1 if die.sides <= MOST_FACES else math.ceil(die.sides / BINS)
    return [die.faces[start : start + width] for start in range(0, die.sides, width)]


def so_far(actions: Sequence[Action[Any]], seen: Place) -> list[Action[Any]]:
    """The actions as they stood at a place."""
    last = actions[seen.action : seen.action + 1]
    return [*actions[: seen.action], *(replace(each, entries=each.entries[: seen.entry]) for each in last)]


def _binned(die: Dice, shown: Counter[int]) -> dict[range, Count]:
    bins = bins_of(die)
    fair = {width: Count.of(0, [width / die.sides] * shown.total()) for width in set(map(len, bins))}
    return {faces: fair[len(faces)]._replace(seen=sum(shown[face] for face in faces)) for faces in bins}
