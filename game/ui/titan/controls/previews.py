"""An order, vetted by the resolver and then drawn: its plan, or its refusal."""

from game.engine.requests import Choose, Refusal
from game.rules.titan.charging import ChargePlan
from game.rules.titan.deploying import PlacePlan
from game.rules.titan.melee import StrikePlan
from game.rules.titan.moving import MovePlan
from game.rules.titan.orders import Move, Order, Place, Shoot
from game.rules.titan.shooting import ShotPlan
from game.rules.titan.squads import bases_about
from game.rules.titan.state import State
from game.ui.kit import palette
from game.ui.play.foresight import Preview
from game.ui.table.marks import Mark
from game.ui.titan import figures, measures
from game.ui.titan.controls import attacks, manoeuvres
from game.ui.titan.controls.prospects import Prospect


def prospect(state: State, choose: Choose, order: Order, at_rest: bool) -> Prospect:
    """A squad's many sight lines would make its ghost lag, so they wait until the pointer is `at_rest`."""
    try:
        plan = choose.plan(order).plan
    except Refusal as refusal:
        return Prospect(
            Preview([*measures.shown(state, refusal.evidence), *_unfit(state, order)], refusal=refusal)
        )
    match plan:
        case PlacePlan():
            rings = measures.outlines(plan.unit, palette.MOVE, dashed=True)
            return Prospect(Preview(rings, [figures.ghost_of(plan.unit)]))
        case MovePlan() if isinstance(order, Move):
            looks_about = at_rest or state.units[plan.unit].count == 1
            preview = manoeuvres.of_move(state, plan, order.facing is not None, looks_about)
            return Prospect(preview, is_sketch=not looks_about)
        case ShotPlan() if isinstance(order, Shoot):
            return attacks.of_shot(state, choose, order, plan)
        case ChargePlan():
            return attacks.of_charge(state, plan)
    assert isinstance(plan, StrikePlan)
    return attacks.of_melee(state, state.units[plan.unit])


def _unfit(state: State, order: Order) -> list[Mark]:
    """Where a unit was wanted, and may not stand."""
    if not isinstance(order, Place):
        return []
    unit = state.units[order.unit]
    facing = unit.base.facing if order.facing is None else order.facing
    return [
        measures.struck(base, palette.BAD) for base in bases_about(unit.sheet, unit.count, order.to, facing)
    ]
