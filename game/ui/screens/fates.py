"""The page of the result that says what became of everybody."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.rules.ruleset import SIDES, Rules
from game.ui.art.miniatures import portrait
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.screens.herald import Fortune, Herald, spoils

GAP = 16
PADDING = 18
HEAD_HEIGHT, ROW_HEIGHT = 78, 50
LEAST_NICHE, LARGEST_FIGURE = 130, 280
PORTRAIT = 46
NAME_LEFT, FATE_LEFT, TALLY_WIDTH = 60.0, 236.0, 52.0


class Fates:
    def __init__(self, herald: Herald[Any]) -> None:
        self._herald = herald
        self.scrolls = [Scroll() for _ in SIDES]

    def paint(self, pen: Pen, state: object, area: FRect) -> None:
        width = (area.width - GAP) / 2
        for side in SIDES:
            self._paint_side(
                pen, state, side, FRect(area.x + side * (width + GAP), area.y, width, area.height)
            )

    def _paint_side(self, pen: Pen, state: object, side: int, area: FRect) -> None:
        inner, middle = area.inflate(-2 * PADDING, 0), area.y + 30
        room = inner.width - paint_heading(pen, self._herald.rules, state, side, area) - GAP
        if gained := spoils(self._herald.gains(state, side)):
            pen.text(gained, (inner.right, middle), Style(17, palette.BRASS, "serif"), RIGHT, room)
        rows = self._herald.fortunes(state, side)
        paint_fortunes(pen, self.scrolls[side], area, ("Fate", self._herald.tally), rows)
        top = area.y + HEAD_HEIGHT + len(rows) * ROW_HEIGHT + GAP
        if rows and (spare := area.bottom - PADDING - top) >= LEAST_NICHE:
            _paint_line_up(pen, rows, side, FRect(inner.x, top, inner.width, spare))


def _paint_line_up(pen: Pen, rows: Sequence[Fortune], side: int, niche: FRect) -> None:
    """A small force is shown large, in the room that its rows leave."""
    pen.plate(niche, plates.NICHES[side])
    pitch = (niche.width - 2 * GAP) / len(rows)
    size = scale.px(min(pitch - GAP, LARGEST_FIGURE)), scale.px(min(niche.height - 2 * GAP, LARGEST_FIGURE))
    for place, fortune in enumerate(rows):
        pen.picture(portrait(fortune.look, size), (niche.x + GAP + (place + 0.5) * pitch, niche.centery))


def paint_fortunes(
    pen: Pen, scroll: Scroll, area: FRect, headings: tuple[str, str], rows: Sequence[Fortune]
) -> None:
    """Under a panel's heading. `headings` stand over the words and over the tallies."""
    inner, sheet = area.inflate(-2 * PADDING, 0), pen.sheet()
    pen.text("WHO", (inner.x + NAME_LEFT, area.y + 64), text.CAPITALS)
    pen.text(headings[0].upper(), (inner.x + FATE_LEFT, area.y + 64), text.CAPITALS)
    pen.text(headings[1].upper(), (inner.right - 8, area.y + 64), text.CAPITALS, RIGHT)
    for place, fortune in enumerate(rows):
        row = FRect(inner.x, place * ROW_HEIGHT, inner.width, ROW_HEIGHT)
        if place % 2 == 0:
            sheet.plate(row, plates.STRIPE)
        _paint_fortune(sheet, fortune, row)
    body = FRect(inner.x, area.y + HEAD_HEIGHT, inner.width, area.height - HEAD_HEIGHT - 12)
    scroll.show(pen, sheet, body, len(rows) * ROW_HEIGHT)


def paint_heading(pen: Pen, rules: Rules[Any], state: object, side: int, area: FRect) -> float:
    """A side's panel, with its name. Returns the width that the name takes."""
    has_won = (outcome := rules.outcome(state)) is not None and outcome.winner == side
    pen.panel(area, plates.PANEL._replace(line=palette.BRASS, line_width=2) if has_won else plates.PANEL)
    left, middle = area.x + PADDING, area.y + 30
    pen.picture(side_mark(side, 18), (left + 9, middle))
    style, room = Style(23, palette.SIDE_TEXT[side], "serif"), area.width - 2 * PADDING - 28
    return 28 + pen.text(rules.sides(state)[side], (left + 28, middle), style, room=room)


def _paint_fortune(pen: Pen, fortune: Fortune, row: FRect) -> None:
    pen.picture(portrait(fortune.look, (scale.px(PORTRAIT), scale.px(PORTRAIT))), (row.x + 28, row.centery))
    upper, lower, room = row.centery - 9, row.centery + 11, FATE_LEFT - NAME_LEFT - 10
    pen.text(fortune.name, (row.x + NAME_LEFT, upper), Style(17, face="serif"), room=room)
    pen.text(fortune.about, (row.x + NAME_LEFT, lower), text.NOTE, room=room)
    left, room = row.x + FATE_LEFT, row.width - FATE_LEFT - TALLY_WIDTH
    style = text.STRONG.coloured(palette.BAD) if fortune.is_loss else text.BODY
    pen.text(fortune.fate, (left, upper if fortune.reasons else row.centery), style, room=room)
    pen.text(fortune.reasons, (left, lower), text.NOTE, room=room)
    pen.text(fortune.tally, (row.right - 10, row.centery), Style(22, palette.BRASS, "serif"), RIGHT)
