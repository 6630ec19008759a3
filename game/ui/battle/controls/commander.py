"""A person's hand on the table: the unit that is selected, the tool in hand, and what a click would do."""

from collections.abc import Collection
from functools import cached_property, lru_cache, partial

from game.engine.requests import Choose
from game.rules.battle import moving, orders, vetting
from game.rules.battle.orders import Order
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.table.geometry import Point
from game.ui.battle import figures
from game.ui.battle.controls import aims, clashes, guides, tools
from game.ui.battle.controls.aims import Aim
from game.ui.battle.controls.previews import preview
from game.ui.battle.controls.tools import Tool
from game.ui.play import toolbar
from game.ui.play.foresight import Preview
from game.ui.play.guides import Guides
from game.ui.play.selecting import following
from game.ui.table.pointer import Gesture

PREVIEWS_KEPT = 32
WORTH_GOING_ON = 1.0  # inches left, with which a unit stays selected after a move


class Commander:
    """It lasts for one request for an order. `selected` leads a unit, or is a character who is to leave one.

    `held` are the units that he has passed over in this phase.
    """

    def __init__(
        self, state: State, choose: Choose, last: int | None = None, held: Collection[int] = ()
    ) -> None:
        self.state, self.choose, self.held = state, choose, set(held)
        self.selected: Piece | None = None
        self.tools: list[Tool] = []
        self.tool: Tool | None = None
        self.files: int | None = None
        self.in_doubt: Order | None = None
        self.foreseen = lru_cache(PREVIEWS_KEPT)(partial(preview, state, choose))
        self._guides: Guides | None = None
        self._pointed: tuple[object, Preview] = (None, Preview())
        if last is not None and self._goes_on(last):
            self.select(state.unit_of(last).lead)
        elif state.phase is not Phase.DEPLOYMENT:
            self._select_after(last)

    @property
    def ready(self) -> list[int]:
        """The units that have yet to act."""
        return [id for id in self._able if id not in self.held]

    @property
    def marked(self) -> list[int]:
        return [] if self.state.phase is Phase.DEPLOYMENT else self.ready

    @property
    def would_waste_moves(self) -> bool:
        has_moved = any(unit.lead.spent for unit in self.state.army(self.choose.side))
        return self.state.phase is Phase.MOVEMENT and bool(self.ready) and not has_moved

    @property
    def own(self) -> Piece | None:
        """The selected piece, unless it is an enemy who is only being looked at."""
        return self.selected if self.selected and self.selected.side == self.choose.side else None

    @property
    def in_use(self) -> Tool | None:
        """The tool in hand, or else the one that a plain click uses."""
        return self.tool or next((tool for tool in self.tools if tool.is_usual and not tool.refusal), None)

    @property
    def guides(self) -> Guides:
        if self._guides is None:
            self._guides = (
                guides.round_about(self.state, self.selected, self.in_use) if self.selected else Guides()
            )
        return self._guides

    def select(self, piece: Piece | None) -> None:
        self.selected, self.in_doubt = piece, None
        self._hold(None)
        self.tools = tools.tools_for(self.state, self.own) if self.own else []

    def select_next(self, backward: bool = False) -> None:
        self._select_after(self.state.unit_of(self.selected.id).id if self.selected else None, backward)

    def do(self, action: str) -> Order | None:
        """A key, or the place of a tool. Returns an order if it gives one, and may raise its `Refusal`."""
        tool, own = self.tools[int(action)] if action.isdigit() else self._tool_for(action), self.own
        action = tool.action if tool else action
        if own is None:
            return None
        if action == tools.HOLD:
            self.held.add(self.state.unit_of(own.id).id)
            self.select_next()
        elif tool and tool.refusal:
            raise tool.refusal
        elif action in tools.TURNS and self.state.phase in (Phase.DEPLOYMENT, Phase.MOVEMENT):
            return aims.nudge(self.state, own, tools.TURNS[action], self.state.phase is Phase.DEPLOYMENT)
        elif action in tools.FILE_STEPS and self.files:
            self.choose.plan(orders.Reform(own.id, files=self.files + tools.FILE_STEPS[action]))
            self.files += tools.FILE_STEPS[action]
        elif tool and action == tools.LEAD_OUT:
            unit = self.state.unit_of(own.id)
            guest = following(
                (each.id for each in tools.free_to_leave(unit)), own.id if own.id != unit.id else None
            )
            self.select(None if guest is None else self.state.pieces[guest])
        elif tool and tool.aiming:
            self._hold(None if tool is self.tool else tool)
        return tool.at_once if tool else None

    def back_out(self) -> bool:
        """Think better of an order, or put down the tool, or leave a character in his unit."""
        if self.in_doubt:
            self.in_doubt = None
        elif self.tool:
            self._hold(None)
        elif self.selected and self.selected.joined is not None:
            self.select(self.state.pieces[self.selected.joined])
        else:
            return False
        return True

    def can_drag_from(self, at: Point) -> bool:
        """Whether a drag from here would carry a unit, or turn one."""
        return self._order(Gesture(at)) != self._order(Gesture(at, dragged_to=(at[0] + 1, at[1] + 0.5)))

    def click(self, gesture: Gesture) -> Order | None:
        """The order that a gesture gives. If it gives none, it selects."""
        if gesture.secondary:
            if not self.back_out():
                self.select(None)
            return None
        order, under = self._order(gesture), self._under(gesture.at)
        is_idle_join = (
            isinstance(order, orders.Join) and not self.tool and not aims.is_allowed(self.state, order)
        )
        if order is None or (is_idle_join and not gesture.dragged_to):
            barred = next((tool.refusal for tool in self.tools if tool.is_usual), None)
            if barred and not self.in_use and not (under and under.side == self.choose.side):
                raise barred
            if self.own and not under and self.state.phase is Phase.CHARGES:
                self.choose.plan(orders.Go(self.own.id, gesture.at))  # to be told why moves must wait
            if under or not self.own:
                self.select(self._taken_for(under) if under else None)
            return None
        if self.foreseen(order).doubt and order != self.in_doubt:
            self.in_doubt = order
            return None
        return order

    def preview(self, gesture: Gesture | None) -> Preview:
        if self.in_doubt or gesture is None:
            return self.foreseen(self.in_doubt) if self.in_doubt else Preview()
        if (pointed := (gesture, self.selected, self.tool, self.files)) != self._pointed[0]:
            self._pointed = pointed, self._preview_at(gesture)
        return self._pointed[1]

    @cached_property
    def _able(self) -> list[int]:
        state = self.state
        return [
            unit.id
            for unit in state.army(self.choose.side)
            if vetting.can_act(state, unit) and _is_due(state, unit)
        ]

    def _goes_on(self, id: int) -> bool:
        state = self.state
        if id >= len(state.pieces) or not state.pieces[id].is_in_play:
            return False
        unit = state.unit_of(id)
        if state.phase is not Phase.MOVEMENT:
            return unit.id in self.ready
        left = max(moving.allowance(unit, moving.has_marched(unit)), moving.flight_left(state, unit))
        return vetting.can_act(state, unit) and left >= WORTH_GOING_ON

    def _hold(self, tool: Tool | None) -> None:
        self.tool, self._guides = tool, None
        self.files = self.own.files if self.own and tool and tool.action == tools.REFORM else None

    def _tool_for(self, action: str) -> Tool | None:
        usable_first = sorted(self.tools, key=lambda tool: bool(tool.refusal))
        return toolbar.tool_for(usable_first, action, self.tool)

    def _under(self, at: Point) -> Piece | None:
        seen = figures.piece_at(self.state, at)
        return self.state.pieces[seen.id] if seen else None

    def _taken_for(self, piece: Piece) -> Piece:
        """A click on a character picks him if he could be led out, and else his unit."""
        unit = self.state.unit_of(piece.id)
        may_leave = self.state.phase in (Phase.DEPLOYMENT, Phase.MOVEMENT) and piece in tools.free_to_leave(
            unit
        )
        return piece if may_leave and piece.side == self.choose.side else unit.lead

    def _preview_at(self, gesture: Gesture) -> Preview:
        order, under = self._order(gesture), self._under(gesture.at)
        if order is None and under and self.state.is_engaged(unit := self.state.unit_of(under.id)):
            return clashes.of_combat(self.state, unit)
        return self.foreseen(order) if order else Preview()

    def _order(self, gesture: Gesture) -> Order | None:
        state, own, tool = self.state, self.own, self.in_use
        aim = Aim(gesture.at, under := self._under(gesture.at), gesture.dragged_to, self.files)
        is_friend = under is not None and under.side == self.choose.side
        if state.phase is Phase.DEPLOYMENT and under and is_friend and gesture.dragged_to:
            dropped = Aim(gesture.dragged_to, self._under(gesture.dragged_to))
            return aims.carry(state, self._taken_for(under), gesture.at, dropped)
        if own is None or tool is None or tool.aiming is None:
            return None
        is_moving = state.phase in (Phase.DEPLOYMENT, Phase.MOVEMENT)
        if under and is_moving and tool.is_usual:
            if under.id == own.id and gesture.dragged_to and aims.as_mover(state, own)[1].turns_freely:
                return tool.aiming(state, own, aim)
            return aims.would_join(state, own, aim) if is_friend else None
        is_wild = under and state.are_foes(state.unit_of(own.id), state.unit_of(under.id))
        return None if is_friend and not is_moving and not is_wild else tool.aiming(state, own, aim)

    def _select_after(self, id: int | None, backward: bool = False) -> None:
        next_up = following(self.ready, id, backward)
        self.select(None if next_up is None else self.state.pieces[next_up])


def _is_due(state: State, unit: Unit) -> bool:
    """Whether it is worth a player's look: it has not moved yet, or has something to aim at."""
    if state.phase is Phase.DEPLOYMENT:
        return True
    if state.phase is Phase.MOVEMENT:
        return not (unit.lead.spent or unit.is_machine)  # which would give up its shot
    usable = (tool for tool in tools.tools_for(state, unit.lead) if not tool.refusal)
    return any(tool.at_once or tool.needs_no_target or tools.targets(state, unit, tool) for tool in usable)
