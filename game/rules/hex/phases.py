"""The order of a phase, and the end of the game."""

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step, literal
from game.rules.hex.blows import the_felled
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.reach import standing_openings
from game.rules.hex.state import Do, Stage, State, Task, task
from game.rules.ruleset import SIDES

SEQUENCE = (Stage.CONTROL, Stage.MOVEMENT, Stage.DECLARING)


def begin_phase(state: State, first: str = Stage.CONTROL) -> Step[State]:
    """A lesson or the sandbox may begin it at a later stage."""
    state = replace(
        state, phase=state.phase + 1, stage=Stage(first), pieces=tuple(map(_refreshed, state.pieces))
    )
    state = yield from state.after("hex.phase", None, f"Phase {state.phase}.")
    for man in state.men():
        if 0 < man.down_until < state.phase:
            state = yield from state.after("hex.mishap", man.id, "{who} gets up.", replace(man, down_until=0))
    return from_stage(state, Stage(first))


def from_stage(state: State, first: Stage) -> State:
    """With the rest of the phase as its whole agenda."""
    stages = (task(Do.ENTER, stage.value) for stage in SEQUENCE[SEQUENCE.index(first) :])
    openings = tuple(standing_openings(state)) if first is Stage.DECLARING else ()
    return replace(state, agenda=(*stages, task(Do.END_PHASE)), openings=openings)


def enter(state: State, stage: str) -> Step[State]:
    if stage != Stage.CONTROL and is_decided(state):
        return (yield from end_phase(replace(state, agenda=())))
    horses = [piece.id for piece in state.on_board() if isinstance(piece, Horse)]
    tasks: dict[str, list[Task]] = {
        Stage.CONTROL: [task(Do.CONTROL, id) for id in horses],
        Stage.MOVEMENT: [task(Do.MOVE)],
        Stage.DECLARING: [task(Do.DECLARE)],
    }
    return replace(state, stage=Stage(stage)).next_up(tasks[stage])


def end_phase(state: State) -> Step[State]:
    if felled := the_felled(state):
        return state.next_up([task(Do.DROP, felled[0]), task(Do.END_PHASE)])
    if is_decided(state):
        winner = next((side for side in SIDES if state.men(side)), None)
        words = (
            "Neither side has a fighter conscious on the map: it is a draw."
            if winner is None
            else f"Victory to {literal(state.setting.sides[winner])}, the last side left fighting."
        )
        return (yield from _ended(state, Outcome(winner, "last-standing"), words))
    if state.phase >= state.setting.phases:
        words = f"After {state.phase} phases the game is left unfinished."
        return (yield from _ended(state, Outcome(None, "phase-limit", unfinished=True), words))
    return state.next_up([task(Do.BEGIN_PHASE)])


def resume(state: State) -> Step[State]:
    """A game that starts in the middle of a fight."""
    return (yield from state.after("hex.phase", None, f"Phase {state.phase}."))


def is_decided(state: State) -> bool:
    return not state.setting.practice and not all(state.men(side) for side in SIDES)


def _ended(state: State, outcome: Outcome, words: str) -> Step[State]:
    state = yield from state.after("hex.mishap", None, words)
    return replace(state, outcome=outcome, stage=Stage.OVER, agenda=(), openings=())


def _refreshed(piece: Piece) -> Piece:
    if isinstance(piece, Man):
        return replace(piece, busy=False, rearmed=False, parries=0, dodging=False)
    return piece if piece.is_bolting else replace(piece, course=None, distance=0)
