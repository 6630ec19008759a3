"""The turn: its phases in order, and the asking for orders."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Choose, Step
from game.rules.common.rolls import roll_off
from game.rules.skirmish import charging, vetting, whips
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import is_hemmed
from game.rules.skirmish.orders import EndPhase, Order, Plan
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import Do, Phase, State, Task, task

SEQUENCE = (Phase.RECOVERY, Phase.CHARGES, Phase.MOVEMENT, Phase.SHOOTING, Phase.MELEE)
PROMPTS = {Phase.CHARGES: "Declare charges.", Phase.MOVEMENT: "Move.", Phase.SHOOTING: "Shoot and cast."}
PLANS_REMEMBERED = 64  # so that an order that was looked at is not measured again when it is given


def roll_for_first_turn(state: State, rule: str) -> Step[State]:
    first = yield from roll_off(rule, (f"{warband(state, 0)}: to begin", f"{warband(state, 1)}: to begin"))
    state = yield from state.after(rule, None, f"{warband(state, first)} have the first turn.")
    return state.next_up([task(Do.BEGIN_TURN, first)])


def begin_turn(state: State, side: int, first_phase: str = Phase.RECOVERY) -> Step[State]:
    state = replace(state, turn=state.turn + 1, active=side, phase=Phase(first_phase))
    state = state.put(
        *(model.marked(Mark.HEMMED) for model in state.warriors(side) if is_hemmed(state, model))
    )
    state = yield from state.after("turn.sequence", None, f"Round {state.round}: {warband(state, side)}.")
    return state.next_up([task(Do.ENTER, state.phase.value), *after_phase(state.phase)])


def after_phase(phase: Phase) -> list[Task]:
    """What is on the agenda behind all that is due in a phase."""
    later = SEQUENCE[SEQUENCE.index(phase) + 1 :]
    return [*(task(Do.ENTER, each.value) for each in later), task(Do.END_TURN)]


def enter(state: State, phase: str) -> Step[State]:
    yield from ()
    state = replace(state, phase=Phase(phase))
    own = list(state.on_table(state.active))
    match state.phase:
        case Phase.RECOVERY:
            return state.next_up([task(Do.ROUT_TEST), *Task.for_each(Do.RECOVER, own), task(Do.ANIMOSITY)])
        case Phase.CHARGES:
            compelled = filter(charging.is_compelled, own)
            return state.next_up([task(Do.ORDERS), *Task.for_each(Do.MUST_CHARGE, compelled)])
        case Phase.MOVEMENT:
            return state.next_up([*Task.for_each(Do.COMPULSORY_MOVE, own), task(Do.ORDERS)])
        case Phase.SHOOTING:
            return state.next_up([task(Do.ORDERS)])
    riders = (model for model in state.on_table() if model.mount)
    alone = (model for model in own if is_engaged(state, model))
    return state.next_up(
        [*Task.for_each(Do.CONTROL_TEST, riders), task(Do.ORDER_BLOWS), *Task.for_each(Do.ALL_ALONE, alone)]
    )


def take_order(state: State) -> Step[State]:
    vet = partial(_vetted, partial(vetting.vet, state))
    idle = vetting.is_idle(state)
    plan: Plan | None = yield Choose(
        "turn.sequence", state.active, PROMPTS[state.phase], EndPhase(), vet=vet, shape=Order, idle=idle
    )
    if plan is None:
        return state
    return (yield from plan.carry_out(state.next_up([task(Do.ORDERS)])))


@lru_cache(PLANS_REMEMBERED)
def _vetted(vet: Callable[[Order], Plan | None], order: Order) -> Plan | None:
    """One cache serves every request, for it is dear to make one."""
    return vet(order)


def end_turn(state: State) -> Step[State]:
    for objective in state.setting.objectives:
        state = yield from objective.end_turn(state)
        if state.outcome:
            return state
    for model in state.on_table():
        if model.has(Mark.SITTING_OUT) and model.state is Fate.REARED:
            text = "{who} has his mount in hand again."
            state = yield from state.after("whoa-boy.rear", model.id, text, model.in_state(Fate.UNHARMED))
    state = yield from whips.pick_up_weapons(state)
    state = state.put(*(_refreshed(state, model) for model in state.on_table()))
    if state.turn >= 2 * state.setting.rounds:
        return (yield from _nightfall(state))
    return state.next_up([task(Do.BEGIN_TURN, 1 - state.active)])


def _nightfall(state: State) -> Step[State]:
    for objective in state.setting.objectives:
        state = yield from objective.at_nightfall(state)
        if state.outcome:
            return state
    text = f"Night falls after {state.setting.rounds} rounds, with the game unfinished."
    return (yield from end_game(state, Outcome(None, "round-limit", unfinished=True), "game.end", text))


def _refreshed(state: State, model: Model) -> Model:
    is_locked = model.has(Mark.FOUGHT) and is_engaged(state, model)
    return model.rested().marked(Mark.LOCKED) if is_locked else model.rested()
