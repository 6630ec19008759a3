"""A game's actions as a record stores them, and their check against the rules.

A stored roll carries its wording, so playing back needs no rule. Only going on, and verifying, run them.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from game.engine.dice import Dice, Faces, ScriptError
from game.engine.game import Action, Game, Place, Ruleset
from game.engine.journal import Chosen, Entry, Rolled, answers_in
from game.engine.readings import Account, Chart, Row
from game.engine.requests import Event, Modifier, Roll
from game.engine.shelf import Packer, ShelfError, Unpacker

S = TypeVar("S")


class Recalled(Struct, frozen=True):
    """Stands in for the reading of a stored roll. It says what was said then."""

    needed: str
    said: Account

    def read(self, faces: Faces, bonus: int) -> Any:
        raise ScriptError("a stored roll cannot be read again")

    def needs(self, bonus: int) -> str:
        return self.needed

    def account(self, faces: Faces, bonus: int) -> Account:
        return self.said


class _Stored(Struct, frozen=True, omit_defaults=True, tag_field="is", forbid_unknown_fields=True):
    rule: str


class StoredRoll(_Stored, frozen=True, tag="roll"):
    """Each row of `chart` has its highest total, its name and its note."""

    who: int | None
    purpose: str
    dice: Dice
    faces: Faces
    result: str
    needs: str = ""
    passed: bool | None = None
    modifiers: tuple[Modifier, ...] = ()
    whom: int | None = None
    chart: tuple[tuple[int, str, str], ...] = ()
    by_hand: bool = False


class StoredChoice(_Stored, frozen=True, tag="choice"):
    side: int
    answer: Any
    automatic: bool = False


class StoredEvent(_Stored, frozen=True, tag="event"):
    who: int | None
    text: str
    whom: int | None = None
    evidence: tuple[Any, ...] = ()


class StoredAction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    before: Any
    entries: list[StoredRoll | StoredChoice | StoredEvent]
    edit: bool = False


def stored(action: Action[Any], packer: Packer) -> StoredAction:
    return StoredAction(
        packer.pack(action.before), [_stored(each, packer) for each in action.entries], action.edit
    )


def recalled(action: StoredAction, unpacker: Unpacker, state_type: type[S]) -> Action[S]:
    entries = [_recalled(each, unpacker) for each in action.entries]
    return Action(unpacker.unpack(action.before, state_type), entries, action.edit)


def _stored(entry: Entry, packer: Packer) -> StoredRoll | StoredChoice | StoredEvent:
    if isinstance(entry, Event):
        return StoredEvent(entry.rule, entry.who, entry.text, entry.whom, tuple(packer.pack(entry.evidence)))
    if isinstance(entry, Chosen):
        answer = msgspec.json.decode(msgspec.json.encode(entry.answer, order="deterministic"))
        return StoredChoice(entry.rule, entry.side, answer, entry.automatic)
    roll, account = entry.roll, entry.account
    rows = roll.reading.rows if isinstance(roll.reading, Chart) else ()
    return StoredRoll(
        roll.rule,
        roll.who,
        roll.purpose,
        roll.dice,
        entry.faces,
        account.result,
        entry.needs,
        account.passed,
        roll.modifiers,
        roll.whom,
        tuple((row.highest, row.name, row.note) for row in rows),
        entry.by_hand,
    )


def _recalled(entry: StoredRoll | StoredChoice | StoredEvent, unpacker: Unpacker) -> Entry:
    if isinstance(entry, StoredEvent):
        evidence = unpacker.unpack(list(entry.evidence), tuple[Any, ...])
        return Event(entry.rule, entry.who, entry.text, entry.whom, evidence)
    if isinstance(entry, StoredChoice):
        return Chosen(entry.rule, entry.side, entry.answer, entry.automatic)
    if not entry.dice.can_show(entry.faces):
        raise ShelfError(f"{entry.dice} cannot show {list(entry.faces)}")
    chart = Chart(tuple(Row(highest, None, name, note) for highest, name, note in entry.chart))
    reading = chart if chart.rows else Recalled(entry.needs, Account(entry.result, entry.passed))
    roll = Roll(entry.rule, entry.who, entry.purpose, entry.dice, reading, entry.modifiers, entry.whom)
    return Rolled(roll, entry.faces, entry.by_hand)


class Difference(NamedTuple):
    """The first place at which the rules do not do what a record says."""

    place: Place
    cause: str


def first_difference(ruleset: Ruleset[S], actions: Sequence[Action[S]], last: S) -> Difference | None:
    """Runs all the answers through the rules again. `last` is the state at which the record stops."""
    game, packer = Game(ruleset, actions[0].before, dice=None), Packer()
    following = [*(action.before for action in actions[1:]), last]
    for number, (action, after) in enumerate(zip(actions, following, strict=True)):
        if action.edit and game.is_between_rules and isinstance(note := action.entries[0], Event):
            game.edit(after, note)
        misfit = ""
        try:
            for answer in answers_in(action.entries):
                game.repeat(answer)
        except ScriptError as error:
            misfit = str(error)
        if number >= len(game.actions):
            return Difference(Place(number), "the game is already over")
        if difference := _compared(number, stored(action, packer), stored(game.actions[number], packer)):
            return difference._replace(cause=misfit or difference.cause)
    if len(game.actions) > len(actions) or game.state != last:
        return Difference(Place(len(actions) - 1, len(actions[-1].entries)), "the game ends differently")
    return None


def _compared(number: int, was: StoredAction, now: StoredAction) -> Difference | None:
    if was.before != now.before:
        return Difference(Place(number), "the table is not as it was")
    for at, (old, new) in enumerate(zip_longest(was.entries, now.entries)):
        if _substance(old) != _substance(new):
            return Difference(Place(number, at), f"{(old or new).rule} now turns out otherwise")
    return None


def _substance(entry: StoredRoll | StoredChoice | StoredEvent | None) -> object:
    """What happened, less the words for it, which may be improved at any time."""
    if isinstance(entry, StoredRoll):
        modifiers = [(each.rule, each.value) for each in entry.modifiers]
        return (
            entry.rule,
            entry.who,
            entry.whom,
            entry.dice,
            entry.faces,
            entry.needs,
            entry.passed,
            modifiers,
        )
    if isinstance(entry, StoredEvent):
        return entry.rule, entry.who, entry.whom, entry.evidence
    return entry and (entry.rule, entry.side)
