"""The result screen: who won, the rolls for pay and loot, and what became of everybody."""

from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.journal import Chosen, worded
from game.engine.requests import Choose, Event
from game.rules.skirmish.state import State
from game.ui.battle.session import Session
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens import scenery
from game.ui.screens.fates import GAP, Fates
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons, sheet_area
from game.ui.screens.reckoning import headline
from game.ui.screens.takings import Takings
from game.ui.umpire.ruling import Told

SECONDS_A_LINE = 0.45
ANSWER = "answer:"


class Shown(NamedTuple):
    state: State
    told: tuple[Told, ...]  # of the rolls after the battle, so far
    question: Choose | None
    is_settled: bool
    on_takings: bool


class ResultScreen(Page):
    """If dice are rolled after the battle it opens on those, and shows them one by one."""

    def __init__(self, session: Session[State], again: Deed, title: Deed) -> None:
        self._session, self._again = session, again
        session.game.asks_for_dice = False
        session.advance()
        self._on_takings = bool(self._to_tell()) or not session.over
        self._lines_due = 0.0
        sheet = ResultSheet(session.match.seed)
        deeds = {"go-on": self._go_on, "takings": self._turn_page, "title": title}
        super().__init__(sheet, deeds, enter="go-on", escape="title")
        self._sheet = sheet
        self.update(0)

    @property
    def state(self) -> State:
        return self._session.game.state

    @property
    def shown(self) -> Shown:
        told, session = self._to_tell(), self._session
        has_caught_up = self._lines_due >= len(told)
        question = session.question if has_caught_up else None
        so_far = tuple(told[: int(self._lines_due)])
        return Shown(self.state, so_far, question, has_caught_up and session.over, self._on_takings)

    def handle(self, event: pygame.Event) -> None:
        question = self.shown.question
        if question and event.type == pygame.KEYDOWN and 0 <= event.key - pygame.K_1 < len(question.options):
            self._session.answer(question.options[event.key - pygame.K_1].key)
        else:
            super().handle(event)
        self.update(0)

    def clicked(self, key: str) -> None:
        if key.startswith(ANSWER):
            self._session.answer(key.removeprefix(ANSWER))

    def update(self, seconds: float) -> None:
        self._session.let_ai_think()
        self._lines_due = min(self._lines_due + seconds / SECONDS_A_LINE, len(self._to_tell()))
        self._sheet.values = self.shown
        self.scrolls = (self._sheet.takings if self._on_takings else self._sheet.fates).scrolls

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)

    def _go_on(self) -> None:
        if not self.shown.is_settled:
            self._lines_due = len(self._to_tell())
        elif self._on_takings:
            self._turn_page()
        else:
            self._again()

    def _turn_page(self) -> None:
        self._on_takings = not self._on_takings

    def _to_tell(self) -> list[Told]:
        """Experience and the like, which need no die and no choice, are left to the other page."""
        eventful = (
            action.entries
            for action in self._session.settling
            if not all(isinstance(entry, Event) for entry in action.entries)
        )
        return [entry for entries in eventful for entry in entries if not isinstance(entry, Chosen)]


class ResultSheet(Widget[Shown]):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.takings, self.fates = Takings(), Fates()
        self._seed = seed

    def paint(self, pen: Pen, values: Shown) -> FRect:
        whole, (verdict, why) = sheet_area(), headline(values.state)
        pen.text(
            verdict, (whole.centerx, whole.y + 28), Style(46, palette.BRASS, "black"), CENTRE, whole.width
        )
        pen.text(why, (whole.centerx, whole.y + 76), Style(18, face="serif"), CENTRE, whole.width)
        body = FRect(whole.x, whole.y + 108, whole.width, whole.height - 108 - BUTTON_HEIGHT - GAP)
        if values.on_takings:
            self.takings.paint(pen, values.state, values.told, values.is_settled, body)
        else:
            self.fates.paint(pen, values.state, body)
        foot = whole.x, whole.bottom - BUTTON_HEIGHT / 2
        if question := values.question:
            asked = worded(
                question.prompt, question.who, question.whom, lambda id: values.state.models[id].name
            )
            pen.text(asked, foot, Style(20, palette.SIDE_TEXT[question.side], "serif"))
        else:
            pen.text(f"Seed {self._seed}", foot, Style(14, palette.QUIET))
        paint_buttons(pen, whole.bottomright, *_buttons(values))
        return whole


def _buttons(shown: Shown) -> list[Button]:
    if shown.question:
        numbered = enumerate(shown.question.options, 1)
        return [Button(ANSWER + each.key, each.label, str(key), style=text.HEADING) for key, each in numbered]
    onward = "Play again" if not shown.on_takings else "The warbands" if shown.is_settled else "Roll the rest"
    back = [Button("takings", "The rolls", style=text.HEADING)] if shown.told and not shown.on_takings else []
    return [
        *back,
        Button("title", "Title", "Esc", style=text.HEADING),
        Button("go-on", onward, "Enter", buttons.BRASS, text.HEADING),
    ]
