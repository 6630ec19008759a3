"""The panel under an exhibit: which step this is, its caption, its dice, and the ways on and back."""

import re
from typing import NamedTuple

from pygame import FRect

from game.ui.exhibit import tray
from game.ui.exhibit.tray import Chip
from game.ui.kit import palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

PADDING = 18
USUAL_HEIGHT = 170  # with two lines and a row of dice
HEAD = 36
BUTTON_HEIGHT, NARROWEST_BUTTON = 40, 112
PIP_PITCH, MOST_PIPS = 20, 16
STYLES = (Style(22, face="book-bold"), Style(19, face="book-bold"), Style(16, face="book-bold"))
MOST_LINES = 6
ASIDE = Style(13, palette.DIMMED, "italic")
INCH_MARK = re.compile(r'(?<=\d)"')  # the face kerns a quotation mark into the space after it
OTHER_DICE = "#ffab6b"


class Caption(NamedTuple):
    """It stands at the foot of `room`. `aside` is the lesson's own caption, if `words` have replaced that."""

    room: FRect
    step: int
    holding: tuple[bool, ...]  # of each step
    words: str
    buttons: tuple[Button, ...]
    aside: str = ""
    chips: tuple[Chip, ...] = ()
    thrown: int = 0
    refusal: str = ""


class CaptionPanel(Widget[Caption]):
    """Reports its buttons, "step N" for a pip, and a die as the umpire's card does."""

    def paint(self, pen: Pen, values: Caption) -> FRect:
        sheet, inner = pen.sheet(), values.room.inflate(-2 * PADDING, 0)
        top: float = HEAD if len(values.holding) > 1 or values.aside else PADDING - 4
        _paint_pips(sheet, values, inner)
        room = _paint_buttons(sheet, values.buttons, inner.right, top + 2) - inner.left
        words = INCH_MARK.sub("″", values.words)
        style = next((each for each in STYLES if len(text.wrapped(words, each, room)) <= 2), STYLES[-1])
        bottom = top + sheet.paragraph(words, (inner.x, top), style, room, MOST_LINES)
        if values.aside:
            bottom += _paint_aside(sheet, values.aside, (inner.x, bottom), room)
        bottom = max(bottom, top + BUTTON_HEIGHT if values.buttons else 0)
        if values.refusal:
            bottom += _paint_refusal(sheet, values.refusal, FRect(inner.x, bottom + 6, inner.width, 0)) + 6
        if values.chips:
            row = FRect(inner.x, bottom + 9, inner.width, tray.HEIGHT)
            tray.paint_tray(sheet, row, values.chips, values.thrown, live=bool(values.buttons))
            bottom = row.bottom
        area = values.room.move_to(height=bottom + PADDING - 3).move_to(bottom=values.room.bottom)
        pen.panel(area, plates.PANEL._replace(line=OTHER_DICE) if values.aside else plates.PANEL)
        pen.paste(sheet, (0, area.top))
        return area


def _paint_pips(pen: Pen, values: Caption, inner: FRect) -> None:
    left, middle, count = inner.left, HEAD / 2 + 2, len(values.holding)
    if count > 1:
        left += pen.text(f"STEP {values.step + 1} OF {count}", (left, middle), text.CAPITALS) + 10
    for number, holds in enumerate(values.holding if 1 < count <= MOST_PIPS else ()):
        spot, colour = FRect(left, middle - 10, PIP_PITCH, 20), palette.BRASS if holds else OTHER_DICE
        is_hovered = bool(values.buttons) and pen.spot(f"step {number}", spot)
        size = 14 if number == values.step or is_hovered else 10
        look = Plate(colour if number <= values.step else palette.GROUND, colour, size / 2)
        pen.plate(FRect(0, 0, size, size).move_to(center=spot.center), look)
        left += PIP_PITCH
    if values.aside:
        pen.text("WITH OTHER DICE", (left + 12 * (count > 1), middle), text.CAPITALS.coloured(OTHER_DICE))
    if values.buttons and values.thrown and count > 1:
        pen.text("Click a die to see what else might have happened", (inner.right, middle), text.NOTE, RIGHT)


def _paint_buttons(pen: Pen, buttons: tuple[Button, ...], right: float, top: float) -> float:
    """Returns where the caption must end."""
    for button in reversed(buttons):
        width = max(NARROWEST_BUTTON, button.width)
        button.paint(pen, FRect(right - width, top, width, BUTTON_HEIGHT))
        right -= width + 8
    return right - 10 * bool(buttons)


def _paint_aside(pen: Pen, caption: str, corner: tuple[float, float], room: float) -> float:
    """Struck out. Returns its height."""
    left, middle = corner[0], corner[1] + ASIDE.line_height / 2 + 2
    left += pen.text("Set aside: ", (left, middle), ASIDE.coloured(OTHER_DICE))
    lines = text.wrapped(caption, ASIDE, corner[0] + room - left, MOST_LINES)
    for line in lines:
        pen.rule((left, middle + 1), pen.text(line, (left, middle), ASIDE), palette.DIMMED)
        middle += ASIDE.line_height
    return len(lines) * ASIDE.line_height + 2


def _paint_refusal(pen: Pen, reason: str, area: FRect) -> float:
    style = Style(15, palette.BAD)
    pen.picture(icon("cross", 15, palette.BAD), (area.x + 8, area.y + style.line_height / 2))
    return pen.paragraph(f"Not allowed. {reason}", (area.x + 24, area.y), style, area.width - 24, 2)
