"""The selected man's orders so far, over the action bar: his speed or blows, his actions, and his choices."""

import math
from typing import NamedTuple

from pygame import FRect

from game.rules.hex.reach import CHARGE_RUN
from game.ui.hud.actions import ONE_ROW
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.labels import key_cap
from game.ui.kit.layout import dock, docked
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDTH, HEIGHT, PADDING, GAP = 724, 112, 14, 4
FIRST, SECOND = 156, 114  # the widths of the first two columns
PIP, PIP_PITCH = 11, 15
MOST_DEEDS = 4
LABEL_WIDTH = 64
FREE = Plate(palette.TEXT, radius=PIP / 2)
SPENT = Plate(palette.BRASS, radius=2)
PARRYING = Plate(palette.MOVE, radius=PIP / 2)
LOST = Plate(palette.GROUND, palette.DIMMED, PIP / 2)


class Speed(NamedTuple):
    """`bands` each have their greatest speed and their colour. `run` is None unless he can charge."""

    now: int
    bands: tuple[tuple[int, str], ...]
    run: int | None
    note: str


class Pips(NamedTuple):
    label: str
    looks: tuple[Plate, ...]


class Choice(NamedTuple):
    key: str
    label: str
    note: str = ""
    is_chosen: bool = False
    is_barred: bool = False


class Choices(NamedTuple):
    """In as many rows as they need. With a `shortcut` they stand beside their title, and else under it."""

    title: str
    choices: tuple[Choice, ...]
    shortcut: str = ""


class Orders(NamedTuple):
    """The first column has a `speed`, or else `deeds`."""

    pips: tuple[Pips, ...]
    groups: tuple[Choices, ...]
    speed: Speed | None = None
    deeds: tuple[str, ...] = ()


class OrderSheet(Widget[Orders]):
    """Reports the key of a choice."""

    def paint(self, pen: Pen, values: Orders) -> FRect:
        area = docked(min(WIDTH, dock().width), HEIGHT).move(0, -ONE_ROW - 8)
        pen.panel(area)
        inner = area.inflate(-2 * PADDING, -20)
        first = inner.move_to(width=FIRST)
        second = FRect(first.right + 2 * PADDING - 6, inner.y, SECOND, inner.height)
        third = FRect(
            second.right + PADDING + 4, inner.y, inner.right - second.right - PADDING - 4, inner.height
        )
        for column in (second, third):
            pen.plate(FRect(column.x - 11, column.y, 1, column.height), Plate(palette.LINE, radius=0))
        if values.speed:
            _paint_speed(pen, values.speed, first)
        else:
            _paint_deeds(pen, values.deeds, first)
        _paint_actions(pen, values.pips, second)
        height = (third.height + GAP) / max(1, len(values.groups))
        for place, group in enumerate(values.groups):
            _paint_choices(pen, group, FRect(third.x, third.y + place * height, third.width, height - GAP))
        return area


def _paint_speed(pen: Pen, speed: Speed, area: FRect) -> None:
    top = speed.bands[-1][0]
    pen.text("SPEED", (area.x, area.y + 8), text.CAPITALS)
    pen.text(f"{speed.now} of {top}", (area.right, area.y + 8), Style(17, face="serif"), RIGHT)
    unit, start = (area.width + 2) / top, 0
    for end, colour in speed.bands:
        band = FRect(area.x + start * unit, area.y + 22, max(2, (end - start) * unit - 2), 9)
        pen.plate(band, Plate(colour, radius=2, opacity=0.22))
        if speed.now > start:
            pen.plate(
                band.move_to(width=min(band.width, (speed.now - start) * unit)), Plate(colour, radius=2)
            )
        start = end
    pen.text(speed.note, (area.x, area.y + 44), text.NOTE, room=area.width + 6)
    if speed.run is None:
        return
    is_ready = speed.run >= CHARGE_RUN
    pen.text("CHARGE!" if is_ready else "RUN-UP", (area.x, area.y + 67), text.CAPITALS)
    pen.text(
        f"{min(speed.run, CHARGE_RUN)} of {CHARGE_RUN}",
        (area.right, area.y + 67),
        Style(17, face="serif"),
        RIGHT,
    )
    pitch = (area.width + 2) / CHARGE_RUN
    for place in range(CHARGE_RUN):
        look = SPENT if place < speed.run else plates.WELL._replace(radius=2)
        pen.plate(FRect(area.x + place * pitch, area.y + 81, pitch - 2, 9), look)


def _paint_deeds(pen: Pen, deeds: tuple[str, ...], area: FRect) -> None:
    pen.text("DECLARED", (area.x, area.y + 8), text.CAPITALS)
    if len(deeds) > MOST_DEEDS:
        deeds = (f"{len(deeds) - MOST_DEEDS + 1} blows, and then", *deeds[1 - MOST_DEEDS :])
    for place, deed in enumerate(deeds):
        pen.text(deed, (area.x, area.y + 29 + 18 * place), text.SMALL, room=area.width + 6)


def _paint_actions(pen: Pen, rows: tuple[Pips, ...], area: FRect) -> None:
    pen.text("ACTIONS", (area.x, area.y + 8), text.CAPITALS)
    for place, (label, looks) in enumerate(rows):
        middle, left = area.y + 33 + 23 * place, area.x + 58
        pen.text(label, (area.x, middle), text.SMALL)
        if not looks:
            pen.text("none", (left, middle), text.NOTE)
        pitch = min(PIP_PITCH, (area.right - left) / max(1, len(looks)))
        for number, look in enumerate(looks):
            pen.plate(FRect(left + number * pitch, middle - PIP / 2, PIP, PIP), look)


def _paint_choices(pen: Pen, group: Choices, area: FRect) -> None:
    pen.text(group.title.upper(), (area.x, area.y + 8), text.CAPITALS, room=area.width)
    if group.shortcut:
        pen.picture(key_cap(group.shortcut, line=palette.LINE), (area.x, area.y + 29), 0)
        area, rows = FRect(area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, area.height), 1
    else:
        area, rows = FRect(area.x, area.y + 20, area.width, area.height - 20), 1 + (len(group.choices) > 3)
    columns = max(2, math.ceil(len(group.choices) / rows))
    width, height = (area.width + GAP) / columns, min(48, (area.height + GAP) / rows)
    for place, choice in enumerate(group.choices):
        row, column = divmod(place, columns)
        button = FRect(area.x + column * width, area.y + row * height, width - GAP, height - GAP)
        finish = buttons.DIMMED if choice.is_barred else buttons.BRASS if choice.is_chosen else buttons.PLAIN
        pen.plate(button, finish.under_mouse(pen.spot(choice.key, button)))
        lines = (choice.label, Style(12, finish.ink, "bold"), -7), (choice.note, Style(11, finish.ink), 8)
        for words, style, drop in lines:
            pen.text(words, (button.centerx, button.centery + drop), style, CENTRE, button.width - 4)
