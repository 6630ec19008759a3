"""The result screen: who won, and what became of everybody."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.rules.skirmish.state import SIDES, State
from game.ui.art.miniatures import portrait
from game.ui.hud.model_facts import look_of
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens import scenery
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons, sheet_area
from game.ui.screens.reckoning import Fortune, fortunes, headline, spoils

GAP = 16
PADDING = 18
ROW_HEIGHT = 50
PORTRAIT = 46
NAME_LEFT, FATE_LEFT, EXPERIENCE_WIDTH = 60.0, 236.0, 52.0
WYRDSTONE = "#8ff0a4"


class ResultScreen(Page):
    def __init__(self, state: State, seed: int, again: Deed, title: Deed) -> None:
        rolls = _Rolls(state, seed)
        super().__init__(rolls, {"again": again, "title": title}, enter="again", escape="title")
        self.state = state
        self.scrolls += rolls.scrolls

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)


class _Rolls(Widget[State]):
    def __init__(self, state: State, seed: int) -> None:
        super().__init__(state)
        self.scrolls = [Scroll() for _ in SIDES]
        self._seed = seed

    def paint(self, pen: Pen, values: State) -> FRect:
        whole, (verdict, why) = sheet_area(), headline(values)
        pen.text(
            verdict, (whole.centerx, whole.y + 28), Style(46, palette.BRASS, "black"), CENTRE, whole.width
        )
        pen.text(why, (whole.centerx, whole.y + 76), Style(18, face="serif"), CENTRE, whole.width)
        width, top = (whole.width - GAP) / 2, whole.y + 108
        for side in SIDES:
            area = FRect(whole.x + side * (width + GAP), top, width, whole.bottom - BUTTON_HEIGHT - GAP - top)
            self._paint_side(pen, values, side, area)
        pen.text(f"Seed {self._seed}", (whole.x, whole.bottom - BUTTON_HEIGHT / 2), Style(14, palette.QUIET))
        again = Button("again", "Play again", "Enter", buttons.BRASS, text.HEADING)
        paint_buttons(pen, whole.bottomright, Button("title", "Title", "Esc", style=text.HEADING), again)
        return whole

    def _paint_side(self, pen: Pen, state: State, side: int, area: FRect) -> None:
        has_won = state.outcome is not None and state.outcome.winner == side
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS, line_width=2) if has_won else plates.PANEL)
        inner, middle = area.inflate(-2 * PADDING, 0), area.y + 30
        right = inner.right
        if gained := spoils(state, side):
            right -= pen.text(gained, (right, middle), Style(19, WYRDSTONE, "serif"), RIGHT, inner.width / 2)
            right -= pen.picture(icon("shard", 22, WYRDSTONE), (right - 2, middle), RIGHT)
        pen.picture(side_mark(side, 18), (inner.x + 9, middle))
        style = Style(23, palette.SIDE_TEXT[side], "serif")
        pen.text(state.setting.warbands[side], (inner.x + 28, middle), style, room=right - inner.x - 40)
        pen.text("WHO", (inner.x + NAME_LEFT, area.y + 64), text.CAPITALS)
        pen.text("FATE", (inner.x + FATE_LEFT, area.y + 64), text.CAPITALS)
        pen.text("EXPERIENCE", (inner.right - 8, area.y + 64), text.CAPITALS, RIGHT)
        sheet, rows = pen.sheet(), fortunes(state, side)
        for place, fortune in enumerate(rows):
            row = FRect(inner.x, place * ROW_HEIGHT, inner.width, ROW_HEIGHT)
            if place % 2 == 0:
                sheet.plate(row, plates.STRIPE)
            _paint_fortune(sheet, fortune, row)
        body = FRect(inner.x, area.y + 78, inner.width, area.height - 78 - 12)
        self.scrolls[side].show(pen, sheet, body, len(rows) * ROW_HEIGHT)


def _paint_fortune(pen: Pen, fortune: Fortune, row: FRect) -> None:
    look = replace(look_of(replace(fortune.model, mount=None)), posture="standing")
    pen.picture(portrait(look, (scale.px(PORTRAIT), scale.px(PORTRAIT))), (row.x + 28, row.centery))
    upper, lower, room = row.centery - 9, row.centery + 11, FATE_LEFT - NAME_LEFT - 10
    pen.text(fortune.name, (row.x + NAME_LEFT, upper), Style(17, face="serif"), room=room)
    pen.text(fortune.about, (row.x + NAME_LEFT, lower), text.NOTE, room=room)
    left, room = row.x + FATE_LEFT, row.width - FATE_LEFT - EXPERIENCE_WIDTH
    style = text.STRONG.coloured(palette.BAD) if fortune.is_loss else text.BODY
    pen.text(fortune.fate, (left, upper if fortune.reasons else row.centery), style, room=room)
    pen.text(fortune.reasons, (left, lower), text.NOTE, room=room)
    if fortune.experience:
        pen.text(
            f"+{fortune.experience}", (row.right - 10, row.centery), Style(22, palette.BRASS, "serif"), RIGHT
        )
