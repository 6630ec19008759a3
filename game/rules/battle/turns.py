"""The turn: its phases in order, and the asking for orders."""

from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.requests import Choose, Step
from game.rules.battle import masterless, melee, moving, targets, vetting, victory
from game.rules.battle.orders import EndPhase, Order, Plan
from game.rules.battle.pieces import Mark, Piece, Reaction
from game.rules.battle.state import Do, Phase, State, Task, task
from game.rules.battle.units import Unit
from game.rules.common.rolls import roll_off

RULE = "battle.turn"
SEQUENCE = (Phase.START, Phase.CHARGES, Phase.MOVEMENT, Phase.SHOOTING, Phase.MELEE)
PROMPTS = {
    Phase.DEPLOYMENT: "Arrange your army.",
    Phase.CHARGES: "Declare charges.",
    Phase.MOVEMENT: "Move.",
    Phase.SHOOTING: "Shoot and cast.",
}
PLANS_REMEMBERED = 64  # so that an order that was looked at is not measured again when it is given


def deploy(state: State, side: int) -> Step[State]:
    state = replace(state, active=side)
    state = yield from state.after("battle.deploy", None, f"{state.army_name(side)}: drawn up for battle.")
    return state.next_up([task(Do.ORDERS)])


def choose_first_turn(state: State) -> Step[State]:
    if (first := state.setting.first) is None:
        purposes = f"{state.army_name(0)}: to begin", f"{state.army_name(1)}: to begin"
        first = yield from roll_off(RULE, purposes)
    state = yield from state.after(RULE, None, f"The first turn goes to {state.army_name(first)}.")
    return state.next_up([task(Do.BEGIN_TURN, first)])


def begin_turn(state: State, side: int, first_phase: str = Phase.START) -> Step[State]:
    state = replace(state, turn=state.turn + 1, active=side, phase=Phase(first_phase))
    state = yield from state.after(RULE, None, f"{_whose_turn(state)}.")
    return state.next_up(rest_of_turn(state.phase))


def rest_of_turn(phase: Phase) -> list[Task]:
    return [*(task(Do.ENTER, each.value) for each in SEQUENCE[SEQUENCE.index(phase) :]), task(Do.END_TURN)]


def enter(state: State, phase: str) -> Step[State]:
    yield from ()
    state = replace(state, phase=Phase(phase))
    own = state.army(state.active)
    match state.phase:
        case Phase.START:
            enchanted = (each for unit in own for each in unit.members if each.has(Mark.ENCHANTED))
            tests = (*Task.for_each(Do.TEST_MASTERLESS, _untested(own)), *Task.for_each(Do.TERROR_NEAR, own))
            return state.next_up([*Task.for_each(Do.KEEP_SPELL, enchanted), *tests])
        case Phase.CHARGES:
            compelled = filter(masterless.may_be_compelled, own)
            return state.next_up([*Task.for_each(Do.MUST_CHARGE, compelled), task(Do.ORDERS)])
        case Phase.MOVEMENT:
            return _begin_movement(state, own)
        case Phase.SHOOTING:
            sheltering = filter(targets.has_many_troops, state.units.values())
            state = state.put(*(member for unit in sheltering for member in unit.marked(Mark.MANY)))
            return state.next_up(
                [*Task.for_each(Do.WILD_BREATH, (unit for unit in own if unit.lead.is_wild)), task(Do.ORDERS)]
            )
    return state.next_up(task(Do.OPEN_COMBAT, id) for id in melee.combats(state))


def take_order(state: State) -> Step[State]:
    """A riderless monster whose enemy has just run off tests first, since it may not obey."""
    if freed := [unit for unit in state.army(state.active) if masterless.is_due_to_test(state, unit)]:
        return state.next_up([*Task.for_each(Do.TEST_MASTERLESS, freed), task(Do.ORDERS)])
    vet = lru_cache(PLANS_REMEMBERED)(partial(vetting.vet, state))
    idle = not any(vetting.can_act(state, unit) for unit in state.army(state.active))
    plan: Plan | None = yield Choose(
        RULE, state.active, PROMPTS[state.phase], EndPhase(), vet=vet, shape=Order, idle=idle
    )
    if plan is None:
        return state
    return (yield from plan.carry_out(state.next_up([task(Do.ORDERS)])))


def end_turn(state: State) -> Step[State]:
    state = replace(state, pieces=tuple(_rested(piece, state.active) for piece in state.pieces), charges=())
    if state.turn >= 2 * state.setting.rounds:
        return (yield from victory.end(state, "points"))
    return state.next_up([task(Do.BEGIN_TURN, 1 - state.active)])


def _begin_movement(state: State, own: list[Unit]) -> State:
    """Whether a unit may march is settled now, before anybody has moved."""
    hemmed = (unit for unit in own if moving.is_hemmed(state, unit))
    state = state.put(*(member for unit in hemmed for member in unit.marked(Mark.HEMMED)))
    rallies = Task.for_each(Do.RALLY, (unit for unit in own if unit.is_fleeing))
    tests = Task.for_each(Do.TEST_MASTERLESS, _untested(own))
    compelled = Task.for_each(
        Do.COMPULSORY_MOVE, (unit for unit in own if unit.is_fleeing or unit.lead.reaction)
    )
    chargers = (task(Do.MOVE_CHARGER, charge.unit) for charge in state.charges)
    return state.next_up([*rallies, *tests, *compelled, *chargers, task(Do.ORDERS)])


def _untested(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.lead.reaction is Reaction.UNTESTED]


def _rested(piece: Piece, active: int) -> Piece:
    if piece.silent and piece.side == active:
        piece = replace(piece, silent=piece.silent - 1)
    return piece.rested()


def resume(state: State) -> Step[State]:
    """A battle that is taken up from a written position."""
    return (yield from state.after(RULE, None, f"{_whose_turn(state)}, in the {state.phase} phase."))


def _whose_turn(state: State) -> str:
    return f"Round {state.round} of {state.setting.rounds}: {state.army_name(state.active)}"
