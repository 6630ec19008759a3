"""Declaring a charge: who may, at whom, and who must."""

from functools import lru_cache

from game.engine.requests import Refusal, Step, refusal_of
from game.rules.common.words import inches
from game.rules.skirmish.approach import DIVE, measure_charge, way_in
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import (
    LOW_BARRIER,
    nearest_first,
    opponents,
    sight,
    standing_opponents,
    surface,
    those_within,
)
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Charge
from game.rules.skirmish.plans import on_table
from game.rules.skirmish.readiness import check_free_to_move, check_marks, check_not_held_back
from game.rules.skirmish.standing import charge_reach, is_fit_to_fight, is_frenzied, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import with_room
from game.table.bases import gap
from game.table.contact import ways_into_contact

SENSED = 4.0  # how near an unseen enemy can be charged
NOT_AFTER = {
    Mark.STOOD: ("turn.recovery", "{who} has just stood up, and cannot charge."),
    Mark.BALKED: ("charge.unseen", "{who} has already tried to charge this turn."),
    Mark.CHANGED_SEAT: ("mount.mounting", "Nobody charges in the turn of mounting or dismounting."),
}


def check_can_charge(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    check_marks(model, NOT_AFTER)
    check_not_held_back(state, model)
    if meek := trait(model, On.NON_COMBATANT):
        raise Refusal(meek.rule, "The mount of {who} refuses to charge.", model.id)


def could_charge_next_turn(state: State, model: Model) -> bool:
    """Unless something befalls it before then."""
    return is_fit_to_fight(model) and not standing_opponents(state, model)


def prospects(state: State, model: Model) -> list[Model]:
    """Enemies near enough, as the crow flies, for a charge to be worth measuring; nearest first."""
    reach = charge_reach(state, model) + (DIVE if model.placed.aloft else 0)
    return _prospects(model, reach, state.census.sides[1 - model.side]).copy()


@lru_cache(maxsize=512)
def _prospects(model: Model, reach: float, enemies: tuple[Model, ...]) -> list[Model]:
    """Remembered, for the enemy seldom changes between one charge and the next."""
    near = those_within(model, reach, enemies)
    return nearest_first(model, (other for other in near if not other.has(Mark.HIDDEN)))


def charge_in_reach(state: State, model: Model, mounts_too: bool = True) -> ChargePlan | None:
    """A charge that would arrive, at the nearest enemy that allows one."""
    for target in prospects(state, model):
        if mounts_too or not target.is_mount:
            try:
                return plan_charge(state, model, Charge(model.id, target.id), must_reach=True)
            except Refusal:
                continue
    return None


def can_reach(state: State, model: Model, target: Model) -> bool:
    """Whether a charge would be allowed, and would arrive."""
    try:
        if not (model.placed.aloft or (target.is_mount and is_compelled(model))):  # any way in will do
            check_target(state, model, target)
            ground, reach = surface(state, model), charge_reach(state, model)
            return any(ways_into_contact(ground, target.id, reach, LOW_BARRIER, with_room(state, model)))
        plan_charge(state, model, Charge(model.id, target.id), must_reach=True)
    except Refusal:
        return False
    return True


def plan_charge(state: State, model: Model, order: Charge, must_reach: bool = False) -> ChargePlan:
    """With `must_reach`, a charge that would fall short is refused, which is much quicker to find."""
    target = on_table(state, order.target)
    check_target(state, model, target)
    plan = measure_charge(state, model, target, order.contact, must_reach)
    if order.contact and not plan.reaches and way_in(state, model, target, plan.reach):
        reason = f"That side of {{whom}} is {inches(plan.needed.cost)} off. A nearer one is in reach."
        raise Refusal("charge.declare", reason, model.id, target.id)
    dodges = not plan.reaches or target.is_mount
    if dodges and is_compelled(model) and (due := charge_in_reach(state, model, mounts_too=False)):
        raise Refusal(_compulsion(model), "{who} must charge, and can reach {whom}.", model.id, due.target.id)
    return plan


def is_compelled(model: Model) -> bool:
    return is_frenzied(model) or model.has(Mark.GOADED)


def charge_if_compelled(state: State, id: int) -> Step[State]:
    """When his side has declared its charges, one who must charge and has not goes for the nearest enemy."""
    model = state.models[id]
    if model.base is None or refusal_of(check_can_charge, state, model):
        return state
    if (plan := charge_in_reach(state, model, mounts_too=False)) is None:
        return state
    state = yield from state.after(_compulsion(model), id, "{who} must charge.")
    return (yield from plan.carry_out(state))


def _compulsion(model: Model) -> str:
    return "nerve.frenzy" if is_frenzied(model) else "warband.animosity"


def check_target(state: State, model: Model, target: Model) -> None:
    if target.side == model.side or target.drover == model.id:
        raise Refusal("charge.declare", "{whom} is no enemy of {who}.", model.id, target.id)
    if target.kit.has(On.LADEN) and model.placed.aloft:
        raise Refusal("train.laden", "Nobody dives on a laden mule.", model.id, target.id)
    if target.has(Mark.HIDDEN):
        raise Refusal("move.hide", "{whom} is hidden, and cannot be charged.", model.id, target.id)
    if target in opponents(state, model):
        raise Refusal("charge.declare", "{who} is already in contact with {whom}.", model.id, target.id)
    if gap(model.placed, target.placed) > SENSED and not (view := sight(state, model, target)).seen:
        reason = f"{{who}} cannot see {{whom}}, who is more than {inches(SENSED)} off."
        raise Refusal("charge.declare", reason, model.id, target.id, (view.line,))
