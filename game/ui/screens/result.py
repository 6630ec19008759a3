"""The result screen: who won, the rolls for pay and loot, and what became of everybody."""

from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.engine.game import Place
from game.engine.journal import Chosen, Rolled, worded
from game.engine.luck import so_far
from game.engine.requests import Choose, Event
from game.ui import keys
from game.ui.app import App
from game.ui.dice import LuckPanel
from game.ui.dice.correcting import offer_correction
from game.ui.dice.cup import Cup, RollBar
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.play.session import Session
from game.ui.screens import scenery
from game.ui.screens.fates import GAP, Fates
from game.ui.screens.herald import Herald, headline, herald_for
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons, sheet_area
from game.ui.screens.takings import Takings, cast_of, middle_of
from game.ui.umpire.ruling import Told
from game.ui.umpire.spots import die_at

KEYS = keys.group("watching")
SECONDS_A_LINE = 0.45
ANSWER = "answer:"
HEAD_HEIGHT = 108
LUCK = Button("luck", "The dice", KEYS.binding("dice"), style=text.HEADING)
REPLAY = Button("replay", "Watch the replay", style=text.HEADING)


class Shown(NamedTuple):
    state: object
    told: tuple[Told, ...]  # of the rolls after the battle, so far
    question: Choose | None
    is_settled: bool
    on_takings: bool
    awaits_dice: bool
    bar_height: float  # of the bar on which dice are typed


class ResultScreen(Page):
    """If dice are rolled after the battle it opens on those, and shows them or asks for them one by one.

    With an `app` to open overlays in, it offers each side's luck and lets those dice be corrected.
    `onward` is the name of the button that does `again`.
    """

    def __init__(
        self,
        session: Session[Any],
        again: Deed,
        title: Deed,
        replay: Deed | None = None,
        *,
        app: App | None = None,
        on_close: Deed = lambda: None,
        onward: str = "Play again",
    ) -> None:
        self._session, self._again, self._app, self._on_close = session, again, app, on_close
        session.advance()
        self._on_takings = bool(self._to_tell()) or not session.over
        self._lines_due = 0.0
        self.bar = RollBar(_under_the_sheet, _under_the_sheet, middle_of(_body()).width)
        self._herald = herald_for(session.match.ruleset)
        self._cup = Cup(
            session, cast_of(self._herald.rules, self.state), lambda since: self._changed(), self.bar
        )
        self._cup.earliest = Place(len(session.game.actions) - len(session.settling))
        extras = [button for button, is_offered in ((LUCK, app), (REPLAY, replay)) if is_offered]
        sheet = ResultSheet(self._herald, session.match.seed, extras, onward)
        deeds = {"go-on": self._go_on, "takings": self._turn_page, "title": title, "luck": self._show_luck}
        super().__init__(sheet, deeds | ({"replay": replay} if replay else {}), enter="go-on", escape="title")
        self._sheet = sheet
        self.update(0)

    @property
    def state(self) -> Any:
        return self._session.game.state

    @property
    def shown(self) -> Shown:
        told, session = tuple(self._to_tell().values()), self._session
        return Shown(
            self.state,
            told[: int(self._lines_due)],
            session.question if self._has_caught_up else None,
            self._has_caught_up and session.over,
            self._on_takings,
            self._cup.slate is not None,
            self.bar.rect.height / scale.factor(),
        )

    def handle(self, event: pygame.Event) -> None:
        question = self.shown.question
        if question and (option := keys.numbered(event, question.options)):
            self._session.answer(option.key)
        elif KEYS.action(event) == "dice":
            self._show_luck()
        elif not self._cup.handle(event):
            super().handle(event)
        self.update(0)

    def clicked(self, key: str) -> None:
        if key.startswith(ANSWER):
            self._session.answer(key.removeprefix(ANSWER))
        elif (die := die_at(key)) and self._app:
            rolls = [place for place, entry in self._to_tell().items() if isinstance(entry, Rolled)]
            game, cast = self._session.game, cast_of(self._herald.rules, self.state)
            offer_correction(
                self._app,
                game,
                rolls[die[0]],
                lambda made: self._changed(),
                die=die[1],
                cast=cast,
                seen=self._seen,
            )

    def update(self, seconds: float) -> None:
        self._session.let_ai_think()
        self._lines_due = min(self._lines_due + seconds / SECONDS_A_LINE, len(self._to_tell()))
        self._cup.hold(self._session.roll_due if self._has_caught_up else None, self._on_takings)
        self._sheet.values = self.shown
        self.scrolls = (self._sheet.takings if self._on_takings else self._sheet.fates).scrolls

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        super().draw(surface)
        self.bar.draw(surface)

    @property
    def _has_caught_up(self) -> bool:
        return self._lines_due >= len(self._to_tell())

    @property
    def _seen(self) -> Place:
        return next(iter(list(self._to_tell())[int(self._lines_due) :]), self._session.game.end)

    def close(self) -> None:
        self._on_close()

    def _go_on(self) -> None:
        if self.shown.awaits_dice:
            self._session.game.asks_for_dice = False
            self._changed()
        elif not self.shown.is_settled:
            self._lines_due = len(self._to_tell())
        elif self._on_takings:
            self._turn_page()
        else:
            self._again()

    def _turn_page(self) -> None:
        self._on_takings = not self._on_takings

    def _show_luck(self) -> None:
        if app := self._app:
            app.open(LuckPanel(app, self._session.match, so_far(self._session.game.actions, self._seen)))

    def _changed(self) -> None:
        """What follows from a person's own die is shown at once."""
        self._session.advance()
        self._lines_due = len(self._to_tell())

    def _to_tell(self) -> dict[Place, Told]:
        """Experience and the like, which need no die and no choice, are left to the other page."""
        settling = self._session.settling
        return {
            Place(number, at): entry
            for number, action in enumerate(settling, len(self._session.game.actions) - len(settling))
            if not all(isinstance(entry, Event) for entry in action.entries)
            for at, entry in enumerate(action.entries)
            if not isinstance(entry, Chosen)
        }


class ResultSheet(Widget[Shown]):
    def __init__(self, herald: Herald[Any], seed: int, extras: list[Button], onward: str) -> None:
        super().__init__()
        self.takings, self.fates = Takings(herald), Fates(herald)
        self._herald, self._seed, self._extras, self._onward = herald, seed, extras, onward

    def paint(self, pen: Pen, values: Shown) -> FRect:
        whole, (verdict, why) = sheet_area(), headline(self._herald, values.state)
        pen.text(
            verdict, (whole.centerx, whole.y + 28), Style(46, palette.BRASS, "black"), CENTRE, whole.width
        )
        pen.text(why, (whole.centerx, whole.y + 76), Style(18, face="serif"), CENTRE, whole.width)
        if values.on_takings:
            spare = values.bar_height and values.bar_height + GAP
            self.takings.paint(pen, values.state, values.told, values.is_settled, _body(), spare)
        else:
            self.fates.paint(pen, values.state, _body())
        foot = whole.x, whole.bottom - BUTTON_HEIGHT / 2
        if question := values.question:
            asked = worded(
                question.prompt, question.who, question.whom, cast_of(self._herald.rules, values.state).name
            )
            pen.text(asked, foot, Style(20, palette.SIDE_TEXT[question.side], "serif"))
        else:
            pen.text(f"Seed {self._seed}", foot, Style(14, palette.QUIET))
        paint_buttons(pen, whole.bottomright, *_buttons(values, self._extras, self._onward))
        return whole


def _body() -> FRect:
    whole = sheet_area()
    return FRect(
        whole.x, whole.y + HEAD_HEIGHT, whole.width, whole.height - HEAD_HEIGHT - BUTTON_HEIGHT - GAP
    )


def _under_the_sheet(width: float, height: float) -> FRect:
    return FRect(0, 0, width, height).move_to(midbottom=_body().midbottom)


def _buttons(shown: Shown, extras: list[Button], last: str) -> list[Button]:
    """A replay is of the whole game, so it waits until all is settled."""
    if shown.question:
        numbered = enumerate(shown.question.options, 1)
        return [Button(ANSWER + each.key, each.label, str(key), style=text.HEADING) for key, each in numbered]
    onward = last if not shown.on_takings else "The warbands" if shown.is_settled else "Roll the rest"
    back = [Button("takings", "The rolls", style=text.HEADING)] if shown.told and not shown.on_takings else []
    return [
        *(button for button in extras if shown.is_settled or button is not REPLAY),
        *back,
        Button("title", "Title", "Esc", style=text.HEADING),
        Button("go-on", onward, "" if shown.awaits_dice else "Enter", buttons.BRASS, text.HEADING),
    ]
