"""A game's actions as a record stores them.

A stored roll carries its wording, so playing back needs no rule. Only going on, and verifying, run them.
"""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.engine.dice import Dice, Faces
from game.engine.game import Action
from game.engine.journal import Chosen, Entry, Rolled
from game.engine.likelihood import chance_to_pass
from game.engine.readings import Account, Chart, Row
from game.engine.recalled import Recalled as Recalled
from game.engine.requests import Event, Modifier, Roll
from game.engine.shelf import Packer, ShelfError, Unpacker

S = TypeVar("S")

CHANCE_DECIMALS = 6


class _Stored(Struct, frozen=True, omit_defaults=True, tag_field="is", forbid_unknown_fields=True):
    rule: str


class StoredRoll(_Stored, frozen=True, tag="roll"):
    """Each row of `chart` has its highest total, its name and its note. `chance` is that of passing."""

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
    chance: Annotated[float, Meta(ge=0, le=1)] | None = None


class StoredChoice(_Stored, frozen=True, tag="choice"):
    side: int
    answer: Any
    automatic: bool = False


class StoredEvent(_Stored, frozen=True, tag="event"):
    who: int | None
    text: str
    whom: int | None = None
    evidence: tuple[Any, ...] = ()


StoredEntry = StoredRoll | StoredChoice | StoredEvent


class StoredAction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    before: Any
    entries: list[StoredEntry]
    edit: bool = False


def stored(action: Action[Any], packer: Packer) -> StoredAction:
    before = packer.pack(action.before)
    return StoredAction(before, [stored_entry(each, packer) for each in action.entries], action.edit)


def recalled(action: StoredAction, unpacker: Unpacker, state_type: type[S]) -> Action[S]:
    entries = [recalled_entry(each, unpacker) for each in action.entries]
    return Action(unpacker.unpack(action.before, state_type), entries, action.edit)


def stored_entry(entry: Entry, packer: Packer | None = None) -> StoredEntry:
    """With no packer, an event's evidence is left out."""
    if isinstance(entry, Event):
        evidence = tuple(packer.pack(entry.evidence)) if packer else ()
        return StoredEvent(entry.rule, entry.who, entry.text, entry.whom, evidence)
    if isinstance(entry, Chosen):
        answer = msgspec.json.decode(msgspec.json.encode(entry.answer, order="deterministic"))
        return StoredChoice(entry.rule, entry.side, answer, entry.automatic)
    roll, account = entry.roll, entry.account
    rows = roll.reading.rows if isinstance(roll.reading, Chart) else ()
    chance = chance_to_pass(roll)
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
        chance and round(chance, CHANCE_DECIMALS),
    )


def recalled_entry(entry: StoredEntry, unpacker: Unpacker | None = None) -> Entry:
    if isinstance(entry, StoredEvent):
        evidence = unpacker.unpack(list(entry.evidence), tuple[Any, ...]) if unpacker else ()
        return Event(entry.rule, entry.who, entry.text, entry.whom, evidence)
    if isinstance(entry, StoredChoice):
        return Chosen(entry.rule, entry.side, entry.answer, entry.automatic)
    if not entry.dice.can_show(entry.faces):
        raise ShelfError(f"{entry.dice} cannot show {list(entry.faces)}")
    chart = Chart(tuple(Row(highest, None, name, note) for highest, name, note in entry.chart))
    reading = (
        chart if chart.rows else Recalled(entry.needs, Account(entry.result, entry.passed), entry.chance)
    )
    roll = Roll(entry.rule, entry.who, entry.purpose, entry.dice, reading, entry.modifiers, entry.whom)
    return Rolled(roll, entry.faces, entry.by_hand)
