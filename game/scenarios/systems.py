"""The rulesets, each with what its files need."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.odds import Odds
from game.files.errors import within
from game.files.names import known_name, slug
from game.files.reading import read_table
from game.rules.ruleset import Rules
from game.scenarios.lessons.script import Stager

RULESETS = ("skirmish", "hex")


class System(NamedTuple):
    """`stored` are the types, beyond those that its state names, that its states and evidence may hold."""

    rules: Rules[Any]
    stager: Stager
    scenario: Callable[[Path, dict[str, Any]], Any]  # from a file's path and content
    odds: Callable[[dict[str, Any]], Odds[str]]  # of each outcome, from the content of an odds file
    stored: tuple[Any, ...]


@cache
def system(ruleset: str) -> System:
    """Each is imported only when it is wanted, so that a command starts quickly."""
    found: System = import_module(f"game.scenarios.{known_name(ruleset, RULESETS, 'ruleset')}.system").SYSTEM
    return found


def system_named_in(table: Mapping[str, Any]) -> System:
    """By a file's key `ruleset`. With none it is a skirmish."""
    return system(str(next((value for key, value in table.items() if slug(key) == "ruleset"), RULESETS[0])))


def odds_in(path: Path) -> Odds[str]:
    table = read_table(path)
    with within(path):
        return system_named_in(table).odds(table)
