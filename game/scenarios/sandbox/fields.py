"""What can be changed about a piece or the table, as a workshop offers it and the editor shows it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.engine.requests import Refusal, literal
from game.files.names import numbered_if_taken, slug
from game.rules.common.pause import SANDBOX as SANDBOX

MOST_OF_SEVERAL = 30

Options = Mapping[str, str]  # each value, and its label
Value = str | int | bool | tuple[str, ...]


class Text(NamedTuple):
    key: str
    label: str
    value: str
    longest: int = 40


class Number(NamedTuple):
    key: str
    label: str
    value: int
    least: int
    most: int


class Numbers(NamedTuple):
    """Side by side, as in a profile."""

    numbers: tuple[Number, ...]


class Toggle(NamedTuple):
    key: str
    label: str
    value: bool


class Choice(NamedTuple):
    key: str
    label: str
    value: str
    options: Options


class Several(NamedTuple):
    """Any number of the options. If it `repeats`, one may be had more than once."""

    key: str
    label: str
    value: tuple[str, ...]
    options: Options
    repeats: bool = False


Field = Text | Number | Toggle | Choice | Several


class Section(NamedTuple):
    title: str
    rows: Sequence[Field | Numbers]


def fields_in(sections: Sequence[Section]) -> dict[str, Field]:
    rows = (row for section in sections for row in section.rows)
    return {each.key: each for row in rows for each in (row.numbers if isinstance(row, Numbers) else (row,))}


def refusal(reason: str) -> Refusal:
    """Of an edit. The reason may hold a user's words."""
    return Refusal(SANDBOX, literal(reason))


def unused_name(wanted: str, names: Collection[str]) -> str:
    return numbered_if_taken(wanted, names, stem=re.sub(r" \d+$", "", wanted))


def allowed(field: Field, value: Value) -> Value:
    """Tidied. Raises a `Refusal` if the field cannot hold it."""
    match field, value:
        case Text(), str() if slug(value).strip("-"):
            return " ".join(value.split())[: field.longest]
        case Text(), _:
            raise refusal("A name cannot be blank.")
        case Number(), int() if not field.least <= value <= field.most:
            raise refusal(f"{field.label} goes from {field.least} to {field.most}.")
        case (Number(), int()) | (Toggle(), bool()):
            return value
        case Choice(), str() if value in field.options:
            return value
        case Several(), tuple() if {*value} <= {*field.options, *field.value} and len(
            value
        ) <= MOST_OF_SEVERAL:
            return value if field.repeats else tuple(dict.fromkeys(value))
    raise refusal(f"{field.label} cannot be that.")


def told(field: Field, value: Value, whose: str = "") -> str:
    """The words for setting a field."""
    match field, value:
        case Several(), tuple():
            was, now = Counter(field.value), Counter(value)
            changes = (("gains", now - was), ("loses", was - now))
            said = (
                f"{verb} {', '.join(field.options.get(id, id) for id in ids)}" for verb, ids in changes if ids
            )
            return f"{whose or field.label} {' and '.join(said)}."
        case Toggle(), _:
            value = "yes" if value else "no"
        case Choice(), str():
            value = field.options[value]
    return f"{whose}. {field.label}: {value}.".removeprefix(". ")
