"""Lays a workshop's fields out, one under another."""

from collections.abc import Sequence
from itertools import groupby

from pygame import FRect

from game.scenarios.sandbox.fields import Choice, Field, Number, Numbers, Section, Several, Text, Toggle
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.entry import TextEntry
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.text import Style
from game.ui.sandbox.controls import GAP, HEIGHT, LABEL, Chip, flow, heading, icon_button, spot

LABEL_WIDTH = 68
MOST_CHIPS, CHIP_ROWS = 5, 1.55
ROW_GAP = 6
FIGURE = Style(15, face="bold")


class Form:
    """`typing` is the key of the field whose value is in the `entry`."""

    def __init__(self, pen: Pen, typing: str, entry: TextEntry) -> None:
        self._pen, self._typing, self._entry = pen, typing, entry

    def paint(self, sections: Sequence[Section], area: FRect) -> float:
        """From the top of an area, however far down that goes. Returns the height."""
        line = FRect(area.x, area.y, area.width - 2, HEIGHT)
        for section in sections:
            line.y += heading(self._pen, section.title, line) if section.title else 0
            for are_toggles, rows in groupby(section.rows, lambda row: isinstance(row, Toggle)):
                if are_toggles:
                    line.y += self._toggles([row for row in rows if isinstance(row, Toggle)], line) + ROW_GAP
                for row in () if are_toggles else rows:
                    line.y += self._row(row, line) + ROW_GAP
        return line.y - area.y

    def _row(self, row: Field | Numbers, line: FRect) -> float:
        if isinstance(row, Numbers):
            return self._profile(row.numbers, line)
        if isinstance(row, Number):
            self._pen.text(row.label, line.midleft, LABEL)
            return self._stepper(row, FRect(line.right - 108, line.y, 108, HEIGHT))
        beside = FRect(line.x + LABEL_WIDTH, line.y, line.width - LABEL_WIDTH, HEIGHT)
        if text.width(row.label, LABEL) <= LABEL_WIDTH - GAP:
            self._pen.text(row.label, line.midleft, LABEL)
            return self._control(row, beside)
        self._pen.text(row.label, (line.x, line.y + 9), LABEL, room=line.width)
        return 21 + self._control(row, line.move(0, 21))

    def _control(self, field: Field, area: FRect) -> float:
        match field:
            case Text():
                self._box(field.key, field.value, area)
            case Choice() if _are_few(field, area.width):
                options = field.options.items()
                chips = (
                    Chip(spot("set", field.key, key), label, key == field.value) for key, label in options
                )
                return flow(self._pen, chips, area, fill=True)
            case Choice():
                self._drop_down(field, area)
            case Several():
                had = (
                    Chip(
                        spot("drop", field.key, place), field.options.get(key, text.plain(key)), icon="cross"
                    )
                    for place, key in enumerate(field.value)
                )
                return flow(self._pen, [*had, Chip(spot("pick", field.key), "Add", icon="plus")], area)
        return HEIGHT

    def _box(self, key: str, value: str, area: FRect, style: Style = text.BODY, align: float = 0) -> None:
        """Its value, which a click lets one type over."""
        pen = self._pen
        if key == self._typing:
            self._entry.paint(pen, spot("type", key), area, style=style)
            return
        is_hovered = pen.spot(spot("type", key), area)
        pen.plate(area, plates.WELL._replace(line=palette.BRASS if is_hovered else palette.LINE))
        pen.text(value, area.center if align else (area.x + 10, area.centery), style, align, area.width - 14)

    def _drop_down(self, field: Choice, area: FRect) -> None:
        pen = self._pen
        pen.plate(area, buttons.PLAIN.under_mouse(pen.spot(spot("pick", field.key), area)))
        label = field.options.get(field.value, "")
        pen.text(label, (area.x + 10, area.centery), text.SMALL_STRONG, room=area.width - 34)
        pen.picture(icon("unfolded", 12, palette.BRASS), (area.right - 14, area.centery))

    def _stepper(self, number: Number, area: FRect) -> float:
        self._step(number, -1, area.move_to(width=HEIGHT))
        self._box(number.key, str(number.value), area.inflate(-2 * (HEIGHT + 2), 0), FIGURE, CENTRE)
        self._step(number, 1, area.move_to(width=HEIGHT).move_to(right=area.right))
        return HEIGHT

    def _profile(self, numbers: Sequence[Number], line: FRect) -> float:
        pitch = (line.width + 3) / len(numbers)
        self._pen.plate(FRect(line.x, line.y + 35, line.width, 24), plates.STRIPE)
        for place, number in enumerate(numbers):
            column = FRect(line.x + place * pitch, line.y + 16, pitch - 3, 17)
            self._pen.text(
                number.label, (column.centerx, line.y + 6), Style(11, palette.BRASS, "bold"), CENTRE
            )
            self._step(number, 1, column)
            self._pen.text(str(number.value), (column.centerx, line.y + 47), FIGURE, CENTRE)
            self._step(number, -1, column.move(0, 45))
        return 78

    def _step(self, number: Number, by: int, area: FRect) -> None:
        is_at_end = not number.least <= number.value + by <= number.most
        name = "plus" if by > 0 else "minus"
        icon_button(self._pen, spot("step", number.key, by), area, name, 9, is_at_end)

    def _toggles(self, toggles: Sequence[Toggle], line: FRect) -> float:
        left, top = line.x, line.y
        for toggle in toggles:
            if left > line.x and left + 26 + text.width(toggle.label, text.SMALL) > line.right:
                left, top = line.x, top + HEIGHT
            at = left, top + HEIGHT / 2
            left += buttons.tick_box(self._pen, spot("flip", toggle.key), toggle.label, at, toggle.value) + 14
        return top + HEIGHT - line.y


def _are_few(choice: Choice, width: float) -> bool:
    """Whether its options are better shown as chips than in a list."""
    widths = [Chip("", label).width for label in choice.options.values()]
    return len(widths) <= 2 or (len(widths) <= MOST_CHIPS and sum(widths) <= CHIP_ROWS * width)


def paint_options(pen: Pen, field: Choice | Several, keys: Sequence[str], area: FRect) -> float:
    """The list from which one of a field's options is picked. Returns its height."""
    had = (field.value,) if isinstance(field, Choice) else field.value
    for place, key in enumerate(keys):
        line = FRect(area.x, area.y + place * (HEIGHT + 2), area.width, HEIGHT)
        if pen.spot(spot("take", field.key, key), line):
            pen.plate(line, buttons.PLAIN.under_mouse(True))
        elif place % 2 == 0:
            pen.plate(line, plates.STRIPE)
        style = text.BODY.coloured(palette.BRASS) if key in had else text.BODY
        pen.text(field.options[key], (line.x + 10, line.centery), style, room=line.width - 36)
        if key in had:
            pen.picture(icon("tick", 12, palette.BRASS), (line.right - 14, line.centery))
    return len(keys) * (HEIGHT + 2)
