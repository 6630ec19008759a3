"""The resolver's odds, as plain numbers."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.engine.odds import odds_of
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.rolls import attempt

ROLLS_REMEMBERED = 8192


def mean_of(rule: Callable[[], Step[int]]) -> float:
    return odds_of(rule).mean(int)


@lru_cache(ROLLS_REMEMBERED)
def results_of(roll: Roll, reroll: Modifier | None = None) -> dict[int, float]:
    """The chance of each."""
    outcomes = odds_of(partial(attempt, roll, reroll)).outcomes
    return {result: float(chance) for result, chance in outcomes.items()}


def chance_of(roll: Roll, reroll: Modifier | None = None) -> float:
    """That it is passed."""
    return results_of(roll, reroll).get(True, 0.0)
