"""Makes any state fit to be edited, and an edited one fit for the rules to go on from."""

from msgspec.structs import replace

from game.engine.resolver import Resolution
from game.rules.hex.phases import begin_phase
from game.rules.hex.pieces import Bridle, Horse, Man, Piece
from game.rules.hex.plotting import can_hold, usual_bridle
from game.rules.hex.reach import with_openings
from game.rules.hex.ruleset import PAUSING
from game.rules.hex.state import Do, Stage, State, Task, task
from game.scenarios.hex.resuming import DUTIES, can_be_done, could_meet, has_moved, rest_of_phase
from game.scenarios.hex.workshop.handling import taken_off


def opened(state: State) -> State:
    """A game that is over goes on again, with its next phase."""
    if state.outcome:
        setting = replace(state.setting, phases=max(state.setting.phases, state.phase + 1))
        state = replace(state, setting=setting, outcome=None, agenda=(task(Do.BEGIN_PHASE),))
    state = PAUSING.lifted(state)
    if (first := state.agenda[0]).do is Do.BEGIN_PHASE:
        state = Resolution(begin_phase(state, *map(str, first.args))).result
    every_horse = [task(Do.CONTROL, each.id) for each in state.on_board() if isinstance(each, Horse)]
    if every_horse and due_in(state) == every_horse:
        state = replace(state, agenda=rest_of_phase(Stage.CONTROL, ()))
    return mended(state, state)


def starting_at(state: State, stage: Stage) -> State:
    """Nobody has done anything in this phase. A horse strays still, unless it is to be controlled again."""
    for piece in state.pieces:
        if not piece.is_fighting and state.carrier(state.pieces[piece.id]).pose:
            state = taken_off(state, state.pieces[piece.id], piece.standing)
    horses = [each for each in state.pieces if isinstance(each, Horse) and stage is not Stage.CONTROL]
    return Resolution(begin_phase(replace(state, phase=state.phase - 1), stage)).result.put(*horses)


def due_in(state: State) -> list[Task]:
    """What is left of a stage that has begun."""
    return [job for job in state.agenda if any(job.do in duties for duties in DUTIES.values())]


def mended(before: State, state: State) -> State:
    """One who has been moved or rearmed loses the openings that the move gave, and what was due of them."""
    state = state.put(*(_with_fit_bridle(each) for each in state.pieces if isinstance(each, Man)))
    still = {
        each.id for each in before.pieces if _stance(before, each) == _stance(state, state.pieces[each.id])
    }
    kept = [
        each for each in state.openings if {each.striker, each.target} <= still and could_meet(state, each)
    ]
    state = with_openings(state, kept)
    due = [
        job
        for job in due_in(state)
        if can_be_done(state, job) and (job.do is Do.CONTROL or _is_of(job, still))
    ]
    stage = state.stage if due else _next_stage(state)
    openings = state.openings if has_moved(stage, due) else ()
    return replace(state, stage=stage, agenda=rest_of_phase(stage, due), openings=openings)


def _next_stage(state: State) -> Stage:
    for job in state.agenda:
        if job.do in (Do.MOVE, Do.DECLARE):
            return state.stage
        if job.do is Do.ENTER:
            return Stage(str(job.args[0]))
    return Stage.BLOWS


def _is_of(job: Task, pieces: set[int]) -> bool:
    return set(job.args[:2]) <= pieces


def _stance(state: State, piece: Piece) -> object:
    """All that its openings depend on, but for its run."""
    carrier = state.carrier(piece)
    return piece.side, carrier.id, carrier.pose, isinstance(piece, Man) and piece.weapon


def _with_fit_bridle(man: Man) -> Man:
    if man.horse is None:
        return replace(man, bridle=Bridle.NONE)
    return man if can_hold(man, man.bridle) else replace(man, bridle=usual_bridle(man))
