"""The page of the result on which pay and loot are rolled."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.ruleset import SIDES, Rules
from game.ui.art.miniatures import portrait
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.ornaments import vignette
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.screens.fates import GAP, PADDING, paint_heading
from game.ui.screens.herald import Fortune, Herald
from game.ui.umpire.ruling import Cast, Told
from game.ui.umpire.workings import Workings

PURSE_WIDTH = 372
NAME_HEIGHT, AMOUNT_WIDTH = 27, 46
HEAD_HEIGHT = 58
ABREAST, FIGURE = 3, 62


class Takings:
    """The umpire's sheet, between the warbands and their gains. It keeps its newest line in view."""

    def __init__(self, herald: Herald[Any]) -> None:
        self._herald = herald
        self._sheet, self._purses = Scroll(), [Scroll() for _ in SIDES]
        self.scrolls = [self._sheet, *self._purses]
        self._written = (0, 0.0)

    def paint(
        self, pen: Pen, state: object, told: Sequence[Told], is_settled: bool, area: FRect, spare: float
    ) -> None:
        """`spare` is left free under the umpire's sheet."""
        blank = self._paint_sheet(pen, state, told, middle_of(area).move_to(height=area.height - spare))
        if is_settled:
            vignette(pen, blank, "horseshoe", "Nothing more is to be rolled.")
        for side in SIDES:
            purse = FRect(area.x + side * (area.width - PURSE_WIDTH), area.y, PURSE_WIDTH, area.height)
            paint_heading(pen, self._herald.rules, state, side, purse)
            if is_settled:
                self._paint_gains(pen, state, side, _body(purse))

    def _paint_sheet(self, pen: Pen, state: object, told: Sequence[Told], area: FRect) -> FRect:
        """Returns the part that is still blank."""
        pen.parchment(area)
        body = _body(area)
        pen.text("After the battle", (body.x, area.y + 30), Style(23, palette.INK, "black"))
        workings = Workings(
            pen.sheet(), cast_of(self._herald.rules, state), body.x, body.width, live_dice=True
        )
        for entry in told:
            workings.write(entry, briefly=True)
        if (len(told), area.height) != self._written:
            self._written, self._sheet.offset = (len(told), area.height), workings.height
        self._sheet.show(pen, workings.sheet, body.inflate(8, 0), workings.height)
        return body.move_to(y=body.y + workings.height, height=body.height - workings.height)

    def _paint_gains(self, pen: Pen, state: object, side: int, body: FRect) -> None:
        sheet, gained = pen.sheet(), self._herald.gains(state, side)
        if not gained:
            sheet.text("Nothing to take home", (body.x, NAME_HEIGHT / 2), Style(16, palette.QUIET, "italic"))
        top = 0.0
        for place, gain in enumerate(gained):
            row = FRect(body.x, top, body.width, 0)
            room = row.width - 20 - AMOUNT_WIDTH
            row.height = (
                NAME_HEIGHT + len(text.wrapped(gain.reason, text.NOTE, room)) * text.NOTE.line_height + 6
            )
            if place % 2 == 0:
                sheet.plate(row, plates.STRIPE)
            sheet.text(
                str(gain.amount), (row.right - 10, row.centery), Style(22, palette.BRASS, "serif"), RIGHT
            )
            sheet.text(gain.name, (row.x + 10, top + 15), Style(17, face="serif"), room=room)
            sheet.paragraph(gain.reason, (row.x + 10, top + NAME_HEIGHT), text.NOTE, room)
            top = row.bottom
        top = max(top, NAME_HEIGHT) + GAP
        sheet.rule((body.x, top - GAP / 2), body.width)
        fortunes = self._herald.fortunes(state, side)
        for first in range(0, len(fortunes), ABREAST):
            top += _paint_rank(sheet, fortunes[first : first + ABREAST], body.move_to(top=top))
        self._purses[side].show(pen, sheet, body, top)


def _paint_rank(pen: Pen, fortunes: Sequence[Fortune], area: FRect) -> float:
    """Figures side by side, with the losses in red. Returns their height."""
    pitch, bottom = area.width / ABREAST, area.y
    for place, fortune in enumerate(fortunes):
        middle, top = area.x + (place + 0.5) * pitch, area.y + FIGURE
        pen.picture(portrait(fortune.look, (scale.px(FIGURE), scale.px(FIGURE))), (middle, top - FIGURE / 2))
        fate = text.NOTE.coloured(palette.BAD) if fortune.is_loss else text.NOTE
        for words, style in ((fortune.name, text.SMALL_STRONG), (fortune.fate, fate)):
            for line in text.wrapped(words, style, pitch - 10):
                pen.text(line, (middle, top + style.line_height / 2), style, CENTRE)
                top += style.line_height
        bottom = max(bottom, top)
    return bottom - area.y + 6


def middle_of(area: FRect) -> FRect:
    """What lies between the purses."""
    return area.inflate(-2 * (PURSE_WIDTH + GAP), 0)


def cast_of(rules: Rules[Any], state: object) -> Cast:
    return Cast(partial(rules.name, state), partial(rules.side_of, state))


def _body(panel: FRect) -> FRect:
    return FRect(
        panel.x + PADDING, panel.y + HEAD_HEIGHT, panel.width - 2 * PADDING, panel.height - HEAD_HEIGHT - 12
    )
