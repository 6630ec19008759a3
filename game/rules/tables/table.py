"""A table as a rulebook prints it, and the shapes that tables of any ruleset take."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, product
from typing import Any

from msgspec import Struct

from game.engine.dice import D6, Dice
from game.engine.readings import Chart, Reading
from game.engine.requests import Modifier, Roll

NOTHING = "–"
LONGEST_FIGURE = 7  # letters

Cells = tuple[str, ...]


class Table(Struct, frozen=True):
    """`across` says what the columns after the first count. `links` has a rule's id, or "", for each row."""

    title: str
    columns: Cells
    rows: tuple[Cells, ...]
    across: str = ""
    note: str = ""
    links: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        """All its words."""
        heading = f"{self.title} ({self.across} across)" if self.across else self.title
        return list(filter(None, [heading, *map(" | ".join, (self.columns, *self.rows)), self.note]))

    def holds_figures(self, column: int) -> bool:
        """Such a column is centred, and never wrapped."""
        return all(len(row[column]) <= LONGEST_FIGURE for row in self.rows)


def listing(
    title: str, columns: Cells, rows: Iterable[Sequence[object]], note: str = "", links: Iterable[str] = ()
) -> Table:
    cells = tuple(tuple(str(cell) or NOTHING for cell in row) for row in rows)
    return Table(title, columns, cells, note=note, links=tuple(links))


def grid(
    title: str, down: str, across: str, values: range, cell: Callable[[int, int], str], note: str = ""
) -> Table:
    """One value against another."""
    rows = tuple((str(one), *(cell(one, other) for other in values)) for one in values)
    return Table(title, (down, *map(str, values)), rows, across, note)


def strip(title: str, label: str, values: range, lines: dict[str, Callable[[int], str]]) -> Table:
    """The values along the top, and a row for each thing that follows from them."""
    rows = ((name, *map(cell, values)) for name, cell in lines.items())
    return listing(title, (label, *map(str, values)), rows)


def charted(title: str, chart: Chart[Any], dice: Dice = D6, note: str = "") -> Table:
    rows = ((span, row.name, row.note) for span, row in zip(chart.spans(dice), chart.rows, strict=True))
    return listing(title, (str(dice), "Result", "Effect"), rows, note)


def outcomes(title: str, reading: Reading, dice: Dice = D6) -> Table:
    """What each face of one die comes to."""
    results = groupby(dice.faces, key=lambda face: reading.account((face,), 0).result)
    rows = ((span(list(faces)), result) for result, faces in results)
    return listing(title, (str(dice), "Result"), rows)


def modifying(title: str, column: str, modifiers: Sequence[Modifier], note: str = "") -> Table:
    rows = ((modifier.amount, modifier.label) for modifier in modifiers)
    return listing(title, ("Roll", column), rows, note, (modifier.rule for modifier in modifiers))


def chance(roll: Roll) -> str:
    """That it passes."""
    throws = list(product(roll.dice.faces, repeat=roll.dice.count))
    return f"{sum(bool(roll.reading.read(faces, roll.bonus)) for faces in throws) / len(throws):.0%}"


def needed(target: int, dice: Dice = D6) -> str:
    """On one die."""
    return f"{max(dice.lowest, target)}+" if target <= dice.faces[-1] else NOTHING


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else NOTHING


def inches(length: float) -> str:
    return f'{length:g}"' if length else NOTHING


def span(faces: Sequence[int]) -> str:
    return f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0])
