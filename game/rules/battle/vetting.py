"""Whether an order may be given now, and the plan that it comes to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.requests import Refusal, refusal_of
from game.rules.battle import artillery, breath, charging, deploying, joining, magic, moving, shooting
from game.rules.battle.approach import charge_range
from game.rules.battle.masterless import rule_of
from game.rules.battle.orders import (
    Advance,
    Bombard,
    Breathe,
    Cast,
    Charge,
    EndPhase,
    Go,
    Join,
    Order,
    Place,
    Plan,
    Reform,
    Shoot,
)
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.table.blocks import within


class Verb(NamedTuple):
    plan: Callable[[State, Unit, Any], Plan]
    phases: tuple[Phase, ...]


VERBS: dict[type, Verb] = {
    Place: Verb(deploying.plan_place, (Phase.DEPLOYMENT,)),
    Charge: Verb(
        lambda state, unit, order: charging.plan_charge(state, unit, state.unit_of(order.target)),
        (Phase.CHARGES,),
    ),
    Advance: Verb(moving.plan_advance, (Phase.MOVEMENT,)),
    Go: Verb(moving.plan_go, (Phase.MOVEMENT,)),
    Reform: Verb(moving.plan_reform, (Phase.MOVEMENT,)),
    Join: Verb(
        lambda state, unit, order: joining.plan_join(state, unit, state.unit_of(order.target)),
        (Phase.MOVEMENT, Phase.DEPLOYMENT),
    ),
    Shoot: Verb(lambda state, unit, order: shooting.plan_shot(state, unit, order.target), (Phase.SHOOTING,)),
    Bombard: Verb(artillery.plan_bombard, (Phase.SHOOTING,)),
    Breathe: Verb(breath.plan_breath, (Phase.SHOOTING,)),
    Cast: Verb(
        lambda state, _, order: magic.plan_cast(state, state.pieces[order.unit], order), (Phase.SHOOTING,)
    ),
}

# By the phase that it is, and the phase that an order is for.
OUT_OF_TURN = {
    (Phase.CHARGES, Phase.MOVEMENT): "Charges are declared first. Other moves wait for the movement phase.",
    (Phase.MOVEMENT, Phase.CHARGES): "It is too late to charge: charges are declared before any move.",
}


def vet(state: State, order: Order) -> Plan | None:
    """None for the end of the phase. An order may name any member of a unit."""
    if isinstance(order, EndPhase):
        return None
    unit, piece = state.unit_of(order.unit), state.pieces[order.unit]
    if state.phase not in (phases := VERBS[type(order)].phases):
        why = OUT_OF_TURN.get((state.phase, phases[0]), f"That order is for the {phases[0]} phase.")
        raise Refusal("battle.turn", why, piece.id)
    check_takes_orders(state, unit)
    if isinstance(order, Place | Go) and unit.carrier_of(piece).id != unit.id:
        return joining.plan_leave(state, unit, piece, order)
    return VERBS[type(order)].plan(state, unit, order)


def check_takes_orders(state: State, unit: Unit) -> None:
    if unit.side != state.active:
        raise Refusal("battle.turn", "It is not the turn of {who}.", unit.id)
    if unit.lead.is_wild:
        raise Refusal(rule_of(unit.lead.reaction), "{who} is masterless, and takes no orders.", unit.id)
    if unit.is_fleeing:
        raise state.refusal("battle.break", "{who} [is|are] fleeing.", unit.id)
    if state.phase in (Phase.CHARGES, Phase.MOVEMENT):
        if state.is_engaged(unit):
            raise state.refusal("battle.melee", "{who} [is|are] locked in combat.", unit.id)
        if unit.has(Mark.DONE):
            raise state.refusal("battle.turn", "{who} can move no more in this turn.", unit.id)


def can_act(state: State, unit: Unit) -> bool:
    """Whether it may still have something to do in this phase. It is a quick test, and a generous one."""
    if refusal_of(check_takes_orders, state, unit):
        return False
    if state.phase is Phase.CHARGES:
        reach = charge_range(state, unit) + moving.LEEWAY
        return not unit.is_machine and any(within(unit.block, foe.block, reach) for foe in state.foes(unit))
    if state.phase is Phase.MOVEMENT:
        return max(moving.allowance(unit), moving.flight_left(state, unit)) > moving.LEEWAY
    return state.phase is Phase.DEPLOYMENT or _can_shoot(state, unit) or _can_cast(state, unit)


def _can_shoot(state: State, unit: Unit) -> bool:
    if refusal_of(shooting.check_may_shoot, state, unit, shooting.RULE):
        return False
    return bool(unit.lead.kit.breed.engine or breath.breath_of(unit) or any(shooting.shooters(unit)))


def _can_cast(state: State, unit: Unit) -> bool:
    for wizard in (each for each in unit.members if each.spell):
        try:
            return bool(magic.checked_spell(state, wizard))
        except Refusal:
            continue
    return False
