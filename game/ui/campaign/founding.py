"""The page on which a campaign is begun."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ai import DEFAULT_LEVEL, MANNERS
from game.campaign import folder
from game.campaign.entering import RIVALS, USUAL_RIVALS
from game.campaign.file import Terms
from game.campaign.running import Campaign
from game.rules.campaign import rounds, tables
from game.rules.campaign.season import PLAYER
from game.rules.skirmish.roster import rating
from game.scenarios.skirmish.own_warbands import legal_by_name
from game.scenarios.skirmish.warbands import Warband, shipped_by_name
from game.ui.campaign.figures import Peopled, paint_parade
from game.ui.campaign.guide import campaigns_guide
from game.ui.campaign.race import what_earns_renown
from game.ui.kit import buttons, fields, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.stepping import step_of, stepped
from game.ui.kit.text import Style
from game.ui.screens import scenery
from game.ui.screens.draft import random_seed
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons, sheet_area, titled
from game.ui.screens.players import AI_LEVELS

HEAD, LIST_WIDTH, TERMS_WIDTH, GAP, ROW = 84, 330, 400, 14, 46
LONGEST_SEED = 9
PROSE = Style(14, palette.QUIET)
BLURB = "Fight your rivals for wyrdstone and renown. The first to the goal wins the charter of the city."
GATHERING = Button("wait", "The rivals are gathering", finish=buttons.DIMMED, style=text.HEADING)
BUTTONS = (
    Button("back", "Back", "Esc", style=text.HEADING),
    Button("begin", "Set out", "Enter", buttons.BRASS, text.HEADING),
)


class Plan(NamedTuple):
    """The first `own` of the warbands are the player's. `terms` has what each row of buttons says."""

    warbands: tuple[Warband, ...]
    own: int
    chosen: int
    terms: dict[str, str]
    is_setting_out: bool = False


class NewCampaign(Page):
    """A warband that is `given` is offered first."""

    guide = staticmethod(campaigns_guide)

    def __init__(
        self, given: Warband | None, begun: Callable[[Campaign], None], build: Deed, back: Deed
    ) -> None:
        kept = (each for each in legal_by_name().values() if not each.roster.seasoned and each != given)
        own = (given, *kept) if given else tuple(kept)
        terms = {
            "rivals": str(USUAL_RIVALS),
            "length": next(iter(tables.frame().lengths)),
            "level": DEFAULT_LEVEL,
        }
        self.plan = Plan((*own, *shipped_by_name().values()), len(own), 0, terms)
        self._begun, self._has_been_drawn = begun, False
        self.seed = TextEntry(limit=LONGEST_SEED, allowed="0123456789")
        deeds = {"begin": self._set_out, "build": build, "back": back}
        super().__init__(_Form(self.plan, self.seed), deeds, enter="begin", escape="back")

    def handle(self, event: pygame.Event) -> None:
        if step := step_of(event):
            self.clicked(f"warband:{stepped(range(len(self.plan.warbands)), self.plan.chosen, step)}")
        elif self.seed.handle(event):
            self.widget.refresh()
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        match key.split(":"):
            case ["warband", place]:
                self.plan = self.plan._replace(chosen=int(place))
            case [term, value]:
                self.plan = self.plan._replace(terms=self.plan.terms | {term: value})
        self.widget.values = self.plan

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)
        self._has_been_drawn = True

    def update(self, seconds: float) -> None:
        """The rivals take a moment to be built, so the page says so first."""
        if self.plan.is_setting_out and self._has_been_drawn:
            self.widget.values = self.plan = self.plan._replace(is_setting_out=False)
            self._begun(self._begin())

    def _set_out(self) -> None:
        self.widget.values = self.plan = self.plan._replace(is_setting_out=True)
        self._has_been_drawn = False

    def _begin(self) -> Campaign:
        warband, chosen = self.plan.warbands[self.plan.chosen], self.plan.terms
        terms = Terms(int(self.seed.text) if self.seed.text else random_seed(), chosen["level"])
        goal = tables.frame().lengths[chosen["length"]]
        return Campaign.begin(warband, int(chosen["rivals"]), goal, terms, folder.new_path(warband.name))


class _Form(Peopled[Plan]):
    def __init__(self, plan: Plan, seed: TextEntry) -> None:
        super().__init__(plan)
        self._seed = seed

    def paint(self, pen: Pen, values: Plan) -> FRect:
        area = sheet_area()
        body = FRect(area.x, area.y + HEAD, area.width, area.height - HEAD - BUTTON_HEIGHT - GAP)
        pen.text("A new campaign", (area.x, area.y + 26), Style(40, face="black"))
        pen.text(BLURB, (area.x, area.y + 63), Style(15, palette.SOFT))
        self._paint_list(pen, titled(pen, body.move_to(width=LIST_WIDTH), "The warband"), values)
        middle = FRect(
            body.x + LIST_WIDTH + GAP, body.y, body.width - LIST_WIDTH - TERMS_WIDTH - 2 * GAP, body.h
        )
        _paint_warband(pen, titled(pen, middle, "On parade"), values.warbands[values.chosen])
        terms = FRect(middle.right + GAP, body.y, TERMS_WIDTH, body.height)
        self._paint_terms(pen, titled(pen, terms, "The terms"), values.terms)
        paint_buttons(pen, area.bottomright, *((GATHERING,) if values.is_setting_out else BUTTONS))
        return area

    def _paint_list(self, pen: Pen, area: FRect, plan: Plan) -> None:
        Button("build", "Build a warband").paint(pen, area.move_to(height=38).move_to(bottom=area.bottom))
        rows, sheet = area.move_to(height=area.height - 48), pen.sheet()
        for place, warband in enumerate(plan.warbands):
            row = FRect(rows.x, place * ROW, rows.width, ROW - 2)
            if sheet.spot(f"warband:{place}", row) or place == plan.chosen:
                sheet.plate(row, plates.STRIPE._replace(line=palette.BRASS * (place == plan.chosen)))
            whose = ("Yours", palette.BRASS) if place < plan.own else ("Ready-made", palette.DIMMED)
            sheet.text(warband.name, (row.x + 10, row.y + 14), text.STRONG, room=row.width - 20)
            sheet.text(
                warband.roster.warband_list.name, (row.x + 10, row.y + 32), text.NOTE, room=row.width - 100
            )
            sheet.text(whose[0], (row.right - 8, row.y + 32), text.NOTE.coloured(whose[1]), RIGHT)
        self.settle(rows, len(plan.warbands) * ROW, (plan.chosen * ROW, (plan.chosen + 1) * ROW))
        self.scroll.show(pen, sheet, rows, len(plan.warbands) * ROW)

    def _paint_terms(self, pen: Pen, area: FRect, terms: dict[str, str]) -> None:
        frame, top = tables.frame(), area.y
        rows = {
            "rivals": (
                "Rivals",
                {str(n): str(n) for n in RIVALS},
                "They keep their own rosters, and fight too.",
            ),
            "length": (
                "Length",
                {each: text.plain(each) for each in frame.lengths},
                f"First to {frame.lengths[terms['length']]} renown. {what_earns_renown()}",
            ),
            "level": (
                "The AI",
                AI_LEVELS,
                f"It leads the rivals in battle. {MANNERS[terms['level']]}",
            ),
        }
        for key, (title, labels, about) in rows.items():
            pen.text(title, (area.x, top + 14), text.HEADING)
            fields.choices(pen, key, FRect(area.x, top + 32, area.width, 36), labels, terms[key])
            top += 96 + pen.paragraph(about, (area.x, top + 74), PROSE, area.width)
        pen.text("Seed", (area.x, top + 14), text.HEADING)
        self._seed.paint(pen, "seed", FRect(area.x, top + 32, area.width, 36), placeholder="Left to chance")
        pen.paragraph("The same seed gives the same rivals and dice.", (area.x, top + 74), PROSE, area.width)


def _paint_warband(pen: Pen, area: FRect, warband: Warband) -> None:
    season = rounds.opening([rounds.Entrant(warband.name, warband.roster, warband.colour)], 0)
    strength = f"{len(warband.warriors)} warriors, rating {rating(warband.warriors)}"
    pen.text(
        f"{strength}, {season.companies[PLAYER].gold} gc left", (area.right, area.y - 16), text.NOTE, RIGHT
    )
    pen.text(
        warband.name, (area.x, area.y + 16), Style(26, palette.SIDE_TEXT[PLAYER], "serif"), room=area.width
    )
    top = area.y + 48 + pen.paragraph(warband.summary, (area.x, area.y + 38), PROSE, area.width, 4)
    paint_parade(pen, FRect(area.x, top, area.width, area.bottom - top), season, season.people, pitch=100)
