"""The rulebook's tables, each built from the chart, function or data that the resolver itself uses.

A ruleset's module here is named after it, and has `TABLES`: the keys that its entries may name, each with a
function that builds one table or several. It is imported only when one of them is wanted.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module

from game.files.names import look_up
from game.rules import rulebook
from game.rules.rulebook import Rule
from game.rules.tables.table import Table

__all__ = ["Builders", "Table", "tables_in"]

Builders = Mapping[str, Callable[[], Table | Sequence[Table]]]


def tables_in(rule: Rule) -> list[Table]:
    ruleset = rulebook.chapter_of(rule.id).ruleset
    return [table for key in rule.tables for table in _built(ruleset, key)]


@cache
def _built(ruleset: str, key: str) -> Sequence[Table]:
    builders: Builders = import_module(f"{__name__}.{ruleset}").TABLES
    built = look_up(key, builders, f"{ruleset} table")()
    return [built] if isinstance(built, Table) else built
