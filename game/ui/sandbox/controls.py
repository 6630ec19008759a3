"""The small controls of the editor's panel. A spot's key is a verb and what it acts on."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import buttons, palette, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen

HEIGHT, GAP = 26, 4
CHIP_PADDING = 9
LABEL = text.SMALL.coloured(palette.QUIET)


def spot(verb: str, subject: object = "", value: object = "") -> str:
    return f"{verb}|{subject}|{value}"


def read_spot(key: str) -> list[str]:
    return key.split("|", 2)


class Chip(NamedTuple):
    key: str
    label: str
    is_lit: bool = False
    icon: str = ""  # after the label

    @property
    def width(self) -> float:
        return text.width(self.label, text.SMALL_STRONG) + 2 * CHIP_PADDING + 14 * bool(self.icon)

    def paint(self, pen: Pen, area: FRect) -> None:
        finish = buttons.BRASS if self.is_lit else buttons.PLAIN
        pen.plate(area, finish.under_mouse(pen.spot(self.key, area))._replace(radius=5))
        words = area.move_to(width=area.width - 14 * bool(self.icon))
        pen.text(self.label, words.center, text.SMALL_STRONG.coloured(finish.ink), CENTRE, words.width - 8)
        if self.icon:
            pen.picture(icon(self.icon, 9, palette.QUIET), (area.right - 13, area.centery))


def flow(pen: Pen, chips: Iterable[Chip], area: FRect, fill: bool = False) -> float:
    """In as many rows as they need, from the top of an area. Returns their height."""
    rows: list[list[Chip]] = [[]]
    for chip in chips:
        if rows[-1] and sum(each.width + GAP for each in rows[-1]) + chip.width > area.width:
            rows.append([])
        rows[-1].append(chip)
    for number, row in enumerate(rows):
        spare = area.width + GAP - sum(chip.width + GAP for chip in row)
        left = area.x
        for chip in row:
            width = chip.width + (spare / len(row) if fill or spare < 0 else 0)
            chip.paint(pen, FRect(left, area.y + number * (HEIGHT + GAP), width, HEIGHT))
            left += width + GAP
    return len(rows) * (HEIGHT + GAP) - GAP


def icon_button(
    pen: Pen, key: str, area: FRect, name: str, size: float = 10, is_dimmed: bool = False
) -> None:
    """A dimmed one reports no click."""
    finish = buttons.DIMMED if is_dimmed else buttons.PLAIN
    pen.plate(area, finish.under_mouse(not is_dimmed and pen.spot(key, area))._replace(radius=4))
    pen.picture(icon(name, size, finish.ink), area.center)


def heading(pen: Pen, title: str, area: FRect) -> float:
    """With a rule after it. Returns its height."""
    width = pen.text(title.upper(), (area.x, area.y + 12), text.CAPITALS, room=area.width) + 8
    pen.rule((area.x + width, area.y + 12), area.width - width)
    return 25
