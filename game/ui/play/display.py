"""What a battle shows: the table, and the panels and notes that lie over it."""

from typing import Any

import pygame

from game.engine.game import Game
from game.engine.requests import Refusal
from game.scenarios.match import Match
from game.ui import hud
from game.ui.app import App, Screen
from game.ui.kit.widget import Widget
from game.ui.play.battle import battle_for
from game.ui.play.counsel import Hint, Why
from game.ui.play.fitting import Fitting
from game.ui.play.keys import bound
from game.ui.play.notes import Advice, AdviceLine, Brief, Briefing, Objection, ObjectionTip, StandingAnswers
from game.ui.play.session import Session
from game.ui.screens.herald import casting
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

RULER_ADVICE = Advice("Ruler", "Drag from one place or model to another.")
NO_UNDO = {False: "Nothing to undo: no open order since the last die.", True: "Nothing to undo."}


class BattleDisplay(Screen):
    """It fills in its panels from the battle in each frame. Add to `fittings` at will."""

    def __init__(self, app: App, match: Match, game: Game[Any], in_process: bool) -> None:
        self.app, self.match = app, match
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
        pointed_for_him = next((each.points_at for each in self.fittings if each.points_at), None)
        self.battle.point(None if self._holder else self.pointing or pointed_for_him)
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
        for fitting in self.fittings:
            fitting.draw_on_top(surface)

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
    def casting(self) -> str:
        return casting(self.match, self.theatre.shown)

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
        summary = self.match.summary if is_wanted else ""
        self.briefing.values = Brief(summary, self.casting, is_at_foot) if summary else None

    def _put_controls_away(self) -> None:
        bars = self.prompt_bar, self.action_bar, self.short_cuts
        for widget in (*bars, self.advice, self.card, self.odds, self.objection):
            widget.values = None

    def _fill_in_controls(self) -> None:
        battle = self.battle
        self.prompt_bar.values = prompt = battle.prompt()
        self.action_bar.values = None if prompt else battle.actions()
        short_cuts = battle.short_cuts() if self.action_bar.values and not self._is_coached else ()
        beneath = self.action_bar.rect.unionall([panel.rect for panel in battle.panels() if panel.rect])
        self.short_cuts.values = (short_cuts, beneath) if short_cuts else None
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
