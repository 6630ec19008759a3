"""The selected model's actions, and the strip of tools."""

import math
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.keys import Binding
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.labels import key_cap, key_width
from game.ui.kit.layout import TOOLS_WIDTH, dock, docked, free_area
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

PADDING = 9
GAP = 5
WIDEST, NARROWEST, HEIGHT = 74, 62, 64
ONE_ROW = HEIGHT + 2 * PADDING
TOOL_SIZE = (TOOLS_WIDTH - 2 * GAP, 50)
TALLEST_STRIP = 500  # more tools are made lower, to leave room for the bars at the foot
SHORT_CUT_HEIGHT = 28
TIP_WIDTH = 300
LINE_PITCH = 12  # of a label that takes two lines
LABEL = Style(12, face="bold")


class Action(NamedTuple):
    """A click reports its `key` even while it is dimmed, so that the refusal can be shown."""

    key: str
    icon: str
    label: str
    shortcut: str | Binding = ""
    active: bool = False
    refusal: str = ""  # why it cannot be used now; this dims it
    about: str = ""  # shown on hover when there is no refusal


class ActionBar(Widget[tuple[Action, ...]]):
    """Along the bottom of the table. What does not fit in one row goes into another."""

    def paint(self, pen: Pen, values: tuple[Action, ...]) -> FRect:
        if not values:
            return FRect()
        room = dock().width - 2 * PADDING + GAP
        rows = math.ceil(len(values) / (room // (NARROWEST + GAP)))
        columns = math.ceil(len(values) / rows)
        pitch = min(WIDEST + GAP, room // columns)
        area = docked(columns * pitch - GAP + 2 * PADDING, rows * (HEIGHT + GAP) - GAP + 2 * PADDING)
        pen.panel(area)
        for place, action in enumerate(values):
            row, column = divmod(place, columns)
            corner = area.x + PADDING + column * pitch, area.y + PADDING + row * (HEIGHT + GAP)
            button = FRect(corner, (pitch - GAP, HEIGHT))
            if _paint_action(pen, action, button, icon_size=24):
                _paint_tip(pen, action, midbottom=(button.centerx, area.top - 10))
        return area


class ShortCuts(Widget[tuple[tuple[Action, ...], Rect]]):
    """A row of small buttons that stands on the bars at the foot, whose rect in pixels comes with them."""

    def paint(self, pen: Pen, values: tuple[tuple[Action, ...], Rect]) -> FRect:
        actions, bar = values
        widths = [text.width(each.label, LABEL) + key_width(str(each.shortcut)) + 46 for each in actions]
        area = FRect(0, 0, sum(widths) + GAP * (len(widths) - 1), SHORT_CUT_HEIGHT)
        area.bottomleft = bar.left / scale.factor(), bar.top / scale.factor() - GAP
        area.clamp_ip(dock())
        left = area.left
        for action, width in zip(actions, widths, strict=True):
            button, finish = area.move_to(x=left, width=width), _finish(action)
            is_hovered = pen.spot(action.key, button)
            pen.plate(button, finish.under_mouse(is_hovered))
            pen.picture(icon(action.icon, 14, finish.ink), (left + 16, area.centery))
            pen.text(action.label, (left + 30, area.centery), LABEL.coloured(finish.ink))
            if key := str(action.shortcut):
                cap = key_cap(key, finish.key_ink, finish.key_fill)
                pen.picture(cap, (button.right - 5, area.centery), RIGHT)
            if is_hovered:
                _paint_tip(pen, action, midbottom=(button.centerx, area.top - 10))
            left += width + GAP
        return area


class ToolStrip(Widget[tuple[Action, ...]]):
    """Down the table's right edge, from the top."""

    def paint(self, pen: Pen, values: tuple[Action, ...]) -> FRect:
        width, height = TOOL_SIZE
        height = min(height, (TALLEST_STRIP - GAP) // max(1, len(values)) - GAP)
        area = FRect(0, 0, TOOLS_WIDTH, len(values) * (height + GAP) + GAP)
        area.topright = free_area().topright
        pen.panel(area)
        for place, action in enumerate(values):
            button = FRect(area.x + GAP, area.y + GAP + place * (height + GAP), width, height)
            if _paint_action(pen, action, button, icon_size=18 if height >= 46 else 15):
                _paint_tip(pen, action, midright=(area.left - 10, button.centery))
        return area


def _finish(action: Action) -> buttons.Finish:
    return buttons.DIMMED if action.refusal else buttons.BRASS if action.active else buttons.PLAIN


def _paint_action(pen: Pen, action: Action, area: FRect, icon_size: float) -> bool:
    """True while the mouse is over it."""
    finish = _finish(action)
    is_hovered = pen.spot(action.key, area)
    pen.plate(area, finish.under_mouse(is_hovered))
    # In a narrow button the icon stands aside for the key cap.
    across = min(area.centerx, area.right - 24 - icon_size / 2) if str(action.shortcut) else area.centerx
    style, room = LABEL.coloured(finish.ink), area.width - 4
    if text.width(action.label, style) > room:
        style = style._replace(size=11)
    lines = text.wrapped(action.label, style, room, most_lines=2)
    rise = LINE_PITCH * (len(lines) - 1)
    pen.picture(icon(action.icon, icon_size, finish.ink), (across, area.y + area.height * 0.39 - rise / 2))
    for row, line in enumerate(lines):
        pen.text(line, (area.centerx, area.bottom - 12 - rise + row * LINE_PITCH), style, CENTRE, room)
    if str(action.shortcut):
        pen.picture(
            key_cap(str(action.shortcut), finish.key_ink, finish.key_fill),
            (area.right - 3, area.y + 12),
            RIGHT,
        )
    return is_hovered


def _paint_tip(pen: Pen, action: Action, **anchor: tuple[float, float]) -> None:
    if words := action.refusal or action.about:
        paint_tip(pen, words, palette.BAD if action.refusal else palette.TEXT, **anchor)


def paint_tip(pen: Pen, words: str, colour: str, **anchor: tuple[float, float]) -> None:
    style = text.SMALL.coloured(colour)
    lines = text.wrapped(words, style, TIP_WIDTH)
    size = max(text.width(line, style) for line in lines) + 24, len(lines) * style.line_height + 16
    area = FRect((0, 0), size).move_to(**anchor).clamp(free_area())
    pen.panel(area)
    pen.paragraph(words, (area.x + 12, area.y + 8), style, TIP_WIDTH)
