"""The rulesets, each with what its files need."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.odds import Odds
from game.files.errors import BadInput, within
from game.files.locating import located
from game.files.names import known_name, slug
from game.files.reading import read_table
from game.rules.ruleset import USUAL_RULESET, Rules
from game.scenarios.lessons.script import Stager, Teaching
from game.scenarios.lessons.showing import Showing

RULESETS = ("skirmish", "hex", "battle", "titan")


class Tableless(NamedTuple):
    """A kind of lesson that has no table. A file is of this `shape` if it has the `key`."""

    key: str
    shape: type[Teaching]
    show: Callable[[Any, Path], Showing]  # from the lesson, and the folder of its file


class System(NamedTuple):
    """`stored` are the types, beyond those that its state names, that its states and evidence may hold."""

    rules: Rules[Any]
    stager: Stager
    scenario: Callable[[Path, dict[str, Any]], Any]  # from a file's path and content
    odds: Callable[[dict[str, Any]], Odds[str]]  # of each outcome, from the content of an odds file
    stored: tuple[Any, ...]
    file_keys: tuple[str, ...]  # those of a scenario, besides `map`, that may name other files
    telling_keys: tuple[str, ...] = ()  # by which a file that names no ruleset is known for one of this
    tableless: tuple[Tableless, ...] = ()


@cache
def system(ruleset: str) -> System:
    """Each is imported only when it is wanted, so that a command starts quickly."""
    found: System = import_module(f"game.scenarios.{known_name(ruleset, RULESETS, 'ruleset')}.system").SYSTEM
    return found


def system_named_in(table: Mapping[str, Any]) -> System:
    """By a file's key `ruleset`. With none it is a skirmish."""
    return system(str(next((value for key, value in table.items() if slug(key) == "ruleset"), USUAL_RULESET)))


@contextmanager
def system_for(table: Mapping[str, Any]) -> Iterator[System]:
    """To read a file with. If that fails because the file forgot to name its ruleset, the error says so."""
    try:
        yield system_named_in(table)
    except BadInput:
        keys = set(_keys_in(table))
        likeliest = max(RULESETS, key=lambda ruleset: len(keys.intersection(system(ruleset).telling_keys)))
        if "ruleset" in map(slug, table) or likeliest == USUAL_RULESET:
            raise
        advice = f'add ruleset = "{likeliest}" at the top of the file'
        raise BadInput(
            f"missing key `ruleset`. Its keys are those of the {likeliest} rules: {advice}"
        ) from None


def _keys_in(table: Mapping[str, Any]) -> Iterator[str]:
    """Its own, and those of the tables directly in it."""
    for key, value in table.items():
        yield from map(slug, (key, *(value if isinstance(value, dict) else ())))


def odds_in(path: Path) -> Odds[str]:
    table = read_table(path := located(path))
    with within(path), system_for(table) as rules:
        return rules.odds(table)
