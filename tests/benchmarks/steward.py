"""`python -m tests.benchmarks.steward`: how the steward's warbands fight, and how its campaigns go."""

import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random

from game.ai import DEFAULT_LEVEL, player_for
from game.ai.campaign.founding import found
from game.campaign.file import Terms
from game.campaign.running import Campaign, Wait
from game.rules.campaign import tables
from game.rules.skirmish.roster.lists import lists
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.warband_file import file_of
from game.scenarios.skirmish.warbands import enlist

BATTLES = tuple(product(("finders-keepers", "finders-keepers-city", "mule-train"), (0, 1)))
FIRST_SEED, CAMPAIGN_SEEDS, RIVALS = 3026, range(21, 26), 3


def founded(list, purse, seed):
    return enlist(file_of(found(list, purse, Random(seed)), "The Steward's"))


def result(list, number):
    """Of the steward's warband against the ready-made one of its list."""
    (scenario, side), seed = BATTLES[number], FIRST_SEED + number
    warbands = [founded(list, 750, seed) if each == side else list for each in (0, 1)]
    game = load_scenario(scenario).setup(warbands).game(seed)
    game.play([player_for(DEFAULT_LEVEL, each, seed) for each in (0, 1)])
    return {None: "drawn", side: "won", 1 - side: "lost"}[game.outcome.winner]


def campaign(seed):
    """Its rounds, the ratings at its start and its end, and the seconds of each visit to the market."""
    warband = founded(Random(seed).choice(list(lists())), 500, seed)
    running = Campaign.begin(warband, RIVALS, tables.frame().lengths["middling"], Terms(seed, DEFAULT_LEVEL))
    first, visits = ratings(running.season), Counter()
    while (wait := running.waits_for) is not Wait.NOTHING:
        started = time.process_time()
        running.delegate()
        if wait is Wait.MARKET:
            visits[running.season.round] += time.process_time() - started
    return running.season.round, first, ratings(running.season), list(visits.values())


def ratings(season):
    return [season.rating(side) for side in range(RIVALS + 1)]


def main():
    with ProcessPoolExecutor() as pool:
        results = pool.map(result, *zip(*product(lists(), range(len(BATTLES))), strict=True))
        print("Against the ready-made warbands:", dict(Counter(results)), flush=True)
        rounds, *others = zip(*pool.map(campaign, CAMPAIGN_SEEDS), strict=True)
    first, last, visits = ([each for some in lists_of for each in some] for lists_of in others)
    for what, values in {"Rounds": rounds, "Rating at the start": first, "Rating at the end": last}.items():
        print(f"{what}: {min(values)} to {max(values)}")
    print(f"A visit to the market: median {statistics.median(visits):.3f} s, longest {max(visits):.3f} s")


if __name__ == "__main__":
    main()
