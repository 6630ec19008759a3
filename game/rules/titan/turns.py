"""The round: initiative, and activations by turns."""

from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.dice import TWO_D6
from game.engine.requests import Choose, Step
from game.rules.common.rolls import roll_off
from game.rules.titan import crippling, deploying, missions, vetting
from game.rules.titan.orders import Done, Order
from game.rules.titan.state import Do, Phase, State, task

RULE = "titan.round"
PLANS_REMEMBERED = 64  # so that an order that was looked at is not measured again when it is given


def deploy(state: State, side: int) -> Step[State]:
    state = replace(state, active=side)
    state = yield from state.after(deploying.RULE, None, f"{state.army_name(side)}: ready to deploy.")
    return state.next_up([task(Do.ORDERS)])


def afresh(state: State) -> State:
    """With nobody having acted in this round."""
    return state.put(*(replace(unit, has_acted=False) for unit in state.in_play))


def new_round(state: State) -> State:
    return replace(afresh(state), round=state.round + 1, phase=Phase.INITIATIVE)


def begin_round(state: State) -> Step[State]:
    state = new_round(state)
    state = yield from state.after(RULE, None, f"Round {state.round} of {state.setting.rounds}.")
    purposes = f"{state.army_name(0)}: initiative", f"{state.army_name(1)}: initiative"
    first = yield from roll_off(RULE, purposes, dice=TWO_D6)
    state = yield from state.after(RULE, None, f"The initiative goes to {state.army_name(first)}.")
    return state.next_up([task(Do.HAND_TO, first)])


def hand_to(state: State, side: int) -> Step[State]:
    """A side with no unit left to act is passed over."""
    yield from ()
    for each in (side, 1 - side):
        if state.ready(each):
            state = replace(state, active=each, phase=Phase.ACTIVATIONS)
            return state.next_up([task(Do.ORDERS), task(Do.END_ACTIVATION)])
    return replace(state, phase=Phase.SCORING).next_up([task(Do.END_ROUND)])


def take_order(state: State) -> Step[State]:
    """The asking goes on until the deployment or the activation is over."""
    is_deploying = state.phase is Phase.DEPLOYMENT
    if not (is_deploying or (vetting.has_more_to_do(state) if state.acting else state.ready(state.active))):
        return state
    vet, who = (
        lru_cache(PLANS_REMEMBERED)(partial(vetting.vet, state)),
        state.acting.unit if state.acting else None,
    )
    given: vetting.Vetted = yield Choose(
        RULE, state.active, _prompt(state), Done(), vet=vet, shape=Order, who=who
    )
    if given.plan is None:
        return state
    if given.unit is not None:
        unit = state.units[given.unit]
        state = replace(state.put(crippling.activated(unit)), acting=state.activation(unit))
    if not isinstance(given.plan, vetting.HoldPlan):
        state = state.next_up([task(Do.ORDERS)])
    return (yield from given.plan.carry_out(state))


def end_activation(state: State) -> Step[State]:
    state = yield from crippling.recover(replace(state, acting=None))
    return state.next_up([task(Do.HAND_TO, 1 - state.active)])


def end_round(state: State) -> Step[State]:
    state = yield from missions.award_objectives(state)
    if state.round >= state.setting.rounds:
        return (yield from missions.end_on_time(state))
    return state.next_up([task(Do.BEGIN_ROUND)])


def _prompt(state: State) -> str:
    if state.phase is Phase.DEPLOYMENT:
        return "Arrange your force."
    if state.acting is None:
        return "Activate a unit."
    return "Shoot with {who}." if state.acting.dash is None else "Advance with {who}."
