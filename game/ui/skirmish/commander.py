"""A person's hand on the table: the model that is selected, the tool in hand, and what a click would do."""

import math
from functools import cached_property, lru_cache, partial

from game.engine.requests import Choose
from game.rules.skirmish import deploying, orders, vetting
from game.rules.skirmish.ground import nearest_first
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Order
from game.rules.skirmish.state import Phase, State
from game.table.geometry import Point
from game.ui.kit import palette
from game.ui.play import toolbar
from game.ui.play.guides import Guides
from game.ui.play.selecting import following
from game.ui.skirmish import guides
from game.ui.skirmish.aims import Aim, obvious_order
from game.ui.skirmish.figures import MAGIC, is_searching, model_at
from game.ui.skirmish.previews import Preview, melee_in_progress, preview
from game.ui.skirmish.tools import Tool, tools_for
from game.ui.table.marks import Caption, Glow, Ring
from game.ui.table.pointer import Gesture

PREVIEWS_KEPT = 32
ON_A_WAYPOINT = 0.5  # inches


class Commander:
    """It lasts for one request for an order. Once that is answered, the next has a commander of its own."""

    def __init__(self, state: State, choose: Choose, last_selected: int | None = None) -> None:
        self.state, self.choose = state, choose
        self.tool: Tool | None = None
        self.tools: list[Tool] = []
        self.waypoints: tuple[Point, ...] = ()
        self.selected: Model | None = None
        self.picked: Model | None = None  # by the first click of a tool that takes two
        self._guides: Guides | None = None
        self._pointed: object = None
        self._preview = Preview()
        self.foresee = lru_cache(PREVIEWS_KEPT)(partial(preview, state, choose))
        if last_selected in self.ready:
            self.select(state.models[last_selected])
        else:
            self._select_after(last_selected)

    @cached_property
    def ready(self) -> list[int]:
        """Those who have yet to act. One who is searching is busy enough."""
        state, side = self.state, self.choose.side
        if state.phase is Phase.DEPLOYMENT:
            return [model.id for model in deploying.waiting(state, side)]
        able = (model for model in state.warriors(side) if vetting.has_yet_to_act(state, model))
        return [model.id for model in able if not is_searching(state, model)]

    @property
    def marked(self) -> list[int]:
        return self.ready

    @property
    def would_waste_moves(self) -> bool:
        has_moved = any(model.has(Mark.MOVED) for model in self.state.warriors(self.choose.side))
        return self.state.phase is Phase.MOVEMENT and bool(self.ready) and not has_moved

    @property
    def own(self) -> Model | None:
        """The selected model, unless it is an enemy who is only being looked at."""
        return self.selected if self.selected and self.selected.side == self.choose.side else None

    @property
    def targets(self) -> list[Model]:
        """The enemies that a click would charge and reach, or shoot at; nearest first."""
        aiming = self.tool.aiming if self.tool else obvious_order
        if self.own is None or aiming is None or self.state.phase not in (Phase.CHARGES, Phase.SHOOTING):
            return []
        return nearest_first(self.own, guides.targets(self.state, self.own, self.choose, aiming))

    @property
    def guides(self) -> Guides:
        self._guides = self._guides or self._measured_guides()
        flags = (Caption(at, str(number), palette.MOVE) for number, at in enumerate(self.waypoints, 1))
        picked = [Glow(self.picked.placed, MAGIC)] if self.picked else []
        return self._guides._replace(marks=[*self._guides.marks, *flags, *picked])

    def select(self, model: Model | None) -> None:
        self.selected, self.waypoints = model, ()
        self._hold(None)
        self.tools = tools_for(self.state, self.own) if self.own else []

    def select_next(self, backward: bool = False) -> None:
        self._select_after(self.selected.id if self.selected else None, backward)

    def take_up(self, tool: Tool) -> Order | None:
        """The order that it gives at once, if it does. Raises its `Refusal` if it cannot be used."""
        if tool.refusal:
            raise tool.refusal
        if tool.at_once is None:
            self._hold(None if tool is self.tool else tool)
        return tool.at_once

    def tool_for(self, action: str) -> Tool | None:
        return toolbar.tool_for(self.tools, action, self.tool)

    def back_out(self) -> bool:
        """Forget the waypoints or the model picked, or else put down the tool. False if there is none."""
        if self.waypoints:
            self.waypoints = ()
        elif self.tool:
            self._hold(self.tool if self.picked else None)
        else:
            return False
        return True

    def can_drag_from(self, at: Point) -> bool:
        """Whether a drag from here would turn a model, move one in deployment, or pick a side to charge."""
        return self._order(Gesture(at)) != self._order(Gesture(at, dragged_to=(at[0] + 1, at[1])))

    def click(self, gesture: Gesture) -> Order | None:
        """The order that a gesture gives. If it gives none, it selects a model or sets a waypoint."""
        under = model_at(self.state, gesture.at)
        if gesture.secondary:
            self._toggle_waypoint(gesture.at)
            return None
        order = self._order(gesture)
        is_only_looking = self.state.phase is Phase.MOVEMENT and isinstance(order, orders.Charge)
        if order is None or is_only_looking:
            if under or not self.own:
                self.select(under)
            return None
        if self._is_picking:
            self.choose.plan(order)
            self.picked = under
            return None
        return order

    def preview(self, gesture: Gesture | None) -> Preview:
        if gesture is None:
            return Preview()
        pointed = gesture, self.selected, self.tool, self.waypoints, self.picked
        if pointed != self._pointed:
            self._pointed = pointed
            self._preview = self._preview_of(self._order(gesture), model_at(self.state, gesture.at))
        return self._preview

    @property
    def _is_picking(self) -> bool:
        return bool(self.tool and self.tool.second_hint and not self.picked)

    def _hold(self, tool: Tool | None) -> None:
        self.tool, self.picked, self._guides = tool, None, None

    def _preview_of(self, order: Order | None, under: Model | None) -> Preview:
        if under is None and self.state.phase is Phase.CHARGES:
            return Preview()  # that moves must wait is said on a click, and need not follow the mouse about
        shown = self.foresee(order) if order else Preview()
        if under and (order is None or (shown.refusal and isinstance(order, orders.Charge))):
            return melee_in_progress(self.state, under, self.selected) or shown
        return shown

    def _order(self, gesture: Gesture) -> Order | None:
        state, under = self.state, model_at(self.state, gesture.at)
        if (
            state.phase is Phase.DEPLOYMENT
            and under
            and under.side == self.choose.side
            and gesture.dragged_to
        ):
            return orders.Place(under.id, gesture.dragged_to, under.placed.facing)
        if self.own is None:
            return None
        aim = Aim(gesture.at, under, gesture.dragged_to, self.waypoints, self.picked)
        aiming = self.tool.aiming if self.tool else obvious_order
        is_picking_a_friend = (
            under and under.side == self.own.side and not under.is_mount and under != self.own
        )
        if aiming is None or (is_picking_a_friend and not self._is_picking):
            return None
        return aiming(state, self.own, self.choose.plan, aim)

    def _toggle_waypoint(self, at: Point) -> None:
        if self.state.phase is not Phase.MOVEMENT or self.own is None:
            self.back_out()
            return
        kept = tuple(point for point in self.waypoints if math.dist(point, at) > ON_A_WAYPOINT)
        if kept == self.waypoints:
            self.choose.plan(orders.Move(self.own.id, at, kept, toward=True))
            kept = (*kept, at)
        self.waypoints = kept

    def _select_after(self, id: int | None, backward: bool = False) -> None:
        if (next_up := following(self.ready, id, backward)) is not None:
            self.select(self.state.models[next_up])
        elif id is not None and self.state.phase is not Phase.DEPLOYMENT:
            last = self.state.models[id]
            self.select(last if last.base and last.side == self.choose.side else None)

    def _measured_guides(self) -> Guides:
        model = self.selected
        if model is None or model.base is None:
            return Guides()
        ranged = self.tool or next((tool for tool in self.tools if tool.range and not tool.refusal), None)
        if ranged and ranged.range:
            shown = guides.range_of(model, ranged.range)
        else:
            shown = guides.reach_of(self.state, model)
        rings = (Ring(enemy.placed, palette.CHARGE, 0.2, dashed=True) for enemy in self.targets)
        return shown._replace(marks=[*shown.marks, *rings])
