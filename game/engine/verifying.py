"""Whether the rules, as they are now, do what a record says that they did."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.dice import ScriptError
from game.engine.game import Action, Game, Place, Ruleset
from game.engine.journal import Chosen, Entry, Rolled, answers_in
from game.engine.requests import Event

S = TypeVar("S")

LONGEST_VALUE = 60


class Difference(NamedTuple):
    """The first place at which the rules do not do what a record says. `was` is its entry there, if any."""

    place: Place
    cause: str
    was: Entry | None = None


def first_difference(ruleset: Ruleset[S], actions: Sequence[Action[S]], last: S) -> Difference | None:
    """Runs all the answers through the rules again. `last` is the state at which the record stops."""
    game = Game(ruleset, actions[0].before, dice=None)
    following = [*(action.before for action in actions[1:]), last]
    for number, (action, after) in enumerate(zip(actions, following, strict=True)):
        misfit = _given_again(game, action, after)
        if number >= len(game.actions):
            return Difference(Place(number), "the game is now over before this")
        now = game.actions[number]
        if action.before != now.before:
            return Difference(Place(number), _contrast("state", action.before, now.before))
        if (at := first_unlike(action.entries, now.entries)) is not None:
            old, new = (
                entries[at] if at < len(entries) else None for entries in (action.entries, now.entries)
            )
            return Difference(Place(number, at), misfit if misfit and not new else _how(old, new), old)
    end = Place(len(actions) - 1, len(actions[-1].entries))
    if len(game.actions) > len(actions):
        return Difference(end, "the rules now go on where the record stops")
    return None if game.state == last else Difference(end, _contrast("state", last, game.state))


def first_unlike(was: Sequence[Entry], now: Sequence[Entry]) -> int | None:
    pairs = enumerate(zip_longest(was, now))
    return next((at for at, (old, new) in pairs if _substance(old) != _substance(new)), None)


def _given_again(game: Game[S], action: Action[S], after: S) -> str:
    """Why an answer does not fit, if one does not."""
    if action.edit and game.is_between_rules and isinstance(note := action.entries[0], Event):
        game.edit(after, note)
    try:
        for answer in answers_in(action.entries):
            game.repeat(answer)
    except ScriptError as error:
        return str(error)
    return ""


def _substance(entry: Entry | None) -> dict[str, object]:
    """What happened, less the words for it, which may be improved at any time."""
    match entry:
        case Rolled(roll, faces):
            return {
                "piece": (roll.who, roll.whom),
                "dice": (roll.dice, faces),
                "modifiers": [(each.rule, each.value) for each in roll.modifiers],
                "score needed": entry.needs,
                "success": entry.account.passed,
                "row": entry.account.lit_row,
                "rule": roll.rule,
            }
        case Event(rule, who, _, whom, evidence):
            return {"piece": (who, whom), "evidence": evidence, "rule": rule}
        case Chosen(rule, side):
            return {"side": side, "rule": rule}
    return {}


def _how(old: Entry | None, new: Entry | None) -> str:
    if old is None or new is None or (type(old), old.rule) != (type(new), new.rule):
        return f"the record has {_kind(old)}, and the rules now give {_kind(new)}"
    was, now = _substance(old), _substance(new)
    key = next(key for key in was if was[key] != now[key])
    return f"{old.rule}: {_contrast(key, was[key], now[key])}"


def _kind(entry: Entry | None) -> str:
    kinds = {Rolled: "a roll for", Chosen: "a choice for", Event: "an event of"}
    return "nothing" if entry is None else f"{kinds[type(entry)]} {entry.rule}"


def _contrast(name: str, was: object, now: object) -> str:
    """Down to the first part that differs, such as `state.models[3].wounds`."""
    for part, old, new in _parts(was, now):
        if old != new:
            return _contrast(name + part, old, new)
    return f"{name} was {_brief(was)}, and is now {_brief(now)}"


def _parts(was: Any, now: Any) -> Iterator[tuple[str, object, object]]:
    if isinstance(was, Struct) and type(was) is type(now):
        yield from ((f".{name}", getattr(was, name), getattr(now, name)) for name in was.__struct_fields__)
    elif isinstance(was, tuple) and isinstance(now, tuple) and len(was) == len(now):
        yield from ((f"[{at}]", was[at], now[at]) for at in range(len(was)))


def _brief(value: object) -> str:
    words = str(sorted(map(str, value)) if isinstance(value, frozenset) else value) or "nothing"
    return words if len(words) <= LONGEST_VALUE else words[:LONGEST_VALUE] + "…"
