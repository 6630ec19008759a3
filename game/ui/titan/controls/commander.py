"""A person's hand on the table: the unit that is selected, the tool in hand, and what a click would do."""

from functools import lru_cache, partial

from game.engine.requests import Choose, refusal_of
from game.rules.titan.orders import Charge, Done, Move, Order, Place, Shoot, Strike
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit
from game.table.geometry import Point
from game.ui.play.guides import Guides
from game.ui.play.selecting import following
from game.ui.table.pointer import Gesture
from game.ui.titan.controls import aims, guides, tools
from game.ui.titan.controls.previews import prospect
from game.ui.titan.controls.prospects import Prospect
from game.ui.titan.controls.tools import Tool
from game.ui.titan.figures import unit_at

PREVIEWS_KEPT = 32
AT_REST = 4  # frames for which the pointer has been still


class Commander:
    """It lasts for one request for an order.

    `picked` are the guns that will fire at the next target, if not all. `facing` is how a move will end.
    """

    def __init__(self, state: State, choose: Choose, last: int | None = None) -> None:
        self.state, self.choose = state, choose
        self.is_deploying = state.phase is Phase.DEPLOYMENT
        self.selected: Unit | None = None
        self.tools: dict[str, Tool] = {}
        self.in_hand = ""
        self.picked: tuple[int, ...] = ()
        self.facing: float | None = None
        self.foreseen = lru_cache(PREVIEWS_KEPT)(partial(prospect, state, choose))
        self._guides: Guides | None = None
        self._pointed: tuple[object, Prospect] = (None, Prospect())
        self._frames_still = 0
        if last is not None and last in self.ready:
            self.select(state.units[last])
        elif not self.is_deploying:
            self._select_after(last)

    @property
    def ready(self) -> list[int]:
        """The units that could be given an order."""
        if self.state.acting:
            return [self.state.acting.unit]
        return [unit.id for unit in self.state.ready(self.choose.side)]

    @property
    def marked(self) -> list[int]:
        return [] if self.is_deploying else self.ready

    @property
    def own(self) -> Unit | None:
        """The selected unit, unless it is only being looked at."""
        return self.selected if self.selected and self.selected.id in self.ready else None

    @property
    def passing(self) -> Order:
        """What Space orders: a unit that is bound in melee fights, and any other is done."""
        return Done(self.own.id) if self.own and not self.is_deploying else Done()

    @property
    def would_waste_moves(self) -> bool:
        is_bound = self.own and self.state.binders(self.own)
        is_advancing = self.state.acting and self.state.acting.dash is not None
        return not (self.is_deploying or is_bound) and (not self.state.acting or bool(is_advancing))

    @property
    def targets(self) -> list[Unit]:
        """Those on whom a click would be an attack."""
        orders = ((foe, self._attack(self.own, foe)) for foe in self.state.foes(self.own)) if self.own else ()
        return [foe for foe, order in orders if not refusal_of(self.choose.plan, order)]

    @property
    def guides(self) -> Guides:
        if self._guides is None:
            self._guides = self._laid_out()
        return self._guides

    def can(self, action: str) -> bool:
        return action in self.tools and not self.tools[action].refusal

    def select(self, unit: Unit | None) -> None:
        self.selected, self.facing = unit, None
        self._hold("")
        found = tools.tools_for(self.state, self.choose, self.own) if self.own else []
        self.tools = {tool.action: tool for tool in found}

    def select_next(self, backward: bool = False) -> None:
        self._select_after(self.selected.id if self.selected else None, backward)

    def do(self, action: str) -> Order | None:
        """A key, or the place of a tool. Returns an order if it gives one, and may raise its `Refusal`."""
        action = list(self.tools)[int(action)] if action.isdigit() else action
        if self.own and action in tools.TURNS:
            return self._turn(self.own, tools.TURNS[action])
        if (tool := self.tools.get(action)) is None:
            return None
        if tool.refusal:
            raise tool.refusal
        if tool.gun is not None:
            self._hold(tools.SHOOT, tuple(sorted({*self.picked} ^ {tool.gun})))
        elif not tool.at_once:
            self._hold("" if action == self.in_hand and not self.picked else action)
        return tool.at_once

    def back_out(self) -> bool:
        """Put down the tool and the guns that were picked, and forget a facing."""
        had_any = bool(self.in_hand) or self.facing is not None
        self.facing = None
        self._hold("")
        return had_any

    def can_drag_from(self, at: Point) -> bool:
        """Whether a drag from here would carry a unit, or turn one."""
        under = unit_at(self.state, at)
        if self.is_deploying and under:
            return under.id in self.ready
        may_go = self.is_deploying or (self.can(tools.MOVE) and self.in_hand in ("", tools.MOVE))
        return bool(self.own and may_go and aims.has_facing(self.own) and under in (None, self.own))

    def click(self, gesture: Gesture) -> Order | None:
        """The order that a gesture gives. If it gives none, it selects."""
        if gesture.secondary:
            if not (self.back_out() or self.state.acting):
                self.select(None)
            return None
        order, under = self._order(gesture), unit_at(self.state, gesture.at)
        if order is None and under != self.selected and (under or not self.own):
            if under and self.state.acting:
                self.choose.plan(Done(under.id))  # to be told why it must wait
            self.select(under)
        return order

    def preview(self, gesture: Gesture | None) -> Prospect:
        """Ask once in each frame."""
        pointed = gesture, self.selected, self.in_hand, self.picked, self.facing
        self._frames_still = self._frames_still + 1 if pointed == self._pointed[0] else 0
        at_rest = self._frames_still >= AT_REST
        if not self._frames_still or (at_rest and self._pointed[1].is_sketch):
            order = self._order(gesture) if gesture else None
            self._pointed = pointed, self.foreseen(order, at_rest) if order else Prospect()
        return self._pointed[1]

    def _laid_out(self) -> Guides:
        if self.selected is None or self.is_deploying:
            return Guides()
        if self.own is None:
            return guides.threat(self.state, self.selected)
        found = [guides.rings(self.targets)]
        if self.can(tools.MOVE) and self.in_hand in ("", tools.MOVE):
            found.append(guides.move_reach(self.state, self.own))
        if self.can(tools.CHARGE) and self.in_hand in ("", tools.CHARGE):
            found.append(guides.charge_reach(self.state, self.own))
        if self.in_hand == tools.SHOOT:
            found.append(guides.ranges(self.state, self.own, self.picked or tools.guns_of(self.own)))
        return Guides.joined(*found)

    def _hold(self, action: str, picked: tuple[int, ...] = ()) -> None:
        self.in_hand, self.picked, self._guides = action, picked, None

    def _turn(self, unit: Unit, degrees: float) -> Order | None:
        facing = ((unit.base.facing if self.facing is None else self.facing) + degrees) % 360
        if self.is_deploying:
            return Place(unit.id, unit.centre, facing)
        if refusal := self.tools[tools.MOVE].refusal:
            raise refusal
        self.facing = facing
        return None

    def _order(self, gesture: Gesture) -> Order | None:
        own, under = self.own, unit_at(self.state, gesture.at)
        facing = self.facing if gesture.dragged_to is None else aims.facing_in(gesture)
        if self.is_deploying and under:
            dropped = gesture.dragged_to
            return aims.carry(under, gesture.at, dropped) if dropped and under.id in self.ready else None
        if own is None:
            return None
        if self.is_deploying:
            return Place(own.id, gesture.at, facing)
        if under and under.side != own.side and self.in_hand != tools.MOVE:
            return self._attack(own, under)
        if self.in_hand not in ("", tools.MOVE):
            return None
        if under and under.side == own.side:
            return Move(own.id, own.centre, facing) if under == own and facing is not None else None
        if not self.can(tools.MOVE):
            return None
        order = aims.toward(self.state, own, gesture.at, facing)
        return order if self.in_hand else aims.keeping_guns(self.state, self.choose, order)

    def _attack(self, unit: Unit, foe: Unit) -> Order:
        """With no tool in hand it fights those whom it is in melee with, and charges whom it cannot shoot."""
        shot, charge = Shoot(unit.id, foe.id, self.picked), Charge(unit.id, foe.id)
        if self.in_hand:
            return charge if self.in_hand == tools.CHARGE else shot
        if foe in self.state.opponents(unit) and self.can(tools.FIGHT):
            return Strike(unit.id)
        shootable, chargeable = (
            action in self.tools and foe in self.tools[action].targets
            for action in (tools.SHOOT, tools.CHARGE)
        )
        return charge if (chargeable and not shootable) or tools.SHOOT not in self.tools else shot

    def _select_after(self, id: int | None, backward: bool = False) -> None:
        next_up = following(self.ready, id, backward)
        self.select(None if next_up is None else self.state.units[next_up])
