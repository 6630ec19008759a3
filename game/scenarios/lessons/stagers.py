"""What the stagers of the rulesets have in common."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from game.engine.game import Outcome
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.scenarios.lessons.script import compare
from game.table.geometry import Point

ExpectedT = TypeVar("ExpectedT")

Side = Literal[0, 1]
SIDE_NAMES = ("The Blues", "The Oranges")
FACINGS = (0.0, 180.0)  # by side: they face each other from the west and the east
NEAR_ENOUGH = 0.1  # inches, or degrees


def check_one_of_each(
    map: str, terrain: Collection[object], units: Collection[object], position: object
) -> None:
    """A lesson of units has two ways to give its ground, and two to give what stands there."""
    if map and terrain:
        raise ValueError("a lesson has a map or terrain of its own, not both")
    if bool(units) == bool(position):
        raise ValueError("a lesson has either units or a position")


def finder_among(names: Sequence[str], noun: str) -> Callable[[str], int]:
    """From a name to its place, which is the id of that piece or unit."""
    ids = {slug(name): id for id, name in enumerate(names)}
    if len(ids) < len(names):
        raise BadInput(f"{noun}s: each needs a name of its own")
    return lambda name: look_up(name, ids, noun)


def with_ids(written: Any, naming_keys: Collection[str], id_of: Callable[[str], int]) -> Any:
    """An order with an id for the name under each of these keys, however deep."""
    if isinstance(written, list):
        return [with_ids(each, naming_keys, id_of) for each in written]
    if not isinstance(written, dict):
        return written
    return {
        key: id_of(str(value)) if slug(key) in naming_keys else with_ids(value, naming_keys, id_of)
        for key, value in written.items()
    }


def verdict(outcome: Outcome | None, side: int) -> list[str]:
    """As a side's conditions. Nothing is said of the loser."""
    if outcome is None or outcome.winner not in (side, None):
        return []
    return ["draw" if outcome.winner is None else "win"]


def with_verdicts(
    conditions: Mapping[str, list[str]], sides: tuple[str, str], outcome: Outcome | None
) -> dict[str, list[str]]:
    found = dict(conditions)
    for side, name in enumerate(sides):
        found[name] = found.get(name, []) + verdict(outcome, side)
    return found


def check_each(expect: Mapping[str, ExpectedT], check: Callable[[str, ExpectedT], None]) -> None:
    for name, expected in expect.items():
        with within(f"expect: {name}"):
            check(name, expected)


def check_winner(expected: int | None, outcome: Outcome | None) -> Outcome:
    """With none expected, it must be a draw."""
    if outcome is None:
        raise BadInput("the game is not over")
    compare("winner", [expected], [outcome.winner])
    return outcome


def compare_places(expected: Point | None, found: Point | None) -> None:
    if not (expected and found and math.dist(expected, found) <= NEAR_ENOUGH):
        compare("at", expected, found)


def compare_names(key: str, expected: Iterable[str] | None, found: Iterable[str]) -> None:
    """In any order, and however they are spelt."""
    if expected is not None:
        compare(key, sorted(map(slug, expected)), sorted(map(slug, found)))
