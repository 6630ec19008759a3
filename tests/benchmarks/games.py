"""How quickly the AI plays whole games of Finders Keepers, and in how much memory."""

import multiprocessing
import statistics
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

from game.ai import player_for
from game.lab.experiment import Request, planned
from game.lab.playing import Failure, Job
from game.lab.venues import Here, Pool, collect_seldom
from tests.benchmarks.figure import Figure

SEED = 2026
FIRST_GAMES = 20  # these chart the table, and work out the odds of the common pairings
GAMES, GAMES_ON_TWO, GAMES_BY_TURNS = 60, 40, 20
FEW_GAMES, MANY_GAMES = 80, 1000
MOST_MEGABYTES, MOST_GROWTH = 200, 5


def games():
    """In CPU time, as `simulate` plays them."""
    venue = Here(_batches())
    player_for("veteran", 0, 0)  # imports the AI, which is no part of a game
    seconds = [each.cpu_seconds for each in _play(venue, range(FIRST_GAMES + GAMES))]
    first, later = (1 / statistics.mean(some) for some in (seconds[:FIRST_GAMES], seconds[FIRST_GAMES:]))
    yield Figure(f"Veteran games on one core: a process's first {FIRST_GAMES}", first, "a second")
    yield Figure(f"Veteran games on one core: its next {GAMES}", later, "a second", at_least=5)


def two_cores():
    """By the clock, so it needs an idle machine."""
    one, two = (_games_a_second(workers) for workers in (1, 2))
    yield Figure("Veteran games on two cores", two, "a second")
    yield Figure("Two cores against one", two / one, "times", at_least=1.8)


def turn():
    """All the CPU time that the veteran takes over one side's turn, after a process's first games."""
    collect_seldom()
    (batch,) = _batches()
    by_game = [_turns_of(batch, number + 1) for number in range(FIRST_GAMES + GAMES_BY_TURNS)]
    turns = [seconds for each in by_game[FIRST_GAMES:] for seconds in each]
    yield Figure("The veteran's turn: mean", 1000 * statistics.mean(turns), "ms", under=50)
    yield Figure(f"The veteran's turn: slowest of {len(turns)}", 1000 * max(turns), "ms", under=50)
    yield Figure("The veteran's turns that take under 50 ms", _share_under(turns, 0.05), "%")
    yield Figure("The veteran's turn: slowest in a process's first game", 1000 * max(by_game[0]), "ms")


def champion():
    """As `turn`, against the veteran."""
    collect_seldom()
    (batch,) = _batches()
    yield Figure("The champion's turn: slowest in a process's first game", max(_turns_of(batch, 1, 0)), "s")
    for number in range(FIRST_GAMES):
        _turns_of(batch, number + 1)
    by_game = [_turns_of(batch, FIRST_GAMES + number + 1, number % 2) for number in range(GAMES_BY_TURNS)]
    turns = [seconds for each in by_game for seconds in each]
    yield Figure("The champion's turn: mean", statistics.mean(turns), "s", under=1)
    yield Figure(f"The champion's turn: slowest of {len(turns)}", max(turns), "s", under=1)
    yield Figure("The champion's turns that take under 1 s", _share_under(turns, 1), "%")


def memory(count=FEW_GAMES):
    """Only a long run fills the caches, so only its growth is held to a target."""
    if sys.platform != "linux":
        return
    venue = Pool(_batches(), 1)
    try:
        _play(venue, range(count // 2))
        halfway = _workers_peak_megabytes()
        _play(venue, range(count // 2, count))
        peak = _workers_peak_megabytes()
    finally:
        venue.close()
    yield Figure(f"A worker's peak memory over {count:,} games", peak, "MB", under=MOST_MEGABYTES)
    most_growth = MOST_GROWTH if count >= MANY_GAMES else None
    yield Figure(f"Its growth over the last {count // 2:,}", peak - halfway, "MB", under=most_growth)


def _batches():
    return planned(Request("finders-keepers", MANY_GAMES, SEED)).batches


def _play(venue, places):
    played = list(venue.play((Job(0, place + 1) for place in places), lambda: False))
    failures = [each.ending for each in played if isinstance(each.ending, Failure)]
    assert not failures, failures[0].traceback
    return played


def _games_a_second(workers):
    """The same games, however many play them, once each worker has had its share of first games."""
    venue = Pool(_batches(), workers)
    try:
        _play(venue, range(GAMES_ON_TWO, GAMES_ON_TWO + FIRST_GAMES * workers))
        started = time.perf_counter()
        _play(venue, range(GAMES_ON_TWO))
        return GAMES_ON_TWO / (time.perf_counter() - started)
    finally:
        venue.close()


def _turns_of(batch, number, champion=None):
    """Of both veterans; or, if one side is the champion's, of that side."""
    seed = batch.seed_of(number)
    game = batch.setup.game(seed)
    players = [player_for("champion" if side == champion else "veteran", side, seed) for side in (0, 1)]
    seconds = Counter()
    while choose := game.advance():
        started = time.process_time()
        answer = players[choose.side].answer(game.state, choose)
        if game.state.turn and choose.side == game.state.active and champion in (None, choose.side):
            seconds[game.state.turn] += time.process_time() - started
        game.answer(answer)
    return list(seconds.values())


def _share_under(turns, seconds):
    return 100 * sum(each < seconds for each in turns) / len(turns)


def _workers_peak_megabytes():
    (worker,) = multiprocessing.active_children()
    lines = Path(f"/proc/{worker.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


ROWS = {"games": games, "two-cores": two_cores, "turn": turn, "champion": champion, "memory": memory}
LONG_ROWS = {"long-memory": partial(memory, MANY_GAMES)}
