"""`python -m tests.benchmarks.pairs`: every pair of the lists' warbands plays both main scenarios.

It is too slow for the test suite. A game that raises an error stops it; one left unfinished makes it exit 1.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement, product

from game.ai import DEFAULT_LEVEL, player_for
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.warbands import lists

SCENARIOS = ("finders-keepers", "mule-train")


def play(seed, name, warbands):
    game = load_scenario(name).setup(warbands).game(seed)
    game.play([player_for(DEFAULT_LEVEL, side, seed) for side in (0, 1)])
    print(f"{name}: {' v '.join(warbands)}: {game.outcome.cause} in round {game.state.round}", flush=True)
    return game.outcome


def main():
    names, pairs = zip(*product(SCENARIOS, combinations_with_replacement(lists(), 2)), strict=True)
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(play, range(len(pairs)), names, pairs))
    print(f"{len(outcomes)} games:", dict(Counter(outcome.cause for outcome in outcomes)))
    return any(outcome.unfinished for outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main())
