"""An order, vetted by the resolver and then drawn: its plan, or its refusal."""

from game.engine.requests import Choose, Refusal
from game.rules.battle.artillery import BombardPlan
from game.rules.battle.breath import BreathPlan
from game.rules.battle.charging import ChargePlan
from game.rules.battle.magic import CastPlan
from game.rules.battle.moving import Change
from game.rules.battle.orders import EndPhase, Go, Order, Place, Reform
from game.rules.battle.shooting import ShotPlan
from game.rules.battle.state import State
from game.ui.battle import measures
from game.ui.battle.controls import aims, clashes, manoeuvres, shots
from game.ui.kit import palette
from game.ui.play.foresight import Preview
from game.ui.table.marks import Film


def preview(state: State, choose: Choose, order: Order) -> Preview:
    assert not isinstance(order, EndPhase)
    try:
        plan = choose.plan(order)
    except Refusal as refusal:
        return Preview([*measures.shown(state, refusal.evidence), *_unfit(state, order)], refusal=refusal)
    match plan:
        case Change():
            return manoeuvres.of_change(state, order, plan)
        case ChargePlan():
            return clashes.of_charge(state, plan)
        case ShotPlan():
            return shots.of_volley(state, plan)
        case BombardPlan():
            return shots.of_bombardment(state, plan)
        case BreathPlan():
            return shots.of_breath(state, plan)
    assert isinstance(plan, CastPlan)
    return shots.of_spell(state, plan)


def _unfit(state: State, order: Order) -> list[Film]:
    """Where a unit was wanted, and may not stand."""
    if not isinstance(order, Place | Go | Reform):
        return []
    block = aims.as_mover(state, state.pieces[order.unit])[1].block
    centre = block.centre if isinstance(order, Reform) else order.to
    wanted = block.centred(centre, block.facing if order.facing is None else order.facing)
    return [Film(wanted.corners, palette.BAD, 0.3)]
