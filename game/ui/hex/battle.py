"""A person's controls on hexes: a plotter for moves and a declarer for blows, each used in secret."""

from collections.abc import Sequence
from typing import Any

from game.engine.requests import Choose, Refusal
from game.rules import rulebook
from game.rules.hex.declaring import request_for_declarations
from game.rules.hex.orders import Plot, Plots
from game.rules.hex.pieces import Piece
from game.rules.hex.plotting import request_for_plots
from game.rules.hex.state import State
from game.table.geometry import Point
from game.ui import hud
from game.ui.hex import readouts
from game.ui.hex.controls import TARGET, Control
from game.ui.hex.declarer import Declarer
from game.ui.hex.facts import facts_of
from game.ui.hex.framing import frame
from game.ui.hex.plotter import Plotter
from game.ui.hex.precedents import last_orders
from game.ui.hex.previews import Outlook, PointedAt, Preview
from game.ui.hex.sheet import OrderSheet
from game.ui.kit.widget import Widget
from game.ui.play.battle import Battle
from game.ui.play.curtain import Curtain, HandOver
from game.ui.play.keys import bound
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

SECRET_RULES = frozenset({"hex.phase", "hex.stroke"})


class HexBattle(Battle[State]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.secret_rules = SECRET_RULES
        self.hand: Plotter | Declarer | None = None
        self._sheet, self.curtain = OrderSheet(), Curtain()
        self._behind_curtain: Plotter | Declarer | None = None
        self._last_outlook: Outlook | None = None
        self._pointed_at: PointedAt = None
        self._warned_of = ""

    @property
    def asked(self) -> Choose | None:
        """Secret orders are not in hand until the curtain is up."""
        asked = super().asked
        return asked if asked and (asked.options or self.hand) else None

    @property
    def preview(self) -> Preview:
        return outlook.preview(self._pointed_at) if (outlook := self._outlook) else Preview()

    @property
    def sheet(self) -> OrderSheet:
        self._sheet.values = self.preview.sheet
        return self._sheet

    def panels(self) -> Sequence[Widget[Any]]:
        return self.sheet, self.curtain

    def hand_over(self, choose: Choose) -> None:
        state, is_plotting = self.session.game.state, choose.shape is Plots
        hand = Plotter(state, choose) if is_plotting else Declarer(state, choose)
        hand.last_time = last_orders(self.session.game, choose)
        theirs = (request_for_plots if is_plotting else request_for_declarations)(state, 1 - choose.side)
        is_hidden = len(self.session.people) > 1 and not (self.session.match.sandbox or theirs.idle)
        if is_hidden:
            deed = "plot your moves" if is_plotting else "declare your blows"
            self._behind_curtain, self.curtain.values = hand, HandOver(choose.side, state.setting.sides, deed)
        else:
            self.hand = hand
        # Behind the curtain it starts afresh, since its place would tell where the other player had looked.
        frame(self.camera, hand, afresh=is_hidden or not self._has_closed_in)
        self._has_closed_in = True
        self.guard()

    def stand_down(self) -> None:
        self.hand = self._behind_curtain = self.curtain.values = self._pointed_at = None
        self._warned_of = ""

    @property
    def can_undo(self) -> bool:
        return bool(self.hand and self.hand.can_undo) or super().can_undo

    def undo(self) -> None:
        if self.hand and self.hand.can_undo:
            self.hand.undo()
            self._look_away()
        else:
            super().undo()

    def go_on(self) -> str | None:
        if self._behind_curtain and not self.guarded:
            self.hand, self._behind_curtain, self.curtain.values = self._behind_curtain, None, None
            self.guard()
        elif self.hand is None or self.guarded:
            super().go_on()
        elif (oversight := readouts.oversight(self.hand)) and oversight != self._warned_of:
            self._warned_of = oversight
            return f"{oversight} Press again to go on."
        else:
            self.answer(self.hand.answer)
        return None

    def do(self, action: str) -> None:
        hand, outlook = self.hand, self._outlook
        if hand and action == "next-model":
            hand.select_next(self.theatre.pointer.shift)
            frame(self.camera, hand)
            self._look_away()
        elif outlook and action in outlook.controls:
            outlook.controls[action].deed()
            if isinstance(hand, Plotter) and hand.selected:
                self.camera.bring_into_view([hand.state.board.centre(hand.end_of(hand.selected).at)])
                self._look_away()

    def repeat(self) -> None:
        if (hand := self.hand) and hand.selected and (outlook := self._outlook):
            order: Any = outlook.repeat.order
            if isinstance(order, Refusal):
                raise order
            hand.repeat(hand.selected, order)
            frame(self.camera, hand)
            self._look_away()

    def back_out(self) -> bool:
        if not (isinstance(self.hand, Declarer) and self.hand.picked):
            return False
        self.hand.picked = None
        return True

    def can_drag_from(self, at: Point) -> bool:
        return isinstance(self.hand, Plotter) and self.hand.can_face_in(self.hand.state.board.hex_at(at))

    def point(self, gesture: Gesture | None) -> None:
        hand, button = self.hand, self.sheet.hovered or ""
        if isinstance(hand, Declarer) and button.startswith(TARGET):
            self._pointed_at = hand.state.pieces[int(button.removeprefix(TARGET))]
        elif isinstance(hand, Declarer) and gesture:
            self._pointed_at = hand.target_at(hand.state.board.hex_at(gesture.at))
        else:
            self._pointed_at = hand.aim(gesture) if isinstance(hand, Plotter) and gesture else None

    def point_at_short_cut(self, action: str) -> None:
        if action == "repeat" and (outlook := self._outlook) and isinstance(outlook.repeat.order, Plot):
            self._pointed_at = outlook.repeat.order

    def click(self, gesture: Gesture) -> None:
        if self.hand is None:
            super().click(gesture)
        else:
            self.hand.click(gesture)
            self._look_away()

    def dress(self, scene: Scene) -> Scene:
        return outlook.dress(scene, self.preview) if (outlook := self._outlook) else super().dress(scene)

    def way_on(self) -> tuple[str, bool]:
        if self._behind_curtain:
            return "Ready", True
        if self.hand:
            return "Make the moves" if isinstance(self.hand, Plotter) else "Deal the blows", True
        return super().way_on()

    def advice(self) -> Advice | None:
        hand = self.hand
        return readouts.advice(hand, hand.selected) if hand and hand.selected else super().advice()

    def actions(self) -> tuple[hud.Action, ...] | None:
        outlook = self._outlook
        return (
            tuple(self._button(each) for each in outlook.controls.values() if each.icon) if outlook else None
        )

    def short_cuts(self) -> tuple[hud.Action, ...]:
        if not (self.hand and (outlook := self._outlook)):
            return ()
        words, order = outlook.repeat
        refusal = order if isinstance(order, Refusal) else None
        repeat = self._button(Control("repeat", self.repeat, "redo", words, refusal))
        return (bound("next-model", "next", "Next"), repeat) if len(self.hand.men) > 1 else (repeat,)

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of whoever is under the mouse, unless the odds speak for him; or else of the selected man."""
        selected = facts_of(hand.state, hand.selected) if (hand := self.hand) and hand.selected else None
        return (None if self.preview.forecast else super().card(pointing)) or selected

    def forecast(self) -> hud.Forecast | None:
        hand, forecast, target = self.hand, self.preview.forecast, self._pointed_at
        if forecast and isinstance(hand, Declarer) and hand.selected and isinstance(target, Piece):
            board, meeting = hand.state.board, hand.meeting(hand.selected, target)
            hexes = [*hand.hexes_of(hand.selected, target), meeting.pose.at, *hand.state.filled()]
            pixels = [
                (round(x), round(y)) for x, y in (self.camera.to_screen(board.centre(at)) for at in hexes)
            ]
            return forecast._replace(
                beside=pixels[0], avoid=tuple(pixels), keep_off=tuple(self.camera.panels)
            )
        return None

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    @property
    def _outlook(self) -> Outlook | None:
        if self.hand is None or self.hand.selected is None:
            return None
        if not (self._last_outlook and self._last_outlook.is_of(self.hand)):
            self._last_outlook = Outlook(self.hand, self.hand.selected)
        return self._last_outlook

    def _look_away(self) -> None:
        """Or the preview of another click would hide what has just been done."""
        self.theatre.pointer.rest()
        self._pointed_at = None

    def _button(self, control: Control) -> hud.Action:
        why = ""
        if refusal := control.refusal:
            reason = self.theatre.said(refusal.reason, refusal.who, refusal.whom)
            why = f"{rulebook.title(refusal.rule)}: {reason}" if refusal.rule else reason
        return bound(control.action, control.icon, control.label, control.is_active, why, readouts.KEYS)


BATTLE = HexBattle
