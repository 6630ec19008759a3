"""`python -m tests.benchmarks [ROW ...]`: the speeds that the project promises. Exits 1 if one is missed.

A module here offers its rows by name in `ROWS`, and in `LONG_ROWS` those that are run only on request.
A row is a function that yields figures.
"""

import argparse
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.benchmarks import machine
from tests.benchmarks.figure import Figure, Row, figures_of

MODULES = ("games", "crowds", "odds", "frames", "launches")


def rows_in(table):
    modules = [import_module(f"tests.benchmarks.{name}") for name in MODULES]
    return {name: row for module in modules for name, row in getattr(module, table, {}).items()}


def measured(row: Row) -> list[Figure]:
    """In a process and folders of its own, so that it finds nothing ready and touches nobody's saves."""
    with TemporaryDirectory() as data, TemporaryDirectory() as cache:
        os.environ.update(HOOFBEAT_DATA=data, HOOFBEAT_CACHE=cache)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(figures_of, row).result()


def line(name, figure):
    verdict = "MISSED" if figure.missed else "ok" if figure.target else ""
    value = f"{figure.value:.0f}" if abs(figure.value) >= 100 else f"{figure.value:.3g}"
    return f"{name:<12}{figure.what:<70}{value:>7} {figure.unit:<9}{figure.target:<15}{verdict}".rstrip()


def main():
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    usual = rows_in("ROWS")
    rows = usual | rows_in("LONG_ROWS")
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks", description="Exits 1 if a target is missed."
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(rows)}")
    parser.add_argument("--all", action="store_true", help="the long rows too")
    asked = parser.parse_args()
    if unknown := [name for name in asked.rows if name not in rows]:
        parser.error(f"there is no row {unknown[0]!r}. Choose from: {', '.join(rows)}")
    print(machine.description(), end="\n\n", flush=True)
    misses = 0
    for name in asked.rows or (rows if asked.all else usual):
        for figure in measured(rows[name]):
            print(line(name, figure), flush=True)
            misses += figure.missed
    print(f"\nTargets missed: {misses}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
