"""The umpire's answer to any order: a plan, or a refusal. The screen and the AI ask here too."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal, Step, refusal_of
from game.rules.skirmish import (
    casting,
    cavalry,
    charging,
    heights,
    hiding,
    leading,
    moving,
    orders,
    saddle,
    shooting,
    wielding,
)
from game.rules.skirmish.catalogue import Slot, Working
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import surface
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import ModelOrder, Order, Plan
from game.rules.skirmish.plans import on_table
from game.rules.skirmish.readiness import check_free_to_move
from game.rules.skirmish.state import Phase, State
from game.table.contact import has_open_ground_to

Check = Callable[[State, Model], None]

CHARGES, MOVEMENT, SHOOTING = (Phase.CHARGES,), (Phase.MOVEMENT,), (Phase.SHOOTING,)
ANY_PHASE = CHARGES + MOVEMENT + SHOOTING
OUT_OF_SEQUENCE = {
    Phase.CHARGES: "Charges come first. End them to go on.",
    Phase.MOVEMENT: "This is the time for moves: charges are over, and shooting is yet to come.",
    Phase.SHOOTING: "This is the time for shots and spells: movement is over.",
}


class Holding(Struct, frozen=True):
    model: Model

    def carry_out(self, state: State) -> Step[State]:
        yield from ()
        return state.put(replace(self.model, held_in=state.phase.value))


class Verb(NamedTuple):
    """When a kind of order is given, whether a model may give one at all, and how one is planned."""

    phases: tuple[Phase, ...]
    check: Check
    plan: Callable[[State, Model, Any], Plan]


VERBS: dict[type[ModelOrder], Verb] = {
    orders.Charge: Verb(CHARGES, charging.check_can_charge, charging.plan_charge),
    orders.Move: Verb(MOVEMENT, moving.check_can_walk, moving.plan_move),
    orders.TakeLead: Verb(MOVEMENT, moving.check_can_take_lead, moving.plan_take_lead),
    orders.Hide: Verb(MOVEMENT, hiding.check_can_hide, hiding.plan_hide),
    orders.Climb: Verb(MOVEMENT, heights.check_can_climb, heights.plan_climb),
    orders.JumpDown: Verb(MOVEMENT, heights.check_can_jump, heights.plan_jump_down),
    orders.JumpGap: Verb(MOVEMENT, heights.check_can_jump, heights.plan_jump_gap),
    orders.Mount: Verb(MOVEMENT, saddle.check_can_mount, saddle.plan_mount),
    orders.Dismount: Verb(MOVEMENT, saddle.check_can_dismount, saddle.plan_dismount),
    orders.TrickRide: Verb(CHARGES + MOVEMENT, cavalry.check_can_trick_ride, cavalry.plan_trick_ride),
    orders.Vault: Verb(CHARGES + MOVEMENT, cavalry.check_can_vault, cavalry.plan_vault),
    orders.RunningDismount: Verb(MOVEMENT, cavalry.check_can_dismount_running, cavalry.plan_running_dismount),
    orders.LeapingCharge: Verb(CHARGES, cavalry.check_can_leap, cavalry.plan_leap),
    orders.Shoot: Verb(SHOOTING, shooting.check_can_shoot, shooting.plan_shot),
    orders.Cast: Verb(SHOOTING, casting.check_can_cast, casting.plan_cast),
    orders.DropLead: Verb(ANY_PHASE, leading.check_can_drop_lead, leading.plan_drop_lead),
    orders.Wield: Verb(ANY_PHASE, wielding.check_can_wield, wielding.plan_wield),
    orders.Hold: Verb(ANY_PHASE, lambda state, model: None, lambda state, model, order: Holding(model)),
}


def vet(state: State, order: Order) -> Plan | None:
    """None ends the phase."""
    if isinstance(order, orders.EndPhase):
        return None
    if not isinstance(order, ModelOrder) or type(order) not in VERBS:
        raise Refusal("turn.sequence", "The warbands are already set up.")
    model = on_table(state, order.model)
    check(state, model, type(order))
    return VERBS[type(order)].plan(state, model, order)


def check(state: State, model: Model, kind: type[ModelOrder]) -> None:
    """Whether this model may be given such an order now, whatever its target."""
    if model.side != state.active:
        raise Refusal("turn.sequence", "It is not the turn of {who}'s side.", model.id)
    if model.is_mount:
        raise Refusal("unled.test", "{who} takes no orders: it must be ridden or led.", model.id)
    if state.phase not in VERBS[kind].phases:
        raise Refusal("turn.sequence", OUT_OF_SEQUENCE.get(state.phase, "No orders are given now."), model.id)
    VERBS[kind].check(state, model)


def why_not(state: State, model: Model, able: Check) -> Refusal | None:
    return refusal_of(able, state, model)


def has_yet_to_act(state: State, model: Model) -> bool:
    """Whether there is something worth doing with it in this phase."""
    if model.is_mount or model.side != state.active or model.base is None or model.held_in == state.phase:
        return False
    if state.phase is Phase.CHARGES:
        return _any_charge(state, [model]) or _could_vault_and_charge(state, model)
    if state.phase is Phase.MOVEMENT:
        return not model.has(Mark.WALKED) and _has_a_move(state, model)
    return state.phase is Phase.SHOOTING and (_has_a_shot(state, model) or _has_a_spell(state, model))


def is_idle(state: State) -> bool:
    """Whether the active side has nothing left to do in this phase.

    To show that a thing cannot be done takes the most measuring, so the likeliest is tried first.
    """
    own = [model for model in state.warriors(state.active) if model.held_in != state.phase]
    if state.phase is Phase.CHARGES:
        return not (_any_charge(state, own) or any(_could_vault_and_charge(state, model) for model in own))
    if state.phase is not Phase.MOVEMENT:
        return not any(has_yet_to_act(state, model) for model in own)
    if any(_has_a_move(state, model) for model in own if Mark.WALKED not in model.marks):
        return False
    return not any(_could_finish(state, model) for model in own if Mark.WALKED in model.marks)


def _has_a_move(state: State, model: Model) -> bool:
    """One who is held back has still to choose whether to stay or to part."""
    if not why_not(state, model, moving.check_can_walk):
        return True
    return model.has(Mark.HELD_BACK) and not why_not(state, model, check_free_to_move)


def _could_finish(state: State, model: Model) -> bool:
    """Some things can still follow a move."""
    finishes = (
        hiding.check_can_hide,
        heights.check_can_jump,
        heights.check_can_climb,
        cavalry.check_can_vault,
        saddle.check_can_mount,
        saddle.check_can_dismount,
    )
    return any(not why_not(state, model, able) for able in finishes)


def _any_charge(state: State, models: Iterable[Model]) -> bool:
    """Those over open ground are the quickest to measure, and then the shortest."""
    put_off = []
    for model in models:
        if (targets := charging.prospects(state, model)) and not why_not(
            state, model, charging.check_can_charge
        ):
            if has_open_ground_to(surface(state, model), targets[0].id) and charging.can_reach(
                state, model, targets.pop(0)
            ):
                return True
            put_off += [(model, target) for target in targets]
    put_off.sort(key=lambda pair: math.dist(pair[0].at, pair[1].at))
    return any(charging.can_reach(state, model, target) for model, target in put_off)


def _could_vault_and_charge(state: State, model: Model) -> bool:
    if model.mount or not model.kit.has(On.ATHLETIC_MOUNT) or why_not(state, model, cavalry.check_can_vault):
        return False
    return any(
        charging.prospects(state, model.astride(each).standing_on(each.placed))
        for each in cavalry.vaults(state, model)
    )


def _has_a_shot(state: State, model: Model) -> bool:
    if not model.kit.carried(Slot.MISSILE) or why_not(state, model, shooting.check_can_shoot):
        return False
    return any(shooting.shots(state, model))


def _has_a_spell(state: State, model: Model) -> bool:
    if not model.spells or why_not(state, model, casting.check_can_cast):
        return False
    return any(spell.working is Working.FLIGHT for spell in model.spells) or any(casting.casts(state, model))
