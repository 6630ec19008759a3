"""How long a person waits, by the clock, from giving a command to seeing its result."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from game.scenarios.scenario import shipped_scenarios
from tests.benchmarks.figure import Figure
from tests.thrift import compile_the_game

ROOT = Path(__file__).parents[2]
WINDOW = ("-m", "tests.benchmarks.first_frame")
REPEATS = 5


def seconds_until(expected, *arguments):
    """From starting Python, with no saves and an empty cache, to its first line of output."""
    with TemporaryDirectory() as data, TemporaryDirectory() as cache:
        environment = os.environ | {"HOOFBEAT_DATA": data, "HOOFBEAT_CACHE": cache}
        started = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, *arguments], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
        ) as process:
            first_line = process.stdout.readline().strip()
            seconds = time.perf_counter() - started
            process.communicate()
    assert (first_line, process.returncode) == (expected, 0), f"{arguments} failed"
    return seconds


def title():
    compile_the_game()
    times = [seconds_until("TitleScreen", *WINDOW) for _ in range(REPEATS)]
    yield Figure("Launch to the title screen", statistics.median(times), "s", under=1.5)


def battles():
    compile_the_game()
    for name in shipped_scenarios():
        seconds = seconds_until("BattleScreen", *WINDOW, "play", name, "--seed", "2026")
        yield Figure(f"Launch to the first full frame of {name}", seconds, "s", under=2)


def rules():
    compile_the_game()
    times = [seconds_until("[", "main.py", "rules", "--json") for _ in range(REPEATS)]
    yield Figure("rules --json", statistics.median(times), "s", under=0.4)


ROWS = {"title": title, "battles": battles, "rules": rules}
