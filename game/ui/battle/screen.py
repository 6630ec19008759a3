"""The battle screen: it routes the player's events, and draws the table and all that lies over it."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace

from game.engine.game import Game
from game.engine.requests import Refusal
from game.rules.skirmish.state import State
from game.table.arranging import lift
from game.ui import hud
from game.ui.app import App, Screen
from game.ui.battle import figures, readouts, scenery
from game.ui.battle.battle import Battle
from game.ui.battle.keys import action_for
from game.ui.battle.match import Match
from game.ui.battle.notes import AdviceLine, ObjectionTip, StandingAnswers
from game.ui.battle.previews import Preview, melee_in_progress
from game.ui.battle.session import STANDING_ANSWERS, Session
from game.ui.kit import scale
from game.ui.table.pointer import Gesture, Pointer
from game.ui.table.view import Scene, TableView
from game.ui.umpire import UmpireColumn

# How far the panels reach in over the table, in interface units.
COVERED_TOP, COVERED_RIGHT, COVERED_BOTTOM = 30, 84, 210


class BattleScreen(Screen):
    """`game` is one to go on with, in place of the match's own from its start."""

    def __init__(
        self,
        app: App,
        match: Match,
        on_over: Callable[[Session], None],
        on_menu: Callable[[], None],
        *,
        game: Game[State] | None = None,
        in_process: bool = False,
    ) -> None:
        self._app, self._on_over, self._on_menu = app, on_over, on_menu
        self._objective = match.setup.scenario.name
        game = game or match.setup.game(match.seed)
        models = game.state.models
        self._table_map = match.scenario.map_for(match.setup.chosen)
        self._painted = self._table_map.battlefield.terrain
        self.view = TableView(self._table_map, hud.table_rect(), _clear_of_panels())
        self.view.expect(hud.look_of(model) for model in models)
        self.pointer = Pointer(self.view.camera)
        self.umpire = UmpireColumn(lambda id: models[id].name, self._side_of, hud.SUBJECTS)
        self.battle = Battle(game, match, self.view.camera, self.umpire, in_process)
        self.top_bar, self.card, self.tool_strip = hud.TopBar(), hud.ModelCard(), hud.ToolStrip()
        self.action_bar, self.prompt_bar, self.standing = hud.ActionBar(), hud.PromptBar(), StandingAnswers()
        self.advice, self.toast, self.odds, self.objection = (
            AdviceLine(),
            hud.Toast(),
            hud.OddsTip(),
            ObjectionTip(),
        )
        self.preview = Preview()
        self.measuring = False
        self._panels = (
            self.standing,
            self.card,
            self.action_bar,
            self.prompt_bar,
            self.tool_strip,
            self.top_bar,
        )

    def handle(self, event: pygame.Event) -> None:
        try:
            self._route(event)
        except Refusal as refusal:
            self.toast.say(readouts.reason(self.battle.shown, refusal), refusal.rule)

    def update(self, seconds: float) -> None:
        self._fit_camera()
        self.battle.update(seconds)
        self._follow_terrain()
        for part in (self.pointer, self.view, self.umpire, self.toast):
            part.update(seconds)
        self.preview = self._previewed()

    def draw(self, surface: pygame.Surface) -> None:
        self._fit_camera()
        self._fill_in_panels()
        self.view.draw(surface, self.scene())
        for widget in (self.advice, *self._panels, self.objection, self.odds, self.toast, self.umpire):
            widget.draw(surface)

    def scene(self) -> Scene:
        ruler = scenery.ruler(self.battle.shown, self.pointer.gesture) if self.measuring else []
        return scenery.scene_of(self.battle, self.preview, self.umpire.lit, ruler)

    def close(self) -> None:
        self.battle.session.close()
        self.view.close()

    def _route(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._fill_in_panels()  # an earlier event of this frame may have changed what they offer
        clicked = [(panel, panel.handle(event)) for panel in self._panels]
        if lit := self.umpire.handle(event):
            self.view.camera.bring_into_view(
                [model.at for model in self.battle.shown.on_table() if model.id in lit]
            )
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.pointer.drags_wanted = self._wants_drags(event.pos)
        covered = any(part.covers(self._app.mouse) for part in (*self._panels, self.umpire))
        gesture = self.pointer.handle(event, covered)
        if gesture and not self.measuring:
            self.battle.click(gesture)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)
        for panel, key in clicked:
            if key:
                self._click(panel, key)

    def _wants_drags(self, pixel: tuple[int, int]) -> bool:
        commander, at = self.battle.commander, self.view.camera.to_table(pixel)
        return self.measuring or bool(commander and commander.can_drag_from(at))

    def _click(self, panel: object, key: str) -> None:
        commander = self.battle.commander
        if panel is self.prompt_bar:
            self._choose(key)
        elif panel is self.standing:
            del self.battle.session.standing[int(key)]
        elif panel is self.top_bar:
            (self._on_menu if key == hud.TopBar.MENU else self._go_on)()
        elif commander and key.isdigit():
            self.measuring = False
            self.battle.take_up(commander.tools[int(key)])
        else:
            self._do(key)

    def _press(self, key: int) -> None:
        prompt = self.prompt_bar.values
        if prompt and 0 <= key - pygame.K_1 < min(9, len(prompt.options)):
            self._choose(prompt.options[key - pygame.K_1][0])
        elif action := action_for(key):
            self._do(action)

    def _choose(self, key: str) -> None:
        commander = self.battle.commander
        if key == hud.PromptBar.ALWAYS:
            self.battle.answer_always()
        elif commander and commander.tool:
            self.battle.answer(commander.tool.choices[int(key)][1])
        else:
            self.battle.answer(key)

    def _do(self, action: str) -> None:
        battle, camera = self.battle, self.view.camera
        deeds: dict[str, Callable[[], None]] = {
            "go-on": self._go_on,
            "next-model": partial(battle.select_next, backward=self.pointer.shift),
            "cancel": self._cancel,
            "undo": battle.undo,
            "place-all": battle.place_all,
            "turn-left": partial(battle.turn_piece, -1),
            "turn-right": partial(battle.turn_piece, 1),
            "ruler": self._toggle_ruler,
            "grid": self.view.toggle_grid,
            "overview": camera.toggle_overview,
            "zoom-in": partial(camera.zoom_by, 1, camera.clear.center),
            "zoom-out": partial(camera.zoom_by, -1, camera.clear.center),
            "speed": battle.playback.change_pace,
        }
        if action in deeds:
            deeds[action]()
        elif battle.commander:
            self.measuring = False
            battle.take_up(battle.commander.tool_for(action))

    def _go_on(self) -> None:
        if self.battle.over:
            self._on_over(self.battle.session)
        elif warning := self.battle.go_on():
            self.toast.say(warning)

    def _cancel(self) -> None:
        commander = self.battle.commander
        if self.measuring:
            self.measuring = False
        elif not (self.pointer.abandon() or (commander and commander.back_out())):
            self._on_menu()

    def _toggle_ruler(self) -> None:
        self.measuring = not self.measuring

    def _side_of(self, id: int) -> int:
        return self.battle.shown.models[id].side

    def _follow_terrain(self) -> None:
        """The table is painted once bare, and once more when the last piece is down."""
        field = self.battle.shown.setting.battlefield
        if field.lifted:
            field = replace(lift(field), lifted=())
        if field.terrain != self._painted:
            self._painted = field.terrain
            self.view.show_map(self._table_map.rearranged(field))

    def _fit_camera(self) -> None:
        if (clear := _clear_of_panels()) != self.view.camera.clear:
            self.view.camera.resize(hud.table_rect(), clear)

    @property
    def _pointing(self) -> Gesture | None:
        return None if self.measuring or self.view.camera.zooming else self.pointer.gesture

    def _previewed(self) -> Preview:
        battle, gesture = self.battle, self._pointing
        if battle.commander:
            return battle.commander.preview(gesture)
        if battle.landscaper:
            return battle.landscaper.preview(gesture)
        question, state = battle.question, battle.shown
        if question and gesture and (model := figures.model_at(state, gesture.at)):
            asked_about = None if question.who is None else state.models[question.who]
            return melee_in_progress(state, model, asked_about) or Preview()
        return Preview()

    def _fill_in_panels(self) -> None:
        battle, state, commander = self.battle, self.battle.shown, self.battle.commander
        self.top_bar.values = readouts.standing(battle, self._objective)
        self.tool_strip.values = readouts.table_tools(battle, self.measuring, self.view.grid)
        self.prompt_bar.values = prompt = readouts.prompt(battle)
        self.action_bar.values = (
            readouts.actions(commander, self.preview) if commander and not prompt else None
        )
        if battle.landscaper:
            self.action_bar.values = readouts.TERRAIN_ACTIONS
        self.standing.values = tuple((side, STANDING_ANSWERS[rule]) for side, rule in battle.session.standing)
        self.advice.values = (
            None if self.toast.values or self.preview.forecast else readouts.advice(battle, self.measuring)
        )
        self.card.values = readouts.card(battle, self._pointing, self.preview)
        self.view.camera.panels = [panel.rect for panel in (*self._panels, self.advice)]
        self.odds.values = readouts.forecast(state, self.preview, self.view.camera)
        self.objection.values = readouts.objection(state, self.preview, self._app.mouse)


def _clear_of_panels() -> pygame.Rect:
    table = hud.table_rect()
    top, right, bottom = map(scale.px, (COVERED_TOP, COVERED_RIGHT, COVERED_BOTTOM))
    return pygame.Rect(table.x, table.y + top, table.w - right, table.h - top - bottom)
