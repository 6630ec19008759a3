"""Whether an order may be given now, and what it would do."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Refusal, Step
from game.rules.titan import charging, deploying, melee, moving, shooting
from game.rules.titan.orders import Advance, Charge, Done, Move, Order, Place, Plan, Shoot, Strike
from game.rules.titan.state import Activation, Pace, Phase, State
from game.rules.titan.units import Unit

RULE = "titan.round"


class HoldPlan(NamedTuple):
    """An activation in which nothing is done."""

    unit: int

    def carry_out(self, state: State) -> Step[State]:
        state = yield from state.after(RULE, self.unit, "{who} stand[s], and [does|do] nothing.")
        return replace(state, acting=None)


class Vetted(NamedTuple):
    """With no `plan` it only ends the deployment, or the activation in hand."""

    unit: int | None = None
    plan: Plan | None = None


def vet(state: State, order: Order) -> Vetted:
    _check_numbers(order)
    if state.phase is Phase.DEPLOYMENT:
        return _in_deployment(state, order)
    if isinstance(order, Place):
        raise Refusal(deploying.RULE, "Deployment is over.")
    if isinstance(order, Done) and state.acting and order.unit in (None, state.acting.unit):
        return Vetted()
    unit = _own(state, state.ready(state.active)[0].id if order.unit is None else order.unit)
    _check_turn(state, unit)
    return Vetted(unit.id, _plan(state, unit, order))


def may_move(state: State, unit: Unit) -> bool:
    """At this point of its activation."""
    doing = state.activation(unit)
    return doing.dash is not None or doing == Activation(unit.id)


def has_more_to_do(state: State) -> bool:
    """Whether the unit in hand can still move or shoot."""
    if (
        state.acting is None
        or state.acting.pace is Pace.FIGHTS
        or not state.units[state.acting.unit].is_in_play
    ):
        return False
    unit = state.units[state.acting.unit]
    return may_move(state, unit) or any(shooting.shots_open(state, unit))


def _in_deployment(state: State, order: Order) -> Vetted:
    if isinstance(order, Done):
        return Vetted()
    if not isinstance(order, Place):
        raise Refusal(deploying.RULE, "The forces are still deploying.")
    return Vetted(None, deploying.plan_place(state, _own(state, order.unit), order.to, order.facing))


def _plan(state: State, unit: Unit, order: Order) -> Plan:
    binders = state.binders(unit)
    if isinstance(order, Strike) or (binders and isinstance(order, Done)):
        _check_fresh(state, unit, "fight")
        if not state.opponents(unit):
            raise state.refusal(melee.RULE, "{who} [is|are] not in melee.", unit.id)
        return melee.StrikePlan(unit.id)
    if binders:
        rule = "giant.unbound" if unit.sheet.is_giant else melee.RULE
        raise state.refusal(
            rule, "{who} [is|are] bound in melee by {whom}, and can only fight.", unit.id, binders[0].id
        )
    match order:
        case Shoot():
            return shooting.plan_shot(
                state, unit, _foe(state, unit, order.target), tuple(dict.fromkeys(order.weapons))
            )
        case Charge():
            _check_fresh(state, unit, "charge")
            return charging.plan_charge(state, unit, _foe(state, unit, order.target))
        case Advance():
            _check_fresh(state, unit, "advance")
            moving.check_mobile(state, unit)
            return moving.AdvancePlan(unit.id)
        case Move():
            if not may_move(state, unit):
                _check_fresh(state, unit, "move")
            return moving.plan_move(state, unit, order)
    return HoldPlan(unit.id)


def _own(state: State, id: int) -> Unit:
    if (unit := state.unit(id)).side != state.active:
        raise state.refusal(RULE, "{who} [is|are] on the other side.", id)
    return unit


def _foe(state: State, unit: Unit, id: int) -> Unit:
    if (target := state.unit(id)).side == unit.side:
        raise state.refusal(RULE, "{who} [is|are] no enemy.", id)
    return target


def _check_turn(state: State, unit: Unit) -> None:
    if state.acting and state.acting.unit != unit.id:
        raise state.refusal(
            RULE, "{who} [has|have] not finished: one unit acts at a time.", state.acting.unit
        )
    if not state.acting and unit.has_acted:
        raise state.refusal(RULE, "{who} [has|have] acted in this round.", unit.id)


def _check_fresh(state: State, unit: Unit, deed: str) -> None:
    if (doing := state.activation(unit)) != Activation(unit.id):
        done = "shot" if doing.fired else "moved" if doing.dash is None else "begun to advance"
        raise state.refusal(RULE, f"{{who}} [has|have] {done}, and cannot {deed} now.", unit.id)


def _check_numbers(order: Order) -> None:
    if isinstance(order, Move | Place) and not all(map(math.isfinite, (*order.to, order.facing or 0))):
        raise Refusal(RULE, "That is no place on the table.")
