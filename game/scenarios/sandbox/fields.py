"""What can be changed about a piece or the table, as a workshop offers it and the editor shows it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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
