"""Which screen leads to which."""

from typing import Any

import pygame

from game.engine.game import Game
from game.scenarios.match import Match
from game.ui.app import App
from game.ui.battle import BattleScreen
from game.ui.battle.session import Session
from game.ui.screens.draft import Draft
from game.ui.screens.help import Help
from game.ui.screens.menu import Menu
from game.ui.screens.result import ResultScreen
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen


class Flow:
    """Begin with `title`, `play` or `battle`. The set-up screen remembers what was last chosen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._draft = Draft.usual()
        app.shortcuts[pygame.K_F1] = self.help

    def title(self) -> None:
        self._app.show(TitleScreen(self.set_up, self.help, self._app.quit))

    def set_up(self) -> None:
        self._app.show(SetupScreen(self._draft, self.play, self.title))

    def play(self, draft: Draft) -> None:
        self._draft = draft
        self.battle(*draft.begin())
        draft.seed = ""

    def battle(self, match: Match, game: Game[Any]) -> None:
        def over(session: Session[Any]) -> None:
            self._app.show(ResultScreen(session, self.set_up, self.title))

        def menu() -> None:
            self._app.open(Menu(self._app, f"{match.title}, seed {match.seed}", self.help, self.title))

        self._app.show(BattleScreen(self._app, match, game, over, menu))

    def help(self) -> None:
        """Opens it, or closes it if it is open."""
        screen = self._app.screen
        if isinstance(self._app.top, Help):
            self._app.dismiss()
        else:
            match = screen.match if isinstance(screen, BattleScreen) else self._draft.match()
            self._app.open(Help(match, self._app.dismiss))
