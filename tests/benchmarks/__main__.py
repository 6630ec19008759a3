"""`python -m tests.benchmarks`: the speeds that the project promises. Exits 1 if one is missed.

Times are CPU times of one process, so that a busy machine disturbs them less.
"""

import functools
import gc
import statistics
import sys
import time

from game.ai import player_for
from game.lab.experiment import Request, planned
from game.lab.playing import Job
from game.lab.venues import Here
from game.rules.skirmish.fighter import Fate
from game.scenarios.skirmish.attacks import Attack, Combatant

GAMES = 30
LEAST_GAMES_A_SECOND = 1.0
REPEATS = 15
MOST_MILLISECONDS = 10.0
LANCE_CHARGE = Attack(
    "charge",
    Combatant("4 4 3 3 3 1 3 1 7", gear=("lance",), skills=("ride",), mount="warhorse"),
    Combatant("4 3 3 3 3 1 3 1 7", gear=("club", "heavy-armour", "shield")),
)


def games_a_second():
    """From a cold start: charting the table and working out the odds are counted."""
    venue = Here(planned(Request("finders-keepers", GAMES)).batches)
    player_for("veteran", 0, 0)  # imports the AI, which is no part of a game
    forget_all_results()
    games = venue.play((Job(0, number + 1) for number in range(GAMES)), lambda: False)
    return GAMES / sum(played.cpu_seconds for played in games)


def charge_milliseconds():
    times = []
    for _ in range(REPEATS):
        forget_all_results()
        started = time.process_time()
        odds = LANCE_CHARGE.odds()
        times.append(1000 * (time.process_time() - started))
        assert odds.exact and odds.chance(Fate.OUT) > 0
    return statistics.median(times)


def forget_all_results():
    """Clears every cache of the game's, except the catalogue's: those hold data files as they were read."""
    cache = type(functools.cache(len))
    for thing in gc.get_objects():
        if type(thing) is cache:
            module = thing.__module__
            if module.startswith("game.") and not module.endswith(".catalogue"):
                thing.cache_clear()
    gc.collect()  # the tables that were cached; pymunk complains if they last until the exit


def main():
    milliseconds, games = charge_milliseconds(), games_a_second()
    quick_odds, quick_games = milliseconds < MOST_MILLISECONDS, games >= LEAST_GAMES_A_SECOND
    verdict = {True: "ok", False: "MISSED"}
    print(f"Veteran games a second: {games:.2f} (at least {LEAST_GAMES_A_SECOND:g}) {verdict[quick_games]}")
    print(
        f"Odds of a lance-and-warhorse charge, uncached: {milliseconds:.1f} ms "
        f"(under {MOST_MILLISECONDS:g}) {verdict[quick_odds]}"
    )
    return 0 if quick_odds and quick_games else 1


if __name__ == "__main__":
    sys.exit(main())
