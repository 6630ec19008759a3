"""Why a button is dimmed, told beside it."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import scale, text
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget
from game.ui.warband import strokes

WIDTH, PADDING = 300, 12


class Refused(NamedTuple):
    button: FRect
    reason: str
    rule: str


class RefusalTip(Widget[Refused]):
    def paint(self, pen: Pen, values: Refused) -> FRect:
        sheet, room = pen.sheet(), WIDTH - 2 * PADDING
        bottom = PADDING + sheet.paragraph(values.reason, (PADDING, PADDING - 2), text.SMALL, room)
        strokes.rule_link(sheet, "why", values.rule, (PADDING, bottom + 10), room)
        area = FRect(0, 0, WIDTH, bottom + 18 + PADDING)
        area = area.move_to(midbottom=(values.button.centerx, values.button.top - 6)).clamp(
            scale.window().inflate(-2 * PADDING, 0)
        )
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area
