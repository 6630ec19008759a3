"""What the resolver writes down as it rules."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from game.engine.dice import Faces
from game.engine.readings import Account
from game.engine.requests import Choose, Event, Roll


class Rolled(Struct, frozen=True):
    roll: Roll
    faces: Faces
    by_hand: bool = False  # a person typed or corrected them

    @property
    def rule(self) -> str:
        return self.roll.rule

    @property
    def needs(self) -> str:
        return self.roll.reading.needs(self.roll.bonus)

    @property
    def account(self) -> Account:
        return self.roll.reading.account(self.faces, self.roll.bonus)


class Chosen(Struct, frozen=True):
    rule: str
    side: int
    answer: Any  # from a record, plain lists and tables until the request says what type it is
    automatic: bool = False  # nobody was asked

    @classmethod
    def of(cls, choose: Choose, answer: object, automatic: bool) -> "Chosen":
        return cls(choose.rule, choose.side, answer, automatic)


Answer = Rolled | Chosen
Entry = Answer | Event
Namer = Callable[[int], str]


def answers_in(entries: Iterable[Entry]) -> list[Answer]:
    return [entry for entry in entries if not isinstance(entry, Event)]


def worded(text: str, who: int | None, whom: int | None, name: Namer) -> str:
    """A request's text with the names filled in."""
    return text.format(who="" if who is None else name(who), whom="" if whom is None else name(whom))


def rules_named(entry: Entry) -> list[str]:
    """The ids of the rules that fired in an entry."""
    if isinstance(entry, Chosen):
        return []
    if isinstance(entry, Event):
        return [entry.rule]
    return list(dict.fromkeys([entry.rule, *(modifier.rule for modifier in entry.roll.modifiers)]))


def told(entry: Rolled | Event, name: Namer) -> str:
    """An entry in one line."""
    if isinstance(entry, Event):
        return worded(entry.text, entry.who, entry.whom, name)
    roll = entry.roll
    subject = "" if roll.who is None else f"{name(roll.who)}, "
    needs = f", needing {entry.needs}" if entry.needs else ""
    purpose = worded(roll.purpose, roll.who, roll.whom, name)
    line = f"{subject}{purpose}{needs}: {roll.dice.written(entry.faces)}. {entry.account.result}"
    return line[0].upper() + line[1:]
