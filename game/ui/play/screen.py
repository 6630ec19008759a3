"""The battle screen: it routes the player's events, and draws the table and all that lies over it."""

from collections.abc import Callable
from typing import Any

import pygame

from game.engine.game import Game, Place
from game.engine.requests import Refusal
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.ui import hud, keys
from game.ui.app import App, Screen
from game.ui.kit.widget import Widget
from game.ui.play.battle import battle_for
from game.ui.play.counsel import Hint, Why
from game.ui.play.fitting import Fitting
from game.ui.play.keys import bound
from game.ui.play.notes import Advice, AdviceLine, Brief, Briefing, Objection, ObjectionTip, StandingAnswers
from game.ui.play.session import Session
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

RULER_ADVICE = Advice("Ruler", "Drag from one place or model to another.")
TOP_BAR_ACTIONS = {hud.TopBar.MENU: "menu", hud.TopBar.END: "go-on"}
NO_UNDO = {False: "Nothing to undo: no open order since the last die.", True: "Nothing to undo."}


class BattleScreen(Screen):
    """The game is shown from its start, or from where it has been `seen` to. Add to `fittings` at will."""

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
        self.app, self.match, self._on_over, self._on_menu = app, match, on_over, on_menu
        session = Session(game, match, in_process)
        self.theatre = Theatre(match, game)
        self.view, self.pointer, self.umpire = self.theatre.view, self.theatre.pointer, self.theatre.umpire
        self.battle = battle_for(session, self.theatre)
        self.top_bar, self.card, self.tool_strip = hud.TopBar(), hud.ModelCard(), hud.ToolStrip()
        self.action_bar, self.prompt_bar, self.standing = hud.ActionBar(), hud.PromptBar(), StandingAnswers()
        self.short_cuts, self.briefing = hud.ShortCuts(), Briefing()
        self.advice, self.toast = AdviceLine(), hud.Toast()
        self.odds, self.objection = hud.OddsTip(), ObjectionTip()
        self.hint = Hint(self.battle, self.toast.say, lambda: self._holder is None)
        self.why: Why = Why(
            self.theatre, session.minds, self.toast.say, lambda: self._holder in (None, self.why)
        )
        self.fittings: list[Fitting] = [self.why, self.hint]
        self.measuring = False
        self._needs_briefing = bool(match.people) and not match.sandbox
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

    def update(self, seconds: float) -> None:
        if self.why.has_the_table:
            self.why.hold(seconds)
        else:
            self.battle.think()
            self.theatre.update(seconds)
            self.battle.update(seconds)
        if setbacks := self.battle.setbacks:
            self.toast.say(" ".join(dict.fromkeys(map(self._reason, setbacks))), setbacks[0].rule)
            setbacks.clear()
        self.toast.update(seconds)
        for fitting in self.fittings:
            fitting.update(seconds)
        self.battle.point(None if self._holder else self.pointing)
        if short_cut := self.short_cuts.hovered:
            self.battle.point_at_short_cut(short_cut)

    def draw(self, surface: pygame.Surface) -> None:
        self.theatre.fit_camera()
        self._fill_in_panels()
        tips = self.briefing, self.objection, self.odds, self.toast
        self.view.draw(surface, self.scene(), [tip.rect for tip in tips])
        for widget in (self.advice, *self._panels):
            widget.draw(surface)
        for fitting in self.fittings:
            fitting.draw(surface)
        for tip in (*tips, self.umpire):
            tip.draw(surface)

    def scene(self) -> Scene:
        scene = self.theatre.scene()
        if not (self._holder or self._is_hint_alone):
            scene = self.battle.dress(scene)
        for fitting in self.fittings:
            scene = fitting.dress(scene)
        return self.theatre.with_ruler(scene) if self.measuring else scene

    def close(self) -> None:
        for fitting in self.fittings:
            fitting.close()
        self.battle.session.close()
        self.theatre.close()

    @property
    def pointing(self) -> Gesture | None:
        """Nowhere during a zoom, nor in the frame that ends it, which has enough to do without a preview."""
        camera = self.view.camera
        return None if self.measuring or camera.zooming or camera.was_zooming else self.pointer.gesture

    @property
    def _holder(self) -> Fitting | None:
        return next((fitting for fitting in self.fittings if fitting.has_the_table), None)

    @property
    def _is_coached(self) -> bool:
        return any(fitting.gives_advice for fitting in self.fittings)

    @property
    def _is_hint_alone(self) -> bool:
        """The selected piece's guides would muddle it, so they wait until the table is pointed at."""
        return bool(self.hint.thought) and self.pointing is None and not self.battle.question

    @property
    def _panels(self) -> tuple[Widget[Any], ...]:
        own = () if self._holder else self.battle.panels()
        at_the_foot = self.short_cuts, self.action_bar, self.prompt_bar
        return self.standing, self.card, *own, *at_the_foot, self.tool_strip, self.top_bar

    @property
    def _covered(self) -> list[pygame.Rect]:
        return [
            *(panel.rect for panel in self._panels),
            *(rect for each in self.fittings for rect in each.panels()),
        ]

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

    def _reason(self, refusal: Refusal) -> str:
        return self.theatre.said(refusal.reason, refusal.who, refusal.whom)

    def _tools(self) -> tuple[hud.Action, ...]:
        no_undo = "" if self.battle.can_undo else NO_UNDO[self.match.sandbox]
        return (
            bound("undo", "undo", "Undo", refusal=no_undo),
            bound("speed", "speed", self.battle.playback.pace.value),
            bound("ruler", "ruler", "Ruler", self.measuring),
            bound("grid", "grid", "Grid on" if self.view.grid else "Grid off"),
            bound("overview", "search", "Table"),
            *(tool for fitting in self.fittings for tool in fitting.tools()),
        )

    def _fill_in_panels(self) -> None:
        battle, session = self.battle, self.battle.session
        asked = session.question.side if session.question and battle.playback.caught_up else None
        standing = self.theatre.standing(*(self._holder or battle).way_on(), asked)
        self.top_bar.values = self.why.back_then(standing)._replace(explains=bool(self.match.summary))
        self.tool_strip.values = self._tools()
        self.standing.values = tuple((side, words) for (side, _), words in session.standing.items())
        self.view.camera.panels = [*self._covered, self.advice.rect]
        self.toast.keep_off(self._covered)
        if self._holder:
            self._put_controls_away()
        else:
            self._fill_in_controls()
        self._fill_in_briefing(is_setting_up=not standing.round)

    def _fill_in_briefing(self, is_setting_up: bool) -> None:
        """It is shown unasked during set-up, until the mouse wants the ground beneath it."""
        is_in_the_way = self.briefing.covers(self.app.mouse) or self._is_coached or bool(self._holder)
        self._needs_briefing &= is_setting_up and not is_in_the_way
        is_unasked = self._needs_briefing and not self.battle.session.roll_due
        is_wanted = is_unasked or self.top_bar.hovered == hud.TopBar.OBJECTIVE
        is_at_foot = is_unasked and not (self.action_bar.values or self.prompt_bar.values)
        brief = Brief(self.match.summary, is_at_foot)
        self.briefing.values = brief if is_wanted and brief.words else None

    def _put_controls_away(self) -> None:
        bars = self.prompt_bar, self.action_bar, self.short_cuts
        for widget in (*bars, self.advice, self.card, self.odds, self.objection):
            widget.values = None

    def _fill_in_controls(self) -> None:
        battle = self.battle
        self.prompt_bar.values = prompt = battle.prompt()
        self.action_bar.values = None if prompt else battle.actions()
        short_cuts = battle.short_cuts() if self.action_bar.values and not self._is_coached else ()
        self.short_cuts.values = (short_cuts, self.action_bar.rect) if short_cuts else None
        self.card.values = None if self._is_hint_alone else battle.card(self.pointing)
        self.card.make_way_for(map(self.view.camera.in_pixels, battle.wanted_in_view()))
        forecast = battle.forecast()
        self.odds.values = forecast.folded() if forecast and not self.pointer.shift else forecast
        advice = RULER_ADVICE if self.measuring else None if self._is_coached else battle.advice()
        self.advice.values = None if self.toast.values or forecast or self.hint.case else advice
        refusal = battle.refusal()
        self.objection.values = (
            Objection(refusal.rule, self._reason(refusal), self.app.mouse) if refusal else None
        )
        if self.advice.rect.colliderect(self.objection.rect):
            self.advice.values = None
