"""How likely a single roll was to turn out as it did, whether it is live or comes from a record."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement

from game.engine.dice import Dice
from game.engine.journal import Rolled
from game.engine.readings import Account, Chart, Reading
from game.engine.recalled import Recalled
from game.engine.requests import Roll

MOST_THROWS = 4000  # told apart by which faces show: 10D6 is within it


def chance_to_pass(roll: Roll) -> float | None:
    """None if it is no matter of passing or failing, or has too many dice to count."""
    if isinstance(roll.reading, Recalled):
        return roll.reading.chance
    accounts = _accounts(roll.dice, roll.reading, roll.bonus)
    if all(account.passed is None for account in accounts):
        return None
    return sum(chance for account, chance in accounts.items() if account.passed)


def likelihood(rolled: Rolled) -> float:
    """Of its passing or failing, or of its row in a chart. No mere distance or direction is a surprise."""
    roll, account = rolled.roll, rolled.account
    if isinstance(roll.reading, Chart):
        return _accounts(roll.dice, roll.reading, roll.bonus).get(account, 1.0)
    chance = chance_to_pass(roll)
    if chance is None or account.passed is None:
        return 1.0
    return chance if account.passed else 1 - chance


@lru_cache(maxsize=1024)
def _accounts(dice: Dice, reading: Reading, bonus: int) -> Mapping[Account, float]:
    if math.comb(dice.sides + dice.count - 1, dice.count) > MOST_THROWS:
        return {}
    ways: Counter[Account] = Counter()
    for faces in combinations_with_replacement(dice.faces, dice.count):
        alike = math.prod(map(math.factorial, Counter(faces).values()))
        ways[reading.account(faces, bonus)] += math.factorial(dice.count) // alike
    return {account: count / dice.sides**dice.count for account, count in ways.items()}
