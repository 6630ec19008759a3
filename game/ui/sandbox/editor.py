"""The fitting that switches a battle between being played and being edited."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from game.engine.game import Place
from game.engine.requests import Choose, Event, literal
from game.scenarios.sandbox.fields import SANDBOX, refusal
from game.scenarios.sandbox.workshop import PLAY_ON, Edit, Handle, workshop_for
from game.table.geometry import Point
from game.ui.hud import Action
from game.ui.kit import layout
from game.ui.kit.repeating import EDITING, HeldKey
from game.ui.play import BattleScreen
from game.ui.play.fitting import Fitting
from game.ui.play.keys import bound
from game.ui.sandbox.controls import read_spot
from game.ui.sandbox.desk import SEARCH, THING, Desk
from game.ui.sandbox.hand import Hand
from game.ui.sandbox.hint import Hint, advice_for
from game.ui.sandbox.naming import NameDialog, Watch
from game.ui.sandbox.panel import DEEDS, KEYS, WIDTH, Panel
from game.ui.table.camera import USUAL_INCHES_HIGH, Camera
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene

IN_A_RULING = "A ruling is under way. Finish it, or undo it, before you edit."


class Editor(Fitting):
    """Opening it changes nothing. The first edit pauses the game, and a game that is paused opens it."""

    def __init__(self, screen: BattleScreen, watch: Watch) -> None:
        self._watch = watch
        self._screen, self._battle, self._theatre = screen, screen.battle, screen.theatre
        self._game, self._workshop = screen.battle.session.game, workshop_for(screen.match.ruleset)
        self.desk = Desk(self._workshop, lambda: self._game.state, self._make)
        self.panel, self.hint = Panel(self._theatre.craft), Hint()
        self._hand, self._held = Hand(self.desk, self._theatre.craft), HeldKey(EDITING)
        self._covered_in_play = self._theatre.covered
        self._state_on_panel: object = None
        self._is_carrying = False  # the button is still down on what was picked from the panel
        self._follow_the_game()
        if self.has_the_table:
            self._battle.look_at(self._theatre.places() or [_middle_beside_panel(self._theatre.camera)])

    @property
    def has_the_table(self) -> bool:
        return self.panel.values is not None

    def way_on(self) -> tuple[str, bool]:
        return "Play", True

    def tools(self) -> Sequence[Action]:
        if self.has_the_table:
            return [bound("edit", "play", "Play", active=True)]
        return [bound("edit", "edit", "Edit", refusal="" if self._game.is_between_rules else IN_A_RULING)]

    def do(self, action: str) -> bool:
        if not self.has_the_table:
            if action == "edit":
                self._begin()
            return action == "edit"
        if action in ("edit", "go-on"):
            self._play()
            return True
        return action == "cancel" and self._put_down()

    def handle(self, event: pygame.Event) -> bool:
        self._follow_the_game()
        clicked = self.panel.handle(event)
        self._held.notice(event)
        if not self.has_the_table:
            return False
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.panel.refresh()
            return self._press(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.panel.refresh()
            self._click_panel(clicked)
        elif event.type == pygame.MOUSEBUTTONUP and self._is_carrying:
            self._is_carrying = False
            if gesture := self._screen.pointing:
                self.click(gesture)
        return False

    def panels(self) -> Sequence[pygame.Rect]:
        return [self.panel.rect, self.hint.rect]

    def wants_drags(self, gesture: Gesture) -> bool:
        return self._hand.can_drag_from(gesture.at)

    def click(self, gesture: Gesture) -> None:
        desk = self.desk
        self.panel.refresh()
        if edit := self._hand.edit_for(gesture):
            self._make(edit)
            if desk.in_hand not in self._workshop.stock(desk.state) or not gesture.secondary:
                desk.in_hand = None
        elif not gesture.secondary:
            desk.select(handle := self._workshop.handle_at(desk.state, gesture.at))
            if handle:
                desk.open(THING)

    def update(self, seconds: float) -> None:
        self._follow_the_game()
        for press in self._held.due(seconds) if self.desk.focus else ():
            self.handle(press)
        if self.has_the_table and self.panel.portraits.sculpt_one():
            self.panel.refresh()

    def dress(self, scene: Scene) -> Scene:
        return self._hand.dress(scene, self._screen.pointing) if self.has_the_table else scene

    def draw(self, surface: pygame.Surface) -> None:
        self.hint.values = advice_for(self.desk, self.panel.hovered) if self.has_the_table else None
        for widget in (self.hint, self.panel):
            widget.draw(surface)

    @property
    def _is_paused(self) -> bool:
        return isinstance(self._game.pending, Choose) and self._game.pending.rule == SANDBOX

    def _follow_the_game(self) -> None:
        """An undo, or a corrected die, may have taken it anywhere."""
        game, desk, playback = self._game, self.desk, self._battle.playback
        if self._is_paused != self.has_the_table and (self._is_paused or not game.is_between_rules):
            self._show_panel(self._is_paused)
        if not self.has_the_table:
            return
        if playback.place < playback.end:
            playback.seek(playback.end)
        if game.state is not self._state_on_panel:
            self._state_on_panel = game.state
            if desk.selected and not self._workshop.base_of(game.state, desk.selected):
                desk.select(None)
            if desk.in_hand and desk.in_hand not in self._workshop.stock(game.state):
                desk.in_hand = None
            self.panel.refresh()

    def _show_panel(self, is_shown: bool) -> None:
        self.desk.open(self.desk.tab)
        self.desk.in_hand, self._state_on_panel = None, None
        self.panel.values = self.desk if is_shown else None
        _, top, right, _ = self._covered_in_play
        self._theatre.covered = (WIDTH + layout.MARGIN, top, right, 40) if is_shown else self._covered_in_play
        self._theatre.fit_camera()

    def _begin(self) -> None:
        if not self._game.is_between_rules:
            raise refusal(IN_A_RULING)
        self._battle.playback.seek(self._battle.playback.end)
        self._show_panel(True)
        self._follow_the_game()

    def _play(self) -> None:
        if self._is_paused:
            self._workshop.check_playable(self._game.state)
            self._battle.answer(PLAY_ON)
        self._show_panel(False)
        self._battle.guard()

    def _make(self, edit: Edit) -> None:
        if edit.state != self._game.state:
            place = Place(len(self._game.actions) - (self._game.pending is not None))
            self._game.edit(edit.state, Event(SANDBOX, None, literal(edit.words)))
            self._battle.changed(place)
        if edit.handle or self.desk.tab == THING or self.desk.in_hand:
            self.desk.select(edit.handle)
        self._follow_the_game()

    def _put_down(self) -> bool:
        """Escape lets go of one thing at a time. False if there is nothing left to."""
        desk = self.desk
        if self._screen.measuring or not (desk.in_hand or desk.selected):
            return False
        if not self._screen.pointer.abandon():
            desk.selected, desk.in_hand = desk.selected if desk.in_hand else None, None
        self.panel.refresh()
        return True

    def _press(self, event: pygame.Event) -> bool:
        desk = self.desk
        if desk.focus:
            if KEYS.action(event) in ("edit", "save"):
                desk.finish_typing()
                return False
            desk.type(event)
            return True
        if action := KEYS.own_action(event):
            self._do_to_selected(action)
            return True
        return False

    def _click_panel(self, key: str | None) -> None:
        """Any click but one in the box ends the typing there."""
        desk, (verb, subject, value) = self.desk, read_spot(key or "||")
        if desk.focus and desk.focus == (SEARCH if verb == "search" else subject if verb == "type" else None):
            (desk.search if verb == "search" else desk.entry).point(self.panel.mouse)
            return
        if desk.focus:
            desk.finish_typing()
        if verb == "save":
            self._screen.app.open(NameDialog(self._screen, subject, self._watch))
        elif verb in (deed for deed, _, _ in DEEDS):
            self._do_to_selected(verb)
        elif verb == "select":
            desk.select(Handle(int(subject)))
            self._theatre.camera.bring_into_view(self._theatre.places([int(subject)]))
        elif verb:
            desk.click(verb, subject, value)
            self._is_carrying = verb == "stock" and desk.in_hand is not None

    def _do_to_selected(self, verb: str) -> None:
        workshop, state, handle = self._workshop, self._game.state, self.desk.selected
        if handle and (base := workshop.base_of(state, handle)):
            deeds: dict[str, Callable[[Any, Handle], Edit]] = {
                "turn-left": partial(workshop.turn, facing=base.facing - workshop.turn_step),
                "turn-right": partial(workshop.turn, facing=base.facing + workshop.turn_step),
                "copy": workshop.copy,
                "remove": workshop.remove,
            }
            self._make(deeds[verb](state, handle))


def _middle_beside_panel(camera: Camera) -> Point:
    """Where to look, so that the middle of the table is in the middle of what the panel leaves."""
    aside = (camera.clear.centerx - camera.viewport.centerx) * USUAL_INCHES_HIGH / camera.viewport.height
    return camera.table_size[0] / 2 - aside, camera.table_size[1] / 2


def editor_for(screen: BattleScreen, watch: Watch) -> Fitting:
    """`watch` opens a lesson that has been saved."""
    return Editor(screen, watch)
