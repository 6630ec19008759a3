"""Any warband of a campaign: who serves and who has fallen, the story of each, and its rolls of late."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.campaign.journal import Line
from game.rules.campaign.companies import Person
from game.rules.campaign.season import PLAYER, Season
from game.ui import keys
from game.ui.app import App, Screen
from game.ui.campaign import keeping
from game.ui.campaign.figures import Peopled, colour_of, paint_figure, pennant
from game.ui.campaign.person import paint_person, state_of
from game.ui.campaign.stories import paint_story
from game.ui.campaign.tale import PERSON_WIDTH
from game.ui.campaign.telling import IN_CAMP, tellings
from game.ui.campaign.umpiring import Umpire
from game.ui.hud.top_bar import BAR, MIDDLE
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.layout import MARGIN, TOP_BAR_HEIGHT, free_area
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.stepping import step_of, stepped
from game.ui.kit.text import Style
from game.ui.screens import scenery

KEYS = keys.group("campaign")
LIST_WIDTH, ROW = 264, 46
CLOSE = Button("close", "Close", "Esc", buttons.BRASS)
PRINT, SAVE = Button("print", "Print the roster"), Button("save", "Save as a warband")


class Shown(NamedTuple):
    season: Season
    side: int
    who: int

    @property
    def sections(self) -> dict[str, list[Person]]:
        season, serving = self.season, self.season.serving(self.side)
        heroes = season.heroes(self.side)
        return {
            "Heroes": heroes,
            "The rest": [each for each in serving if each not in heroes],
            "Fallen and gone": [each for each in season.people if each.side == self.side and each.gone],
        }

    @property
    def order(self) -> list[int]:
        return [each.id for people in self.sections.values() for each in people]


class WarbandPage(Screen):
    fills_window = True

    def __init__(
        self, app: App, season: Season, journal: Sequence[Line], side: int, on_rule: Callable[[str], None]
    ) -> None:
        self._app, self._shown = app, Shown(season, side, 0)
        self.sheet, self.umpire = _Sheet(), Umpire(season, on_rule)
        self.umpire.tell(
            season, [each for each in tellings(journal, season, side) if each.step not in IN_CAMP]
        )
        self.select(self._shown.order[0])

    def select(self, who: int) -> None:
        self.sheet.values = self._shown = self._shown._replace(who=who)
        self.sheet.story_scroll.offset = 0

    def handle(self, event: pygame.Event) -> None:
        self.umpire.handle(event)
        clicked, (season, side, who) = self.sheet.handle(event) or "", self._shown
        if self.sheet.story_scroll.handle(event, self.sheet.mouse):
            self.sheet.refresh()
        if clicked == CLOSE.key or KEYS.action(event) in ("leave", "warband"):
            self._app.dismiss()
        elif step := step_of(event):
            self.select(stepped(self._shown.order, who, step))
        elif clicked.startswith("person:"):
            self.select(int(clicked.removeprefix("person:")))
        elif clicked in (PRINT.key, SAVE.key):
            (keeping.print_roster if clicked == PRINT.key else keeping.save_warband)(self._app, season, side)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        self.sheet.draw(surface)
        self.umpire.draw(surface)


class _Sheet(Peopled[Shown]):
    def __init__(self) -> None:
        super().__init__()
        self.story_scroll = Scroll()

    def paint(self, pen: Pen, values: Shown) -> FRect:
        area, season, person = free_area(), values.season, values.season.people[values.who]
        roll = area.move_to(width=LIST_WIDTH)
        panel = area.move_to(left=roll.right + MARGIN, width=PERSON_WIDTH)
        story = FRect(panel.right + MARGIN, area.y, area.right - panel.right - MARGIN, area.height)
        _paint_bar(pen, season, values.side)
        self._paint_roll(pen, roll, values)
        paint_person(pen, panel, season, person)
        paint_story(pen, story, season, person, self.story_scroll)
        return scale.window()

    def _paint_roll(self, pen: Pen, area: FRect, shown: Shown) -> None:
        inner, sheet, top, wanted = area.inflate(-20, -16), pen.sheet(), 0.0, (0.0, 0.0)
        for title, people in ((title, people) for title, people in shown.sections.items() if people):
            sheet.text(title.upper(), (inner.x + 4, top + 15), text.CAPITALS)
            top += 28
            for person in people:
                _paint_row(sheet, FRect(inner.x, top, inner.width, ROW - 2), shown, person)
                wanted, top = (top - 28, top + ROW) if person.id == shown.who else wanted, top + ROW
        pen.panel(area)
        self.settle(inner, top, wanted)
        self.scroll.show(pen, sheet, inner, top)


def _paint_row(pen: Pen, row: FRect, shown: Shown, person: Person) -> None:
    if pen.spot(f"person:{person.id}", row) or person.id == shown.who:
        pen.plate(row, plates.STRIPE._replace(line=palette.BRASS * (person.id == shown.who)))
    paint_figure(pen, FRect(row.x + 3, row.y + 2, 40, 40), shown.season, person)
    warrior, state = shown.season.member(person).warrior, state_of(person)
    pen.text(person.name, (row.x + 50, row.y + 14), text.STRONG, room=row.width - 56)
    style = text.NOTE.coloured(palette.BAD) if state else text.NOTE
    taken = pen.text(state or f"{warrior.experience} exp", (row.right - 6, row.y + 32), style, RIGHT)
    pen.text(warrior.title, (row.x + 50, row.y + 32), text.NOTE, room=row.width - taken - 62)


def _paint_bar(pen: Pen, season: Season, side: int) -> None:
    area, company = FRect(0, 0, scale.window().width, TOP_BAR_HEIGHT), season.companies[side]
    pen.plate(area, BAR)
    pen.rule((0, area.bottom - 1), area.width, palette.TRIM)
    right = area.right - 8
    for button in (CLOSE, PRINT, SAVE) if side == PLAYER else (CLOSE, PRINT):
        button.paint(pen, FRect(right - button.width, 7, button.width, 34))
        right -= button.width + 6
    pen.picture(pennant(colour_of(company), 26), (26, MIDDLE))
    left = 64 + pen.text(company.name, (46, MIDDLE), Style(20, face="serif"), room=400)
    about = f"rating {season.rating(side)}, {company.renown} renown, {company.gold} gc"
    kind = season.roster(side).warband_list.name
    pen.text(f"{kind}: {about}", (left, MIDDLE + 1), text.BODY.coloured(palette.QUIET), room=right - left)
