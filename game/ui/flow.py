"""Which screen leads to which."""

import pygame

from game.ui.app import App
from game.ui.battle import BattleScreen, Match
from game.ui.battle.session import Session
from game.ui.screens.draft import Draft
from game.ui.screens.help import Help
from game.ui.screens.menu import Menu
from game.ui.screens.result import ResultScreen
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen


class Flow:
    """Begin with `title` or `battle`. The set-up screen remembers what was last chosen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._draft = Draft.usual()
        app.shortcuts[pygame.K_F1] = self.help

    def title(self) -> None:
        self._app.show(TitleScreen(self.set_up, self.help, self._app.quit))

    def set_up(self) -> None:
        self._app.show(SetupScreen(self._draft, self.battle, self.title))

    def battle(self, match: Match) -> None:
        def over(session: Session) -> None:
            self._app.show(ResultScreen(session, match.seed, self.set_up, self.title))

        def menu() -> None:
            caption = f"{match.scenario.file.name}, seed {match.seed}"
            self._app.open(Menu(self._app, caption, self.help, self.title))

        self._draft = Draft.of(match)
        self._app.show(BattleScreen(self._app, match, over, menu))

    def help(self) -> None:
        """Opens it, or closes it if it is open."""
        if isinstance(self._app.top, Help):
            self._app.dismiss()
        else:
            self._app.open(Help(self._draft.scenario.file, self._app.dismiss))
