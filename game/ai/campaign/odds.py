"""The resolver's odds, as plain numbers."""

from collections.abc import Callable
from functools import partial

from game.engine.odds import odds_of
from game.engine.requests import Roll, Step
from game.rules.common.rolls import attempt


def mean_of(rule: Callable[[], Step[int]]) -> float:
    return float(sum(outcome * chance for outcome, chance in odds_of(rule).outcomes.items()))


def chance_of(roll: Roll) -> float:
    """That it is passed."""
    return mean_of(partial(attempt, roll))
