"""How long the odds under the mouse take to work out, in CPU time."""

import statistics
import time

from game.rules.skirmish.fighter import Fate
from game.scenarios.skirmish.attacks import Attack, Combatant
from tests.benchmarks.caches import forget_all_results
from tests.benchmarks.figure import Figure

REPEATS = 15
LANCE_CHARGE = Attack(
    "charge",
    Combatant("4 4 3 3 3 1 3 1 7", gear=("lance",), skills=("ride",), mount="warhorse"),
    Combatant("4 3 3 3 3 1 3 1 7", gear=("club", "heavy-armour", "shield")),
)


def odds():
    times = []
    for _ in range(REPEATS):
        forget_all_results()
        started = time.process_time()
        found = LANCE_CHARGE.odds()
        times.append(1000 * (time.process_time() - started))
        assert found.exact and found.chance(Fate.OUT) > 0
    yield Figure("Odds of a lance-and-warhorse charge, uncached", statistics.median(times), "ms", under=10)


ROWS = {"odds": odds}
