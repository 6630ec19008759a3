"""What the workshops have in common when they write a game down."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec

from game.engine.game import Outcome
from game.files.errors import BadInput
from game.scenarios.sandbox.workshop import Table


def plain(value: object) -> Any:
    """As TOML can hold it, which has no None."""
    match value := msgspec.to_builtins(value):
        case dict():
            return {key: plain(each) for key, each in value.items() if each is not None}
        case list() | tuple():
            return list(map(plain, value))
    return value


def order_by_names(order: object, names: Mapping[int, str], naming_keys: Collection[str]) -> Table:
    """With a name for the id under each of these keys, however deep."""

    def by_name(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: names[each] if key in naming_keys else by_name(each) for key, each in value.items()}
        return list(map(by_name, value)) if isinstance(value, list) else value

    written: Table = by_name(plain(order))
    return written


def check_not_over(outcome: Outcome | None) -> None:
    if outcome:
        raise BadInput("This game is over. Undo, or edit the table, to have a position to start from.")


def in_earnest(is_practice: bool) -> Table:
    """A lesson is practice, in which no loss ends the game, unless it says otherwise."""
    return {} if is_practice else {"in-earnest": True}


def outcome_expected(
    before: Mapping[str, object], after: Mapping[str, object], outcome: Outcome | None
) -> Table:
    """What can be said of each piece that has changed, or failing any of all; and who has won."""
    changed = {name: after[name] for name in before if before[name] != after[name]}
    ending = {"ending": plain({"winner": outcome.winner})} if outcome else {}
    return {"expect": plain(changed or after)} | ending


def rules_and_position(setting: Any, usual_rounds: int, position: object) -> Table:
    """Without the setting's `rounds` and `options`, where they are the usual."""
    keys = {
        "rounds": setting.rounds != usual_rounds and setting.rounds,
        "options": plain(setting.options),
        "position": plain(position),
    }
    return {key: value for key, value in keys.items() if value}
