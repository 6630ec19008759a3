"""The battle screen: it routes the player's clicks and keys."""

from collections.abc import Callable
from typing import Any

import pygame

from game.engine.game import Game, Place
from game.engine.requests import Refusal
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.ui import hud, keys
from game.ui.app import App
from game.ui.play.display import BattleDisplay
from game.ui.play.session import Session
from game.ui.table.pointer import Gesture

TOP_BAR_ACTIONS = {hud.TopBar.MENU: "menu", hud.TopBar.END: "go-on"}


class BattleScreen(BattleDisplay):
    """The game is shown from its start, or from where it has been `seen` to."""

    def __init__(
        self,
        app: App,
        match: Match,
        game: Game[Any],
        on_over: Callable[[Session[Any]], None],
        on_menu: Callable[[], None],
        *,
        seen: Place | None = None,
        in_process: bool = False,
    ) -> None:
        super().__init__(app, match, game, in_process)
        self._on_over, self._on_menu = on_over, on_menu
        if seen:
            self.theatre.playback.seek(seen)

    def record(self) -> Record:
        """Of the game as it stands at this moment."""
        return Record.of(self.match, self.battle.session.game, self.battle.playback.place)

    def handle(self, event: pygame.Event) -> None:
        try:
            if not any(fitting.handle(event) for fitting in self.fittings):
                self._route(event)
        except Refusal as refusal:
            self.toast.say(self._reason(refusal), refusal.rule)

    def _route(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._fill_in_panels()  # an earlier event of this frame may have changed what they offer
        clicked = [(panel, panel.handle(event)) for panel in self._panels]
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.pointer.drags_wanted = self.measuring or self._wants_drags(event.pos)
        mouse = self.app.mouse
        covered = self.umpire.covers(mouse) or any(rect.collidepoint(mouse) for rect in self._covered)
        gesture = self.theatre.handle(event, covered)
        if gesture and not self.measuring:
            (self._holder or self.battle).click(gesture)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        for panel, key in clicked:
            if key:
                self._click(panel, key)

    def _wants_drags(self, pixel: tuple[int, int]) -> bool:
        at = self.view.camera.to_table(pixel)
        return holder.wants_drags(Gesture(at)) if (holder := self._holder) else self.battle.can_drag_from(at)

    def _click(self, panel: object, key: str) -> None:
        if panel is self.prompt_bar:
            self._choose(key)
        elif panel is self.standing:
            standing = self.battle.session.standing
            del standing[list(standing)[int(key)]]
        elif panel is self.top_bar:
            if action := TOP_BAR_ACTIONS.get(key):
                self._do(action)
        elif panel is not self.card:
            self._do(key)

    def _press(self, press: pygame.Event) -> None:
        prompt = self.prompt_bar.values
        if prompt and (option := keys.numbered(press, prompt.options)):
            self._choose(option[0])
        elif action := keys.group(self.match.ruleset).action(press):
            self._do(action)

    def _choose(self, key: str) -> None:
        if key == hud.PromptBar.ALWAYS:
            self.battle.answer_always()
        else:
            self.battle.choose(key)

    def _do(self, action: str) -> None:
        deeds = self.theatre.controls | {
            "go-on": self._go_on,
            "cancel": self._cancel,
            "menu": self._on_menu,
            "undo": self.battle.undo,
            "ruler": self._toggle_ruler,
        }
        if any(fitting.do(action) for fitting in self.fittings):
            return
        if action in deeds:
            deeds[action]()
        elif not self._holder:
            self.measuring = False
            if action == "repeat":
                self.battle.repeat()
            else:
                self.battle.do(action)

    def _go_on(self) -> None:
        self.toast.values = None  # it may be about orders that the next player must not know of
        if self.battle.over:
            self._on_over(self.battle.session)
        elif warning := self.battle.go_on():
            self.toast.say(warning)

    def _cancel(self) -> None:
        if self.measuring:
            self.measuring = False
        elif not (self.pointer.abandon() or self.battle.back_out()):
            self._on_menu()

    def _toggle_ruler(self) -> None:
        self.measuring = not self.measuring
