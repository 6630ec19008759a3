"""Asks who is to play on from a moment of a lesson."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.ai import DEFAULT_LEVEL
from game.engine.game import Game
from game.engine.journal import Entry
from game.rules.ruleset import SIDES
from game.scenarios.lessons.taking_over import game_from
from game.scenarios.lessons.telling import Performance
from game.scenarios.match import PERSON, Match
from game.scenarios.systems import system
from game.ui.app import App, Screen, is_key
from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.choices import Choice, paint_choice
from game.ui.kit.icons import SIDE_MARKS
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget
from game.ui.screens.draft import random_seed

TakeOver = Callable[[Match, Game[Any]], None]

WIDTH, PADDING = 600, 28
PLAYERS = {
    "1": (PERSON, DEFAULT_LEVEL),
    "2": (DEFAULT_LEVEL, PERSON),
    "3": (PERSON, PERSON),
    "4": (PERSON, PERSON),
}
SANDBOX = "4"


class Offer(NamedTuple):
    """With a reason for `no_game`, there is only the sandbox."""

    sides: tuple[str, str]
    no_game: str


class TakeOverMenu(Screen):
    """It dismisses itself before it hands the game over."""

    def __init__(
        self, app: App, performance: Performance, told: Sequence[Entry], match: Match, take_over: TakeOver
    ) -> None:
        self._app, self._take_over = app, take_over
        self._performance, self._told, self._match = performance, told, match
        rules, game = system(match.ruleset).rules, game_from(performance, told, replace(match, sandbox=True))
        if rules.outcome(game.state):
            no_game = "The game is over by now. Step back to play on."
        else:
            has_both = all(rules.strength(game.state, side) for side in SIDES)
            no_game = "" if has_both else "One side has nobody left to fight with."
        self._offer = Offer(rules.sides(game.state), no_game)
        self.box = _Box(self._offer)

    def handle(self, event: pygame.Event) -> None:
        chosen = pygame.key.name(event.key) if event.type == pygame.KEYDOWN else self.box.handle(event)
        if chosen == "cancel" or is_key(event, pygame.K_ESCAPE):
            self._app.dismiss()
        elif chosen in PLAYERS and (chosen == SANDBOX or not self._offer.no_game):
            seed = random_seed()
            match = replace(self._match, players=PLAYERS[chosen], seed=seed, sandbox=chosen == SANDBOX)
            self._app.dismiss()
            self._take_over(match, game_from(self._performance, self._told, match))

    def draw(self, surface: pygame.Surface) -> None:
        self.box.draw(surface)


class _Box(Widget[Offer]):
    def paint(self, pen: Pen, values: Offer) -> FRect:
        sheet, room, top = pen.sheet(), WIDTH - 2 * PADDING, 96.0
        sheet.text("Take over", (PADDING, 40), text.TITLE)
        note = text.BODY.coloured(palette.BAD if values.no_game else palette.QUIET)
        sheet.text(
            values.no_game or "Play on with fresh dice. Any open battle is saved and closed.",
            (PADDING, 72),
            note,
        )
        for choice in _choices(values.sides):
            is_dimmed = bool(values.no_game) and choice.key != SANDBOX
            top += paint_choice(sheet, choice, (PADDING, top), room, is_dimmed)
        foot = FRect(WIDTH - PADDING - 200, top + 10, 200, 38)
        Button("cancel", "Back to the lesson", "Esc").paint(sheet, foot)
        area = FRect(0, 0, WIDTH, foot.bottom + PADDING).move_to(center=scale.window().center)
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area


def _choices(sides: tuple[str, str]) -> list[Choice]:
    against = [
        Choice(key, SIDE_MARKS[side], f"Play {sides[side]}", f"The computer plays {sides[1 - side]}.", key)
        for side, key in enumerate("12")
    ]
    return [
        *against,
        Choice("3", "weapons", "Play both sides", "Alone, or with a friend at this screen.", "3"),
        Choice(
            SANDBOX, "place", "Open in the sandbox", "Move and change anything, and undo freely.", SANDBOX
        ),
    ]
