"""Which preview an order has."""

from game.engine.requests import Choose, Refusal
from game.rules.skirmish import orders
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.cavalry import LeapPlan, RunningDismountPlan
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.deploying import Placing
from game.rules.skirmish.heights import Feat
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import Order
from game.rules.skirmish.plans import Change
from game.rules.skirmish.saddle import SeatPlan
from game.rules.skirmish.shooting import ShotPlan
from game.rules.skirmish.state import State
from game.ui.skirmish.previews import attacks, moves
from game.ui.skirmish.previews.parts import Preview, blockers_named
from game.ui.table import evidence


def preview(state: State, choose: Choose, order: Order) -> Preview:
    try:
        plan = choose.plan(order)
    except Refusal as refusal:
        return Preview(list(evidence.shown(blockers_named(state, refusal.evidence))), refusal=refusal)
    match plan:
        case MovePlan():
            return moves.move(state, plan, order)
        case ChargePlan():
            return attacks.charge(state, plan)
        case ShotPlan():
            return attacks.shot(state, plan)
        case CastPlan():
            return attacks.spell(state, plan)
        case SeatPlan():
            return moves.change_of_seat(state, plan)
        case Feat():
            return moves.feat(state, plan)
        case Placing():
            return moves.placing(state, plan)
    return _of_horsemanship(state, plan, order)


def _of_horsemanship(state: State, plan: object, order: Order) -> Preview:
    match plan:
        case RunningDismountPlan():
            return moves.running_dismount(state, plan, order)
        case LeapPlan():
            return attacks.leap(state, plan)
        case Change() if isinstance(order, orders.DropLead):
            return moves.letting_go(plan)
    return Preview()
