"""The bar across the top of a campaign: the round, the steps of the aftermath, and the treasury."""

from typing import NamedTuple

from pygame import FRect

from game.rules.campaign.companies import Company
from game.ui import keys
from game.ui.campaign.figures import colour_of, pennant
from game.ui.campaign.telling import STEPS
from game.ui.hud.top_bar import BAR, MIDDLE, paint_phases
from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.layout import TOP_BAR_HEIGHT
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

KEYS = keys.group("campaign")
STEPS_LEFT, STEP_PITCH = 330, 104
WYRDSTONE = "#7fe0a0"
BUTTONS = Button("leave", "Leave", "Esc"), Button("warband", "Warband", KEYS.binding("warband"))


class Standing(NamedTuple):
    company: Company
    round: int
    step: str
    is_unsaved: bool = False


class CampaignBar(Widget[Standing]):
    def paint(self, pen: Pen, values: Standing) -> FRect:
        area, company = FRect(0, 0, scale.window().width, TOP_BAR_HEIGHT), values.company
        pen.plate(area, BAR)
        pen.rule((0, area.bottom - 1), area.width, palette.TRIM)
        pen.picture(pennant(colour_of(company), 26), (26, MIDDLE))
        round = f"Round {values.round}" if values.round else "Setting out"
        rise = 8 * values.is_unsaved
        taken = pen.text(round, (STEPS_LEFT - 14, MIDDLE - rise), text.STRONG.coloured(palette.QUIET), RIGHT)
        if values.is_unsaved:
            pen.text("Not saved", (STEPS_LEFT - 14, MIDDLE + 9), Style(11, palette.BAD, "bold"), RIGHT)
        room = STEPS_LEFT - taken - 72
        pen.text(
            company.name, (46, MIDDLE), text.fitted(company.name, Style(20, face="serif"), room), room=room
        )
        right = area.right - 8
        for button in BUTTONS:
            button.paint(pen, FRect(right - button.width, 7, button.width, 34))
            right -= button.width + 6
        right -= 8 + pen.text(str(company.shards), (right - 8, MIDDLE), text.HEADING, RIGHT)
        right -= 10 + pen.picture(icon("shard", 18, WYRDSTONE), (right - 1, MIDDLE), RIGHT)
        taken = pen.text(f"{company.gold} gc", (right, MIDDLE), text.HEADING.coloured(palette.BRASS), RIGHT)
        pitch = min(STEP_PITCH, (right - taken - STEPS_LEFT - 20) // len(STEPS))
        paint_phases(pen, values.step, tuple(STEPS), pitch, STEPS_LEFT)
        return area
