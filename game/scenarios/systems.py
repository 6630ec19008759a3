"""The rulesets, each with what its files need."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from game.files.names import known_name, slug
from game.rules.ruleset import Rules
from game.scenarios.lessons.script import Stager

RULESETS = ("skirmish",)


class System(NamedTuple):
    """`stored` are the types, beyond those that its state names, that its states and evidence may hold."""

    rules: Rules[Any]
    stager: Stager
    stored: tuple[Any, ...]


@cache
def system(ruleset: str) -> System:
    """Each is imported only when it is wanted, so that a command starts quickly."""
    found: System = import_module(f"game.scenarios.{known_name(ruleset, RULESETS, 'ruleset')}.system").SYSTEM
    return found


def system_named_in(table: Mapping[str, Any]) -> System:
    """By a file's key `ruleset`. With none it is a skirmish."""
    return system(str(next((value for key, value in table.items() if slug(key) == "ruleset"), RULESETS[0])))
