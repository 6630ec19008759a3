"""A person's controls on hexes: a plotter for moves and a declarer for blows, each used in secret."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal
from game.rules import rulebook
from game.rules.hex.actions import top_speed
from game.rules.hex.declaring import possible_blows, request_for_declarations
from game.rules.hex.orders import Plots
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.plotting import request_for_plots
from game.rules.hex.state import State
from game.table.geometry import Point, offset
from game.table.hexes import steps_between
from game.ui import hud
from game.ui.battle.battle import Battle
from game.ui.battle.curtain import Curtain, HandOver
from game.ui.battle.keys import bound
from game.ui.battle.notes import Advice
from game.ui.battle.session import Session
from game.ui.hex import previews, readouts
from game.ui.hex.declarer import Declarer
from game.ui.hex.facts import facts_of
from game.ui.hex.figures import figure_of
from game.ui.hex.plot_guides import Guides
from game.ui.hex.plotter import Aim, Plotter
from game.ui.hex.previews import Preview
from game.ui.hex.readouts import TARGET, Control
from game.ui.hex.sheet import OrderSheet
from game.ui.kit.widget import Widget
from game.ui.table.marks import Glow
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

SECRET_RULES = frozenset({"hex.phase", "hex.stroke"})
LOOK_AHEAD = 12  # inches in front of a horse that are kept in view


class HexBattle(Battle[State]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.secret_rules = SECRET_RULES
        self.hand: Plotter | Declarer | None = None
        self.sheet, self.curtain = OrderSheet(), Curtain()
        self.preview = Preview()
        self._behind_curtain: Plotter | Declarer | None = None
        self._controls: dict[str, Control] = {}
        self._reach = Guides()
        self._pointed_at: Aim | Piece | None = None
        self._shown_for: object = None
        self._warned_for: object = None

    def panels(self) -> Sequence[Widget[Any]]:
        return self.sheet, self.curtain

    def hand_over(self, choose: Choose) -> None:
        state, is_plotting = self.session.game.state, choose.shape is Plots
        hand = Plotter(state, choose) if is_plotting else Declarer(state, choose)
        theirs = (request_for_plots if is_plotting else request_for_declarations)(state, 1 - choose.side)
        if len(self.session.people) > 1 and not (self.session.match.sandbox or theirs.idle):
            self._behind_curtain = hand
            deed = "plot your moves" if is_plotting else "declare your blows"
            self.curtain.values = HandOver(choose.side, state.setting.sides, deed)
            self.camera.close_in(_worth_seeing(hand))  # where it was would tell where the other had looked
        else:
            self._take_up(hand)
        self.guard()

    def stand_down(self) -> None:
        self.hand = self._behind_curtain = self.curtain.values = None
        self._refresh()

    @property
    def can_undo(self) -> bool:
        return bool(self.hand and self.hand.can_undo) or super().can_undo

    def undo(self) -> None:
        if self.hand and self.hand.can_undo:
            self.hand.undo()
            self._refresh()
        else:
            super().undo()

    def go_on(self) -> str | None:
        if self.guarded or not (self.hand or self._behind_curtain):
            super().go_on()
        elif hidden := self._behind_curtain:
            self._behind_curtain = self.curtain.values = None
            self._take_up(hidden)
            self.guard()
        elif hand := self.hand:
            if (warning := _oversight(hand)) and self._warned_for != (hand, warning):
                self._warned_for = hand, warning
                return warning
            self.answer(hand.answer)
        return None

    def do(self, action: str) -> None:
        if self.hand and action == "next-model":
            self.hand.select_next(self.theatre.pointer.shift)
            self.look_at(_worth_seeing(self.hand))
        elif action in self._controls:
            self._controls[action].deed()
            if isinstance(self.hand, Plotter) and self.hand.selected:
                self.theatre.pointer.rest()  # or the path to the mouse would hide what the key has done
                self.camera.bring_into_view(
                    [self.shown.board.centre(self.hand.end_of(self.hand.selected).at)]
                )
        self._refresh()

    def back_out(self) -> bool:
        if not (isinstance(self.hand, Declarer) and self.hand.picked):
            return False
        self.hand.picked = None
        return True

    def can_drag_from(self, at: Point) -> bool:
        """From anywhere that he can get to. Elsewhere a drag pans."""
        if not (isinstance(hand := self.hand, Plotter) and (man := hand.selected) and hand.is_steered(man)):
            return False
        there = hand.state.board.hex_at(at)
        return there in hand.routes(man).to_hex or there in hand.state.carrier(man).hexes_in(hand.end_of(man))

    def point(self, gesture: Gesture | None) -> None:
        hand, button = self.hand, self.sheet.hovered or ""
        if isinstance(hand, Declarer) and button.startswith(TARGET):
            self._pointed_at = hand.state.pieces[int(button.removeprefix(TARGET))]
        elif isinstance(hand, Declarer) and gesture:
            self._pointed_at = hand.target_at(hand.state.board.hex_at(gesture.at))
        else:
            self._pointed_at = hand.aim(gesture) if isinstance(hand, Plotter) and gesture else None
        self._refresh()

    def click(self, gesture: Gesture) -> None:
        if self.hand is None:
            super().click(gesture)
        else:
            self.hand.click(gesture)
            self._refresh()

    def dress(self, scene: Scene) -> Scene:
        scene, hand = super().dress(scene), self.hand
        if hand is None or hand.selected is None:
            return scene
        waiting = hand.unmoved if isinstance(hand, Plotter) else hand.waiting
        ready = {
            man.id: replace(scene.pieces[man.id], ready=True) for man in waiting if man.id in scene.pieces
        }
        guides = (self._reach, *self.preview.guides)
        glow = Glow(figure_of(hand.state, hand.selected).base)
        marks = [*scene.marks, glow, *(mark for each in guides for mark in each.marks)]
        ghosts = [ghost for each in guides for ghost in each.ghosts]
        return Scene({**scene.pieces, **ready}, scene.counters, self._reach.regions, marks, ghosts)

    def way_on(self) -> tuple[str, bool]:
        if self._behind_curtain:
            return "Ready", True
        if self.hand:
            return "Make the moves" if isinstance(self.hand, Plotter) else "Fight", True
        return super().way_on()

    def advice(self) -> Advice | None:
        hand = self.hand
        if hand is None or (man := hand.selected) is None:
            return super().advice()
        others = " Tab takes the next man." if len(hand.men) > 1 else ""
        if isinstance(hand, Declarer):
            words = "Click a target." if hand.openings(man) else "He can only parry or dodge."
            return Advice(man.name, f"{words} Actions left over are parries.{others}")
        if not hand.is_steered(man):
            return Advice(
                man.name, f"His horse goes its own way. He may change his grip or his weapon.{others}"
            )
        return Advice(man.name, f"Click a hex or a foe, and again to go on. Drag to set his facing.{others}")

    def actions(self) -> tuple[hud.Action, ...] | None:
        shown = [control for control in self._controls.values() if control.icon]
        return (
            tuple(
                bound(each.action, each.icon, each.label, each.is_active, self._said(each.refusal))
                for each in shown
            )
            or None
        )

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of whoever is under the mouse, unless the odds speak for him; or else of the selected man."""
        selected = facts_of(hand.state, hand.selected) if (hand := self.hand) and hand.selected else None
        return (None if self.preview.forecast else super().card(pointing)) or selected

    def forecast(self) -> hud.Forecast | None:
        hand, forecast, target = self.hand, self.preview.forecast, self._pointed_at
        if not (
            forecast and isinstance(hand, Declarer) and hand.selected and isinstance(target, Man | Horse)
        ):
            return None
        board, meeting = hand.state.board, hand.meetings(hand.selected)[hand.state.carrier(target).id]
        hexes = [*hand.hexes_of(hand.selected, target), meeting.pose.at, *hand.state.filled()]
        pixels = [(round(x), round(y)) for x, y in (self.camera.to_screen(board.centre(at)) for at in hexes)]
        return forecast._replace(beside=pixels[0], avoid=tuple(pixels), keep_off=tuple(self.camera.panels))

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    def _take_up(self, hand: Plotter | Declarer) -> None:
        self.hand = hand
        self.look_at(_worth_seeing(hand))
        self._refresh()

    def _refresh(self) -> None:
        """Work out again whatever the last change has outdated."""
        hand, pointed_at = self.hand, self._pointed_at
        man = hand.selected if hand else None
        orders = (hand, man, hand.orders, getattr(hand, "picked", None)) if hand else None
        was, self._shown_for = self._shown_for, (orders, pointed_at)
        if was == self._shown_for:
            return
        if not (isinstance(was, tuple) and was[0] == orders):
            self._reach = previews.reach_of(hand, man) if man and isinstance(hand, Plotter) else Guides()
            self._controls = (
                {each.action: each for each in readouts.controls(hand, man)} if hand and man else {}
            )
        if man and isinstance(hand, Plotter):
            self.preview = previews.plot_preview(
                hand, man, pointed_at if isinstance(pointed_at, Aim) else None
            )
        elif man and isinstance(hand, Declarer):
            self.preview = previews.blow_preview(
                hand, man, None if isinstance(pointed_at, Aim) else pointed_at
            )
        else:
            self.preview = Preview()
        self.sheet.values = self.preview.sheet

    def _said(self, refusal: Refusal | None) -> str:
        if refusal is None:
            return ""
        return (
            f"{rulebook.title(refusal.rule)}: {self.theatre.said(refusal.reason, refusal.who, refusal.whom)}"
        )


BATTLE = HexBattle


def _oversight(hand: Plotter | Declarer) -> str:
    """What a player who goes on now has probably overlooked."""
    state = hand.state
    if isinstance(hand, Declarer):
        idle = [man for man in hand.waiting if any(possible_blows(state, man))]
        return f"{idle[0].name} could strike, and will only parry. Press again to go on." if idle else ""
    halting = [
        horse
        for man in hand.unmoved
        if (horse := state.horse_of(man)) and top_speed(horse) > horse.combat_speed
    ]
    return (
        f"{halting[0].name} is under way, and with no plot will halt. Press again to go on."
        if halting
        else ""
    )


def _worth_seeing(hand: Plotter | Declarer) -> list[Point]:
    """The selected man first; then whom he has met, or the ground before him and the nearest foe."""
    state, board, man = hand.state, hand.state.board, hand.selected
    if man is None:
        return []
    pose = state.carrier(man).placed
    here = board.centre(pose.at)
    if isinstance(hand, Declarer):
        return [*(board.centre(each.target_pose.at) for each in hand.meetings(man).values()), here]
    foes = sorted(
        (state.carrier(foe).placed.at for foe in state.men(1 - man.side)),
        key=lambda at: steps_between(at, pose.at),
    )
    ahead = offset(here, board.heading(pose.facing), min(LOOK_AHEAD, top_speed(state.carrier(man))))
    return [here, ahead, *map(board.centre, foes[:1])]
